"""Hex travel, from Pokémon Tabletop Evolution."""
