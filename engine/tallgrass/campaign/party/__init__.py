"""The party, and its tab."""
