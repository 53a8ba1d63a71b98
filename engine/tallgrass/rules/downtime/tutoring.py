"""The target of a Tutor roll, and the Grades that it depends on."""

from typing import Literal, NamedTuple

from tallgrass.rules.downtime.data import DowntimeRules

GRADES = ("e", "d", "c", "b", "a", "s")
METHOD_NAMES = {"regular": "Regular", "tm": "TM", "tr": "TR", "indirect": "Indirect"}

Part = Literal[
    "skill", "lent", "challenge", "grade", "tm", "indirect", "recording", "manual", "bonus"
]


class Lesson(NamedTuple):
    """`skill` is the Instructor's Teaching, and `lent` another participant's, used if better.

    The aids count only in Indirect Tutoring.
    """

    skill: int
    attack_grade: str
    student_grade: str
    method: str = "regular"
    recording: bool = False
    manual: str = "none"
    bonus: int = 0
    lent: int | None = None


class Line(NamedTuple):
    """One line of the sum: what was added, how much, and the target after it."""

    part: Part
    amount: int
    total: int


def grade_at(rules: DowntimeRules, level: int) -> str:
    """The Grade of a creature of this level."""
    reached = [grade for grade, first in rules.grade_level.items() if level >= first]
    return max(reached, key=GRADES.index, default=GRADES[0])


def grades_above(lesson: Lesson) -> int:
    """How many Grades the attack is above the Student: negative if it is below."""
    return GRADES.index(lesson.attack_grade) - GRADES.index(lesson.student_grade)


def grade_modifier(rules: DowntimeRules, above: int) -> int:
    tutoring = rules.tutoring
    return abs(above) * (tutoring.per_grade_above if above > 0 else tutoring.per_grade_below)


def target_lines(rules: DowntimeRules, lesson: Lesson) -> list[Line]:
    """The sum for the target, line by line. A TR takes no roll, and so has no lines."""
    if lesson.method == "tr":
        return []
    lines = [Line("skill", lesson.skill, lesson.skill)]

    def add(part: Part, amount: int) -> None:
        lines.append(Line(part, amount, lines[-1].total + amount))

    if lesson.lent is not None and lesson.lent > lesson.skill:
        add("lent", lesson.lent - lesson.skill)
    add("challenge", rules.challenge[rules.tutoring.challenge])
    if above := grades_above(lesson):
        add("grade", grade_modifier(rules, above))
    if lesson.method == "tm":
        add("tm", rules.tm.bonus)
    if lesson.method == "indirect":
        add("indirect", rules.indirect.penalty)
        if lesson.recording:
            add("recording", rules.indirect.recording)
        if lesson.manual != "none":
            add("manual", rules.indirect.manual[lesson.manual])
    if lesson.bonus:
        add("bonus", lesson.bonus)
    return lines


def tutor_target(rules: DowntimeRules, lesson: Lesson) -> int | None:
    """The number to roll at or under, or None for a TR."""
    lines = target_lines(rules, lesson)
    return lines[-1].total if lines else None
