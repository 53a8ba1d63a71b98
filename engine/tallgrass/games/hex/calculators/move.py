"""`hex-move`: the cost of entering one hex."""

from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction

from tallgrass.calculators.answer import Answer, Basis, Figure, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.reading import by_reading
from tallgrass.forms.fields import Choice, Flag
from tallgrass.forms.form import Pair
from tallgrass.games.hex.fields import (
    SOUGHT,
    barred_options,
    naturewalk_field,
    option_chips,
    round_up_field,
    route_field,
    terrain_chips,
    weather_cost_field,
)
from tallgrass.notation import count, number, signed, titled
from tallgrass.rules.hex.movement import (
    OPTION_NAMES,
    Line,
    Move,
    forages_in_caves,
    option_in,
    option_rule,
    price,
    surveyed_hexes,
)


class HexMove(Calculator):
    about = About(
        title="Movement cost",
        question="What does it cost to enter this hex?",
        rule="hex/terrain",
        example="terrain=forest",
        main="terrain",
        quiet="cost",
    )

    terrain = Choice("Terrain", terrain_chips, default="grassland")
    option = Choice("Movement option", option_chips)
    night = Flag("Night", hint=lambda book: signed(book.hex.cost.night), heading="Conditions")
    river = Flag("Crossing a river", hint=lambda book: signed(book.hex.cost.river))
    cave_mouth = Flag("Cave mouth", hint=lambda book: f"×{number(book.hex.cost.cave_mouth)}")
    naturewalk = Flag("Naturewalk", hint=lambda book: signed(-book.hex.naturewalk.discount))
    mounted = Flag("Mounted")
    round_up = round_up_field()
    route = route_field(hint="if on one")
    weather = weather_cost_field(hint="by your table's chart", more=True)
    naturewalk_in = naturewalk_field("The party has Naturewalk in")

    def move(self) -> Move:
        given = {name: value for name, value in self.values.items() if name != "naturewalk_in"}
        given["naturewalk"] |= self.terrain in self.naturewalk_in
        return Move(**given)

    def hidden(self) -> Collection[str]:
        """The list of terrains is for a saved party. By hand, the one flag is quicker."""
        return () if self.naturewalk_in else ["naturewalk_in"]

    def hints(self) -> Mapping[str, str]:
        rules = self.book.hex
        guided = f"{signed(-rules.naturewalk.discount)}, one guide is enough"
        return {"naturewalk": guided} if rules.reading.one_guide else {}

    def barred(self) -> Mapping[Pair, str]:
        return barred_options(self.book, self.move())

    def answer(self) -> Answer:
        lines = price(self.book.hex, self.move())
        total = lines[-1].total
        steps = [self._step(line, lines[max(0, n - 1)].total) for n, line in enumerate(lines)]
        parts = {line.part for line in lines}
        if parts & {"river", "night", "weather"} and parts & {"cave_mouth", "option"}:
            order = "Additions come first, then multipliers."
            steps.append(Step(order, "hex/entering-a-hex", "ruling"))
        elif total.denominator != 1:
            steps.append(Step("The fraction is kept.", "hex/entering-a-hex", "ruling"))
        if "naturewalk" in parts and self.book.hex.reading.one_guide:
            steps.append(by_reading("One mover with Naturewalk is enough.", "hex/naturewalk"))
        return Answer(
            f"Entering this {titled(self.terrain)} hex costs {count(total, 'Movement Point')}.",
            [Figure("cost", "Movement Points", total)],
            [*steps, *self._effects()],
        )

    def _step(self, line: Line, before: Fraction) -> Step:
        was, by, total = number(before), number(abs(line.amount)), number(line.total)
        match line.part:
            case "terrain":
                basis: Basis = "ruling" if self.terrain == "ocean" else "game"
                return Step(f"{titled(self.terrain)} costs {total}.", "hex/terrain", basis)
            case "route":
                text = f"The Route's speed, {total}, replaces the terrain's cost."
                return Step(text, "hex/route-speed", "ruling")
            case "river" if self.terrain == "sky":
                return Step("A river costs nothing from the Sky.", "hex/rivers", "ruling")
            case "river":
                return Step(f"Crossing a river: {was} + {by} = {total}.", "hex/rivers")
            case "night":
                basis = "ruling" if self.terrain == "caves" else "game"
                return Step(f"Night: {was} + {by} = {total}.", "hex/night-travel", basis)
            case "weather":
                text = f"Weather, by your table's chart: {was} + {by} = {total}."
                return Step(text, "hex/weather", "gm")
            case "cave_mouth":
                return Step(f"Cave mouth: {was} × {by} = {total}.", "hex/cave-mouths", "ruling")
            case "option":
                text = f"{OPTION_NAMES[self.option]}: {was} × {by} = {total}."
                basis = "ruling" if forages_in_caves(self.terrain, self.option) else "game"
                return Step(text, option_rule(self.terrain, self.option), basis)
            case "naturewalk":
                return self._naturewalk_step(line, before)
            case "round_up" if self.book.hex.reading.round_up:
                return by_reading(f"Rounded up: {total}.", "hex/entering-a-hex")
            case "round_up":
                return Step(f"Rounded up: {total}.", "hex/entering-a-hex", "ruling")

    def _naturewalk_step(self, line: Line, before: Fraction) -> Step:
        rules = self.book.hex.naturewalk
        if before < rules.minimum:
            text = f"Naturewalk never raises a cost, so it stays {number(before)}."
            return Step(text, "hex/naturewalk", "ruling")
        if -line.amount < rules.discount:
            return Step(f"Naturewalk stops at its minimum: {number(line.total)}.", "hex/naturewalk")
        text = f"Naturewalk: {number(before)} − {number(rules.discount)} = {number(line.total)}."
        return Step(text, "hex/naturewalk")

    def _effects(self) -> Iterator[Step]:
        """What the option does besides changing the cost."""
        rule = option_rule(self.terrain, self.option)
        if self.option == "forage":
            yield Step(
                "Gain Resources equal to the party's Survival Ranks, added up.", rule, "ruling"
            )
        if self.option == "survey":
            seen = surveyed_hexes(self.book.hex, self.terrain)
            yield Step(f"Learn the terrain of the {seen} hexes around this one.", rule, "ruling")
        if prefers := option_in(self.book.hex, self.terrain, self.option).prefers:
            yield Step(f"Roll the encounter twice, and take {SOUGHT[prefers]} if you can.", rule)
