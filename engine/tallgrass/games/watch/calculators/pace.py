"""`watch-pace`: speed, the time for a distance, and hustling beside a forced march."""

from collections.abc import Collection, Iterator
from fractions import Fraction

from tallgrass.calculators.answer import Answer, Figure, Panel, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.panels import Note, Table, ToolLink
from tallgrass.forms.fields import Number, amount, whole
from tallgrass.games.watch.calculators._speed import (
    GROUND,
    chosen_ground,
    chosen_pace,
    speed_steps,
    unused_ground,
)
from tallgrass.games.watch.fields import (
    LONGEST_MARCH,
    capability_field,
    fatigue_field,
    ground_field,
    max_hp_field,
    mode_field,
    mode_name,
    terrain_field,
    weather_field,
)
from tallgrass.notation import count, listing, number, percent, signed, write_number
from tallgrass.rules.watch.data import PERCENTILE
from tallgrass.rules.watch.encounters import odds
from tallgrass.rules.watch.ground import ground
from tallgrass.rules.watch.health import condition, injured_max_hp
from tallgrass.rules.watch.march import checked_hours, dc_of
from tallgrass.rules.watch.pace import (
    Pace,
    hustle_injuries,
    miles_per_watch,
    mix_needs_gm,
    mph,
    navigation,
    overland,
    watches_begun,
)

_MOST_DCS_LISTED = 4
_DANGERS = {"heavily_injured": "Heavily Injured", "dead": "dead"}


def _rank(skill: str) -> Number[int | None]:
    return whole(
        f"{skill} Rank",
        1,
        lambda book: len(book.watch.check.ranks),
        default=None,
        hint="to find Overland",
        more=True,
    )


