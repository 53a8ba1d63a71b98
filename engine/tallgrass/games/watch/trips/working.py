"""A trip in words: its one line, and its working."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from tallgrass.calculators.answer import Step
from tallgrass.games.watch.fields import mode_name
from tallgrass.notation import count, listing, number, numbered, titled
from tallgrass.rules.watch.health import condition
from tallgrass.rules.watch.pace import base_mph, mix_needs_gm
from tallgrass.rules.watch.trip import Journey, Trip

RULE = "watch/planning-a-trip"


def injuries_text(trip: Trip, injuries: int, injured: int) -> str:
    """What so many more Injuries do to one who is already `injured`."""
    after = condition(trip.rules, injured + injuries)
    fate = {"dead": ", which kills", "heavily_injured": ": Heavily Injured"}.get(after, "")
    return f"{count(injuries, 'Injury', 'Injuries')} each{fate}"


def headline(trip: Trip, journey: Journey, by: int | None, injured: int) -> str:
    late = journey.arrival - (by or journey.arrival)
    lateness = f", {count(late, 'day')} late" * (late > 0)
    line = [f"You arrive on day {journey.arrival}{lateness}."]
    takes = f"It takes {count(journey.rations, 'Ration')}"
    if journey.short and not trip.start.rations:
        line.append(f"{takes}, and you have none.")
    elif journey.short:
        line.append(f"{takes}: {journey.short} short, from night {journey.hungry[0]}.")
    elif journey.rations:
        line.append(f"{takes}, with {journey.days[-1].stock} left.")
    if journey.injuries:
        line.append(f"Hustling costs {injuries_text(trip, journey.injuries, injured)}.")
    return " ".join(line)


def needs_watchmen(trip: Trip) -> bool:
    return trip.trainers == 1 and bool(trip.rules.watchman.fatigue)


ALONE = (
    "One Trainer is too few for a rota that tires nobody, which this plan assumes. "
    "Alone, they gain Fatigue. A Pokémon that shares the Watches eats more."
)


def working(trip: Trip, journey: Journey) -> Iterator[Step]:
    rules = trip.rules
    fresh = base_mph(rules, trip.capability)
    divided = f"Capability {trip.capability} ÷ {number(rules.speed.divisor)}, rounded up"
    yield Step(f"{divided}, is {count(fresh, 'mile')} an hour.", "watch/travel-speed")
    for mph, alike in groupby(journey.days, lambda day: day.mph):
        if mph < fresh:
            days = numbered("Day", "Days", [day.number for day in alike])
            text = f"{days}: Fatigue makes it {number(mph)}. Each night's rest clears some."
            yield Step(text, "watch/recovery")
    yield from _legs(trip, journey)
    if (factor := trip.start.weather_factor) != 1 or any(leg.terrain for leg in trip.legs):
        today = f"Day {trip.start.day}'s weather is ×{number(factor)}, on terrain in the open. "
        later = "Weather that is still to be rolled is taken to change nothing."
        yield Step(today * (factor != 1) + later, "watch/terrain", "gm")
    text = f"The party marches {count(rules.march.hours, 'hour')} a day, from leg to leg."
    yield Step(text, RULE, "ruling")
    if journey.injuries:
        hurt = count(journey.injuries, "Injury", "Injuries")
        text = f"Each Watch with any hustling in it counts, for {hurt} in all."
        yield Step(text, "watch/hustling", "ruling")
    if meals := Counter(day.meal for day in journey.nights):
        terms = " + ".join(f"{count(nights, 'night')} × {meal}" for meal, nights in meals.items())
        who = f"{count(trip.trainers, 'Trainer')} and {trip.pokemon} Pokémon"
        text = f"Meals for {who}: {terms} = {journey.rations}, from {trip.start.rations} in hand."
        yield Step(text, "watch/rations", "ruling")
    if checks := [day.number for day in journey.days if day.checks]:
        days = numbered("Day", "Days", checks)
        yield Step(f"{days}: what foraging finds is in no figure.", RULE, "ruling")
    elif any("forage" in leg.modes for leg in trip.legs):
        text = f"No day has the {count(rules.forage.hours, 'hour')} of foraging that a check takes."
        yield Step(text, "watch/foraging")
    if needs_watchmen(trip):
        yield Step(ALONE, RULE, "ruling")
    yield Step(f"The meal on day {journey.arrival} is not counted.", RULE, "ruling")


def _legs(trip: Trip, journey: Journey) -> Iterator[Step]:
    rules = trip.rules
    for position, parts in groupby(journey.parts, lambda part: part.position):
        leg, hours = trip.legs[position], sum((part.hours for part in parts), Fraction(0))
        terms = [f"{mode_name(mode)} ×{number(rules.mode[mode].speed)}" for mode in leg.modes]
        if leg.factor != 1:
            terms.insert(0, f"factor ×{number(leg.factor)}")
        if leg.terrain:
            terms.insert(0, f"{titled(leg.terrain)} ×{number(rules.terrain[leg.terrain].speed)}")
        text = f"Leg {position + 1}: {', '.join([count(leg.miles, 'mile'), *terms])}"
        text += f", in {count(hours, 'hour')}."
        if leg.terrain or leg.factor != 1:
            yield Step(text, "watch/terrain", "gm")
        else:
            yield Step(text, "watch/travel-modes" if leg.modes else "watch/travel-speed")
    for modes in dict.fromkeys(leg.modes for leg in trip.legs if mix_needs_gm(leg.modes)):
        mix = listing(map(mode_name, modes))
        yield Step(f"Your GM decides whether {mix} can be mixed.", "watch/travel-modes", "gm")
