"""`watch-rota`: who stands which Watch, and who ends up Fatigued."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tallgrass.calculators.answer import Answer, Figure, Panel, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.panels import Note, Table
from tallgrass.calculators.reading import by_reading
from tallgrass.forms.fields import Chip, Flag, Repeated, Text, whole
from tallgrass.forms.form import Button, Edit
from tallgrass.forms.rows import Row, Rows
from tallgrass.games.watch.fields import (
    bandage_left_field,
    bandages_field,
    fatigue_field,
    rested_field,
)
from tallgrass.notation import count, listing
from tallgrass.rules.schema import MOST_TALLY
from tallgrass.rules.watch.events import Tired
from tallgrass.rules.watch.fatigue import recovery_hours
from tallgrass.rules.watch.rota import Rota, Shifts, fair_rota, hours_in_camp, stand
from tallgrass.rules.watch.state import State, Tallies, Walker

_MOST_WATCHES = 24
_LONGEST_NAMES = 40


def _numbers_field(label: str) -> Repeated[int]:
    return Repeated(label, whole(label, 1, _MOST_WATCHES), most=2 * _MOST_WATCHES, tapped=True)


def _numbered(watches: Sequence[int]) -> str:
    return f"{'Watches' if len(watches) > 1 else 'Watch'} {listing(map(str, watches))}"


def _toggle(label: str, name: str, watch: int, *, on: bool) -> Button:
    return Button(label, [Edit("drop" if on else "add", name, str(watch))], on)


class _End(NamedTuple):
    """Someone's tallies after the rota, with its hours of rest and its levels of Fatigue."""

    had: Tallies
    hours: int
    gained: int
    cleared: int


class Member(Row):
    name = Text("Name")
    fatigue = fatigue_field(hint="at the start")
    bandages = bandages_field()
    bandage_left = bandage_left_field()
    rested = rested_field()
    just_stood = Flag("Stood the Watch before these")
    earlier = whole("Watches in a row before that", 0, 1000)
    stands = _numbers_field("Watches stood")

    def start(self, member_id: str) -> Tallies:
        return Tallies(
            member_id,
            self.fatigue,
            in_a_row=self.just_stood * (1 + self.earlier),
            rested_hours=self.rested,
            bandage_left=self.bandage_left,
            bandages=self.bandages,
        )

    def hidden(self) -> Collection[str]:
        matters = {
            "bandage_left": self.book.watch.reading.bandage_lasts,
            "rested": self.fatigue or self.rested,
            "earlier": self.just_stood and self.book.watch.watchman.in_a_row > 2,
        }
        return [part for part, shown in matters.items() if not shown]

    def chip(self) -> Chip:
        hints = {
            f"Fatigue {self.fatigue}": self.fatigue,
            count(self.bandages, "Bandage"): self.bandages,
            "just on watch": self.just_stood,
        }
        return Chip("", self.name or "No name", ", ".join(h for h, on in hints.items() if on))


