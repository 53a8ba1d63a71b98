"""A trip in words: its one line, and its working."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from tallgrass.calculators.answer import Step
from tallgrass.calculators.reading import by_reading
from tallgrass.games.hex.diets import own_sources
from tallgrass.notation import count, listing, number, numbered, signed, titled
from tallgrass.rules.hex.data import HexRules, Reading
from tallgrass.rules.hex.food import SOURCES, feeding, gives_ground, gives_sun
from tallgrass.rules.hex.journey import Journey, Leg
from tallgrass.rules.hex.movement import OPTION_NAMES, Line, Move, price
from tallgrass.rules.hex.points import gait_for
from tallgrass.rules.hex.state import State
from tallgrass.rules.hex.trip import Trip


def _hexes(legs: Sequence[Leg]) -> str:
    return numbered("Hex", "Hexes", [leg.position + 1 for leg in legs])


def starving(trip: Trip, journey: Journey) -> int:
    return sum(member.heads for member in trip.party.members if member.name in journey.starving)


def headline(rules: HexRules, trip: Trip, journey: Journey) -> str:
    day, phase = journey.arrival
    night = " (at night)" * (phase > rules.day_phases)
    arrival = f"You arrive on day {day}, phase {phase}{night}."
    return " ".join([arrival, *consequences(trip, journey)])


def consequences(trip: Trip, journey: Journey) -> list[str]:
    """What the trip does to the food and the party, in sentences."""
    line = []
    marches = [day for day in journey.days if day.meal and day.meal.stay == "march"]
    if hungry := [n for n, night in journey.nights.items() if night.short]:
        when = f" on night {hungry[0]}" if len(hungry) == 1 else f", from night {hungry[0]}"
        line.append(f"Food runs {number(journey.short)} short{when}.")
    elif journey.crumbless:
        line.append("The smallest go hungry on an empty stock.")
    if marches:
        mind = sum(day.mind_damage for day in marches)
        body = sum(day.body_damage(starving=False) for day in marches)
        line.append(f"Marching costs {mind} Mind Damage each, and {body} Body for all who eat.")
    if journey.starving:
        starve = count(starving(trip, journey), "creature starves", "creatures starve")
        line.append(f"{starve}, for {max(journey.starving.values())} Body Damage.")
    if not line and any(m.creature.eats or m.in_ball for m in trip.party.members):
        line.append(f"Food lasts, with {number(journey.end.stock)} left.")
    return line


def weather_assumed(start: State, *, may_cost: bool) -> str:
    """Nothing, for a table whose weather has no cost."""
    later = "Weather that is still to be rolled is taken to add nothing."
    if start.weather_adds:
        adds = f"{number(start.weather_adds)} MP to each hex"
        return f"Your table's weather adds {adds} until phase {start.phase} ends. {later}"
    if start.weather_cost:
        return f"There is no weather before the first phase, so its cost is not used. {later}"
    return later * may_cost


def working(rules: HexRules, trip: Trip, journey: Journey, table: Reading) -> Iterator[Step]:
    """`table` is the table's own readings, two of which the inputs may overrule in `rules`."""
    yield from _prices(rules, trip, journey.legs)
    if table.round_up and rules.reading.round_up:
        yield by_reading("Each hex's cost is rounded up.", "hex/entering-a-hex")
    if table.one_guide and any(leg.entered.move.naturewalk for leg in journey.legs):
        yield by_reading("One mover with Naturewalk is enough.", "hex/naturewalk")
    yield from _points(rules, trip, journey.legs, table)
    if table.per_head and any(night.needed for night in journey.nights.values()):
        yield by_reading("A meal is counted by head, whatever the Size.", "hex/daily-food")
    yield from _nights(trip, journey)
    yield from _diets(trip, journey)
    day, phase = journey.arrival
    text = f"The last hex is entered on day {day}, in phase {phase}. No meal is counted after that."
    yield Step(text, "hex/planning-a-trip", "ruling")


def _prices(rules: HexRules, trip: Trip, legs: Sequence[Leg]) -> Iterator[Step]:
    alike: dict[Move | Fraction, list[Leg]] = {}
    for leg in legs:
        entered = leg.entered
        alike.setdefault(entered.cost if entered.own_cost else entered.move, []).append(leg)
    for move, group in alike.items():
        if not isinstance(move, Move):
            text = f"{_hexes(group)}: the GM's own cost, {number(move)}, which nothing changes."
            yield Step(text, "hex/planning-a-trip", "gm")
        elif len(lines := price(rules, move)) == 1 and move.route is None:
            text = f"{_hexes(group)}: {price_term(move, lines[0])}."
            yield Step(text, "hex/terrain", "ruling" if move.terrain == "ocean" else "game")
        else:
            terms = ", ".join(price_term(move, line) for line in lines)
            text = f"{_hexes(group)}: {terms}, so {number(lines[-1].total)}."
            yield Step(text, "hex/entering-a-hex", "ruling")
    for leg in legs:
        if (planned := leg.entered.planned) != leg.entered.move.option:
            text = f"{_hexes([leg])} is entered at night, so {OPTION_NAMES[planned]} is dropped."
            yield Step(text, "hex/night-march", "ruling")
    if foraged := [leg for leg in legs if leg.entered.move.option == "forage"]:
        gain = f"{len(foraged)} × {trip.party.survival} = {len(foraged) * trip.party.survival}"
        text = f"{_hexes(foraged)}: foraging gains {gain} Resources."
        yield Step(text, "hex/forage", "ruling")


