"""`hex-food`: what a party eats, and how long its stock lasts."""

from collections import Counter
from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import Unpack

from tallgrass.calculators.answer import Answer, Figure, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.panels import Note, ToolLink
from tallgrass.calculators.reading import by_reading
from tallgrass.forms.fields import Flag, Layout, Number, amount, whole
from tallgrass.games.hex.diets import (
    MOST_CREATURES,
    SOURCE_NAMES,
    described,
    meal_hint,
    own_sources,
    source_field,
    special_field,
    unused_sources,
)
from tallgrass.games.hex.fields import (
    day_phases_field,
    naturewalk_field,
    round_up_field,
    speed_field,
    survival_field,
)
from tallgrass.notation import count, number, titled, write_number
from tallgrass.rules.hex.food import (
    SOURCES,
    Creature,
    Supply,
    Surroundings,
    appetite,
    empty_days,
    feeding,
    nibbles,
    portion,
    source,
    supply,
)

# What a saved party brings along to the trip planner. Each shows only once it is set.
_FOR_THE_TRIP = ("speed", "swim", "fly", "day_phases", "mounted", "round_up", "naturewalk_in")


def _headcount(size: str, **layout: Unpack[Layout]) -> Number[int]:
    layout["hint"] = lambda book: meal_hint(book, size)
    return whole(titled(size), 0, MOST_CREATURES, **layout)


