"""The inputs of `hex-trip`, and the trip that they describe."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from tallgrass.forms.address import Writable, written
from tallgrass.forms.fields import Chip, Choice, Flag, Repeated, Text, amount, whole
from tallgrass.forms.form import Edit, Form, Pair
from tallgrass.forms.rows import Row, Rows
from tallgrass.games.hex.diets import described, source_field, special_field, unused_sources
from tallgrass.games.hex.fields import (
    barred_options,
    day_phases_field,
    naturewalk_field,
    option_chips,
    own_cost_field,
    round_up_field,
    route_field,
    speed_field,
    survival_field,
    terrain_chips,
    weather_cost_field,
)
from tallgrass.games.hex.trips.panels import marks
from tallgrass.notation import titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.grid import is_spot
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.food import Creature, gives_ground, gives_sun
from tallgrass.rules.hex.movement import Move
from tallgrass.rules.hex.party import Party, Traveller
from tallgrass.rules.hex.points import gait_for
from tallgrass.rules.hex.state import Hex, State
from tallgrass.rules.hex.trip import Trip
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import MOST_TALLY

MOST_HEXES = 1000
MOST_STAYS = 3000

_OUTSIDE = "open_country"


class _MapNumber(Text):
    def allowed(self, book: Rulebook) -> str:
        return "four digits, such as 0306"

    def parse(self, text: str, book: Rulebook) -> str:
        if not is_spot(text.strip()):
            raise self.refuse(text, book)
        return text.strip()


class HexRow(Row):
    bare = ("terrain", "option")
    required = ("terrain",)

    option = Choice("Movement option", option_chips)
    river = Flag("Crossing a river")
    naturewalk = Flag("Naturewalk")
    route = route_field()
    cost = own_cost_field()
    terrain = Choice("Terrain", terrain_chips)
    at = _MapNumber("Number on the map")

    def hidden(self) -> Collection[str]:
        """A way on a map brings its hexes' numbers, so that it can be followed there."""
        return () if self.problems else ("at",)

    @cached_property
    def hex(self) -> Hex:
        return Hex(**self.values)

    def chip(self) -> Chip:
        return Chip("", titled(self.terrain), marks(self.hex), icon=self.terrain)

    def barred(self) -> Mapping[Pair, str]:
        return barred_options(self.book, Move(terrain=self.terrain))


def hex_input(book: Rulebook, place: Hex) -> str:
    return HexRow(book, [(name, written(getattr(place, name))) for name in HexRow.fields]).written()


def points_inputs(state: State) -> dict[str, Writable]:
    """The planner can save up only for its first hex, so the party must be `facing` that."""
    speed = state.earned_at if state.points else 0
    return {"points": state.points, "points_speed": speed, "saving_up": state.saving_up}


def _start_chips(book: Rulebook) -> list[Chip]:
    return [Chip(_OUTSIDE, "Open country"), *(c._replace(hint="") for c in terrain_chips(book))]


def _nights_field(label: str, night: str) -> Repeated[int]:
    return Repeated(label, whole(night, 1, MOST_TALLY), most=MOST_STAYS, tapped=True)


