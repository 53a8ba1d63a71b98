"""Rations: how many are found, and how many are eaten."""

from tallgrass.rules.watch.data import WatchRules


def extra_finds(rules: WatchRules, total: int, dc: int) -> int:
    """How many whole margins a foraging check beats its DC by."""
    return max(0, total - dc) // rules.forage.margin


def foraged(rules: WatchRules, total: int, dc: int) -> int:
    """The Rations that a foraging check finds. `total` includes bonuses and any helper."""
    if total < dc:
        return 0
    return rules.forage.rations + extra_finds(rules, total, dc) * rules.forage.extra_rations


def pokemon_rations(rules: WatchRules, watches: int, battles: int) -> int:
    """What a Pokémon eats in a day on which it was active for so many Watches and battles."""
    needs = rules.rations
    return (
        max(0, watches - needs.free_watches) * needs.per_watch
        + max(0, battles - needs.free_battles) * needs.per_battle
    )


def trainer_rations(rules: WatchRules, trainers: int) -> int:
    return trainers * rules.rations.trainer


def days_of_food(stock: int, today: int, later: int) -> int | None:
    """The days that a stock covers, if each after today takes `later`. None if for ever."""
    if today > stock:
        return 0
    return 1 + (stock - today) // later if later else None
