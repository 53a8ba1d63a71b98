"""The exact odds that foraging feeds a trip, and that a forced march shortens it."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from tallgrass.rules.play import Turn
from tallgrass.rules.watch.checks import chance, forage_odds
from tallgrass.rules.watch.march import dc_of
from tallgrass.rules.watch.pace import watches_a_day
from tallgrass.rules.watch.state import State
from tallgrass.rules.watch.travelling import fail_march, party_mph
from tallgrass.rules.watch.trip import Journey, Trip
from tallgrass.slices import Work

MOST_CASES = 30_000  # of a forced march, that are gone through for one piece of advice

_SURE = Fraction(1)
_A_SLICE = 50  # cases
_A_NIGHT = 30  # takes as long as so many cases


def fed_chance(trip: Trip, journey: Journey) -> Work[Fraction]:
    """The chance that every meal is whole, if each Trainer makes each check that falls due."""
    stocks, to_eat = {trip.start.rations: _SURE}, journey.rations
    for day in journey.nights:
        for dc in day.checks:
            for who in trip.told_apart:
                finds = forage_odds(trip.rules, max(who.survival, 1), who.helper, dc)
                after: defaultdict[int, Fraction] = defaultdict(Fraction)
                for found, likelihood in finds.items():
                    for stock, so_far in stocks.items():
                        after[min(stock + found, to_eat)] += so_far * likelihood
                    yield
                stocks = after
        meal = day.meal or 0
        stocks = {stock - meal: p for stock, p in stocks.items() if stock >= meal}
        to_eat -= meal
    return sum(stocks.values(), Fraction(0))


class Forced(NamedTuple):
    """So many `hours` more on each of these `days`, and the `chance` of arriving on the last.

    If every hour is marched, the nights take `rations`, and the Trainer who fares worst on average
    fails `failures` checks.
    """

    hours: int
    days: range
    chance: Fraction
    failures: Fraction
    rations: int


class TooManyCasesError(Exception):
    pass


_Outcomes = Mapping[tuple[State, Fraction], Fraction]
"""The chance of each state, with the plain miles that it took to get there."""


class Marches:
    """Ground and modes only multiply a speed, so a day goes as many plain miles on any leg."""

    def __init__(self, trip: Trip) -> None:
        self._trip, self._cases = trip, 0
        self._evenings: dict[tuple[State, int], _Outcomes] = {}
        self._days: dict[tuple[State, int], tuple[_Outcomes, int]] = {}

    def forced(self, hours: int, days: range) -> Work[Forced]:
        """Raises TooManyCasesError once MOST_CASES have been gone through in all."""
        trip, rations = self._trip, 0
        odds: _Outcomes = {(trip.setting_out._replace(day=1, rations=0), Fraction(0)): _SURE}
        for day in range(trip.start.day, days.stop):
            after: defaultdict[tuple[State, Fraction], Fraction] = defaultdict(Fraction)
            meal, extra = 0, hours * (day in days)
            for (state, gone), so_far in odds.items():
                if day == days[-1]:
                    outcomes = yield from self._evening(state, extra)
                else:
                    outcomes, meal = yield from self._day(state, extra)
                    if day == trip.start.day and trip.tonight is not None:
                        meal += trip.tonight - (yield from self._day(state, 0))[1]
                for (then, miles), likelihood in outcomes.items():
                    after[then, min(gone + miles, trip.plain_miles)] += so_far * likelihood
                    yield from self._count()
            odds, rations = after, rations + meal
        arrives = sum((p for (_, gone), p in odds.items() if gone == trip.plain_miles), Fraction(0))
        return Forced(hours, days, arrives, self._failures(hours, days), rations)

    def _failures(self, hours: int, days: range) -> Fraction:
        trip, usual = self._trip, self._trip.rules.march.hours
        begun = {trip.start.day: max(trip.start.hours_marched, usual)}
        checked = [begun.get(day, usual) + n + 1 for day in days for n in range(hours)]
        return max(
            sum((1 - self._passes(n, hour) for hour in checked), Fraction(0))
            for n in range(len(trip.told_apart))
        )

    def _passes(self, n: int, hour: int) -> Fraction:
        rules, who = self._trip.rules, self._trip.told_apart[n]
        return chance(rules, max(who.survival, who.athletics, 1), 0, dc_of(rules, hour))

    def _count(self, cases: int = 1) -> Work[None]:
        self._cases += cases
        if self._cases > MOST_CASES:
            raise TooManyCasesError
        if self._cases % _A_SLICE < cases:
            yield

    def _day(self, morning: State, hours: int) -> Work[tuple[_Outcomes, int]]:
        """To the next morning, with the night's meal."""
        if (morning, hours) not in self._days:
            after: defaultdict[tuple[State, Fraction], Fraction] = defaultdict(Fraction)
            meal = 0
            for (evening, miles), likelihood in (yield from self._evening(morning, hours)).items():
                state, meal = self._trip.night(evening)
                after[state._replace(day=1), miles] += likelihood
                yield from self._count(_A_NIGHT)
            self._days[morning, hours] = after, meal
        return self._days[morning, hours]

    def _evening(self, morning: State, hours: int) -> Work[_Outcomes]:
        """To the end of the day's march, and so many hours more."""
        trip = self._trip
        if (morning, hours) in self._evenings:
            return self._evenings[morning, hours]
        after: defaultdict[tuple[State, Fraction], Fraction] = defaultdict(Fraction)
        if not hours:
            state = morning
            while trip.marches_on(state):
                state, _ = trip.travelled(state)
            after[state._replace(miles=Fraction(0)), state.miles] = _SURE
        else:
            for (state, gone), so_far in (yield from self._evening(morning, hours - 1)).items():
                for (then, miles), likelihood in (yield from self._hour(state)).items():
                    after[then, gone + miles] += so_far * likelihood
        self._evenings[morning, hours] = after
        return after

    def _hour(self, state: State) -> Work[_Outcomes]:
        """A failure slows the hour that it starts."""
        trip, rules = self._trip, self._trip.rules
        if state.watches >= watches_a_day(rules):
            return {(state, Fraction(0)): _SURE}
        odds = {trip.travelled(state)[0]._replace(miles=Fraction(0)): _SURE}
        for n, member in enumerate(trip.party[: len(trip.told_apart)]):
            passes = self._passes(n, state.hours_marched + 1)
            after: defaultdict[State, Fraction] = defaultdict(Fraction)
            for then, so_far in odds.items():
                fail_march(rules, turn := Turn(then), member)
                tallies = sorted(had._replace(ticks=0) for had in turn.state.tallies)
                after[then] += so_far * passes
                after[then._replace(tallies=tuple(tallies))] += so_far * (1 - passes)
                yield from self._count(4)
            odds = {then: p for then, p in after.items() if p}
        outcomes = {}
        for then, likelihood in odds.items():
            outcomes[then, party_mph(rules, trip.party, then, ())] = likelihood
            yield from self._count(4)
        return outcomes
