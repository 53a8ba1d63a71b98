"""The exact odds that foraging feeds a trip, and that a forced march shortens it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from tallgrass.notation import Exact
from tallgrass.rules.play import Turn
from tallgrass.rules.watch.checks import chance, forage_odds
from tallgrass.rules.watch.march import dc_of
from tallgrass.rules.watch.pace import watches_a_day
from tallgrass.rules.watch.state import State
from tallgrass.rules.watch.travelling import fail_march, party_mph
from tallgrass.rules.watch.trip import Journey, Trip
from tallgrass.slices import Work

MOST_CASES = 200_000  # of a forced march, that are gone through for one piece of advice

_SURE = Fraction(1)
_A_SLICE = 100  # cases
_A_NIGHT = 60  # takes as long as so many cases


def fed_chance(trip: Trip, journey: Journey) -> Work[Fraction]:
    """The chance that every meal is whole, if each Trainer makes each check that falls due.

    It counts the ways that the dice can fall, since Fractions this long are slow to add.
    """
    rules, stocks, falls, to_eat = trip.rules, {trip.start.rations: 1}, 1, journey.rations
    for day in journey.nights:
        for dc, who in product(day.checks, trip.told_apart):
            rank, after = max(who.survival, 1), defaultdict[int, int](int)
            for found, likelihood in forage_odds(rules, rank, who.helper, dc).items():
                ways = int(likelihood * rules.check.die**rank)
                for stock, so_far in stocks.items():
                    after[min(stock + found, to_eat)] += so_far * ways
                yield
            stocks, falls = after, falls * rules.check.die**rank
        meal = day.meal or 0
        stocks = {stock - meal: ways for stock, ways in stocks.items() if stock >= meal}
        to_eat -= meal
        if not stocks:
            break
    return Fraction(sum(stocks.values()), falls)


class Forced(NamedTuple):
    """So many `hours` more, by day, and the `chance` of arriving by the last of those days.

    If every hour is marched, the nights take `rations`, and the Trainer who fares worst on average
    fails `failures` checks.
    """

    hours: Mapping[int, int]
    chance: Fraction
    failures: Fraction
    rations: int


class TooManyCasesError(Exception):
    pass


_Miles = Mapping[Exact, Fraction]
"""The chance of each number of plain miles, which are whole but for the first day's weather."""
_Outcomes = Mapping[State, _Miles]
"""The same for each state that they may end in."""
_ARRIVED = State()


def _no_outcomes() -> defaultdict[State, defaultdict[Exact, Fraction]]:
    return defaultdict(lambda: defaultdict(Fraction))


