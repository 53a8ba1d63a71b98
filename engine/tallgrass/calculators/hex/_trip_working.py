"""A trip in words: its one line, and its working."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tallgrass.calculators.answer import Step
from tallgrass.notation import count, listing, number, signed, titled
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.journey import Entry, Journey
from tallgrass.rules.hex.movement import OPTION_NAMES, Line, Move, price
from tallgrass.rules.hex.points import pace_for
from tallgrass.rules.hex.trip import Trip

_MOST_NAMED = 8


def numbered(one: str, many: str, numbers: Sequence[int]) -> str:
    """`hex 3`, or `hexes 1, 2 and 5`, cut short if the list is long."""
    named = [str(n) for n in numbers[:_MOST_NAMED]]
    if more := len(numbers) - len(named):
        named.append(f"{more} more")
    return f"{one if len(numbers) == 1 else many} {listing(named)}"


def _hexes(entries: Sequence[Entry]) -> str:
    return numbered("Hex", "Hexes", [entry.position + 1 for entry in entries])


def headline(trip: Trip, journey: Journey) -> str:
    day, phase = journey.arrival
    nights = journey.nights
    line = [f"Day {day}, phase {phase}{' (at night)' if phase > trip.day_phases else ''}."]
    marches = [night for night in nights.values() if night.stay == "march"]
    if hungry := [n for n, night in nights.items() if night.short]:
        when = f" on night {hungry[0]}" if len(hungry) == 1 else f", from night {hungry[0]}"
        line.append(f"Food runs {number(journey.short)} short{when}.")
    if marches:
        mind = sum(night.mind_damage for night in marches)
        body = sum(night.body_damage for night in marches)
        line.append(f"Marching costs {mind} Mind Damage each, and {body} Body for all who eat.")
    elif not hungry and trip.eats:
        line.append(f"Food lasts, with {number(journey.stock_left)} left.")
    return " ".join(line)


def working(rules: HexRules, trip: Trip, journey: Journey) -> Iterator[Step]:
    entries = journey.entries
    yield from _prices(rules, trip, entries)
    yield from _points(rules, trip, entries)
    yield from _nights(trip, journey)
    day, phase = journey.arrival
    text = f"The last hex is entered on day {day}, in phase {phase}. No meal is counted after that."
    yield Step(text, "hex/planning-a-trip", "ruling")


def _prices(rules: HexRules, trip: Trip, entries: Sequence[Entry]) -> Iterator[Step]:
    alike: dict[Move | Fraction, list[Entry]] = {}
    for entry in entries:
        named = trip.hexes[entry.position].cost
        alike.setdefault(entry.move if named is None else named, []).append(entry)
    for move, group in alike.items():
        if not isinstance(move, Move):
            text = f"{_hexes(group)}: the GM's own cost, {number(move)}, which nothing changes."
            yield Step(text, "hex/planning-a-trip", "gm")
        elif len(lines := price(rules, move)) == 1 and move.route is None:
            text = f"{_hexes(group)}: {_term(move, lines[0])}."
            yield Step(text, "hex/terrain", "ruling" if move.terrain == "ocean" else "game")
        else:
            terms = ", ".join(_term(move, line) for line in lines)
            text = f"{_hexes(group)}: {terms}, so {number(lines[-1].total)}."
            yield Step(text, "hex/entering-a-hex", "ruling")
    for entry in entries:
        if (planned := trip.hexes[entry.position].option) != entry.move.option:
            text = f"{_hexes([entry])} is entered at night, so {OPTION_NAMES[planned]} is dropped."
            yield Step(text, "hex/night-march", "ruling")
    if foraged := [entry for entry in entries if entry.move.option == "forage"]:
        gain = f"{len(foraged)} × {trip.survival} = {len(foraged) * trip.survival}"
        text = f"{_hexes(foraged)}: foraging gains {gain} Resources."
        yield Step(text, "hex/forage", "ruling")


def _term(move: Move, line: Line) -> str:
    match line.part:
        case "terrain":
            return f"{titled(move.terrain)} {number(line.amount)}"
        case "route":
            return f"Route {number(line.amount)}"
        case "option":
            return f"{OPTION_NAMES[move.option]} ×{number(line.amount)}"
        case "cave_mouth":
            return f"cave mouth ×{number(line.amount)}"
        case "round_up":
            return "rounded up"
        case "river" | "night" | "naturewalk":
            return f"{titled(line.part)} {signed(line.amount)}"


def _points(rules: HexRules, trip: Trip, entries: Sequence[Entry]) -> Iterator[Step]:
    speeds = {pace_for(place.terrain): trip.speed_in(n) for n, place in enumerate(trip.hexes)}
    gains = listing((f"{number(speed)} ({titled(pace)})" for pace, speed in speeds.items()), "or")
    yield Step(f"Each phase adds the party's speed: {gains}.", "hex/travel-phase")
    text = f"The party moves in {count(trip.day_phases, 'phase')} a day, then rests."
    yield Step(text, "hex/phases-per-day", "ruling")
    cap = count(rules.day.saved_phases, "phase's", "phases'")
    yield Step(f"Unspent points carry over, up to {cap} worth.", "hex/saving-points", "ruling")
    if dear := [entry for entry in entries if entry.uncapped]:
        text = f"{_hexes(dear)}: too dear for that, so the party saves up, and enters with 0 left."
        yield Step(text, "hex/saving-points", "ruling")
    for entry in entries:
        if entry.converted and entry.converted[0]:
            before, after = map(number, entry.converted)
            pace = titled(pace_for(entry.move.terrain))
            text = (
                f"{_hexes([entry])} needs {pace} speed: points in hand go from {before} to {after}."
            )
            yield Step(text, "hex/party-speed", "ruling")


def _nights(trip: Trip, journey: Journey) -> Iterator[Step]:
    nights = journey.nights

    def those(stay: str) -> list[int]:
        return [n for n, night in nights.items() if night.stay == stay]

    def named(numbers: Sequence[int]) -> str:
        return numbered("Night", "Nights", numbers)

    if camps := len(those("camp")):
        meals = f"{count(camps, 'camp')} × {number(trip.eats)} = {number(camps * trip.eats)}"
        yield Step(f"Meals: {meals}, from a stock of {number(trip.stock)}.", "hex/daily-food")
    if lodged := those("lodge"):
        yield Step(f"{named(lodged)}: paid lodging takes no Resources.", "hex/lodging", "ruling")
    if marched := those("march"):
        text = f"{named(marched)}: one more phase, at the night price, with no sleep and no meal."
        yield Step(text, "hex/night-march", "ruling")
    if hungry := [n for n, night in nights.items() if night.short]:
        text = f"{named(hungry)}: {number(journey.short)} short, whatever is foraged later."
        yield Step(text, "hex/daily-food", "ruling")
        yield Step("Whoever goes unfed takes Body Damage.", "hex/hunger")
    if idle := sorted((trip.marches | trip.lodgings) - nights.keys()):
        text = f"{named(idle)}: after arrival, so the plan to march or lodge changes nothing."
        yield Step(text, "hex/planning-a-trip")
