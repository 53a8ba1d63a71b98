"""A trip's advice in words: at length in the trip planner, and in brief on a map."""

from collections.abc import Iterator, Sequence

from tallgrass.calculators.panels import Note
from tallgrass.forms.form import Button, Edit
from tallgrass.notation import count, listing, number, numbered, percent, titled, write_number
from tallgrass.rules.book import Rulebook
from tallgrass.rules.hex.advice import Remedy, TripAdvice
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.encounters import encounter_chart, odds
from tallgrass.rules.hex.food_search import LONGEST_SEARCH
from tallgrass.rules.hex.journey import Journey
from tallgrass.rules.hex.movement import OPTION_NAMES
from tallgrass.rules.hex.trip import Trip

_NO_REMEDY = {
    "none helps": "No change of options feeds everyone.",
    "too long": f"Changes of option are searched on trips of up to {LONGEST_SEARCH} hexes.",
    "too many ways": "This trip has too many changes of option to search. Plan it in parts.",
}


def advice_note(
    book: Rulebook, rules: HexRules, trip: Trip, journey: Journey, advice: TripAdvice
) -> Note:
    """For the trip planner. `journey` is the trip's own."""
    remedy, buttons = advice.remedy, []
    if isinstance(remedy, Remedy):
        lines = [_remedied(trip, journey, remedy), *_hurry_odds(book, rules, trip, remedy)]
        edits = [Edit("set", f"hex.{n}.option", option) for n, option in remedy.options.items()]
        edits += [Edit("drop", "march", str(night)) for night in remedy.dropped_marches]
        buttons.append(Button("Apply the advice", edits))
    else:
        to_buy = f" Buy {count(advice.buy, 'more Resource')} before you leave."
        lines = [_NO_REMEDY[remedy] + to_buy * bool(advice.buy)]
    if advice.buy:
        restock = Edit("set", "stock", write_number(trip.start.stock + advice.buy))
        buttons.append(Button(f"Buy {number(advice.buy)}", [restock]))
        if not trip.party.survival and not trip.party.mounted:
            lines.append("Give the party's Survival Ranks, and foraging may help.")
    return Note("Advice", lines, buttons)


def advice_in_brief(trip: Trip, advice: TripAdvice) -> str:
    """For a way on a map, whose hexes go by their numbers there."""
    remedy, more = advice.remedy, count(advice.buy, "more Resource")
    if not isinstance(remedy, Remedy):
        return f"Buy {more}." if advice.buy else _NO_REMEDY[remedy]
    moves = _moves(remedy, [place.at for place in trip.hexes])
    result = f"{moves[0].upper()}{moves[1:]}, to arrive on day {remedy.journey.arrival[0]}."
    return f"{result} Or buy {more}." if advice.buy else result


def _moves(remedy: Remedy, names: Sequence[int | str]) -> str:
    where: dict[str, list[int | str]] = {}
    for n, option in remedy.options.items():
        where.setdefault(option, []).append(names[n])
    return listing(
        f"{'go at a normal pace' if option == 'normal' else OPTION_NAMES[option]} "
        f"in {numbered('hex', 'hexes', places)}"
        for option, places in where.items()
    )


def _remedied(trip: Trip, before: Journey, remedy: Remedy) -> str:
    after, moves = remedy.journey, _moves(remedy, range(1, len(trip.hexes) + 1))
    gains = ["make the food last"] * (not before.food_lasts)
    if fed := [name for name in before.starving if name not in after.starving]:
        gains.append(f"feed {listing(fed)}")
    day, phase = after.arrival
    return (
        f"{count(len(remedy.options), 'change')} will {listing(gains) or 'do less harm'}: {moves}. "
        f"You then arrive on day {day}, phase {phase}, with {number(after.end.stock)} left."
    )


def _hurry_odds(book: Rulebook, rules: HexRules, trip: Trip, remedy: Remedy) -> Iterator[str]:
    terrains = [trip.hexes[n].terrain for n, option in remedy.options.items() if option == "hurry"]
    if terrains and (prefers := rules.option["hurry"].prefers):
        lines = ["Hurry rolls twice for each hex."]
        for key, rows in dict(encounter_chart(rules, terrain) for terrain in terrains).items():
            usual, hurried = (odds(rows, book.tables, p) for p in (None, prefers))
            whose = "your table's" if f"hex.charts.{key}" in book.changed else "our sample"
            chart = f"{whose} {titled(key.partition('.')[2])}".strip()
            lines.append(
                f"On {chart} chart, an Encounter goes from {percent(usual['encounter'])} to "
                f"{percent(hurried['encounter'])}, and getting Lost from "
                f"{percent(usual['lost'])} to {percent(hurried['lost'])}."
            )
        yield " ".join(lines)
