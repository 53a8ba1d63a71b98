"""A template and a rulebook to HTML."""
