"""Downtime and camping, from Pokémon Tabletop Reunited 2e."""
