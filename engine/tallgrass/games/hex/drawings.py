"""Hex travel, drawn: a day's phases, what hexes cost, sight, Survey and the ways out of a hex."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from htpy import Node, b, div, figcaption, p, path, small, span, svg

from tallgrass.calculators.panels import Compass
from tallgrass.notation import count, number, titled
from tallgrass.render.charts import compass_chart
from tallgrass.render.drawing import Stretch, day_bar
from tallgrass.render.widgets import icon
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.outcomes import deciders
from tallgrass.rules.grid import DIRECTIONS
from tallgrass.rules.hex.data import EncounterRow, HexRules, Kind
from tallgrass.rules.hex.encounters import encounter_chart
from tallgrass.rules.hex.events import Entered, Halted, Meal, PhaseStarted
from tallgrass.rules.hex.food import Creature
from tallgrass.rules.hex.movement import surveyed_hexes, surveyed_rings
from tallgrass.rules.hex.party import Party, Traveller
from tallgrass.rules.hex.state import EndDay, Enter, Hex, State
from tallgrass.rules.hex.step import step
from tallgrass.rules.play import Event
from tallgrass.rules.refusal import RefusedError

_SPEED, _STOCK = 6, Fraction(20)
_PARTY = Party(
    (
        Traveller("trainers", overland=_SPEED, heads=3),
        Traveller("pokemon", creature=Creature("small"), in_ball=True, heads=3),
    )
)
_WAY = (
    Hex("grassland"),
    Hex("forest"),
    Hex("forest", river=True),
    Hex("grassland"),
    Hex("mountain"),
    Hex("forest"),
    Hex("wetlands"),
    Hex("grassland"),
)
_RESULTS = {"encounter": "Encounter", "discovery": "Discovery", "nothing": "Quiet", "lost": "Lost"}
_LUCK: tuple[Kind, ...] = ("nothing", "encounter", "nothing", "discovery")
_CELL, _ACROSS, _DOWN = "m-8 0l4-7h8l4 7-4 7h-8z", 12, 14
_MOST_RINGS, _MOST_IN_LINE = 6, 15  # beyond these, single hexes are too small to make out


def _played(rules: HexRules) -> Iterator[Event]:
    """The party follows its way until the day ends, or the rules bar the next hex."""
    state = State(stock=_STOCK)
    with suppress(RefusedError):
        for place in _WAY:
            state, events = step(rules, _PARTY, state, Enter(place))
            yield from events
            if isinstance(events[-1], Halted):
                break
    yield from step(rules, _PARTY, state, EndDay("camp"))[1]


def _tile(terrain: str, cost: Fraction, name: Node, aside: str = "") -> Node:
    face = span[icon(terrain), " ", number(cost)]
    return div(".tg-tile", data_tint=terrain)[small[name], " ", face, " ", aside and small[aside]]


def _entered(book: Rulebook, event: Entered, luck: Kind) -> Node:
    """Its encounter roll is one that gives `luck`, if the chart has such a row."""

    def result(row: EncounterRow) -> str:
        return "By its table" if deciders(row, book.tables) else _RESULTS[row.kind]

    terrain = event.move.terrain
    rows = encounter_chart(book.hex, terrain).rows
    row = min(rows, key=lambda row: (result(row) != _RESULTS[luck], row.kind == "lost"))
    name = titled(terrain) + ", river" * event.move.river
    return _tile(terrain, event.cost, b[name], f"Roll {row.high}: {result(row)}")


def day(book: Rulebook) -> Node:
    """One day played out, a row for each phase."""
    rules = book.hex
    rows: list[tuple[str, str, list[Node]]] = []
    entered = 0
    for event in _played(rules):
        match event:
            case PhaseStarted(saved=saved, gained=gained):
                held = f"{number(saved)} saved + " * bool(saved) + count(gained, "point")
                rows.append((f"Phase {event.phase}", held, []))
            case Entered():
                rows[-1][2].append(_entered(book, event, _LUCK[entered % len(_LUCK)]))
                entered += 1
            case Halted(cost=cost, points=points):
                short = f"{number(points)} left, and the next hex costs {number(cost)}"
                rows[-1][2].append(p(".tg-ledger__end")[short])
            case Meal():
                food = f"They need {number(event.needed)} of their {number(_STOCK)} Resources"
                kept = f"keep {count(event.points, 'point')} for the morning"
                rows.append(("Extended Rest", "", [p[icon("night"), f" {food}, and {kept}."]]))
    gone = f"{count(entered, 'hex', 'hexes')}, or {number(entered * rules.map.hex_km)} km"
    return [
        figcaption[
            f"Three Medium Trainers at speed {_SPEED}, with three Small Pokémon, go {gone}."
        ],
        (
            div(".tg-ledger")[p[b[title], " ", small[held]], div[contents or p["Saving up"]]]
            for title, held, contents in rows
        ),
    ]


def phases(book: Rulebook) -> Node:
    rules = book.hex
    moving = (Stretch(f"Phase {n + 1}", "move", "Travel") for n in range(rules.day_phases))
    last = "Night" if rules.reading.all_phases else f"Phase {rules.day.phases}"
    return day_bar([*moving, Stretch(last, "night", "Extended Rest")])


def costs(book: Rulebook) -> Node:
    tiles = (_tile(terrain, cost, titled(terrain)) for terrain, cost in book.hex.terrain.items())
    return div(".tg-tiles")[tiles]


def sight(book: Rulebook) -> Node:
    far = book.hex.map.see_mountains_hexes
    steps = range(1, far) if far <= _MOST_IN_LINE else ["…"]
    told = f"A Mountain in sight, {count(far, 'hex', 'hexes')} away"
    return div(".tg-sight", role="img", aria_label=told)[
        span(data_here=True)[icon("move")],
        (span[str(n)] for n in steps),
        span(data_tint="mountain")[icon("mountain")] if far else None,
    ]


def _rings(rules: HexRules, terrain: str, place: str, widest: int) -> Node:
    rings = surveyed_rings(rules, terrain)
    reach, half = range(-rings, rings + 1), _DOWN * (min(widest, _MOST_RINGS) + 0.55)
    cells = ((q, r) for q in reach for r in reach if abs(q + r) <= rings)
    if rings > _MOST_RINGS:
        land = path(d=f"M0 0{_CELL}", transform=f"rotate(30) scale({half / 8:.0f})")
    else:
        land = path(d="".join(f"M{_ACROSS * q} {_DOWN * (r + q / 2):g}{_CELL}" for q, r in cells))
    return div(data_tint=terrain)[
        svg(viewBox=f"{-half:g} {-half:g} {2 * half:g} {2 * half:g}", aria_hidden="true")[
            land, path(d=f"M0 0{_CELL}", data_here=True)
        ],
        small[f"{place}: ", b[count(surveyed_hexes(rules, terrain), "hex", "hexes")]],
    ]


def survey(book: Rulebook) -> Node:
    rules = book.hex
    places = {"grassland": "From most hexes", "mountain": "From a Mountain"}
    widest = max(surveyed_rings(rules, terrain) for terrain in places)
    barred = rules.option["survey"].not_in
    return div(".tg-side-by-side")[
        (
            _rings(rules, terrain, place, widest)
            for terrain, place in places.items()
            if terrain == "grassland" or terrain not in barred
        )
    ]


def directions(_: Rulebook) -> Node:
    return compass_chart(Compass("", DIRECTIONS))
