"""`watch-recovery`: the rest that clears Fatigue, and healing until then."""

from collections.abc import Collection, Iterator
from fractions import Fraction

from tallgrass.calculators.answer import Answer, Figure, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.panels import Table
from tallgrass.calculators.reading import by_reading
from tallgrass.forms.fields import amount, whole
from tallgrass.games.watch.fields import (
    bandage_left_field,
    bandages_field,
    fatigue_field,
    rested_field,
)
from tallgrass.notation import Exact, count, listing, number, percent, signed
from tallgrass.rules.watch.fatigue import (
    bandaged_rest,
    healed,
    healing_over,
    healing_share,
    healing_stretches,
    recovery_hours,
    rest,
)


def _share(share: Fraction) -> str:
    """A fraction while it is one that players know, such as ¼, and then a percentage."""
    return number(share) if share.denominator in {1, 2, 3, 4, 8} else percent(share)


class WatchRecovery(Calculator):
    about = About(
        title="Recovery",
        question="How long until my Fatigue is gone?",
        rule="watch/recovery",
        example="fatigue=2&bandages=1",
        main="fatigue bandages",
        quiet="hours",
    )

    fatigue = fatigue_field()
    bandages = bandages_field()
    bandage_left = bandage_left_field()
    rest = amount("Hours you can rest", 0, 10_000, default=None, start=8, hint="optional")
    normal_hp = whole(
        "HP you would heal", 0, 10_000, default=None, start=10, hint="in that rest, if not Fatigued"
    )
    rested = rested_field(more=True)

    def hidden(self) -> Collection[str]:
        return () if self.book.watch.reading.bandage_lasts else ["bandage_left"]

    def _so_far(self) -> dict[str, Exact]:
        return {"spare": self.rested, "worn": self.bandage_left}

    def answer(self) -> Answer:
        rules, so_far = self.book.watch, self._so_far()
        hours = recovery_hours(rules, self.fatigue, self.bandages, **so_far)
        share = overall = healing_share(rules, self.fatigue)
        if self.rest:
            overall = healing_over(rules, self.fatigue, self.bandages, self.rest, **so_far)
        hp = None if self.normal_hp is None else healed(self.normal_hp, overall)
        left = None
        headline = f"Clearing your Fatigue takes {count(hours, 'hour')} of rest."
        if self.rest is not None:
            left = rest(rules, self.fatigue, self.bandages, self.rest, **so_far).fatigue
            rested = count(self.rest, "hour")
            headline += f" After {rested}, {count(left, 'level') if left else 'none'} will be left."
        return Answer(
            headline if self.fatigue else "You have no Fatigue to clear, and heal as normal.",
            [
                Figure("hours", "Hours of rest", hours),
                Figure("healing", "Healing for now", share, _share(share)),
                Figure("fatigue_left", "Fatigue left", left),
                Figure("healed", "HP healed", hp),
            ],
            [*self._steps(hours, share), *self._healing_steps(overall)],
            [self._timetable(left)] if self.fatigue else [],
            "warn" if left else "plain",
        )

    def _healing_steps(self, overall: Fraction) -> Iterator[Step]:
        if self.normal_hp is None or not self.fatigue:
            return
        parts = healing_stretches(
            self.book.watch, self.fatigue, self.bandages, self.rest or 0, **self._so_far()
        )
        exact, whole_hp = self.normal_hp * overall, healed(self.normal_hp, overall)
        hp = number(exact) if exact == whole_hp else f"{number(exact)}, rounded down to {whole_hp}"
        if len(parts) < 2:
            text = f"Healing: {self.normal_hp} × {number(overall)} = {hp} HP."
            yield Step(text, "watch/fatigue", "ruling" if self.fatigue > 1 else "game")
            return
        terms = " + ".join(f"{number(length)} h × {number(share)}" for length, share in parts)
        text = f"{self.normal_hp} × ({terms}) ÷ {number(self.rest or 0)} h = {hp} HP"
        yield Step(f"Healing picks up as each level clears: {text}.", "watch/recovery", "ruling")

    def _timetable(self, left: int | None) -> Table:
        rules, so_far = self.book.watch, self._so_far()
        rows = [
            (
                number(recovery_hours(rules, self.fatigue - level, self.bandages, **so_far)),
                str(level),
                signed(-level * rules.fatigue.penalty),
                _share(healing_share(rules, level)),
            )
            for level in range(self.fatigue, -1, -1)
        ]
        marked = None if left is None else self.fatigue - left
        return Table("As you rest", ["Hours", "Fatigue", "Movement", "Healing"], rows, marked)

    def _lasting_steps(self, hours: Exact, sped: Exact) -> Iterator[Step]:
        rules, worn = self.book.watch, self.bandage_left
        lasts = count(rules.health.bandage_hours, "hour")
        text = f"A Bandage lasts {lasts}, and speeds every level meanwhile."
        yield by_reading(text, "watch/recovery")
        spare = rest(rules, self.fatigue, self.bandages, hours, worn=worn).bandages
        used = self.bandages - spare
        which = ["the one already on"] * bool(worn) + [count(used, "Bandage")] * bool(used)
        each = rules.fatigue.bandaged_hours
        levels = Fraction(sped, each)
        text = f"With {listing(which)}: {count(levels, 'level')} × {each} = {count(sped, 'hour')}"
        yield by_reading(f"{text}, with {spare} to spare" if spare else text, "watch/recovery")
        if plain := self.fatigue - levels:
            text = f"With no Bandage: {count(plain, 'level')} × {rules.fatigue.rest_hours} = "
            text += f"{count(hours - sped, 'hour')}. That makes {number(hours)} in all."
            yield Step(text, "watch/recovery", "ruling")

    def _level_steps(self, hours: Exact) -> Iterator[Step]:
        rules = self.book.watch.fatigue
        bandaged = min(self.fatigue, self.bandages)
        if bandaged:
            spare = self.bandages - bandaged
            yield Step(
                f"With a Bandage each: {count(bandaged, 'level')} × {rules.bandaged_hours} = "
                f"{count(bandaged * rules.bandaged_hours, 'hour')}."
                + (f" You have {count(spare, 'Bandage')} to spare." if spare else ""),
                "watch/recovery",
                "ruling",
            )
        if (plain := self.fatigue - bandaged) or not bandaged:
            yield Step(
                f"With no Bandage: {count(plain, 'level')} × {rules.rest_hours} = "
                f"{count(plain * rules.rest_hours, 'hour')}."
                + (f" That makes {hours} in all." if bandaged else ""),
                "watch/recovery",
                "ruling" if self.fatigue > 1 else "game",
            )

    def _steps(self, hours: Exact, share: Fraction) -> Iterator[Step]:
        rules = self.book.watch
        sped = bandaged_rest(rules, self.fatigue, self.bandages, worn=self.bandage_left)
        afresh = recovery_hours(rules, self.fatigue, self.bandages, worn=self.bandage_left)
        if rules.reading.bandage_lasts and sped:
            yield from self._lasting_steps(afresh, sped)
        else:
            yield from self._level_steps(afresh)
        if hours != afresh:
            text = f"With {count(self.rested, 'hour')} already rested, it takes {number(hours)}."
            yield Step(text, "watch/recovery", "ruling")
        if self.fatigue:
            yield Step(
                f"Each level multiplies natural healing by {number(rules.fatigue.healing)}, "
                f"so for now you get {_share(share)} of it.",
                "watch/fatigue",
                "ruling" if self.fatigue > 1 else "game",
            )
