"""The hex key: what the GM has written about places, read in, shown, edited and copied out."""
