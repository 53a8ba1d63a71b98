"""A trip's ways out, in words."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from tallgrass.calculators.panels import Option, Options
from tallgrass.forms.form import Button, Edit
from tallgrass.games.watch.trips.inputs import TripInputs, leg_input
from tallgrass.games.watch.trips.working import injuries_text
from tallgrass.notation import count, decimal, numbered
from tallgrass.rules.watch.state import MOST_LEGS
from tallgrass.rules.watch.trip import Journey
from tallgrass.rules.watch.trip_advice import LONGEST_SEARCH, Ways, is_late

_SURE = Fraction(1)
_UNSEARCHED = "There are too many rolls to work out the odds."


def ways_panel(form: TripInputs, planned: Journey, ways: Ways) -> Options:
    options = [_hustle(form, planned, ways), _force(form, planned, ways)]
    if is_late(planned, form.by):
        return Options(f"Ways to arrive by day {ways.goal}", options)
    return Options(
        "Ways to make the food last", [_forage(form, ways), *options, _buy(form, planned)]
    )


def too_long(form: TripInputs, planned: Journey) -> Options:
    text = f"These are worked out for trips of up to {LONGEST_SEARCH} days."
    ways = Option("Forage, hustle or force the march", None, text)
    return Options("Ways out", [ways, *[_buy(form, planned)] * bool(planned.short)])


def _days(days: Sequence[int]) -> str:
    if len(days) > 2 and days[-1] - days[0] == len(days) - 1:
        return f"days {days[0]} to {days[-1]}"
    return numbered("day", "days", days)


def _planning(form: TripInputs, label: str, journey: Journey) -> Button | None:
    if len(legs := journey.legs()) > MOST_LEGS:
        return None
    added = (Edit("add", "leg", leg_input(form.book, leg)) for leg in legs)
    return Button(label, [Edit("set", "leg"), *added, Edit("open", "leg")])


def _buy(form: TripInputs, planned: Journey) -> Option:
    button = Button(f"Add {planned.short}", [Edit("set", "stock", str(planned.rations))])
    return Option("Buy", _SURE, f"{count(planned.short, 'more Ration')}, before you go.", button)


def _forage(form: TripInputs, ways: Ways) -> Option:
    if not (way := ways.forage):
        in_time = " and arrive in time" * (form.by is not None)
        text = f"With your Survival, you cannot find enough{in_time}."
        return Option("Forage", None, _UNSEARCHED if "forage" in ways.unsearched else text)
    if not way.days:
        return Option("Forage", way.chance, "As you have planned.")
    hours = count(form.book.watch.forage.hours, "hour")
    text = f"{hours} on {_days(way.days)}. You arrive on day {way.journey.arrival}."
    return Option("Forage", way.chance, text, _planning(form, "Plan to forage", way.journey))


def _still_short(rations: int, form: TripInputs) -> str:
    short = rations - form.stock
    return f" You are {count(short, 'Ration')} short." * (short > 0)


def _hustle(form: TripInputs, planned: Journey, ways: Ways) -> Option:
    if not (way := ways.hustle):
        return Option("Hustle", None, f"You cannot hustle there by day {ways.goal} and live.")
    before = {(d.number, p.watch) for d in planned.days for p in d.parts if "hustle" in p.leg.modes}
    watches = {(d.number, p.watch) for d in way.days for p in d.parts if "hustle" in p.leg.modes}
    days = sorted({day for day, _ in watches - before or watches})
    text = (
        f"On {_days(days)}, {'making it' if planned.injuries else 'for'} "
        f"{injuries_text(form.trip, way.injuries, form.injured)}. "
        f"You arrive on day {way.arrival}.{_still_short(way.rations, form)}"
    )
    return Option("Hustle", _SURE, text, _planning(form, "Plan to hustle", way))


def _force(form: TripInputs, planned: Journey, ways: Ways) -> Option:
    name, march = "Force the march", form.book.watch.march
    if not (way := ways.force):
        fed = "" if is_late(planned, form.by) else " on the food that you have"
        text = f"None was found that gets there by day {ways.goal}{fed}."
        return Option(name, None, _UNSEARCHED if "force" in ways.unsearched else text)
    spells = [
        f"{count(hours, 'more hour')} on {_days([*days])}"
        for hours, days in groupby(way.hours, way.hours.__getitem__)
    ]
    fatigue, lost = decimal(way.failures * march.fatigue), way.failures * march.ticks
    ticks = f"{decimal(lost)} {'Tick' if lost == 1 else 'Ticks'}"
    text = (
        f"{' and '.join(spells)}, to arrive on day {ways.goal}. "
        f"On average the weakest takes {fatigue} Fatigue in all, and loses {ticks}."
    )
    return Option(name, way.chance, text + _still_short(way.rations, form))
