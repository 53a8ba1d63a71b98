"""The inputs of `watch-trip`, and the trip that they describe."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import cached_property

from tallgrass.forms.address import Writable, written
from tallgrass.forms.fields import Chip, Flag, amount, whole
from tallgrass.forms.form import Form
from tallgrass.forms.rows import Row, Rows
from tallgrass.games.watch.fields import (
    MODES,
    SAMPLE_FORAGE_DC,
    capability_field,
    fatigue_field,
    ground_field,
    mode_field,
    mode_name,
    rank_field,
    weather_field,
)
from tallgrass.notation import count, number, signed, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import MOST_TALLY
from tallgrass.rules.watch.ground import OWN
from tallgrass.rules.watch.pace import watches_a_day
from tallgrass.rules.watch.state import MOST_LEGS, Leg, State
from tallgrass.rules.watch.trip import MOST_TOLD_APART, Trainer, Trip

MOST_MILES = 100_000

_NEW_LEG = 10  # miles


def _adders(book: Rulebook) -> Iterator[Chip]:
    for chip in LegRow.terrain.chips(book):
        if chip.value == OWN:
            yield Chip(str(_NEW_LEG), chip.label, "factor", icon="flag")
        else:
            yield chip._replace(value=f"{_NEW_LEG}:terrain={chip.value}")


def marks(leg: Leg) -> list[str]:
    """What sets a leg apart from its bare terrain."""
    return [*[f"×{number(leg.factor)}"] * (leg.factor != 1), *map(mode_name, leg.modes)]


class LegRow(Row):
    bare = ("miles",)
    required = ("miles",)

    miles = amount("Miles", 0, MOST_MILES, step=5)
    factor = amount(
        "Speed factor", Fraction(1, 100), 10, default=1, step=Fraction(1, 4), hint="GM's call"
    )
    hustle = mode_field("hustle")
    cautious = mode_field("cautious")
    explore = mode_field("explore")
    call = mode_field("call")
    forage = mode_field("forage")
    terrain = ground_field("Other")

    @cached_property
    def leg(self) -> Leg:
        modes = tuple(mode for mode in MODES if self.values[mode])
        return Leg(self.miles, self.terrain, self.factor, modes)

    def chip(self) -> Chip:
        hint = ", ".join(filter(None, [titled(self.terrain), *marks(self.leg)]))
        return Chip("", count(self.miles, "mile"), hint, icon=self.terrain)


def leg_input(book: Rulebook, leg: Leg) -> str:
    parts: dict[str, Writable] = {"miles": leg.miles, "terrain": leg.terrain, "factor": leg.factor}
    pairs = [(name, written(value)) for name, value in parts.items()]
    return LegRow(book, [*pairs, *((mode, "yes") for mode in leg.modes)]).written()


class TrainerRow(Row):
    survival = rank_field("Survival")
    athletics = rank_field("Athletics")
    helper = whole("Foraging helper", 0, 100, hint="its Rank")
    capability = whole("Capability", 1, 1000, default=None, hint="if not the slowest")
    fatigue = fatigue_field()
    rides = Flag("Rides")

    @cached_property
    def trainer(self) -> Trainer:
        ranks = int(self.survival), int(self.athletics)
        return Trainer(*ranks, self.helper, self.capability, self.fatigue, self.rides)

    def chip(self) -> Chip:
        helped = f" {signed(self.helper)}" * bool(self.helper)
        return Chip("", f"Survival {self.survival}{helped}", f"Athletics {self.athletics}")


def _ranks(book: Rulebook) -> Iterator[Chip]:
    for rank, name in enumerate(book.watch.check.ranks, 1):
        yield Chip(f"survival={rank}", name, f"{rank}d{book.watch.check.die}")


class TripInputs(Form):
    leg = Rows(
        "Legs",
        LegRow,
        noun="Leg",
        adders=_adders,
        most=MOST_LEGS,
        edit_new=True,
        hint="tap to add or change",
    )
    capability = capability_field()
    stock = whole("Rations", 0, MOST_TALLY, hint="in hand")
    trainers = whole("Trainers", 1, 1000, default=1)
    pokemon = whole("Pokémon out", 0, 1000)
    by = whole("Arrive by day", 1, MOST_TALLY, default=None, hint="optional")
    fatigue = fatigue_field(hint="slowest")
    trainer = Rows(
        "Trainers' Survival",
        TrainerRow,
        noun="Trainer",
        adders=_ranks,
        most=MOST_TOLD_APART,
        hint="else average",
        more=True,
    )
    dc = whole("Foraging DC", 1, 1000, default=SAMPLE_FORAGE_DC, hint="no terrain", more=True)
    injured = whole("Injuries so far", 0, 100, more=True)
    bandages = whole("Bandages", 0, MOST_TALLY, more=True)
    start_day = whole("Day", 1, MOST_TALLY, default=1, heading="Setting out from", more=True)
    marched = whole("Hours marched", 0, 100, hint="that day", more=True)
    weather_factor = weather_field(hint="that day", more=True)
    tonight = whole("That night's meal", 0, MOST_TALLY, default=None, hint="if unusual", more=True)

    def hidden(self) -> Collection[str]:
        matters = {
            "dc": any(row.terrain == OWN for row in self.leg),
            "bandages": self.bandages or self.fatigue,
            "weather_factor": self.weather_factor != 1 or any(row.terrain for row in self.leg),
            "tonight": self.tonight is not None,
        }
        return {name for name, shown in matters.items() if not shown}

    @cached_property
    def trip(self) -> Trip:
        legs = tuple(row.leg for row in self.leg)
        if (miles := sum(leg.miles for leg in legs)) > MOST_MILES:
            message = f"{count(miles, 'mile')} in all is past the limit of {MOST_MILES}."
            raise RefusedError("leg", message)
        if self.by is not None and self.by < self.start_day:
            raise RefusedError("by", f"Day {self.by} is past: you set out on day {self.start_day}.")
        rank, many = self.book.watch.overland.average_rank, min(self.trainers, MOST_TOLD_APART)
        listed = [row.trainer for row in self.trainer]
        return Trip(
            rules=self.book.watch,
            legs=legs,
            capability=self.capability,
            fatigue=self.fatigue,
            trainers=self.trainers,
            told_apart=(*listed, *[Trainer(rank, rank)] * many)[:many],
            pokemon=self.pokemon,
            start=self._start(),
            tonight=self.tonight,
        )

    def _start(self) -> State:
        """The day's march is taken to have begun with its first Watch."""
        rules = self.book.watch
        watches, hour = divmod(self.marched, rules.time.watch_hours)
        if (watches, hour) > (watches_a_day(rules), 0):
            raise RefusedError("marched", f"A day does not have {self.marched} hours.")
        return State(
            day=self.start_day,
            watches=watches,
            hour=hour,
            rations=self.stock,
            bandages=self.bandages,
            hours_marched=self.marched,
            forage_dc=self.dc,
            weather_factor=self.weather_factor,
        )
