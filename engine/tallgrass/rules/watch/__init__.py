"""Watch travel, from one campaign's house rules for Pokémon Tabletop United 1.05."""
