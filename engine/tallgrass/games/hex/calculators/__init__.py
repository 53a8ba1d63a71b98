"""The calculators whose ids start with `hex-`."""
