"""The saved party, stock and Clocks: their format, and the changes made to them."""
