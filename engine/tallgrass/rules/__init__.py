"""The three games, as pure functions over frozen rule data and exact fractions."""
