"""The campaign page between two taps, and taking a tap."""
