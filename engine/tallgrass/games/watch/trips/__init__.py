"""The parts of `watch-trip`."""
