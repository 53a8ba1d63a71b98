"""What to do about a trip on which someone goes unfed."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.food_search import LONGEST_SEARCH, SearchTooLargeError, fewest_changes
from tallgrass.rules.hex.journey import Journey, travel
from tallgrass.rules.hex.trip import Trip
from tallgrass.slices import Work

NoRemedy = Literal["none helps", "too long", "too many ways"]


class Remedy(NamedTuple):
    """New `options` by position, and the `journey` that results.

    The `dropped_marches` were set for nights after arrival, which a slower plan could stumble into.
    """

    options: dict[int, str]
    dropped_marches: frozenset[int]
    journey: Journey


class TripAdvice(NamedTuple):
    """Either makes the food last, and neither leaves anyone worse off. `buy` is 0 if it lasts."""

    buy: Fraction
    remedy: Remedy | NoRemedy


def needs_advice(journey: Journey) -> bool:
    return not journey.food_lasts or bool(journey.starving)


def advise(rules: HexRules, trip: Trip, journey: Journey) -> Work[TripAdvice]:
    """`journey` is the trip's own."""
    yield
    buy = _to_buy(rules, trip, journey)
    if len(trip.hexes) > LONGEST_SEARCH:
        return TripAdvice(buy, "too long")
    searched = replace(trip, marches=trip.marches.intersection(journey.nights))
    try:
        options = yield from fewest_changes(rules, searched, journey.end.harm)
    except SearchTooLargeError:
        return TripAdvice(buy, "too many ways")
    if not options:
        return TripAdvice(buy, "none helps")
    after = travel(rules, searched.with_options(options))
    return TripAdvice(buy, Remedy(options, trip.marches - searched.marches, after))


def _to_buy(rules: HexRules, trip: Trip, journey: Journey) -> Fraction:
    """What the meals are short, and one more if a Mini would still find the stock empty."""
    short = journey.short
    # With that bought, the stock is as it was after each meal from the last short one on.
    last = max((n for n, night in journey.nights.items() if night.short), default=0)
    return short + any(n > last for n in journey.crumbless)