class WatchRota(Calculator):
    about = About(
        title="Watch rota",
        question="Who stands which Watch, and who ends up Fatigued?",
        rule="watch/watchman",
        example="watches=3&person=name=Iris:stands=1"
        "&person=name=Tomas:stands=2&person=name=Wren:fatigue=1:stands=3",
        main="person",
        quiet="unwatched gained",
    )

    person = Rows(
        "People",
        Member,
        noun="Person",
        adders=[Chip(":", "Person")],
        most=50,
        edit_new=True,
        hint="tap one to set their Fatigue",
    )
    watches = whole(
        "Watches to cover",
        1,
        _MOST_WATCHES,
        default=2,
        hint=lambda book: f"{count(book.watch.time.watch_hours, 'hour')} each",
    )
    travel = _numbers_field("Watches spent travelling")
    bandages = whole("Shared Bandages", 0, MOST_TALLY, hint="after their own")
    begun = whole("Hours gone", 0, 1000, hint="of the first Watch in camp", more=True)

    @cached_property
    def _names(self) -> list[str]:
        return [member.name or f"Person {n}" for n, member in enumerate(self.person, 1)]

    @cached_property
    def _span(self) -> range:
        return range(1, self.watches + 1)

    @cached_property
    def _turns(self) -> list[list[int]]:
        return [[watch for watch in self._span if watch in m.stands] for m in self.person]

    @cached_property
    def _start(self) -> tuple[list[Walker], State, Shifts]:
        """Names may repeat, so the rules know each person by position, in events too."""
        party = [Walker(str(n), str(n), is_trainer=True) for n in range(len(self.person))]
        tallies = tuple(member.start(str(n)) for n, member in enumerate(self.person))
        shifts = Shifts(self.watches, set(self.travel), self.begun)
        return party, State(bandages=self.bandages, tallies=tallies), shifts

    def _gains(self, rota: Rota) -> Counter[str]:
        level = self.book.watch.watchman.fatigue
        return Counter([event.name for event in rota.events if isinstance(event, Tired)] * level)

    def _ends(self, rota: Rota) -> Iterator[_End]:
        camps = [watch for watch in self._span if watch not in self.travel]
        rests = {w: hours_in_camp(self.book.watch, self.begun * (w == camps[0])) for w in camps}
        gains, tallies = self._gains(rota), rota.state.each(self._start[0])
        for member, stands, had in zip(self.person, self._turns, tallies, strict=True):
            hours = sum(rests.values()) - sum(rests.get(watch, 0) for watch in stands)
            yield _End(had, hours, gains[had.id], member.fatigue + gains[had.id] - had.fatigue)

    def _watchmen(self, watch: int, _: State) -> Collection[str]:
        return {str(n) for n, stands in enumerate(self._turns) if watch in stands}

    def answer(self) -> Answer:
        rota = stand(self.book.watch, *self._start, self._watchmen)
        ends = list(self._ends(rota))
        gaps = [watch for watch, ids in enumerate(rota.watchmen, 1) if not ids]
        levels = [end.had.fatigue for end in ends]
        tired = [name for name, n in zip(self._names, levels, strict=True) if n]
        each = [f"{name} {n}" for name, n in zip(self._names, levels, strict=True) if n]
        gained = sum(end.gained for end in ends)
        return Answer(
            self._headline(gaps, tired),
            [
                Figure("unwatched", "Watches uncovered", gaps),
                Figure("fatigue", "Fatigue at the end", levels, ", ".join(each) or "None"),
                Figure("gained", "Levels gained", gained),
            ],
            list(self._steps(gaps, ends, rota.state.bandages)),
            list(self._panels(ends)) if ends else [],
            "plain" if not ends else "warn" if gaps or tired else "good",
        )

    def _headline(self, gaps: Sequence[int], tired: Sequence[str]) -> str:
        if not self.person:
            return "Add the people who can stand a Watch."
        cover = "Every Watch is covered"
        if gaps:
            which = f"{_numbered(gaps)} has" if len(gaps) == 1 else f"{len(gaps)} Watches have"
            cover = f"{which} no Watchman"
        who = listing(tired) or "nobody"
        if len(who) > _LONGEST_NAMES:
            who = f"{len(tired)} people"
        joiner = "and" if bool(gaps) == bool(tired) else "but"
        return f"{cover}, {joiner} {who} {'end' if len(tired) > 1 else 'ends'} up Fatigued."

    def _panels(self, ends: Sequence[_End]) -> Iterator[Panel]:
        yield self._fair_note()
        for watch in self._span:
            yield self._watch_note(watch)
        on_the_road = [_toggle(str(w), "travel", w, on=w in self.travel) for w in self._span]
        yield Note("Watches spent travelling, not in camp", actions=on_the_road)
        rows = [
            (name, f"{end.hours} h", str(end.gained), str(end.cleared), str(end.had.fatigue))
            for name, end in zip(self._names, ends, strict=True)
        ]
        yield Table("Rest and Fatigue", ["Who", "Rest", "Gains", "Clears", "Ends at"], rows)
        late = {*self.travel, *(w for m in self.person for w in m.stands)} - {*self._span}
        if late:
            text = f"The rota ends before {_numbered(sorted(late))}: what is set there is not used."
            yield Note(lines=[text])

    def _watch_note(self, watch: int) -> Note:
        people = list(zip(self._names, self._turns, strict=True))
        standing = listing(name for name, stands in people if watch in stands)
        return Note(
            f"Watch {watch}, {'travelling' if watch in self.travel else 'in camp'}",
            [f"On watch: {standing}." if standing else "No Watchman! Tap a name."],
            [
                _toggle(name, f"person.{n}.stands", watch, on=watch in stands)
                for n, (name, stands) in enumerate(people)
            ],
        )

    def _fair_note(self) -> Note:
        fair, edits = fair_rota(self.book.watch, *self._start), []
        for n, member in enumerate(self.person):
            if list(member.stands) != (stands := fair.stood_by(str(n))):
                name = f"person.{n}.stands"
                edits += [Edit("set", name), *(Edit("add", name, str(w)) for w in stands)]
        gained = self._gains(fair).total()
        line = "A fair rota shares out the turns, and here it tires nobody."
        if gained:
            line = f"Even a fair rota adds {count(gained, 'level')} of Fatigue here."
        return Note(lines=[line], actions=[Button("Use a fair rota", edits, not edits)])

    def _steps(self, gaps: Sequence[int], ends: Sequence[_End], stock: int) -> Iterator[Step]:
        if gaps:
            text = f"Every Watch needs a Watchman, and nobody stands {_numbered(gaps)}."
            yield Step(text, "watch/watchman")
        else:
            yield Step("Every Watch has a Watchman.", "watch/watchman")
        if road := [watch for watch in self._span if watch in self.travel]:
            yield Step(f"In {_numbered(road)} nobody rests.", "watch/recovery", "ruling")
            yield Step("On the road, the Watchman makes Navigation checks.", "watch/navigation")
        rules = self.book.watch
        if stock < self.bandages:
            text = f"Going down the list, they use {self.bandages - stock} of the shared Bandages"
            yield Step(f"{text}, which leaves {stock}.", "watch/recovery", "ruling")
        bandaged = self.bandages or any(m.bandages or m.bandage_left for m in self.person)
        if rules.reading.bandage_lasts and bandaged:
            lasts = f"A Bandage speeds every level for {count(rules.health.bandage_hours, 'hour')}"
            yield by_reading(
                f"{lasts}, and runs down on watch or on the road too.", "watch/recovery"
            )
        for name, member, stands, end in zip(
            self._names, self.person, self._turns, ends, strict=True
        ):
            if end.gained:
                before = ["the one before"] * (member.just_stood and 1 in stands)
                yield Step(
                    f"{name} stands {listing([_numbered(stands), *before], 'as well as')}, and "
                    f"gains {count(end.gained, 'level')} of Fatigue for those in a row.",
                    "watch/watches-in-a-row",
                    "ruling" if end.gained > self.book.watch.watchman.fatigue else "game",
                )
            if end.cleared or end.had.fatigue:
                yield self._rest_step(name, end, stock)

    def _rest_step(self, name: str, end: _End, stock: int) -> Step:
        text = (
            f"{name} rests {count(end.hours, 'hour')} and clears "
            f"{count(end.cleared, 'level') if end.cleared else 'no Fatigue'}."
        )
        if (had := end.had).fatigue:
            spare, worn, bandages = had.rested_hours, had.bandage_left, had.bandages + stock
            more = recovery_hours(self.book.watch, had.fatigue, bandages, spare=spare, worn=worn)
            text += f" It takes another {count(more, 'hour')} to be rid of it all."
        return Step(text, "watch/recovery", "ruling")
