"""The table's own rules, and their tab."""
