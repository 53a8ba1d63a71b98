"""Build time only: macros, rule links, and packing Python for the browser."""
