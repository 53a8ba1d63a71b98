"""Charts that are rolled on: their rows, their text, their dice and the GM's notes in them."""
