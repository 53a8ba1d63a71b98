"""Exp for Pokémon that have fallen behind."""

from math import ceil

from tallgrass.rules.downtime.data import DowntimeRules


def training_exp(rules: DowntimeRules, exp_gap: int) -> int:
    """What each Pokémon gains. `exp_gap` is the Exp from the players' average level to the next."""
    return ceil(exp_gap * rules.super_training.share)


def can_train(rules: DowntimeRules, level: int, trainer_level: int) -> bool:
    return level - trainer_level < rules.super_training.levels_above_trainer
