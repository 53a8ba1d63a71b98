"""The journal in words, and its tab."""
