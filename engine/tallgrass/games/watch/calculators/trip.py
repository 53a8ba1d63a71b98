"""`watch-trip`: when a party arrives, and how many Rations it takes."""

from fractions import Fraction
from functools import cached_property

from tallgrass.calculators.answer import Answer, Figure, Panel, Step
from tallgrass.calculators.base import FOLLOW_TRIP, About, Advice, Calculator
from tallgrass.calculators.panels import Note
from tallgrass.games.watch.trips.advice import too_long, ways_panel
from tallgrass.games.watch.trips.inputs import TripInputs
from tallgrass.games.watch.trips.panels import days, stock_chart
from tallgrass.games.watch.trips.working import ALONE, RULE, headline, needs_watchmen, working
from tallgrass.rules.watch.health import condition
from tallgrass.rules.watch.trip import Journey, journey
from tallgrass.rules.watch.trip_advice import LONGEST_SEARCH, is_late, ways_out
from tallgrass.slices import finished


class WatchTrip(TripInputs, Calculator):
    about = About(
        title="Trip planner",
        question="When do we arrive, and how many Rations will it take?",
        rule=RULE,
        example="capability=5&trainers=3&pokemon=2&stock=20"
        "&leg=36:terrain=road&leg=15:terrain=forest",
        main="leg capability stock trainers pokemon",
        quiet="day rations short left",
        unfolds=False,  # any party fills it, and it would push the ways out off the screen
    )

    sends = FOLLOW_TRIP

    @cached_property
    def journey(self) -> Journey:
        return finished(journey(self.trip))

    def answer(self) -> Answer:
        trip, planned = self.trip, self.journey
        figures = [
            Figure("miles", "Miles", sum((leg.miles for leg in trip.legs), Fraction(0))),
            Figure("hours", "Hours on the move", sum(part.hours for part in planned.parts)),
            Figure("day", "Day", planned.arrival if trip.legs else None),
            Figure("rations", "Rations eaten", planned.rations),
            Figure("short", "Short", planned.short),
            Figure("left", "Left", planned.days[-1].stock),
        ]
        if not trip.legs:
            step = Step("A trip is its legs, in the order travelled.", RULE)
            return Answer("No legs yet. Tap the ground that you will cross first.", figures, [step])
        panels: list[Panel] = [Note("Watches", [ALONE])] * needs_watchmen(trip)
        panels += [stock_chart(trip, planned)] * bool(planned.nights)
        fate = condition(trip.rules, self.injured + planned.injuries)
        harmed = planned.injuries and fate in ("heavily_injured", "dead")
        return Answer(
            headline(trip, planned, self.by, self.injured),
            figures,
            list(working(trip, planned)),
            panels,
            tone="warn" if harmed or self._falls_short() else "good",
            lists={"leg": days(trip, planned, self.by)},
        )

    def _falls_short(self) -> bool:
        return bool(self.journey.short) or is_late(self.journey, self.by)

    def advise(self) -> Advice | None:
        return self._advised() if self._falls_short() else None

    def _advised(self) -> Advice:
        if len(self.journey.days) > LONGEST_SEARCH:
            return [too_long(self, self.journey)]
        ways = yield from ways_out(self.trip, self.journey, self.by, self.injured)
        return [ways_panel(self, self.journey, ways)]
