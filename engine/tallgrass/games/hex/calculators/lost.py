"""`hex-lost`: the check to find the way again, and where a failure leads."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from tallgrass.calculators.answer import Answer, Figure, Panel, Step, Tone
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.panels import Compass, Note, Odds
from tallgrass.calculators.reading import by_reading
from tallgrass.forms.fields import Chip, Choice, Flag, amount, whole
from tallgrass.forms.form import Button, Edit
from tallgrass.games.hex.fields import terrain_chips
from tallgrass.notation import count, number, percent, signed, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.grid import DIRECTION_NAMES, DIRECTIONS
from tallgrass.rules.hex.lost import (
    chance,
    deciding_cost,
    difficulty,
    direction,
    modifier,
    tier_dc,
    tier_for,
)
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import MOST_TALLY


def _rank_chips(book: Rulebook) -> Iterator[Chip]:
    for rank, name in enumerate(book.hex.check.ranks, 1):
        yield Chip(str(rank), name, f"{rank}d{book.hex.check.die}")


class HexLost(Calculator):
    about = About(
        title="Finding your way",
        question="We are Lost. Can we find the way, and where do we go if not?",
        rule="hex/finding-your-way",
        example="terrain=forest&rank=3",
        main="terrain rank dc",
        quiet="difficulty chance total direction",
    )

    terrain = Choice("Terrain entered", terrain_chips, default="grassland")
    paid = amount("Cost paid", 0, MOST_TALLY, default=None, start=1, hint="if not a plain move")
    night = Flag("Night", heading="Conditions")
    compass = Flag("Compass", hint=lambda book: signed(book.hex.lost.compass_bonus))
    marked_route = Flag("Marked Route")
    heading = Choice("The way you mean to go", [Chip(way, way.upper()) for way in DIRECTIONS])
    rank = Choice("Survival Rank", _rank_chips, default="2")
    bonus = whole("Bonus", -100, 100, heading="The check")
    dc = whole("DC", 1, 200, default=None, start=10, hint="from the GM")
    roll = whole(
        "Survival roll",
        1,
        lambda book: len(book.hex.check.ranks) * book.hex.check.die,
        default=None,
        rolled=True,
        hint="dice alone",
    )
    d6 = whole("Direction d6", 1, len(DIRECTIONS), default=None, rolled=True, hint="if you fail")

    @cached_property
    def tier(self) -> str:
        return difficulty(self.book.hex, self.terrain, night=self.night, paid=self.paid)

    @cached_property
    def target(self) -> int | None:
        """The GM's DC, or failing that the one that house rules give the tier."""
        return tier_dc(self.book.hex, self.tier) if self.dc is None else self.dc

    @cached_property
    def added(self) -> int:
        return modifier(self.book.hex, self.bonus, compass=self.compass)

    @cached_property
    def total(self) -> int | None:
        return None if self.roll is None else self.roll + self.added

    @cached_property
    def found(self) -> bool | None:
        """Whether the check succeeds, once both its roll and its DC are known."""
        return None if self.total is None or self.target is None else self.total >= self.target

    @cached_property
    def taken(self) -> str | None:
        if self.d6 is None or self.found:
            return None
        return direction(self.d6, self.heading, compass=self.compass)

    def dice(self, name: str) -> tuple[int, int]:
        return (1, len(DIRECTIONS)) if name == "d6" else (int(self.rank), self.book.hex.check.die)

    def implied(self, edit: Edit) -> Sequence[Edit]:
        """A new attempt does not inherit the last one's direction, nor a new hex its cost."""
        if edit.name == "terrain" and self.paid is not None:
            return [Edit("set", "paid")]
        return [Edit("set", "d6")] if edit.name == "roll" and self.roll is not None else ()

    def hidden(self) -> Collection[str]:
        if self.marked_route:
            return self.fields.keys() - {"terrain", "night", "compass", "marked_route"}
        matters = {"heading": self.compass, "paid": self.book.hex.reading.lost_by_cost_paid}
        return [name for name, shown in matters.items() if not shown]

    def answer(self) -> Answer:
        if self.marked_route:
            return self._on_a_marked_route()
        dice, sides = self.dice("roll")
        if self.roll is not None and not dice <= self.roll <= dice * sides:
            span = f"from {dice} to {dice * sides}, not {self.roll}"
            raise RefusedError(
                "roll", f"Survival roll is the dice alone: {dice}d{sides} is {span}."
            )
        odds = None if self.target is None else self._chance(self.target)
        headline, tone = self._headline(odds)
        return Answer(
            headline,
            [
                Figure("can_get_lost", "Can get Lost", True),
                Figure("difficulty", "Difficulty", self.tier),
                Figure("chance", "Chance", odds, None if odds is None else percent(odds)),
                Figure("total", "Check total", self.total),
                Figure("found", "Way found", self.found),
                Figure("direction", "You go", self.taken, self.taken and self.taken.upper()),
            ],
            [*self._difficulty_steps(), *self._check_steps(odds), *self._direction_steps()],
            list(self._panels()),
            tone,
        )

    def _on_a_marked_route(self) -> Answer:
        unused = ("difficulty", "chance", "total", "found", "direction")
        text = "On a marked Route a Lost result is “nothing happens”, so no dice are needed."
        return Answer(
            "You cannot get Lost on a marked Route.",
            [Figure("can_get_lost", "Can get Lost", False), *(Figure(n, "", None) for n in unused)],
            [Step(text, "hex/marked-routes")],
            tone="good",
        )

    def _chance(self, dc: int) -> Fraction:
        return chance(self.book.hex, int(self.rank), self.added, dc)

    def _formula(self) -> str:
        return f"{self.rank}d{self.book.hex.check.die}{signed(self.added) if self.added else ''}"

    def _headline(self, odds: Fraction | None) -> tuple[str, Tone]:
        total = number(self.total or 0)
        go = f"go {DIRECTION_NAMES[self.taken]}" if self.taken else ""
        if self.found:
            return f"You find your way: {total} meets DC {self.target}.", "good"
        if self.found is not None:
            then = f"You {go}." if go else "The GM rolls a d6 for your direction."
            return f"Still Lost: {total} misses DC {self.target}. {then}", "warn"
        if odds is not None:
            text = f"{titled(self.tier)} check: your chance to find the way is {percent(odds)}."
        elif self.total is not None:
            text = f"{titled(self.tier)} check: you made {total}. Ask the GM for the DC."
        else:
            text = f"{titled(self.tier)} check on {self._formula()}. Ask the GM for the DC."
        return f"{text} If you fail, you {go}." if go else text, "plain"

    def _cost_paid_steps(self) -> Iterator[Step]:
        rules, rule = self.book.hex, "hex/lost-difficulty"
        paid = deciding_cost(rules, self.terrain, night=self.night, paid=self.paid)
        plain = f"A plain move into {titled(self.terrain)}{' at night' * self.night} costs"
        how, before = plain if self.paid is None else "You paid", titled(tier_for(rules, paid))
        text = f"{how} {count(paid, 'Movement Point')}, so the difficulty is {before}."
        yield by_reading(text, rule)
        if self.night and rules.lost.night_tiers:
            if before == titled(self.tier):
                yield by_reading(f"Night cannot raise it past {before}.", rule)
            else:
                yield Step(f"Night raises {before} to {titled(self.tier)}.", rule)

    def _difficulty_steps(self) -> Iterator[Step]:
        rules = self.book.hex
        if rules.reading.lost_by_cost_paid:
            yield from self._cost_paid_steps()
            return
        by_day = titled(difficulty(rules, self.terrain))
        cost = count(rules.terrain[self.terrain], "Movement Point")
        text = f"{titled(self.terrain)} costs {cost}, so the difficulty is {by_day}."
        yield Step(text, "hex/lost-difficulty", "ruling")
        if self.night and rules.lost.night_tiers:
            text = f"Night raises {by_day} to {titled(self.tier)}."
            yield Step(text, "hex/lost-difficulty", "ruling" if self.tier == "master" else "game")

    def _check_steps(self, odds: Fraction | None) -> Iterator[Step]:
        rules = self.book.hex
        if self.compass:
            yield Step(f"A compass gives {signed(rules.lost.compass_bonus)}.", "hex/compass")
        own = f" and a bonus of {signed(self.bonus)}" if self.bonus else ""
        rank = rules.check.ranks[int(self.rank) - 1]
        yield Step(f"With {rank} Survival{own}, roll {self._formula()}.", "hex/finding-your-way")
        if self.target is None or odds is None:
            text = f"The travel rules give no DC for {titled(self.tier)}, so the GM sets it."
            yield Step(text, "hex/lost-difficulty", "gm")
        else:
            setter = "The GM sets" if self.dc else f"Your house rules give {titled(self.tier)}"
            yield Step(f"{setter} DC {self.target}.", "hex/lost-difficulty", "gm")
            text = f"The dice need {number(self.target - self.added)} or more: {percent(odds)}."
            yield Step(text, "hex/finding-your-way")
        if self.total is not None:
            text = f"You rolled {self.roll}"
            if self.added:
                text += (
                    f" {'+' if self.added > 0 else '−'} {abs(self.added)} = {number(self.total)}"
                )
            if self.found is not None:
                text += f", which {'meets' if self.found else 'misses'} the DC"
            yield Step(f"{text}.", "hex/finding-your-way")

    def _direction_steps(self) -> Iterator[Step]:
        if self.d6 is None:
            return
        named = DIRECTION_NAMES[direction(self.d6)]
        if self.taken is None:
            yield Step("The check succeeds, so the d6 is not used.", "hex/wandering")
        elif self.compass:
            text = (
                f"The d6 shows {self.d6}, so you take {named} for north. "
                f"Meaning to go {DIRECTION_NAMES[self.heading]}, "
                f"you go {DIRECTION_NAMES[self.taken]}."
            )
            yield Step(text, "hex/compass", "ruling")
        else:
            yield Step(f"The d6 shows {self.d6}, which is {named}.", "hex/wandering", "ruling")

    def _panels(self) -> Iterator[Panel]:
        rolled = [Edit("set", name) for name in ("roll", "d6") if self.values[name]]
        yield Note(actions=[Button("Next attempt", rolled)])
        dice, sides = self.dice("roll")
        # From the last DC that is certain to the first that is out of reach.
        dcs = {max(1, total + self.added) for total in range(dice, dice * sides + 2)}
        dcs |= {self.target} if self.target else set()
        chances = [(dc, self._chance(dc)) for dc in sorted(dcs)]
        yield Odds(f"Chance to find your way on {self._formula()}", "DC", chances, self.target)
        if self.found:
            return
        if self.compass:
            title = "If you fail, the d6 names what you take for north"
            if self.d6:
                title = f"A {self.d6} makes you take {direction(self.d6).upper()} for north"
            yield Compass(title, DIRECTIONS, self.heading, self.taken)
        else:
            yield Compass("If you fail, the d6 names your way", DIRECTIONS, None, self.taken)
