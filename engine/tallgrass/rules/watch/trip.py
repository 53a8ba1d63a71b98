"""A trip as planned, carried out by the commands of play with their dice unrolled."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import starmap
from typing import NamedTuple

from tallgrass.notation import Exact
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch.camping import next_watchman
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.events import Ate
from tallgrass.rules.watch.food import trainer_rations
from tallgrass.rules.watch.legs import following, foraging, on_its_leg, plain_miles, walked
from tallgrass.rules.watch.pace import base_mph, watches_a_day
from tallgrass.rules.watch.state import EndDay, Leg, State, Tallies, Travel, Walker
from tallgrass.rules.watch.step import step
from tallgrass.rules.watch.travelling import party_mph
from tallgrass.slices import Work

MOST_DAYS = 1000
MOST_TOLD_APART = 12  # Trainers. Any more only eat.

_POKEMON = "pokemon"
_FOR_A_ROTA = 2


class Trainer(NamedTuple):
    """Without a `capability`, they are as slow as the slowest. `helper` adds to their foraging."""

    survival: int
    athletics: int
    helper: int = 0
    capability: int | None = None
    fatigue: int = 0
    rides: bool = False


@dataclass(frozen=True, kw_only=True)
class Trip:
    """`capability` and `fatigue` are the slowest's. `tonight` is the first meal, if it is known.

    Of its `trainers`, the first are `told_apart`. `start` has only the time, the stores and
    that day's weather. Later days' is taken to change nothing.
    """

    rules: WatchRules
    legs: tuple[Leg, ...]
    capability: int
    fatigue: int
    trainers: int
    told_apart: tuple[Trainer, ...]
    pokemon: int
    start: State
    tonight: int | None = None

    @cached_property
    def party(self) -> list[Walker]:
        """One Pokémon stands for all that are out. A lone Trainer is lent a second Watchman."""
        slowest, pokemon = self.capability, _POKEMON
        lent = [Trainer(0, 0, rides=True)] * (_FOR_A_ROTA - len(self.told_apart))
        return [
            *(
                Walker(
                    str(n),
                    str(n),
                    is_trainer=True,
                    rides=pokemon * who.rides,
                    overland=max(who.capability or slowest, slowest),
                )
                for n, who in enumerate([*self.told_apart, *lent])
            ),
            Walker(pokemon, pokemon, is_trainer=False, overland=slowest),
        ]

    @cached_property
    def setting_out(self) -> State:
        """On open ground without end."""
        apart = dict(zip((member.id for member in self.party), self.told_apart, strict=False))
        levels = {n: who.fatigue for n, who in apart.items()}
        slow = next((n for n, w in apart.items() if not (w.capability or w.rides)), _POKEMON)
        levels[slow] = max(levels.get(slow, 0), self.fatigue)
        active = Tallies(_POKEMON, levels.pop(_POKEMON, 0), watches=self.start.watches)
        return self.start._replace(tallies=(*starmap(Tallies, levels.items()), active))

    @cached_property
    def plain_miles(self) -> Fraction:
        return sum((plain_miles(self.rules, State(), leg) for leg in self.legs), Fraction(0))

    def on_the_first_day(self, miles: Exact) -> Exact:
        """How many of the `plain_miles` are behind a party that goes so many in its weather."""
        if self.start.weather_factor == 1:
            return miles
        behind = Fraction(0)
        for leg in self.legs:
            fair, takes = (plain_miles(self.rules, s, leg) for s in (State(), self.start))
            if takes > miles:
                return behind + fair * miles / takes
            behind, miles = behind + fair, miles - takes
        return behind

    def marches_on(self, state: State) -> bool:
        due = state.hours_marched < self.rules.march.hours
        return due and state.watches < watches_a_day(self.rules)

    def travelled(self, state: State) -> tuple[State, int]:
        """One step along the road, and its Injuries. Those are counted apart, so nobody dies."""
        command = Travel(state.modes, next_watchman(self.rules, self.party, state))
        after, _ = step(self.rules, self.party, state, command)
        if injuries := after.of(_POKEMON).injuries:
            after = after._replace(tallies=tuple(t._replace(injuries=0) for t in after.tallies))
        return after, injuries

    def night(self, state: State) -> tuple[State, int]:
        """The next morning, and the Rations that the meal takes."""
        evening = State(**{name: getattr(state, name) for name in _OVERNIGHT})
        morning, needed = _night(self.rules, tuple(self.party), evening)
        each = needed - trainer_rations(self.rules, len(self.party) - 1)
        meal = trainer_rations(self.rules, self.trainers) + each * self.pokemon
        rested = {name: getattr(morning, name) for name in _OVERNIGHT}
        return state._replace(day=state.day + 1, weather_factor=Fraction(1), **rested), meal


@lru_cache(maxsize=4096)
def _night(rules: WatchRules, party: tuple[Walker, ...], evening: State) -> tuple[State, int]:
    """Most nights are alike, within a trip and from one tap to the next."""
    morning, events = step(rules, party, evening, EndDay())
    needed = next(event.needed for event in events if isinstance(event, Ate))
    return morning._replace(tallies=tuple(sorted(morning.tallies))), needed


_OVERNIGHT = (
    "watches",
    "hour",
    "watchmen",
    "hours_marched",
    "hours_stopped",
    "hustled",
    "hours_foraged",
    "forage_checks",
    "bandages",
    "tallies",
)


class Part(NamedTuple):
    """Some of the leg at this `position` in the trip, walked in one Watch of a day."""

    position: int
    watch: int
    leg: Leg
    hours: Fraction


class Day(NamedTuple):
    """`mph` is before ground and modes. `checks` has the DC of each foraging check that falls due.

    The day of arrival has no `meal`. `stock` is what is left after it, or how far short it fell.
    """

    number: int
    mph: Fraction
    parts: Sequence[Part]
    injuries: int
    checks: Sequence[int]
    meal: int | None
    stock: int


class Journey(NamedTuple):
    days: Sequence[Day]

    @property
    def arrival(self) -> int:
        return self.days[-1].number

    @property
    def nights(self) -> Sequence[Day]:
        return self.days[:-1]

    @property
    def parts(self) -> list[Part]:
        return [part for day in self.days for part in day.parts]

    @property
    def rations(self) -> int:
        return sum(day.meal or 0 for day in self.days)

    @property
    def short(self) -> int:
        return -sum(min(day.stock, 0) for day in self.days)

    @property
    def hungry(self) -> list[int]:
        return [day.number for day in self.days if day.stock < 0]

    @property
    def injuries(self) -> int:
        return sum(day.injuries for day in self.days)

    def legs(self) -> list[Leg]:
        """The legs as they were walked, cut where the modes change."""
        legs: list[tuple[int, Leg]] = []
        for position, _, leg, _ in self.parts:
            joins = legs and (legs[-1][0], legs[-1][1].modes) == (position, leg.modes)
            miles = leg.miles + (legs.pop()[1].miles if joins else 0)
            legs.append((position, leg._replace(miles=miles, beyond=Fraction(0))))
        return [leg for _, leg in legs]


def journey(trip: Trip, mode: str = "", during: Collection[tuple[int, int]] = ()) -> Work[Journey]:
    """`mode` is added `during` some Watches, each given as its day and its number.

    Raises RefusedError for a trip past MOST_DAYS.
    """
    rules, days, stock = trip.rules, list[Day](), trip.start.rations
    if trip.plain_miles > MOST_DAYS * rules.march.hours * base_mph(rules, trip.capability):
        raise _too_long()
    state = following(trip.setting_out._replace(rations=0), trip.legs)
    # Of legs that end at the same mile, all but the first have no length.
    positions = {leg.beyond: n for n, leg in reversed([*enumerate(state.legs)])}
    while len(days) < MOST_DAYS:
        mph = party_mph(rules, trip.party, State(tallies=state.tallies), ())
        parts, injuries, checks = list[Part](), 0, list[int]()
        while state.to_go and trip.marches_on(state):
            watch, legs = state.watches + 1, state.legs
            before = _with_mode(rules, state, mode) if (state.day, watch) in during else state
            state, hurt = trip.travelled(before)
            gone = [*walked(before, state.miles - before.miles)]
            parts += (
                Part(positions[leg.beyond], watch, leg, plain_miles(rules, before, leg) / mph)
                for leg in gone
            )
            injuries += hurt
            if state.forage_checks > before.forage_checks:
                checks += filter(None, foraging(rules, before, gone, 1)[1:])
            state = on_its_leg(state._replace(legs=legs[len(gone) - 1 :]))
        if not state.to_go:
            return Journey([*days, Day(state.day, mph, parts, injuries, checks, None, stock)])
        state, meal = trip.night(state)
        meal = meal if days or trip.tonight is None else trip.tonight
        days.append(Day(state.day - 1, mph, parts, injuries, checks, meal, stock - meal))
        stock = max(stock - meal, 0)
        yield
    raise _too_long()


def _too_long() -> RefusedError:
    return RefusedError("leg", f"That is past the limit of {MOST_DAYS} days. Plan it in parts.")


def _with_mode(rules: WatchRules, state: State, mode: str) -> State:
    def added(leg: Leg) -> Leg:
        return leg._replace(modes=tuple(m for m in rules.mode if m in (*leg.modes, mode)))

    return on_its_leg(state._replace(legs=tuple(map(added, state.legs))))
