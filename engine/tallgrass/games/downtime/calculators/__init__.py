"""The calculators whose ids start with `downtime-`."""
