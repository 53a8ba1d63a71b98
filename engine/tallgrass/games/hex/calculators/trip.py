"""`hex-trip`: when a party arrives, and whether its food lasts."""

from fractions import Fraction
from functools import cached_property

from tallgrass.calculators.answer import Answer, Figure, Step
from tallgrass.calculators.base import FOLLOW_TRIP, About, Advice, Calculator
from tallgrass.games.hex.trips.advice import advice_note
from tallgrass.games.hex.trips.inputs import TripInputs
from tallgrass.games.hex.trips.panels import day_table, stock_chart, strip
from tallgrass.games.hex.trips.working import headline, starving, weather_assumed, working
from tallgrass.notation import number
from tallgrass.rules.hex.advice import advise, needs_advice
from tallgrass.rules.hex.encounters import weather_may_cost
from tallgrass.rules.hex.journey import Journey, travel


class HexTrip(TripInputs, Calculator):
    about = About(
        title="Trip planner",
        question="When do we arrive, and will the food last?",
        rule="hex/planning-a-trip",
        example="speed=5&eats=17.5&stock=30&survival=7"
        "&hex=grassland&hex=grassland&hex=forest&hex=wetlands&hex=forest",
        main="hex speed eats stock",
        quiet="day phase stock_left short starving",
    )

    sends = FOLLOW_TRIP

    @cached_property
    def journey(self) -> Journey:
        return travel(self.rules, self.trip)

    def answer(self) -> Answer:
        rules, trip, journey = self.rules, self.trip, self.journey
        day, phase = journey.arrival if trip.hexes else (None, None)
        nights = journey.nights.values()
        km = len(trip.hexes) * rules.map.hex_km
        paid = sum((leg.entered.cost for leg in journey.legs), Fraction(0))
        figures = [
            Figure("day", "Day", day),
            Figure("phase", "Phase", phase),
            Figure("km", "Distance", km, f"{number(km)} km"),
            Figure("cost", "Points paid", paid),
            Figure("food_needed", "Food needed", sum((n.needed for n in nights), Fraction(0))),
            Figure("stock_left", "Stock left", journey.end.stock),
            Figure("short", "Short", journey.short),
            Figure("starving", "Cannot be fed", starving(trip, journey)),
        ]
        if not trip.hexes:
            step = Step("A trip is its hexes, in the order entered.", "hex/planning-a-trip")
            return Answer("No hexes yet. Add the first hex that you will enter.", figures, [step])
        assumed = weather_assumed(trip.start, may_cost=weather_may_cost(self.book))
        weather = [Step(assumed, "hex/weather", "gm")] if assumed else []
        return Answer(
            headline(rules, trip, journey),
            figures,
            [*weather, *working(rules, trip, journey, self.book.hex.reading)],
            [stock_chart(trip, journey), day_table(journey)],
            tone="warn" if any(day.unfed for day in journey.days) else "good",
            lists={"hex": strip(rules, trip, journey)},
        )

    def advise(self) -> Advice | None:
        return self._advised() if needs_advice(self.journey) else None

    def _advised(self) -> Advice:
        advice = yield from advise(self.rules, self.trip, self.journey)
        return [advice_note(self.book, self.rules, self.trip, self.journey, advice)]
