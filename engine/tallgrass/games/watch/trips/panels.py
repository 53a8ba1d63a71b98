"""A trip drawn: a bar for each day, and its stock."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from tallgrass.calculators.panels import Bar, BarDay, Days, Stock
from tallgrass.games.watch.trips.inputs import marks
from tallgrass.notation import count, decimal, number, titled
from tallgrass.rules.watch.trip import Day, Journey, Trip

_SHORTEST_RUN = 4  # of like days that share a bar
_NARROWEST = Fraction(1, 8)  # share of a bar that has room for its miles
_ROOMY = Fraction(1, 3)  # and for its terrain and modes


def days(trip: Trip, journey: Journey, by: int | None) -> Days:
    def likeness(day: Day) -> object:
        parts = [(part.position, part.leg.miles) for part in day.parts]
        return parts, day.meal, day.stock < 0, by is not None and day.number > by

    def runs() -> Iterator[Sequence[Day]]:
        for _, alike in groupby(journey.days, likeness):
            run = [*alike]
            yield from [run] if len(run) >= _SHORTEST_RUN else ([day] for day in run)

    return Days([_day(trip, run, by) for run in runs()])


def _day(trip: Trip, run: Sequence[Day], by: int | None) -> BarDay:
    day, bars, words = run[-1], [], []
    for _, group in groupby(day.parts, lambda part: part.position):
        parts = [*group]
        leg, miles = parts[0].leg, sum(part.leg.miles for part in parts)
        share = Fraction(sum(part.hours for part in parts), trip.rules.march.hours)
        roomy, shown = share >= _ROOMY, miles_text(miles) * (share >= _NARROWEST)
        text = f"{shown} mi{' a day' * (len(run) > 1)}" if roomy else shown
        bars.append(Bar(share, leg.terrain, text, " ".join(marks(leg)) * roomy))
        words.append(" ".join([count(miles, "mile"), titled(leg.terrain), *marks(leg)]))
    short = -sum(min(each.stock, 0) for each in run)
    last, late = day.meal is None, by is not None and day.number > by
    ending = f"{short} short" if short else f"{day.stock} left"
    return BarDay(
        f"Day {day.number}" if len(run) == 1 else f"Days {run[0].number}–{day.number}",
        tuple(bars),
        ", ".join(words) or "No travel",
        ("Late" if late else "Arrive") if last else ending,
        bool(short) or (last and late),
        last,
    )


def miles_text(miles: Fraction | int) -> str:
    """Short enough for a bar."""
    return min(number(miles), decimal(miles), key=len)


def stock_chart(trip: Trip, journey: Journey) -> Stock:
    nights = [(str(day.number), Fraction(day.stock)) for day in journey.nights]
    return Stock("Rations after each night", [("Start", Fraction(trip.start.rations)), *nights])
