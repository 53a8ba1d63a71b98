"""Exp for Pokémon that have fallen behind."""

from math import ceil

from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.state import Character, Party


def average_level(party: Party) -> int:
    """The players', rounded down. In a party with no Trainer, everyone is a player."""
    levels = [who.level for who in party if who.trainer == who.id] or [who.level for who in party]
    return sum(levels) // len(levels)


def level_gap(rules: DowntimeRules, level: int) -> int:
    """The Exp from this level to the next."""
    power = rules.super_training.exp_power
    return int((level + 1) ** power - level**power)


def training_exp(rules: DowntimeRules, exp_gap: int) -> int:
    """What each Pokémon gains. `exp_gap` is the Exp from the players' average level to the next."""
    return ceil(exp_gap * rules.super_training.share)


def can_train(rules: DowntimeRules, level: int, trainer_level: int) -> bool:
    return level - trainer_level < rules.super_training.levels_above_trainer


def trainees(rules: DowntimeRules, party: Party, coaches: Party) -> list[tuple[Character, int]]:
    """Who gains from the `coaches`' actions, furthest behind first, each with its trainer's level.

    They come from the coaches' own teams. A Pokémon with no Trainer goes by the players' average.
    """
    teams = {coach.trainer for coach in coaches}
    levels = {who.id: who.level for who in party}
    pokemon = [who for who in party if who.trainer in teams and who.trainer != who.id]
    paired = ((who, levels.get(who.trainer) or average_level(party)) for who in pokemon)
    able = [(who, level) for who, level in paired if can_train(rules, who.level, level)]
    return sorted(able, key=lambda pair: pair[0].level)[
        : len(coaches) * rules.super_training.pokemon
    ]