class TripInputs(Form):
    hex = Rows(
        "Hexes",
        HexRow,
        noun="Hex",
        adders=terrain_chips,
        most=MOST_HEXES,
        hint="tap to add or change",
    )
    speed = speed_field("overland")
    swim = speed_field("swim")
    fly = speed_field("fly")
    eats = amount("Eats a day", 0, 100_000, hint="Resources")
    stock = amount("Stock", 0, 10_000_000, hint="Resources")
    survival = survival_field()
    day_phases = day_phases_field()
    mounted = Flag("Mounted")
    round_up = round_up_field()
    naturewalk_in = naturewalk_field("The party has Naturewalk in")
    special = special_field(hint="on top of what the party eats", more=True)
    sun = source_field("sun", more=True)
    ground = source_field("ground", more=True)
    current = source_field("current", more=True)
    sun_in_caves = Flag("Sun in Caves", hint="GM's call", more=True)
    ground_at_sea = Flag("Ground at sea", hint="or in the Sky: GM's call", more=True)
    start_day = whole("Day", 1, MOST_TALLY, default=1, heading="Setting out from", more=True)
    start_phase = whole("Phase", 0, lambda b: b.hex.day.phases, hint="0 is morning", more=True)
    points = amount("Points in hand", 0, MOST_TALLY, more=True)
    points_speed = amount("Earned at speed", 0, 1000, hint="0: the next hex's", more=True)
    weather = weather_cost_field(hint="for the rest of that phase", more=True)
    days_awake = whole("Days without rest", 0, MOST_TALLY, more=True)
    start_in = Choice("The party stands in", _start_chips, more=True)
    arrived_today = Flag("Came here today", more=True)
    saving_up = Flag("Saving up", hint="for the first hex", more=True)
    march = _nights_field("Marches", "A night to march")
    lodge = _nights_field("Lodgings", "A night to lodge")

    def hidden(self) -> Collection[str]:
        terrains = {self.start_in, *(row.terrain for row in self.hex)}
        unused = unused_sources(self.special)
        matters = {
            "sun_in_caves": "sun" not in unused and not all(map(gives_sun, terrains)),
            "ground_at_sea": "ground" not in unused and not all(map(gives_ground, terrains)),
            "start_day": self._under_way(),
            "weather": self.weather or self.start_phase,
            "points_speed": self.points,
            "saving_up": self.points and not self.rules.reading.strict_cap,
            "days_awake": self.days_awake,
            "start_in": self._under_way(),
            "arrived_today": not (gives_sun(self.start_in) and gives_ground(self.start_in)),
        }
        gaits = {"swim", "fly"} - {gait_for(row.terrain) for row in self.hex}
        return unused | gaits | {name for name, shown in matters.items() if not shown}

    def hints(self) -> Mapping[str, str]:
        reading = self.book.hex.reading
        hints = {"eats": "Resources, one a head"} if reading.per_head else {}
        return hints | ({"naturewalk_in": "one guide is enough"} if reading.one_guide else {})

    def _under_way(self) -> bool:
        return bool(self.start_day > 1 or self.start_phase or self.start_in != _OUTSIDE)

    def implied(self, edit: Edit) -> Sequence[Edit]:
        """Marches and lodgings belong to a trip, and go with its last hex."""
        last = edit.verb == "remove" and len(self.texts["hex"]) == 1
        emptied = edit.name == "hex" and (edit.verb == "set" or last)
        return [Edit("set", "march"), Edit("set", "lodge")] if emptied else ()

    @cached_property
    def rules(self) -> HexRules:
        """The rules, with the two readings that are inputs of their own."""
        rules = self.book.hex
        all_phases = int(self.day_phases) == rules.day.phases
        reading = replace(rules.reading, all_phases=all_phases, round_up=self.round_up)
        return rules if reading == rules.reading else replace(rules, reading=reading)

    @cached_property
    def trip(self) -> Trip:
        if self.march and self.rules.reading.all_phases:
            message = (
                f"Moving in all {self.day_phases} phases by day leaves none for a night march."
            )
            raise RefusedError("march", message, rule="hex/phases-per-day")
        if both := set(self.march) & set(self.lodge):
            raise RefusedError("lodge", f"Night {min(both)} cannot be both a march and lodging.")
        return Trip(
            party=self._party(),
            start=self._start,
            hexes=tuple(row.hex for row in self.hex),
            marches=frozenset(self.march),
            lodgings=frozenset(self.lodge),
        )

    def _party(self) -> Party:
        """One traveller stands for all that the inputs give as sums, and another for its mount."""
        speeds = Traveller(
            "mount",
            creature=Creature(diets=("nullivore",)),
            overland=self.speed or 0,
            swim=self.swim or 0,
            fly=self.fly or 0,
            naturewalk=frozenset(self.naturewalk_in),
        )
        party = speeds._replace(
            id="party",
            creature=Creature(eats=self.eats),
            survival=self.survival,
            rides=speeds.id if self.mounted else "",
        )
        alike = Counter(row.creature() for row in self.special)
        special = (
            Traveller(name := described(creature, heads), name, creature, in_ball=True, heads=heads)
            for creature, heads in alike.items()
        )
        return Party((party, speeds, *special))

    @cached_property
    def _start(self) -> State:
        all_day = not self.arrived_today
        return State(
            day=self.start_day,
            phase=self.start_phase,
            points=self.points,
            earned_at=self.points_speed if self.points else Fraction(0),
            stock=self.stock,
            terrain="" if self.start_in == _OUTSIDE else self.start_in,
            weather_cost=self.weather,
            saving_up=self.saving_up and bool(self.points),
            saving_for=self.hex[0].hex if self.saving_up and self.points and self.hex else None,
            days_awake=self.days_awake,
            sun=self.sun,
            ground=self.ground,
            current=self.current,
            sunless=all_day and not gives_sun(self.start_in),
            groundless=all_day and not gives_ground(self.start_in),
            sun_in_caves=self.sun_in_caves,
            ground_at_sea=self.ground_at_sea,
        )
