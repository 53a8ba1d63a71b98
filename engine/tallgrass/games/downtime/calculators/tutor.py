"""`downtime-tutor`: the target of a Tutor roll, its Clock, and how many camps it will take."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from tallgrass.calculators.answer import Answer, Figure, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.forms.fields import Chip, Choice, Flag, whole
from tallgrass.forms.form import Edit
from tallgrass.games.downtime.calculators._clock import (
    Progress,
    Wording,
    before_roll,
    plus,
    roll_field,
)
from tallgrass.games.downtime.calculators._methods import methods_table
from tallgrass.games.downtime.calculators._saving import SAVE_CLOCK
from tallgrass.games.downtime.fields import manual_chips, method_chips
from tallgrass.notation import count, number, signed, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.clocks import tutor_clock
from tallgrass.rules.downtime.tutoring import (
    GRADES,
    Lesson,
    Line,
    grade_at,
    grades_above,
    target_lines,
    tutor_target,
)

_WORDING = Wording("camp", "learn the attack", "the attack is learned", "downtime/tutor-clock")


def _student_chips(book: Rulebook) -> Iterator[Chip]:
    levels = {GRADES[0]: 1, **book.downtime.grade_level}
    for grade in GRADES:
        yield Chip(grade, grade.upper(), f"{levels[grade]}+" if grade in levels else "")


def _usual(book: Rulebook) -> int:
    return book.downtime.tutoring.clock


def _largest(book: Rulebook) -> int:
    return book.downtime.tutoring.largest_clock


def _most_carried(book: Rulebook) -> int:
    return book.downtime.tutoring.dof_per_span - 1


class DowntimeTutor(Calculator):
    about = About(
        title="Tutor Clock",
        question="How many camps will it take to learn this attack?",
        rule="downtime/tutor-roll",
        example="skill=40&attack_grade=c&student_grade=d&method=tm",
        main="skill attack_grade student_grade",
        quiet="target expected_rolls",
    )

    sends = SAVE_CLOCK

    method = Choice("Method", method_chips)
    manual = Choice("Manual", manual_chips)
    recording = Flag("Clear recording", hint=lambda book: signed(book.downtime.indirect.recording))
    skill = whole("Teaching", -1000, 1000, default=40, step=5, hint="skill")
    bonus = whole("Other bonus", -1000, 1000, step=5)
    attack_grade = Choice("Attack's Grade", [Chip(g, g.upper()) for g in GRADES], default="d")
    student_grade = Choice("Student's Grade", _student_chips, default="d", hint="by level")
    type_match = Flag(
        "Type match",
        hint=lambda book: count(book.downtime.tutoring.type_match_clock, "Span"),
        heading="The Clock",
    )
    filled = whole("Spans filled", 0, _largest)
    size = whole("Clock size", 1, _largest, default=None, start=_usual, hint="so far")
    carried = whole("DoF carried", 0, _most_carried, hint="from earlier rolls")
    roll = roll_field()
    level = whole("Student's level", 1, 1000, default=None, hint="sets the Grade", more=True)
    lent = whole(
        "Another's Teaching",
        -1000,
        1000,
        default=None,
        start=40,
        step=5,
        hint="a participant, not the Student",
        more=True,
    )

    def hidden(self) -> Collection[str]:
        if self.method == "tr":
            return self.fields.keys() - {"method"}
        unused = [] if self.method == "indirect" else ["manual", "recording"]
        if not (self.book.downtime.reading.dof_add_up and _most_carried(self.book)):
            unused.append("carried")
        return unused if self.level is None else [*unused, "student_grade"]

    def hints(self) -> Mapping[str, str]:
        return {} if self.size is None else {"type_match": "only sizes a new Clock"}

    def dice(self, name: str) -> tuple[int, int]:
        return 1, self.book.downtime.check.die

    def lesson(self) -> Lesson:
        rules, level = self.book.downtime, self.level
        return Lesson(
            skill=self.skill,
            attack_grade=self.attack_grade,
            student_grade=self.student_grade if level is None else grade_at(rules, level),
            method=self.method,
            recording=self.recording,
            manual=self.manual,
            bonus=self.bonus,
            lent=self.lent,
        )

    def implied(self, edit: Edit) -> Sequence[Edit]:
        return () if self.method == "tr" else before_roll(self, edit, self._progress)

    def _progress(self) -> Progress:
        rules = self.book.downtime
        clock = tutor_clock(
            rules, self.size, self.filled, type_match=self.type_match, carried=self.carried
        )
        return Progress(rules, clock, tutor_target(rules, self.lesson()) or 0, self.roll, _WORDING)

    def answer(self) -> Answer:
        if self.method == "tr":
            return _tr_answer()
        rules, lesson, progress = self.book.downtime, self.lesson(), self._progress()
        steps = [
            *self._level_steps(lesson),
            *(self._line_step(line, lesson) for line in target_lines(rules, lesson)),
            *self._clock_steps(progress.clock.size),
            *progress.steps(),
        ]
        panels = list(progress.panels())
        if not progress.after.done:
            panels.append(methods_table(rules, lesson, progress.after))
        return Answer(progress.headline(), progress.figures(), steps, panels, progress.tone())

    def _level_steps(self, lesson: Lesson) -> Iterator[Step]:
        if self.level is not None:
            text = f"The Student's Grade comes from level {self.level}"
            yield Step(f"{text}: {lesson.student_grade.upper()}.", "downtime/grades")

    def _line_step(self, line: Line, lesson: Lesson) -> Step:
        added = plus(line.total - line.amount, line.amount)
        match line.part:
            case "skill":
                text = f"The Instructor's Teaching is {number(line.total)}."
                if lesson.lent is not None and lesson.lent <= lesson.skill:
                    text += f" The other participant's {number(lesson.lent)} is no better."
                return Step(text, "downtime/tutor-roll")
            case "lent":
                text = f"The Instructor uses another participant's {number(line.total)} instead."
                return Step(text, "downtime/tutor-roll", "elsewhere")
            case "challenge":
                name = titled(self.book.downtime.tutoring.challenge)
                return Step(f"The check is {name}: {added}.", "downtime/tutor-roll", "ruling")
            case "grade":
                above = grades_above(lesson)
                gap = f"{count(abs(above), 'Grade')} {'above' if above > 0 else 'below'}"
                return Step(f"The attack is {gap} the Student: {added}.", "downtime/tutor-roll")
            case "tm":
                return Step(f"With a TM: {added}.", "downtime/tms")
            case "indirect":
                return Step(f"Nobody knows the attack: {added}.", "downtime/indirect-tutoring")
            case "recording":
                return Step(f"A clear recording: {added}.", "downtime/indirect-aids")
            case "manual":
                return Step(f"A {self.manual} manual: {added}.", "downtime/indirect-aids")
            case "bonus":
                return Step(f"Other bonuses and penalties: {added}.", "downtime/tutor-roll")

    def _clock_steps(self, size: int) -> Iterator[Step]:
        if self.method != "indirect" and (self.recording or self.manual != "none"):
            text = "A recording or a manual helps only in Indirect Tutoring."
            yield Step(text, "downtime/indirect-aids")
        spans = count(size, "Span")
        if self.size is not None:
            text = f"The Clock under way has {spans}, with {self.filled} filled."
            yield Step(text, "downtime/tutor-clock")
            if self.type_match:
                text = "A type match counts only as a Clock starts. Empty Clock size to start anew."
                yield Step(text, "downtime/type-match")
        elif self.type_match:
            text = f"The attack matches one of the Student's types, so the Clock has {spans}."
            yield Step(text, "downtime/type-match", "ruling")
        else:
            yield Step(f"The Clock starts with {spans}.", "downtime/tutor-clock")


def _tr_answer() -> Answer:
    unused = ("target", "size", "chance", "degrees", "next_filled", "next_size")
    text = "A TR takes one Camp Action. No roll, Clock, skill or Grade comes into it."
    return Answer(
        "A TR teaches the attack in one camp, with no roll, and is used up.",
        [Figure("expected_rolls", "Rolls needed", 0), *(Figure(name, "", None) for name in unused)],
        [Step(text, "downtime/trs", "ruling")],
        tone="good",
    )
