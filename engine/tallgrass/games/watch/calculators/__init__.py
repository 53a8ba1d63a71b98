"""The calculators whose ids start with `watch-`."""