class WatchPace(Calculator):
    about = About(
        title="Travel pace",
        question="How fast do we go, and how long will it take?",
        rule="watch/travel-speed",
        example="capability=5&miles=36",
        main="capability miles",
        quiet="mph hours navigation injuries",
    )

    capability = capability_field()
    miles = amount("Miles to go", 0, 10_000)
    fatigue = fatigue_field()
    terrain_factor = terrain_field()
    weather_factor = weather_field()
    terrain = ground_field("Other", hint="from your GM, or our samples")
    hustle = mode_field("hustle", heading="Travel modes")
    cautious = mode_field("cautious")
    explore = mode_field("explore")
    call = mode_field("call")
    forage = mode_field("forage")
    athletics = _rank("Athletics")
    acrobatics = _rank("Acrobatics")
    injured = whole("Injuries so far", 0, 100, more=True)
    max_hp = max_hp_field()

    def hidden(self) -> Collection[str]:
        return unused_ground(self) + ["capability"] * bool(self._ranks())

    def _ranks(self) -> tuple[int, int] | None:
        """Athletics and Acrobatics, if either is given."""
        average = self.book.watch.overland.average_rank
        ranks = self.athletics or average, self.acrobatics or average
        return ranks if self.athletics or self.acrobatics else None

    def answer(self) -> Answer:
        rules, ranks = self.book.watch, self._ranks()
        capability = overland(rules, *ranks) if ranks else self.capability
        pace = chosen_pace(self, capability)
        hours = self.miles / mph(rules, pace)
        injuries = hustle_injuries(rules, hours, resting=True) if self.hustle else 0
        total = self.injured + injuries
        hp_left = injured_max_hp(rules, self.max_hp, total) if self.max_hp else None
        modifier = navigation(rules, pace.modes)
        return Answer(
            self._headline(pace, hours, injuries),
            [
                Figure("overland", "Overland", capability if ranks else None),
                Figure("mph", "Miles an hour", mph(rules, pace)),
                Figure("miles_per_watch", "Miles a Watch", miles_per_watch(rules, pace)),
                Figure("navigation", "Navigation", modifier, signed(modifier)),
                Figure("hours", "Hours", hours),
                Figure("days", f"Days of {rules.march.hours} h", hours / rules.march.hours),
                Figure("injuries", "New Injuries", injuries),
                Figure("injured_max_hp", "Maximum HP then", hp_left),
            ],
            [
                *self._speed_steps(pace),
                *self._ground_steps(pace),
                *self._journey_steps(pace, hours, injuries, hp_left),
            ],
            list(self._comparison(pace)) if self.miles else [],
            "warn" if injuries else "plain",
        )

    def _headline(self, pace: Pace, hours: Fraction, injuries: int) -> str:
        rules = self.book.watch
        speed = f"{count(mph(rules, pace), 'mile')} an hour"
        caveat = ", if your GM allows the mix" if mix_needs_gm(pace.modes) else ""
        if not self.miles:
            return f"You go {speed}, or {number(miles_per_watch(rules, pace))} a Watch{caveat}."
        cost = f" and {count(injuries, 'Injury', 'Injuries')}" if injuries else ""
        distance = count(self.miles, "mile")
        return f"At {speed}, going {distance} takes {count(hours, 'hour')}{cost}{caveat}."

    def _speed_steps(self, pace: Pace) -> Iterator[Step]:
        rules = self.book.watch
        if ranks := self._ranks():
            both = self.athletics and self.acrobatics
            yield Step(
                f"Your Ranks set the Capability: {rules.overland.base} + ({ranks[0]} + {ranks[1]})"
                f" ÷ {rules.overland.divisor}, rounded down, is Overland {pace.capability}."
                + ("" if both else f" The Rank left out counts as {rules.overland.average_rank}."),
                "watch/overland",
            )
        yield from speed_steps(rules, pace, chosen_ground(self))
        yield Step(
            f"One Watch: {number(mph(rules, pace))} × {count(rules.time.watch_hours, 'hour')} = "
            f"{count(miles_per_watch(rules, pace), 'mile')}.",
            "watch/watches",
        )
        if modifiers := [
            f"{signed(by)} ({mode_name(mode)})"
            for mode in pace.modes
            if (by := rules.mode[mode].navigation)
        ]:
            text = f"Navigation checks take {listing(modifiers)}."
            yield Step(text, "watch/navigation", "ruling" if len(modifiers) > 1 else "game")

    def _ground_steps(self, pace: Pace) -> Iterator[Step]:
        if not self.terrain:
            return
        rules = self.book.watch
        here = ground(rules, self.terrain)
        chance = percent(Fraction(odds(rules, here.encounters, pace.modes).people, PERCENTILE))
        text = f"The chance of an encounter in each Watch is {chance}."
        yield Step(text, "watch/random-encounters", "gm")

    def _journey_steps(
        self, pace: Pace, hours: Fraction, injuries: int, hp_left: int | None
    ) -> Iterator[Step]:
        rules, total = self.book.watch, self.injured + injuries
        if hours:
            yield Step(
                f"{count(self.miles, 'mile')} ÷ {number(mph(rules, pace))} = "
                f"{count(hours, 'hour')}. At {count(rules.march.hours, 'hour')} between rests, "
                f"that is {count(hours / rules.march.hours, 'day')}.",
                "watch/marching",
            )
        if self.hustle:
            watches = watches_begun(rules, hours, resting=True) or 1
            yield Step(
                f"Hustling for any part of {count(watches, 'Watch', 'Watches')} costs "
                f"{count(injuries or rules.hustle.injuries, 'Injury', 'Injuries')}.",
                "watch/hustling",
                "ruling",
            )
        effects = [] if hp_left is None else [f"your maximum HP is {hp_left} of {self.max_hp}"]
        if danger := _DANGERS.get(condition(rules, total)):
            effects.append(f"you are {danger}")
        if effects or self.injured:
            text = listing(effects or ["you are not yet Heavily Injured"])
            yield Step(f"With {count(total, 'Injury', 'Injuries')}, {text}.", "watch/injuries")

    def _comparison(self, pace: Pace) -> Iterator[Panel]:
        """The same distance with no rest, hustling and not."""
        rules = self.book.watch
        steady = pace._replace(modes=tuple(mode for mode in pace.modes if mode != "hustle"))
        hurried = steady._replace(modes=("hustle", *steady.modes))
        hours = self.miles / mph(rules, steady)
        forced = bool(checked_hours(rules, hours))
        yield Table(
            f"{count(self.miles, 'mile')} without a rest",
            ["Cost", "Hustle", "Forced march" if forced else "March"],
            list(
                zip(
                    ["Hours", "Injuries", "Navigation", "Checks", "DCs"],
                    self._costs(hurried),
                    self._costs(steady),
                    strict=True,
                )
            ),
        )
        lines = ["These hours hold if every check is passed. A failure brings Fatigue."] * forced
        if mix_needs_gm(hurried.modes):
            lines.append("Whether you can hustle as well as all this is your GM's call.")
        links = [self._march_link(steady, hours)] if forced and hours <= LONGEST_MARCH else []
        if lines:
            yield Note(lines=lines, actions=links)

    def _costs(self, pace: Pace) -> list[str]:
        rules = self.book.watch
        hours = self.miles / mph(rules, pace)
        injuries = hustle_injuries(rules, hours) if "hustle" in pace.modes else 0
        danger = _DANGERS.get(condition(rules, self.injured + injuries)) if injuries else None
        checked = checked_hours(rules, hours)
        checks = max(0, checked.stop - checked.start)  # `len` overflows on the slowest paces
        if checks > _MOST_DCS_LISTED:
            dcs = f"{dc_of(rules, checked[0])} up to {dc_of(rules, checked[-1])}"
        else:
            dcs = ", ".join(str(dc_of(rules, hour)) for hour in checked)
        return [
            number(hours),
            f"{injuries}: {danger}" if danger else str(injuries),
            signed(navigation(rules, pace.modes)),
            str(checks),
            dcs or "None",
        ]

    def _march_link(self, pace: Pace, hours: Fraction) -> ToolLink:
        """What was left out here is left to the party."""
        pairs = [("hours", write_number(hours)), *((mode, "yes") for mode in pace.modes)]
        if self.texts["capability"] or self._ranks():
            pairs.append(("capability", str(pace.capability)))
        for name in ("fatigue", *GROUND, "max_hp"):
            pairs += [(name, text) for text in self.texts[name]]
        if self.athletics:
            pairs.append(("rank", str(self.athletics)))
        return ToolLink("Odds of this forced march", "watch-march", pairs, with_party=True)