def price_term(move: Move, line: Line) -> str:
    match line.part:
        case "terrain":
            return f"{titled(move.terrain)} {number(line.amount)}"
        case "route":
            return f"Route speed {number(line.amount)}"
        case "option":
            return f"{OPTION_NAMES[move.option]} ×{number(line.amount)}"
        case "cave_mouth":
            return f"cave mouth ×{number(line.amount)}"
        case "weather":
            return f"your table's weather {signed(line.amount)}"
        case "round_up":
            return "rounded up"
        case "river" | "night" | "naturewalk":
            return f"{titled(line.part)} {signed(line.amount)}"


def _points(rules: HexRules, trip: Trip, legs: Sequence[Leg], table: Reading) -> Iterator[Step]:
    start, gaits = trip.start, dict.fromkeys(gait_for(place.terrain) for place in trip.hexes)
    if start.day > 1 or start.phase or start.points:
        when = f"in phase {start.phase}" if start.phase else "in the morning"
        text = (
            f"The party sets out on day {start.day}, {when}, with {count(start.points, 'point')}."
        )
        yield Step(text, "hex/planning-a-trip")
    gains = listing((f"{number(trip.party.speeds[g])} ({titled(g)})" for g in gaits), "or")
    yield Step(f"Each phase adds the party's speed: {gains}.", "hex/travel-phase")
    text = f"The party moves in {count(rules.day_phases, 'phase')} a day, then rests."
    if table.all_phases and rules.reading.all_phases:
        yield by_reading(text, "hex/phases-per-day")
    else:
        yield Step(text, "hex/phases-per-day", "ruling")
    cap = count(rules.day.saved_phases, "phase's", "phases'")
    yield Step(f"Unspent points carry over, up to {cap} worth.", "hex/saving-points", "ruling")
    if table.strict_cap:
        yield by_reading("Nobody saves past that, for any hex.", "hex/saving-points")
    if dear := [leg for leg in legs if leg.entered.saved_up]:
        text = f"{_hexes(dear)}: too dear for that, so the party saves up, and enters with 0 left."
        yield Step(text, "hex/saving-points", "ruling")
    for leg in legs:
        for change in (change for change in leg.changes if change.cause == "speed"):
            gait = titled(gait_for(leg.entered.move.terrain))
            points = f"points in hand go from {number(change.before)} to {number(change.after)}"
            yield Step(
                f"{_hexes([leg])} needs {gait} speed: {points}.", "hex/party-speed", "ruling"
            )


def _nights(trip: Trip, journey: Journey) -> Iterator[Step]:
    nights = journey.nights

    def those(stay: str) -> list[int]:
        return [n for n, night in nights.items() if night.stay == stay]

    def named(numbers: Sequence[int]) -> str:
        return numbered("Night", "Nights", numbers)

    if meals := Counter(nights[n].needed for n in those("camp")):
        terms = " + ".join(f"{count(camps, 'camp')} × {number(m)}" for m, camps in meals.items())
        total = number(sum(night.needed for night in nights.values()))
        text = f"Meals: {terms} = {total}, from a stock of {number(trip.start.stock)}."
        yield Step(text, "hex/daily-food")
    if lodged := those("lodge"):
        yield Step(f"{named(lodged)}: paid lodging takes no Resources.", "hex/lodging", "ruling")
    if marched := those("march"):
        text = f"{named(marched)}: one more phase, at the night price, with no sleep and no meal."
        yield Step(text, "hex/night-march", "ruling")
    if hungry := [n for n, night in nights.items() if night.short]:
        text = f"{named(hungry)}: {number(journey.short)} short, whatever is foraged later."
        yield Step(text, "hex/daily-food", "ruling")
        yield Step("Whoever goes unfed takes Body Damage.", "hex/hunger")
    if crumbless := journey.crumbless:
        text = f"{named(crumbless)}: the stock is empty, so even the smallest go hungry."
        yield Step(text, "hex/mini-creatures", "ruling")
    if idle := sorted((trip.marches | trip.lodgings) - nights.keys()):
        text = f"{named(idle)}: not on this trip, so the plan to march or lodge changes nothing."
        yield Step(text, "hex/planning-a-trip")


def _diets(trip: Trip, journey: Journey) -> Iterator[Step]:
    for member in trip.party.members:
        if not (sources := own_sources(member.creature)):
            continue
        if member.name in journey.starving:
            days = [d.number for d in journey.days if any(member.name in u.names for u in d.unfed)]
            lacks = f"no {sources} on {numbered('day', 'days', days)}"
            text = f"{member.name}: {lacks}, so {journey.starving[member.name]} Body Damage each."
            yield Step(f"{text} No stock makes up for it.", "hex/special-diets", "ruling")
        elif feeding(member.creature, trip.start.surroundings()) == "starves":
            text = f"{member.name}: no {sources}, so it starves from the first night that it stays."
            yield Step(text, "hex/special-diets", "ruling")
    terrains = {trip.start.terrain, *(place.terrain for place in trip.hexes)}
    needs = {SOURCES.get(diet) for member in trip.party.members for diet in member.creature.diets}
    for source, gives, overruled, text in (
        ("sun", gives_sun, trip.start.sun_in_caves, "in Caves gives no sun"),
        ("ground", gives_ground, trip.start.ground_at_sea, "at sea or in the Sky gives no ground"),
    ):
        if source in needs and not overruled and not all(map(gives, terrains)):
            yield Step(f"A day spent wholly {text}.", "hex/special-diets", "ruling")
