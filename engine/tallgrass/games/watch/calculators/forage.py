"""`watch-forage`: the odds of a foraging check, and what a roll finds."""

from collections.abc import Collection, Iterator

from tallgrass.calculators.answer import Answer, Figure, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.panels import Share, Table
from tallgrass.forms.fields import Chip, Choice, whole
from tallgrass.games.watch.fields import (
    SAMPLE_FORAGE_DC,
    bonus_field,
    check_roll,
    ground_field,
    rank_field,
    written_check,
)
from tallgrass.notation import count, decimal, number, percent, signed
from tallgrass.rules.book import Rulebook
from tallgrass.rules.watch.checks import chance, forage_odds
from tallgrass.rules.watch.food import extra_finds, foraged
from tallgrass.rules.watch.ground import ground


def _helper_chips(book: Rulebook) -> Iterator[Chip]:
    yield Chip("0", "None")
    for rank, name in enumerate(book.watch.check.ranks, 1):
        yield Chip(str(rank), name, signed(rank))


class WatchForage(Calculator):
    about = About(
        title="Foraging",
        question="How many Rations will we find?",
        rule="watch/foraging",
        example="dc=12&rank=3&helper=4",
        main="rank dc",
        quiet="chance expected_rations rations",
    )

    rank = rank_field("Your Survival Rank")
    helper = Choice("Helping Pokémon", _helper_chips, hint="its Athletics or Perception Rank")
    terrain = ground_field("Other", hint="it sets the DC", more=True)
    dc = whole("DC", 1, 200, default=SAMPLE_FORAGE_DC, hint="from your GM")
    bonus = bonus_field()
    roll = whole("Your roll", 1, 1000, default=None, hint="the dice alone", rolled=True)

    def dice(self, name: str) -> tuple[int, int]:
        return int(self.rank), self.book.watch.check.die

    def hidden(self) -> Collection[str]:
        return ["dc"] if self.values["terrain"] else []

    @property
    def _dc(self) -> int:
        return (self.terrain and ground(self.book.watch, self.terrain).forage_dc) or self.dc

    @property
    def _added(self) -> int:
        return self.bonus + int(self.helper)

    def answer(self) -> Answer:
        rules, rank = self.book.watch, int(self.rank)
        check_roll(self.roll, *self.dice("roll"))
        odds = forage_odds(rules, rank, self._added, self._dc)
        success = chance(rules, rank, self._added, self._dc)
        mean = sum(rations * p for rations, p in odds.items())
        found = None if self.roll is None else foraged(rules, self.roll + self._added, self._dc)
        if self.roll is None:
            headline = (
                f"Your chance of finding food is {percent(success)}, "
                f"and you average {decimal(mean, 2)} Rations."
            )
        else:
            headline = (
                f"A total of {number(self.roll + self._added)} against DC {self._dc} finds "
                f"{count(found, 'Ration') if found else 'nothing'}."
            )
        table = Table(
            "What you could find",
            ["Rations", "Dice show", "Chance"],
            [(str(n), self._rolls_that_find(n), Share(p)) for n, p in odds.items()],
            None if found is None else list(odds).index(found),
        )
        return Answer(
            headline,
            [
                Figure("chance", "Chance of food", success, percent(success)),
                Figure("expected_rations", "Average Rations", mean, decimal(mean, 2)),
                Figure("rations", "Rations found", found),
            ],
            [*self._steps(), self._yield_step(found)],
            [table],
            "plain" if found is None else "good" if found else "warn",
        )

    def _rolls_that_find(self, rations: int) -> str:
        dice, sides = self.dice("roll")
        rolls = [
            roll
            for roll in range(dice, dice * sides + 1)
            if foraged(self.book.watch, roll + self._added, self._dc) == rations
        ]
        return f"{rolls[0]} to {rolls[-1]}" if len(rolls) > 1 else str(rolls[0])

    def _steps(self) -> Iterator[Step]:
        hours = count(self.book.watch.forage.hours, "hour")
        check = written_check(self.book, int(self.rank), self.bonus)
        text = f"After at least {hours} of foraging, roll Survival, {check}, against DC {self._dc}."
        yield Step(text, "watch/foraging", "gm")
        if int(self.helper):
            text = f"Your Pokémon's Rank adds {self.helper}."
            yield Step(text, "watch/foraging-help", "ruling")
        if self.roll is None:
            needed = number(self._dc - self._added)
            yield Step(f"The dice must show {needed} or more.", "watch/skill-checks")
        else:
            total = self.roll + self._added
            added = f" {'−' if self._added < 0 else '+'} {abs(self._added)} = {number(total)}"
            verdict = "succeeds" if total >= self._dc else "falls short"
            text = f"You rolled {self.roll}{added if self._added else ''}, which {verdict}."
            yield Step(text, "watch/skill-checks")

    def _yield_step(self, found: int | None) -> Step:
        rules = self.book.watch.forage
        text = (
            f"A success finds {count(rules.rations, 'Ration')}, and {rules.extra_rations} more "
            f"for each full {rules.margin} over the DC."
        )
        if found and self.roll is not None:
            total = self.roll + self._added
            extra = extra_finds(self.book.watch, total, self._dc) * rules.extra_rations
            text += f" You are {total - self._dc} over: {rules.rations} + {extra} = {found}."
        return Step(text, "watch/foraging", "ruling")
