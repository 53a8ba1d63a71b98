"""Damage for going without rest or food."""

from tallgrass.rules.hex.data import HexRules

_HOURS_IN_A_DAY = 24


def blows(rules: HexRules, days_running: int) -> int:
    """How many times the damage falls due on the last of so many days in a row without."""

    def due(days: int) -> int:
        return max(0, days) * _HOURS_IN_A_DAY // rules.hardship.hours

    return due(days_running) - due(days_running - 1)
