"""One home for each game: its calculators, its part of a campaign, and its words."""