class Marches:
    """Ground and modes only multiply a speed, so a day goes as many plain miles on any leg.

    A `lucky` party passes every check that it can, which takes no time to work out.
    """

    def __init__(self, trip: Trip, *, lucky: bool = False) -> None:
        self._trip, self._lucky, self._cases = trip, lucky, 0
        self._hours: dict[State, _Outcomes] = {}
        self._evenings: dict[tuple[State, int], _Outcomes] = {}
        self._nights: dict[State, tuple[State, int]] = {}
        self._days: dict[tuple[State, int, bool], tuple[_Outcomes, int]] = {}

    def forced(self, hours: Mapping[int, int]) -> Work[Forced]:
        """Raises TooManyCasesError once MOST_CASES have been gone through in all."""
        trip, rations = self._trip, 0
        odds: _Outcomes = {trip.setting_out._replace(day=1, rations=0): {0: _SURE}}
        for day in range(trip.start.day, max(hours) + 1):
            after, meal, last = _no_outcomes(), 0, day == max(hours)
            for state, gone in odds.items():
                outcomes, meal = yield from self._day(state, hours.get(day, 0), last=last)
                yield from self._add(after, gone, outcomes)
                if day == trip.start.day and not last and trip.tonight is not None:
                    meal += trip.tonight - (yield from self._day(state, 0, last=False))[1]
            odds, rations = after, rations + meal
            if day == trip.start.day:
                odds = {state: self._weathered(gone) for state, gone in odds.items()}
        arrives = (p for miles, p in odds[_ARRIVED].items() if miles >= trip.plain_miles)
        return Forced(hours, sum(arrives, Fraction(0)), self._failures(hours), rations)

    def _weathered(self, gone: _Miles) -> _Miles:
        behind: defaultdict[Exact, Fraction] = defaultdict(Fraction)
        for miles, likelihood in gone.items():
            behind[self._trip.on_the_first_day(miles)] += likelihood
        return behind

    def _add(
        self, total: Mapping[State, dict[Exact, Fraction]], gone: _Miles, further: _Outcomes
    ) -> Work[None]:
        for state, miles in further.items():
            into = total[state]
            for (before, so_far), (more, likelihood) in product(gone.items(), miles.items()):
                into[before + more] += so_far * likelihood
            yield from self._count(len(gone) * len(miles))

    def _failures(self, hours: Mapping[int, int]) -> Fraction:
        trip, usual = self._trip, self._trip.rules.march.hours
        begun = {trip.start.day: max(trip.start.hours_marched, usual)}
        checked = Counter(begun.get(d, usual) + n + 1 for d in hours for n in range(hours[d]))
        return max(
            sum(
                (times * (1 - self._passes(n, hour)) for hour, times in checked.items()),
                Fraction(0),
            )
            for n in range(len(trip.told_apart))
        )

    def _passes(self, n: int, hour: int) -> Fraction:
        rules, who = self._trip.rules, self._trip.told_apart[n]
        odds = chance(rules, max(who.survival, who.athletics, 1), 0, dc_of(rules, hour))
        return _SURE if odds and self._lucky else odds

    def _count(self, cases: int = 1) -> Work[None]:
        self._cases += cases
        if self._cases > MOST_CASES:
            raise TooManyCasesError
        if self._cases % _A_SLICE < cases:
            yield

    def _day(self, morning: State, hours: int, *, last: bool) -> Work[tuple[_Outcomes, int]]:
        """To the next morning, with the night's meal. After the last day, only the miles matter."""
        if (morning, hours, last) not in self._days:
            after, meal = _no_outcomes(), 0
            for evening, miles in (yield from self._evening(morning, hours)).items():
                state, meal = (_ARRIVED, 0) if last else (yield from self._night(evening))
                yield from self._add(after, {0: _SURE}, {state: miles})
            self._days[morning, hours, last] = after, meal
        return self._days[morning, hours, last]

    def _night(self, evening: State) -> Work[tuple[State, int]]:
        if evening not in self._nights:
            morning, meal = self._trip.night(evening)
            self._nights[evening] = morning._replace(day=1), meal
            yield from self._count(_A_NIGHT)
        return self._nights[evening]

    def _evening(self, morning: State, hours: int) -> Work[_Outcomes]:
        """To the end of the day's march, and so many hours more."""
        if (morning, hours) in self._evenings:
            return self._evenings[morning, hours]
        after = _no_outcomes()
        if not hours:
            state = morning
            while self._trip.marches_on(state):
                state, _ = self._trip.travelled(state)
            after[state._replace(miles=Fraction(0))][int(state.miles)] = _SURE
            yield from self._count(_A_NIGHT)
        else:
            for state, gone in (yield from self._evening(morning, hours - 1)).items():
                if state not in self._hours:
                    self._hours[state] = yield from self._hour(state)
                yield from self._add(after, gone, self._hours[state])
        self._evenings[morning, hours] = after
        return after

    def _hour(self, state: State) -> Work[_Outcomes]:
        """A failure slows the hour that it starts."""
        trip, rules = self._trip, self._trip.rules
        if state.watches >= watches_a_day(rules):
            return {state: {0: _SURE}}
        odds = {trip.travelled(state)[0]._replace(miles=Fraction(0)): _SURE}
        for n, member in enumerate(trip.party[: len(trip.told_apart)]):
            passes = self._passes(n, state.hours_marched + 1)
            after: defaultdict[State, Fraction] = defaultdict(Fraction)
            for then, so_far in odds.items():
                fail_march(rules, turn := Turn(then), member)
                tallies = sorted(had._replace(ticks=0) for had in turn.state.tallies)
                after[then] += so_far * passes
                after[then._replace(tallies=tuple(tallies))] += so_far * (1 - passes)
                yield from self._count(8)
            odds = {then: p for then, p in after.items() if p}
        outcomes: dict[State, _Miles] = {}
        for then, likelihood in odds.items():
            outcomes[then] = {int(party_mph(rules, trip.party, then, ())): likelihood}
            yield from self._count(8)
        return outcomes
