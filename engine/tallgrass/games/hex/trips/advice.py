"""What to do about a trip whose food runs short."""

from collections.abc import Iterator

from tallgrass.calculators.base import Advice
from tallgrass.calculators.panels import Note
from tallgrass.forms.form import Button, Edit
from tallgrass.games.hex.trips.working import numbered
from tallgrass.notation import count, listing, number, percent, titled, write_number
from tallgrass.rules.book import Rulebook
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.encounters import encounter_chart, odds
from tallgrass.rules.hex.food_search import (
    LONGEST_SEARCH,
    SearchTooLargeError,
    fewest_changes,
    without_idle_marches,
)
from tallgrass.rules.hex.journey import Journey, travel
from tallgrass.rules.hex.movement import OPTION_NAMES
from tallgrass.rules.hex.trip import Trip


def advice(book: Rulebook, rules: HexRules, trip: Trip, journey: Journey) -> Advice:
    restock = Edit("set", "stock", write_number(trip.start.stock + journey.short))
    buy = Button(f"Buy {number(journey.short)}", [restock])
    to_buy = f"Buy {count(journey.short, 'more Resource')} before you leave."
    unskilled = not trip.party.survival and not trip.party.mounted
    hint = ["Give the party's Survival Ranks, and foraging may help."] * unskilled
    searched = without_idle_marches(rules, trip)
    try:
        changes = yield from fewest_changes(rules, searched)
    except SearchTooLargeError:
        limit = f"Changes of option are searched on trips of up to {LONGEST_SEARCH} hexes."
        if len(trip.hexes) <= LONGEST_SEARCH:
            limit = "This trip has too many possible changes of option to search. Plan it in parts."
        return [Note("Advice", [to_buy, limit], [buy])]
    if changes is None:
        return [
            Note("Advice", [f"No change of options makes the food last. {to_buy}", *hint], [buy])
        ]
    edits = [Edit("set", f"hex.{n}.option", option) for n, option in changes.items()]
    edits += [Edit("drop", "march", str(night)) for night in trip.marches - searched.marches]
    lines = [*_explained(book, rules, searched, changes), *hint]
    return [Note("Advice", lines, [Button("Apply the advice", edits), buy])]


def _named(trip: Trip, places: list[int]) -> str:
    """By their numbers on the map, if they have any, or else by their places in the trip."""
    spots = [trip.hexes[n - 1].at for n in places]
    if all(spots):
        return f"{'hexes' if len(spots) > 1 else 'hex'} {listing(spots)}"
    return numbered("hex", "hexes", places)


def _explained(
    book: Rulebook, rules: HexRules, trip: Trip, changes: dict[int, str]
) -> Iterator[str]:
    where: dict[str, list[int]] = {}
    for n, option in changes.items():
        where.setdefault(option, []).append(n + 1)
    moves = listing(
        f"{'go at a normal pace' if option == 'normal' else OPTION_NAMES[option]} "
        f"in {_named(trip, places)}"
        for option, places in where.items()
    )
    after = travel(rules, trip.with_options(changes))
    day, phase = after.arrival
    yield (
        f"{count(len(changes), 'change')} will make the food last: {moves}. "
        f"You then arrive on day {day}, phase {phase}, with {number(after.end.stock)} left."
    )
    if "hurry" in where and (prefers := rules.option["hurry"].prefers):
        terrains = (trip.hexes[n - 1].terrain for n in where["hurry"])
        lines = ["Hurry rolls twice for each hex."]
        for key, rows in dict(encounter_chart(rules, terrain) for terrain in terrains).items():
            usual, hurried = (odds(rows, p) for p in (None, prefers))
            whose = "your table's" if f"hex.charts.{key}" in book.changed else "our sample"
            chart = f"{whose} {titled(key.partition('.')[2])}".strip()
            lines.append(
                f"On {chart} chart, an Encounter goes from {percent(usual['encounter'])} to "
                f"{percent(hurried['encounter'])}, and getting Lost from "
                f"{percent(usual['lost'])} to {percent(hurried['lost'])}."
            )
        yield " ".join(lines)
