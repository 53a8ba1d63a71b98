"""Tall Grass: the rules engine behind the handbook, its calculators and its command."""