class HexFood(Calculator):
    about = About(
        title="Daily food",
        question="How much does the party eat, and will the stock last?",
        rule="hex/daily-food",
        example="mini=1&tiny=3&small=3&medium=5&large=1&special=small:phototroph&days=2&stock=40"
        "&survival=7",
        main="mini tiny small medium large huge",
        quiet="per_day short days_fed starving",
    )

    mini = _headcount("mini", heading="Party (Trainers are Medium)")
    tiny = _headcount("tiny")
    small = _headcount("small")
    medium = _headcount("medium")
    large = _headcount("large")
    huge = _headcount("huge")
    massive = _headcount("massive")
    gigantic = _headcount("gigantic")
    special = special_field(hint="not counted above")
    sun = source_field("sun")
    ground = source_field("ground")
    current = source_field("current")
    days = whole("Days", 0, 1000, default=1, heading="Supplies")
    stock = amount("Stock", 0, 1_000_000, hint="Resources")
    survival = survival_field(heading="For planning a trip")
    speed = speed_field("overland")
    swim = speed_field("swim")
    fly = speed_field("fly")
    day_phases = day_phases_field()
    mounted = Flag("Mounted")
    round_up = round_up_field()
    naturewalk_in = naturewalk_field("The party has Naturewalk in")

    def hidden(self) -> Collection[str]:
        return unused_sources(self.special) | {n for n in _FOR_THE_TRIP if not self.texts[n]}

    def _trip_link(self, ordinary: Fraction) -> ToolLink:
        """`ordinary` is what those with no special diet eat."""
        kept = ("stock", "survival", "special", *SOURCES.values(), *_FOR_THE_TRIP)
        pairs = [("eats", write_number(ordinary)), *(p for p in self.pairs() if p[0] in kept)]
        if (
            self.mini and not ordinary
        ):  # with nobody else eating, no short meal would stand for theirs
            pairs += [("special", "mini:omnivore")] * self.mini
        return ToolLink("Plan a trip with this party", "hex-trip", pairs)

    def answer(self) -> Answer:
        rules, around = self.book.hex, Surroundings(self.sun, self.ground, self.current)
        ordinary = +Counter({Creature(size): self.values[size] for size in rules.size})
        special = Counter(row.creature() for row in self.special)
        party = [*ordinary.items(), *special.items()]
        meals = [n * appetite(rules, creature, around) for creature, n in party]
        per_day = sum(meals, Fraction(0))
        food = supply(per_day, self.stock, self.days)
        starving = sum(n for creature, n in party if feeding(creature, around) == "starves")
        nibbling = any(nibbles(rules, creature, around) for creature, _ in party)
        fasts = empty_days(per_day, self.stock, self.days) if nibbling else 0
        steps = [
            *(self._ordinary_step(creature, n) for creature, n in ordinary.items()),
            *(self._special_step(creature, n, around) for creature, n in special.items()),
            self._sum_step(meals, per_day),
            *self._supply_steps(per_day, food, fasts),
        ]
        hungry = bool(food.short or starving or fasts)
        if hungry:
            hardship = rules.hardship
            text = f"{hardship.body_damage} Body Damage for every {count(hardship.hours, 'hour')}"
            steps.append(Step(f"Whoever goes without takes {text}.", "hex/hunger", "ruling"))
        return Answer(
            self._headline(per_day, food, starving, fasts) if party else "Add the party below.",
            [
                Figure("per_day", "Resources a day", per_day),
                Figure("total", f"For {count(self.days, 'day')}", food.total),
                Figure("short", "Short by", food.short),
                Figure("days_fed", "Days fed", food.days_fed),
                Figure("starving", "Cannot be fed", starving),
            ],
            steps,
            [Note(actions=[self._trip_link(sum(meals[: len(ordinary)], Fraction(0)))])],
            "warn" if hungry else "good" if party else "plain",
        )

    def _headline(self, per_day: Fraction, food: Supply, starving: int, fasts: int) -> str:
        text = f"The party eats {count(per_day, 'Resource') if per_day else 'no Resources'} a day"
        if food.short:
            text += f", and runs {number(food.short)} short over {count(self.days, 'day')}"
        elif fasts:
            text += ", but its smallest go hungry on an empty stock"
        elif food.days_fed is not None:
            text += f", and its stock lasts {count(food.days_fed, 'day')}"
        starve = count(starving, "creature starves", "creatures starve")
        return f"{text}. {starve}." if starving else f"{text}."

    def _ordinary_step(self, creature: Creature, n: int) -> Step:
        who, eats = f"{n} {titled(creature.size)}", portion(self.book.hex, creature.size)
        if not eats:
            text = f"{who}: too little to count, so long as the stock is not empty."
            return Step(text, "hex/mini-creatures", "ruling")
        told = by_reading if self.book.hex.reading.per_head else Step
        return told(f"{who} × {number(eats)} = {number(n * eats)}.", "hex/daily-food")

    def _special_step(self, creature: Creature, n: int, around: Surroundings) -> Step:
        who, lacks = described(creature, n), own_sources(creature)
        if feeding(creature, around) == "never":
            return Step(f"{who}: no food needed.", "hex/nullivores")
        if fed_by := source(creature, around):
            return Step(f"{who}: fed by {SOURCE_NAMES[fed_by]}.", "hex/special-diets")
        if feeding(creature, around) == "starves":
            text = f"{who}: starving with no {lacks}, whatever the stock."
            return Step(text, "hex/special-diets", "ruling")
        eats = portion(self.book.hex, creature.size)
        meal = f"{n} × {number(eats)} = {number(n * eats)}" if eats else "too little to count"
        if not lacks:
            return Step(f"{who}: {meal}.", "hex/diets")
        return Step(f"{who}: no {lacks}, so Resources: {meal}.", "hex/special-diets", "ruling")

    def _sum_step(self, meals: list[Fraction], per_day: Fraction) -> Step:
        terms = [number(meal) for meal in meals if meal]
        working = f"{' + '.join(terms)} = " if len(terms) > 1 else ""
        text = f"Each day: {working}{count(per_day, 'Resource')}"
        if self.book.hex.reading.per_head:
            return by_reading(f"{text}, by head and not by Size.", "hex/daily-food")
        return Step(f"{text}.", "hex/daily-food", "ruling")

    def _supply_steps(self, per_day: Fraction, food: Supply, fasts: int) -> Iterator[Step]:
        total, stock = number(food.total), number(self.stock)
        if per_day and self.days != 1:
            yield Step(
                f"{count(self.days, 'day')} × {number(per_day)} = {total}.", "hex/daily-food"
            )
        if food.short:
            text = f"{total} needed − {stock} in stock = {number(food.short)} short."
            yield Step(text, "hex/daily-food", "ruling")
        elif per_day:
            text = f"{stock} in stock − {total} eaten = {number(food.left)} left."
            yield Step(text, "hex/daily-food")
        if food.days_fed is not None:
            days = count(food.days_fed, "whole day")
            yield Step(f"{stock} ÷ {number(per_day)} feeds everyone for {days}.", "hex/daily-food")
        if fasts:
            text = f"The stock is empty for {count(fasts, 'meal')}, so even the smallest go hungry."
            yield Step(text, "hex/mini-creatures", "ruling")
