"""`watch-rota`: who stands which Watch, and who ends up Fatigued."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from tallgrass.calculators.answer import Answer, Figure, Panel, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.panels import Note, Table
from tallgrass.calculators.reading import by_reading
from tallgrass.forms.fields import Chip, Flag, Repeated, Text, whole
from tallgrass.forms.form import Button, Edit
from tallgrass.forms.rows import Row, Rows
from tallgrass.games.watch.fields import bandage_left_field, bandages_field, fatigue_field
from tallgrass.notation import count, listing
from tallgrass.rules.watch.fatigue import recovery_hours
from tallgrass.rules.watch.rota import Person, after_rota, fair_rota

_MOST_WATCHES = 24
_LONGEST_NAMES = 40


def _numbers_field(label: str) -> Repeated[int]:
    return Repeated(label, whole(label, 1, _MOST_WATCHES), most=2 * _MOST_WATCHES, tapped=True)


def _numbered(watches: Sequence[int]) -> str:
    return f"{'Watches' if len(watches) > 1 else 'Watch'} {listing(map(str, watches))}"


def _toggle(label: str, name: str, watch: int, *, on: bool) -> Button:
    return Button(label, [Edit("drop" if on else "add", name, str(watch))], on)


class Member(Row):
    name = Text("Name")
    fatigue = fatigue_field(hint="at the start")
    bandages = bandages_field()
    bandage_left = bandage_left_field()
    just_stood = Flag("Stood the Watch before these")
    stands = _numbers_field("Watches stood")

    def start(self) -> Person:
        return Person(
            self.fatigue, self.bandages, int(self.just_stood), bandage_left=self.bandage_left
        )

    def hidden(self) -> Collection[str]:
        return () if self.book.watch.reading.bandage_lasts else ["bandage_left"]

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

    @cached_property
    def _names(self) -> list[str]:
        return [member.name or f"Person {n}" for n, member in enumerate(self.person, 1)]

    @cached_property
    def _span(self) -> range:
        return range(1, self.watches + 1)

    @cached_property
    def _turns(self) -> list[list[int]]:
        return [[watch for watch in self._span if watch in m.stands] for m in self.person]

    def _ends(self, turns: Sequence[Sequence[int]]) -> list[Person]:
        return [
            after_rota(self.book.watch, member.start(), stands, self.watches, self.travel)
            for member, stands in zip(self.person, turns, strict=True)
        ]

    def answer(self) -> Answer:
        ends = self._ends(self._turns)
        gaps = [w for w in self._span if not any(w in stands for stands in self._turns)]
        tired = [name for name, end in zip(self._names, ends, strict=True) if end.fatigue]
        levels = [end.fatigue for end in ends]
        each = [f"{name} {n}" for name, n in zip(self._names, levels, strict=True) if n]
        gained = sum(end.gained for end in ends)
        return Answer(
            self._headline(gaps, tired),
            [
                Figure("unwatched", "Watches uncovered", gaps),
                Figure("fatigue", "Fatigue at the end", levels, ", ".join(each) or "None"),
                Figure("gained", "Levels gained", gained),
            ],
            list(self._steps(gaps, ends)),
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

    def _panels(self, ends: Sequence[Person]) -> Iterator[Panel]:
        yield self._fair_note()
        for watch in self._span:
            yield self._watch_note(watch)
        on_the_road = [_toggle(str(w), "travel", w, on=w in self.travel) for w in self._span]
        yield Note("Watches spent travelling, not in camp", actions=on_the_road)
        rows = [
            (name, f"{end.rested_hours} h", str(end.gained), str(end.cleared), str(end.fatigue))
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
        starts = [member.start() for member in self.person]
        fair = fair_rota(self.book.watch, starts, self.watches, self.travel)
        edits = []
        for n, (member, stands) in enumerate(zip(self.person, fair, strict=True)):
            if list(member.stands) != stands:
                name = f"person.{n}.stands"
                edits += [Edit("set", name), *(Edit("add", name, str(w)) for w in stands)]
        gained = sum(end.gained for end in self._ends(fair))
        line = "A fair rota shares out the turns, and here it tires nobody."
        if gained:
            line = f"Even a fair rota adds {count(gained, 'level')} of Fatigue here."
        return Note(lines=[line], actions=[Button("Use a fair rota", edits, not edits)])

    def _steps(self, gaps: Sequence[int], ends: Sequence[Person]) -> Iterator[Step]:
        if gaps:
            text = f"Every Watch needs a Watchman, and nobody stands {_numbered(gaps)}."
            yield Step(text, "watch/watchman")
        else:
            yield Step("Every Watch has a Watchman.", "watch/watchman")
        if road := [watch for watch in self._span if watch in self.travel]:
            yield Step(f"In {_numbered(road)} nobody rests.", "watch/recovery", "ruling")
            yield Step("On the road, the Watchman makes Navigation checks.", "watch/navigation")
        rules = self.book.watch
        if rules.reading.bandage_lasts and any(m.bandages or m.bandage_left for m in self.person):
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
            if end.cleared or end.fatigue:
                yield self._rest_step(name, end)

    def _rest_step(self, name: str, end: Person) -> Step:
        text = (
            f"{name} rests {count(end.rested_hours, 'hour')} and clears "
            f"{count(end.cleared, 'level') if end.cleared else 'no Fatigue'}."
        )
        if end.fatigue:
            spare, worn = end.spare_hours, end.bandage_left
            more = recovery_hours(
                self.book.watch, end.fatigue, end.bandages, spare=spare, worn=worn
            )
            text += f" It takes another {count(more, 'hour')} to be rid of it all."
        return Step(text, "watch/recovery", "ruling")
