"""What a Rest gives back. HP and PP are None where they are not being tracked."""

from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.state import Camper


def over_maximum(camper: Camper) -> str:
    """What cannot be so, and would be lost in a Rest without a word. Empty if all is well."""
    for what, amount, most in (
        ("HP now", camper.hp, camper.max_hp),
        ("PP set aside", camper.allocated_pp, camper.max_pp),
    ):
        if amount is not None and most is not None and amount > most:
            return f"{what} is {amount}, but can be at most the maximum, {most}."
    return ""


def after_rest(rules: DowntimeRules, before: Camper, *, curry_hp: int = 0) -> Camper:
    """After a Rest in camp, with no Camp Action chosen for the next."""
    hp = None if before.hp is None else before.hp + curry_hp
    removed = 0 if before.exposure else rules.rest.weary_removed
    return Camper(
        before.id,
        hp=hp if hp is None or before.max_hp is None else min(hp, before.max_hp),
        max_hp=before.max_hp,
        pp=None if before.max_pp is None else before.max_pp - before.allocated_pp,
        max_pp=before.max_pp,
        weary=max(before.weary - removed, 0),
        exposure=before.exposure,
    )


def after_center(before: Camper) -> Camper:
    """After a Rest at a Pokémon Center, or with a healer."""
    hp, pp = before.max_hp, before.max_pp
    return Camper(before.id, hp=hp, max_hp=hp, pp=pp, max_pp=pp)
