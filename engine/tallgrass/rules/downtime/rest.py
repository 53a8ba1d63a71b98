"""What a Rest gives back."""

from typing import NamedTuple

from tallgrass.rules.downtime.data import DowntimeRules


class Condition(NamedTuple):
    """How a character is. HP and PP are None where they are not being tracked."""

    hp: int | None = None
    max_hp: int | None = None
    pp: int | None = None
    max_pp: int | None = None
    weary: int = 0
    exposure: bool = False


def after_rest(
    rules: DowntimeRules, before: Condition, *, curry_hp: int = 0, allocated_pp: int = 0
) -> Condition:
    """After a Rest in camp. `allocated_pp` is what earlier Camp Actions have set aside."""
    hp = None if before.hp is None else before.hp + curry_hp
    removed = 0 if before.exposure else rules.rest.weary_removed
    return before._replace(
        hp=hp if hp is None or before.max_hp is None else min(hp, before.max_hp),
        pp=None if before.max_pp is None else max(before.max_pp - allocated_pp, 0),
        weary=max(before.weary - removed, 0),
    )


def after_center(before: Condition) -> Condition:
    """After a Rest at a Pokémon Center, or with a healer."""
    return before._replace(hp=before.max_hp, pp=before.max_pp, weary=0, exposure=False)
