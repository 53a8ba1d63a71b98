"""Finding the way again when Lost, and where a party that fails goes next."""

from fractions import Fraction

from tallgrass.rules.dice import at_least
from tallgrass.rules.grid import DIRECTIONS
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.movement import Move, cost

TIERS = ("novice", "adept", "expert", "master")


def deciding_cost(
    rules: HexRules, terrain: str, *, night: bool = False, paid: Fraction | None = None
) -> Fraction:
    """The terrain's own cost, or by the other reading what was `paid`: a plain move, if unknown."""
    if not rules.reading.lost_by_cost_paid:
        return rules.terrain[terrain]
    plain = Move(terrain=terrain, night=night, round_up=rules.reading.round_up)
    return cost(rules, plain) if paid is None else paid


def tier_for(rules: HexRules, points: Fraction, *, night: bool = False) -> str:
    """The tier for a cost. None is harder than Master, or by the other reading than Expert."""
    tier = (points > rules.lost.novice_up_to) + (points >= rules.lost.expert_from)
    hardest = TIERS.index("expert" if rules.reading.lost_by_cost_paid else "master")
    return TIERS[min(tier + (rules.lost.night_tiers if night else 0), hardest)]


def difficulty(
    rules: HexRules, terrain: str, *, night: bool = False, paid: Fraction | None = None
) -> str:
    """The tier of the check to find the way."""
    return tier_for(rules, deciding_cost(rules, terrain, night=night, paid=paid), night=night)


def tier_dc(rules: HexRules, tier: str) -> int | None:
    """The DC that house rules give a tier. The game's own text gives none."""
    dc: int | None = getattr(rules.lost.dc, tier)
    return dc


def modifier(rules: HexRules, bonus: int, *, compass: bool = False) -> int:
    """All that is added to the dice."""
    return bonus + (rules.lost.compass_bonus if compass else 0)


def chance(rules: HexRules, rank: int, added: int, dc: int) -> Fraction:
    """The chance that one die per Rank, with `added`, meets the DC."""
    return at_least(rank, rules.check.die, dc - added)


def direction(d6: int, heading: str = "n", *, compass: bool = False) -> str:
    """The way taken after a failed check.

    The die names it outright. With a compass the die names what the party takes for north,
    and so turns the heading that it meant to follow.
    """
    turn = DIRECTIONS.index(heading) if compass else 0
    return DIRECTIONS[(d6 - 1 + turn) % len(DIRECTIONS)]
