"""Sorting a picture's hexes by their look. Only the way in `pictures` loads this."""
