"""How the target of a Clock under way follows those who work on it."""

from collections.abc import Mapping
from dataclasses import replace

from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.state import Character, Party, Project
from tallgrass.rules.downtime.tutoring import Lesson, grade_at, grade_modifier, grades_above


def followed(rules: DowntimeRules, project: Project, before: Party, after: Party) -> Project:
    """Only the difference is applied, so whatever the GM put into the target stays.

    So does the skill of someone who has left, unless it was lent to an Instructor who has not.
    """
    was, now = ({who.id: who for who in party} for party in (before, after))
    moved = replace(
        project,
        roller=project.roller * (project.roller in now or project.roller not in was),
        lender=project.lender * (project.lender in now),
    )
    skills = moved if moved.roller else project
    shift = _share(rules, skills, {n: now.get(n, who) for n, who in was.items()})
    return replace(moved, target=project.target + shift - _share(rules, project, was))


def _share(rules: DowntimeRules, project: Project, party: Mapping[str, Character]) -> int:
    """What its people add to the target."""
    skilled = (party[who] for who in (project.roller, project.lender) if who in party)
    share = max((w.teaching if project.kind == "tutor" else w.research for w in skilled), default=0)
    if project.grade and project.student in party:
        lesson = Lesson(0, project.grade, grade_at(rules, party[project.student].level))
        share += grade_modifier(rules, grades_above(lesson))
    return share
