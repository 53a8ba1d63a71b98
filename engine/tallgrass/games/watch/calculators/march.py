"""`watch-march`: the checks of a forced march, their odds, and the miles as they are made."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from tallgrass.calculators.answer import Answer, Figure, Panel, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.panels import Cell, Note, Odds, Share, Table
from tallgrass.forms.fields import Flag, Repeated, amount, whole
from tallgrass.forms.form import Button, Edit
from tallgrass.forms.rolls import Check, Roll, Rolls, split
from tallgrass.games.watch.calculators._speed import (
    chosen_ground,
    chosen_pace,
    speed_steps,
    unused_ground,
)
from tallgrass.games.watch.fields import (
    LONGEST_MARCH,
    bonus_field,
    capability_field,
    check_roll,
    fatigue_field,
    ground_field,
    max_hp_field,
    mode_field,
    rank_field,
    terrain_field,
    weather_field,
    written_check,
)
from tallgrass.notation import Exact, count, decimal, listing, number, percent, signed
from tallgrass.rules.play import Turn
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch.checks import chance
from tallgrass.rules.watch.health import tick
from tallgrass.rules.watch.march import Outlook, ladder, outlook
from tallgrass.rules.watch.pace import Pace, hustle_injuries
from tallgrass.rules.watch.state import Tallies, Walker
from tallgrass.rules.watch.travelling import fail_march, party_mph

_LISTS = {True: "passed", False: "failed"}


def _hours_field(label: str) -> Repeated[int]:
    return Repeated(label, whole(label, 1, LONGEST_MARCH), most=2 * LONGEST_MARCH, tapped=True)


class WatchMarch(Calculator):
    about = About(
        title="Forced march",
        question="What happens if we keep walking?",
        rule="watch/forced-march",
        example="capability=5&hours=12&rank=4",
        main="capability hours",
        quiet="expected_miles expected_failures fatigue",
    )

    capability = capability_field()
    hours = amount(
        "Hours",
        0,
        LONGEST_MARCH,
        default=lambda book: book.watch.march.hours + 1,
        hint="since resting",
    )
    rank = rank_field("Survival or Athletics Rank")
    bonus = bonus_field()
    fatigue = fatigue_field(hint="at the start")
    roll = Rolls(
        "Checks",
        whole("Hour", 1, LONGEST_MARCH),
        whole("Your roll", 1, 1000),
        checks=lambda march: march.checks(),
        most=2 * LONGEST_MARCH,
        hint="type the dice alone, or tap the result",
    )
    passed = _hours_field("Hours passed")
    failed = _hours_field("Hours failed")
    dc_modifier = whole("Change to the DC", -100, 100, hint="from your GM", more=True)
    terrain_factor = terrain_field(more=True)
    weather_factor = weather_field(more=True)
    max_hp = max_hp_field()
    terrain = ground_field("Other", hint="from your GM, or our samples", more=True)
    led = Flag("A Pokémon sets the pace", hint="it makes no check", more=True)
    own_capability = whole(
        "Your own Capability", 1, 1000, default=None, start=5, hint="empty if you ride", more=True
    )
    own_fatigue = whole("Your own Fatigue", 0, 100, more=True)
    hustle = mode_field("hustle", heading="Travel modes", more=True)
    cautious = mode_field("cautious", more=True)
    explore = mode_field("explore", more=True)
    call = mode_field("call", more=True)
    forage = mode_field("forage", more=True)

    def dice(self, name: str) -> tuple[int, int]:
        return int(self.rank), self.book.watch.check.die

    @cached_property
    def _pace(self) -> Pace:
        return chosen_pace(self, self.capability)

    @cached_property
    def _after(self) -> list[tuple[Tallies, Fraction]]:
        """The Trainer's tallies and the party's speed after no failure, after one, and so on."""
        you = Walker("you", "", is_trainer=True, overland=self.capability)
        party, tallies = [you], [Tallies(you.id, self.fatigue)]
        if self.led:
            leader, own = you._replace(id="leader", is_trainer=False), self.own_capability
            you = you._replace(overland=own) if own else you._replace(rides=leader.id)
            party = [you, leader]
            tallies = [Tallies(you.id, self.own_fatigue), Tallies(leader.id, self.fatigue)]
        rules, after = self.book.watch, []
        turn = Turn(chosen_ground(self)._replace(tallies=tuple(tallies)))
        for _ in range(len(self._dcs) + 1):
            speed = party_mph(rules, party, turn.state, self._pace.modes)
            after.append((turn.state.of(you.id), speed))
            fail_march(rules, turn, you)
        return after

    @cached_property
    def _dcs(self) -> dict[int, int]:
        return ladder(self.book.watch, self.hours, self.dc_modifier)

    @cached_property
    def _placed(self) -> list[Roll]:
        """A roll that names no hour is for the first that has no result, if there is one."""
        taken = {*self.passed, *self.failed, *(roll.check for roll in self.roll)}
        waiting = (hour for hour in self._dcs if hour not in taken)
        return [Roll(hour or next(waiting, None), total) for hour, total in self.roll]

    @cached_property
    def _rolls(self) -> dict[int, int]:
        return {hour: total for hour, total in self._placed if hour}

    @cached_property
    def _made(self) -> dict[int, bool]:
        """Whether each check made so far passed, in order of the hours."""
        made = dict.fromkeys(self.passed, True) | dict.fromkeys(self.failed, False)
        return {
            hour: made[hour] if hour in made else self._rolls[hour] + self.bonus >= dc
            for hour, dc in self._dcs.items()
            if hour in made or hour in self._rolls
        }

    @cached_property
    def _next_hour(self) -> int | None:
        return min(self._dcs.keys() - self._made.keys(), default=None)

    def hidden(self) -> Collection[str]:
        own = ["own_capability", "own_fatigue"] * (not self.led)
        return ["roll"] * (not self._dcs) + own + unused_ground(self)

    def checks(self) -> list[Check]:
        typed = {str(hour): str(total) for hour, total in self._rolls.items()}
        typed |= map(split, self.texts["roll"])
        return [
            Check(
                hour,
                f"DC {number(dc)}",
                typed.get(str(hour), ""),
                [self._mark(hour, "Pass", result=True), self._mark(hour, "Fail", result=False)],
            )
            for hour, dc in self._dcs.items()
        ]

    def _mark(self, hour: int, label: str, *, result: bool) -> Button:
        pressed = self._made.get(hour) is result
        mark = [] if pressed else [Edit("add", _LISTS[result], str(hour))]
        return Button(label, [Edit("set", f"roll.{hour}"), *mark], pressed)

    def implied(self, edit: Edit) -> Sequence[Edit]:
        """Each roll stays with its hour, and takes the place of a result that was tapped."""
        edits = []
        if self._placed != list(self.roll):
            texts = (f"{hour}:{total}" if hour else str(total) for hour, total in self._placed)
            edits = [Edit("set", "roll"), *(Edit("add", "roll", text) for text in texts)]
        if hour := edit.name.partition(".")[2]:
            edits += [Edit("drop", name, hour) for name in _LISTS.values()]
        return edits

    def answer(self) -> Answer:
        rules = self.book.watch
        self._check_results()
        odds = {h: chance(rules, int(self.rank), self.bonus, dc) for h, dc in self._dcs.items()}
        passes = odds | {hour: Fraction(made) for hour, made in self._made.items()}
        speeds = [speed for _, speed in self._after]
        whole_way = outlook(rules, speeds, self.hours, passes)
        # Hours up to the first check still to be made leave nothing to chance.
        walked = self._next_hour - 1 if self._next_hour else self.hours
        miles = outlook(rules, speeds, walked, passes).expected_miles
        failures = sum(not made for made in self._made.values())
        had, _ = self._after[failures]
        clean = whole_way.failures.get(0, Fraction(0))
        mean, far = whole_way.expected_failures, whole_way.expected_miles
        hp_lost = had.ticks * tick(rules, self.max_hp) if self.max_hp else None
        injuries = hustle_injuries(rules, self.hours) if self.hustle else None
        return Answer(
            self._headline(whole_way, walked, miles, failures),
            [
                Figure("dcs", "DCs", list(self._dcs.values()), self._dc_span()),
                Figure("clean_chance", "Chance to pass all", clean, percent(clean)),
                Figure("expected_failures", "Average failures", mean, decimal(mean)),
                Figure("expected_miles", "Average miles", far, decimal(far)),
                Figure("miles", f"Miles by hour {number(walked)}", miles),
                Figure("fatigue", "Fatigue so far", had.fatigue),
                Figure("hp_lost", "HP lost", hp_lost),
                Figure("injuries", "Injuries", injuries),
            ],
            [*self._opening_steps(injuries), *self._check_steps(odds, whole_way)],
            list(self._panels(odds, whole_way)),
            "warn" if failures else "plain",
        )

    def _check_results(self) -> None:
        if both := set(self.passed) & set(self.failed):
            raise RefusedError("failed", f"Hour {min(both)} cannot be both passed and failed.")
        settled = {*self.passed, *self.failed}
        for row, (hour, total) in enumerate(self._placed):
            check_roll(total, *self.dice("roll"), row=row)
            if hour in settled:
                raise RefusedError("roll", f"Hour {hour} has more than one result.", row=row)
            settled |= {hour} if hour else set()

    def _dc_span(self) -> str:
        dcs = [*self._dcs.values()]
        return "\N{EN DASH}".join(map(number, dict.fromkeys(dcs[:1] + dcs[-1:]))) or "None"

    def _headline(self, whole_way: Outlook, walked: Exact, miles: Fraction, failures: int) -> str:
        if not self._dcs:
            return f"You cover {count(miles, 'mile')} in {count(walked, 'hour')}, with no check."
        if not self._made:
            return (
                f"Expect {decimal(whole_way.expected_miles)} miles in "
                f"{count(self.hours, 'hour')}, and to fail "
                f"{decimal(whole_way.expected_failures)} of {count(len(self._dcs), 'check')}."
            )
        had, _ = self._after[failures]
        toll = f"{count(had.ticks, 'Tick')} lost and Fatigue {had.fatigue}"
        coming = f" Next: DC {number(self._dcs[self._next_hour])}." if self._next_hour else ""
        return (
            f"After {count(walked, 'hour')} you have gone {count(miles, 'mile')}, "
            f"with {toll if failures else 'no check failed'}.{coming}"
        )

    def _opening_steps(self, injuries: int | None) -> Iterator[Step]:
        rules = self.book.watch
        yield from speed_steps(rules, self._pace, chosen_ground(self))
        free, (_, speed) = min(self.hours, Fraction(rules.march.hours)), self._after[0]
        if self.led:
            yours = "counts once you are the slower" if self.own_capability else "does not slow it"
            text = f"That is the Pokémon's pace. It makes no check, and your Fatigue {yours}."
            yield Step(text, "watch/forced-march", "ruling")
        yield Step(
            f"With no check: {count(free, 'hour')} × {number(speed)} = "
            f"{count(free * speed, 'mile')}.",
            "watch/marching",
        )
        if injuries:
            text = f"Hustling all the way costs {count(injuries, 'Injury', 'Injuries')}."
            yield Step(text, "watch/hustling", "ruling")
        if self._dcs:
            check = written_check(self.book, int(self.rank), self.bonus)
            yield Step(
                f"Each later hour starts with a check, {check}. The DC begins at "
                f"{rules.march.dc} and climbs by {rules.march.dc_step}, pass or fail.",
                "watch/forced-march",
                "ruling",
            )
        if self._dcs and self.dc_modifier:
            text = f"The conditions change each DC by {signed(self.dc_modifier)}."
            yield Step(text, "watch/forced-march", "gm")
        if self.max_hp:
            text = f"A Tick of {self.max_hp} maximum HP is {tick(rules, self.max_hp)} HP."
            yield Step(text, "watch/ticks")

    def _check_steps(self, odds: Mapping[int, Fraction], whole_way: Outlook) -> Iterator[Step]:
        rules, failures = self.book.watch, 0
        for hour, made in self._made.items():
            failures += not made
            had, mph = self._after[failures]
            result = f"failed, for {count(rules.march.ticks, 'Tick')} and Fatigue {had.fatigue}"
            settled = self._next_hour is None or hour < self._next_hour
            speed = f" You go {count(mph, 'mile')} an hour." if settled else ""
            text = f"Hour {hour}: {self._rolled(hour)}{'passed' if made else result}.{speed}"
            yield Step(text, "watch/forced-march", "game" if made else "ruling")
        if self._next_hour:
            risks = [decimal(1 - p, 2) for hour, p in odds.items() if hour not in self._made]
            terms = " + ".join([f"{failures} so far"] * bool(failures) + risks)
            yield Step(
                f"The chances to fail add up: {terms} = {decimal(whole_way.expected_failures, 2)}.",
                "watch/skill-checks",
            )
            yield Step(
                f"Each failure costs {count(rules.march.ticks, 'Tick')} and tires you from that "
                f"hour on. Over every way the dice can fall, you average "
                f"{decimal(whole_way.expected_miles)} miles.",
                "watch/forced-march",
                "ruling",
            )

    def _rolled(self, hour: int) -> str:
        if (roll := self._rolls.get(hour)) is None:
            return ""
        total = f"{signed(self.bonus)} = {number(roll + self.bonus)}" if self.bonus else ""
        return f"rolled {roll}{total} against DC {number(self._dcs[hour])}, and "

    def _panels(self, odds: Mapping[int, Fraction], whole_way: Outlook) -> Iterator[Panel]:
        results = [name for name in ("roll", *_LISTS.values()) if self.values[name]]
        if self._dcs or results:
            yield Note(actions=[Button("Start over", [Edit("set", name) for name in results])])
        if self._dcs:
            yield Table(
                "The checks",
                ["Hour", "DC", "To pass", "Result"],
                [self._row(hour, p) for hour, p in odds.items()],
                list(odds).index(self._next_hour) if self._next_hour else None,
            )
        if unused := list(self._unused()):
            yield Note(lines=unused)
        if self._next_hour:
            levels: dict[int, Fraction] = {}
            for failures, p in whole_way.failures.items():
                level = self._after[failures][0].fatigue
                levels[level] = levels.get(level, 0) + p
            likeliest = max(levels, key=levels.__getitem__)
            yield Odds("Fatigue at the end", "Level", list(levels.items()), likeliest)

    def _row(self, hour: int, passing: Fraction) -> list[Cell]:
        result = _LISTS[self._made[hour]].title() if hour in self._made else "–"
        return [str(hour), number(self._dcs[hour]), Share(passing), result]

    def _unused(self) -> Iterator[str]:
        if spare := [str(total) for hour, total in self._placed if not hour]:
            yield f"No check is waiting, so a roll of {listing(spare, 'or')} is not used."
        if stray := sorted({*self.passed, *self.failed, *self._rolls} - self._dcs.keys()):
            hours = listing(map(str, stray), "or")
            yield f"This march has no check at hour {hours}, so that result is not used."
