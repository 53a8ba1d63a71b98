"""`hex-trip`: when a party arrives, and whether its food lasts."""

from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from functools import cached_property

from tallgrass.calculators.answer import Answer, Figure, Step
from tallgrass.calculators.base import About, Advice, Calculator
from tallgrass.calculators.fields import Chip, Choice, Flag, Repeated, amount, whole
from tallgrass.calculators.form import Pair
from tallgrass.calculators.hex._chips import (
    barred_options,
    naturewalk_field,
    option_chips,
    own_cost_field,
    route_field,
    terrain_chips,
)
from tallgrass.calculators.hex._trip_advice import advice
from tallgrass.calculators.hex._trip_panels import day_table, marks, stock_chart, strip
from tallgrass.calculators.hex._trip_working import headline, working
from tallgrass.calculators.rows import Row, Rows
from tallgrass.notation import number, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.hex.journey import Journey, travel
from tallgrass.rules.hex.movement import Move
from tallgrass.rules.hex.points import pace_for
from tallgrass.rules.hex.trip import MOST_DAYS, Hex, Trip
from tallgrass.rules.refusal import RefusedError

MOST_HEXES = 1000
_HALF = Fraction(1, 2)


class HexRow(Row):
    bare = ("terrain", "option")
    required = ("terrain",)

    option = Choice("Movement option", option_chips)
    river = Flag("Crossing a river")
    naturewalk = Flag("Naturewalk")
    route = route_field()
    cost = own_cost_field()
    terrain = Choice("Terrain", terrain_chips)

    @cached_property
    def hex(self) -> Hex:
        return Hex(**self.values)

    def chip(self) -> Chip:
        return Chip("", titled(self.terrain), marks(self.hex), icon=self.terrain)

    def barred(self) -> Mapping[Pair, str]:
        return barred_options(self.book, Move(terrain=self.terrain))


def _phase_chips(book: Rulebook) -> Iterator[Chip]:
    phases = book.hex.day.phases
    yield Chip(str(phases - 1), f"{phases - 1} a day", "our ruling")
    yield Chip(str(phases), f"{phases} a day", "and still rest")


class HexTrip(Calculator):
    about = About(
        title="Trip planner",
        question="When do we arrive, and will the food last?",
        rule="hex/planning-a-trip",
        example="speed=5&eats=17.5&stock=30&survival=7&hex=grassland&hex=grassland"
        "&hex=forest:river&hex=forest&hex=wetlands&hex=forest&hex=mountain",
    )

    hex = Rows(
        "Hexes",
        HexRow,
        noun="Hex",
        adders=terrain_chips,
        most=MOST_HEXES,
        hint="tap a terrain to add it, or a hex to change it",
    )
    speed = amount("Speed", _HALF, 1000, default=5, start=1, hint="slowest Overland")
    swim = amount("Swim speed", _HALF, 1000, default=None, start=1)
    fly = amount("Fly speed", _HALF, 1000, default=None, start=1)
    eats = amount("Eats a day", 0, 100_000, hint="Resources")
    stock = amount("Stock", 0, 10_000_000, hint="Resources")
    survival = whole("Survival Ranks", 0, 10_000, hint="summed")
    day_phases = Choice("Phases to move in", _phase_chips)
    mounted = Flag("Mounted")
    round_up = Flag("Round up")
    naturewalk_in = naturewalk_field("The party has Naturewalk in")
    march = Repeated(
        "Marches", whole("A night to march", 1, MOST_DAYS), most=MOST_DAYS, tapped=True
    )
    lodge = Repeated(
        "Lodgings", whole("A night to lodge", 1, MOST_DAYS), most=MOST_DAYS, tapped=True
    )

    def hidden(self) -> Collection[str]:
        return {"swim", "fly"} - {pace_for(row.terrain) for row in self.hex}

    @cached_property
    def trip(self) -> Trip:
        if self.march and int(self.day_phases) == self.book.hex.day.phases:
            message = (
                f"Moving in all {self.day_phases} phases by day leaves none for a night march."
            )
            raise RefusedError("march", message, rule="hex/phases-per-day")
        if both := set(self.march) & set(self.lodge):
            raise RefusedError("lodge", f"Night {min(both)} cannot be both a march and lodging.")
        return Trip(
            hexes=tuple(
                row.hex._replace(naturewalk=True) if row.terrain in self.naturewalk_in else row.hex
                for row in self.hex
            ),
            speed=self.speed,
            swim=self.swim,
            fly=self.fly,
            eats=self.eats,
            stock=self.stock,
            survival=self.survival,
            marches=frozenset(self.march),
            lodgings=frozenset(self.lodge),
            day_phases=int(self.day_phases),
            mounted=self.mounted,
            round_up=self.round_up,
        )

    @cached_property
    def journey(self) -> Journey:
        return travel(self.book.hex, self.trip)

    def answer(self) -> Answer:
        rules, trip, journey = self.book.hex, self.trip, self.journey
        day, phase = journey.arrival if trip.hexes else (None, None)
        nights = journey.nights.values()
        km = len(trip.hexes) * rules.map.hex_km
        figures = [
            Figure("day", "Day", day),
            Figure("phase", "Phase", phase),
            Figure("km", "Distance", km, f"{number(km)} km"),
            Figure("cost", "Points paid", sum((e.cost for e in journey.entries), Fraction(0))),
            Figure("food_needed", "Food needed", sum((n.meal for n in nights), Fraction(0))),
            Figure("stock_left", "Stock left", journey.stock_left),
            Figure("short", "Short", journey.short),
        ]
        if not trip.hexes:
            step = Step("A trip is its hexes, in the order entered.", "hex/planning-a-trip")
            return Answer("No hexes yet. Add the first hex that you will enter.", figures, [step])
        suffers = journey.short or any(night.stay == "march" for night in nights)
        return Answer(
            headline(trip, journey),
            figures,
            list(working(rules, trip, journey)),
            [stock_chart(trip, journey), day_table(rules, journey)],
            tone="warn" if suffers else "good",
            lists={"hex": strip(rules, trip, journey)},
        )

    def advise(self) -> Advice | None:
        return advice(self.book, self.trip, self.journey) if self.journey.short else None
