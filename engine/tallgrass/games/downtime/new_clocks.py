"""Start a Clock for members of the party."""

from functools import lru_cache

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import (
    Bound,
    Draft,
    until_used,
)
from tallgrass.campaign.party.forms import form_of, member_chips
from tallgrass.campaign.party.members import new_id
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign, Member, find
from tallgrass.forms.fields import Chip, Choice, Flag, Text, whole
from tallgrass.forms.form import Form
from tallgrass.games.downtime.fields import manual_chips, method_chips
from tallgrass.games.downtime.forms import TYPES, reveals_in, with_reveals
from tallgrass.games.downtime.offers import DowntimeOffers
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.camp import self_teaching_ban
from tallgrass.rules.downtime.clocks import LARGEST_RESEARCH_CLOCK, tutor_clock
from tallgrass.rules.downtime.state import Project, StartClock
from tallgrass.rules.downtime.tutoring import GRADES, Lesson, grade_at, tutor_target
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import LONGEST_TITLE

_NPC = Chip("an_npc", "An NPC")
_DANGER_SPANS = 6  # only a starting point: the GM sizes a Danger Clock


def _rolled_methods(book: Rulebook) -> list[Chip]:
    return [chip for chip in method_chips(book) if chip.value != "tr"]


@lru_cache(maxsize=4)
def _lesson_form(
    students: tuple[Chip, ...], teachers: tuple[Chip, ...], with_types: frozenset[str]
) -> type[Form]:
    """The attack's type matters only to a Student `with_types`."""

    def hidden(form: Form) -> list[str]:
        return [] if form.values["student"] in with_types else ["type"]

    plain = form_of(
        {
            "attack": Text("Attack", longest=LONGEST_TITLE // 2),
            "student": Choice("Student", students or [Chip("", "Nobody yet")]),
            "grade": Choice("Its Grade", [Chip(g, g.upper()) for g in GRADES], default="d"),
            "type": Choice("Its type", [Chip("", "Not set"), *TYPES]),
            "method": Choice("Method", _rolled_methods),
            "instructor": Choice("Instructor", [*teachers, _NPC]),
            "lender": Choice(
                "Use the Teaching of",
                [Chip("", "The Instructor"), *teachers],
                hint="another participant",
                more=True,
            ),
            "skill": whole("An NPC's Teaching", -1000, 1000, default=40, step=5, more=True),
            "bonus": whole("Other bonus", -1000, 1000, step=5, more=True),
            "manual": Choice("Manual", manual_chips, hint="if Indirect", more=True),
            "recording": Flag("Clear recording", hint="if Indirect", more=True),
        }
    )
    return type(plain.__name__, (plain,), {"hidden": hidden})


@lru_cache(maxsize=4)
def _inquiry_form(researchers: tuple[Chip, ...]) -> type[Form]:
    plain = form_of(
        {
            "subject": Text("Subject", longest=LONGEST_TITLE),
            "researcher": Choice("Researcher", researchers or [Chip("", "Nobody yet")]),
            "modifier": whole("Difficulty", -1000, 1000, step=10, hint="GM's"),
            "size": whole("Clock size", 1, LARGEST_RESEARCH_CLOCK, default=4, hint="GM's"),
        }
    )
    return with_reveals(plain)


def _by_skill(campaign: Campaign, skill: str) -> tuple[Chip, ...]:
    skilled = [m for m in campaign.members if getattr(m, skill) or m.kind == "trainer"]
    best_first = sorted(skilled, key=lambda member: -getattr(member, skill))
    return tuple(Chip(m.id, m.name, f"{skill.title()} {getattr(m, skill)}") for m in best_first)


def _bind_lesson(desk: Desk, _: str) -> Bound[Form]:
    members = sorted(desk.campaign.members, key=lambda member: member.kind == "trainer")
    with_types = frozenset(member.id for member in members if member.types)
    teachers = _by_skill(desk.campaign, "teaching")
    return Bound(_lesson_form(member_chips(members), teachers, with_types))


def _bind_inquiry(desk: Desk, _: str) -> Bound[Form]:
    return Bound(_inquiry_form(_by_skill(desk.campaign, "research")))


DRAFTS = {
    "lesson": Draft("lesson", _bind_lesson, lives=until_used),
    "inquiry": Draft("inquiry", _bind_inquiry, lives=until_used),
}


def _member(desk: Desk, member_id: str) -> Member:
    if not desk.campaign.members:
        raise RefusedError("", "Add the party first.")
    return find(desk.campaign.members, member_id)


def _lesson(desk: Desk, clock_id: str) -> Project:
    rules, given = desk.book.downtime, desk.good(DRAFTS["lesson"]).values
    student, by_npc = _member(desk, given["student"]), given["instructor"] == _NPC.value
    if not given["attack"]:
        raise RefusedError("", "Name the attack.")
    if student.types and not given["type"]:
        message = f"Pick the attack's type. One of {student.name}'s own makes the Clock smaller."
        raise RefusedError("", message, rule="downtime/tutor-clock")
    if given["instructor"] == student.id and (ban := self_teaching_ban(given["method"])):
        raise RefusedError("", ban.reason, rule=ban.rule)
    lesson = Lesson(
        given["skill"] if by_npc else _member(desk, given["instructor"]).teaching,
        given["grade"],
        grade_at(rules, student.level),
        **{name: given[name] for name in ("method", "recording", "manual", "bonus")},
    )
    if lender := given["lender"] * (given["lender"] != given["instructor"]):
        if lender == student.id:
            message = "The Instructor cannot use the Student's own Teaching."
            raise RefusedError("", message, rule="downtime/tutor-roll")
        lesson = lesson._replace(lent=(other := _member(desk, lender)).teaching)
        if other.teaching <= lesson.skill:
            raise RefusedError("", f"{other.name}'s Teaching is no better than the Instructor's.")
    learns = f" learns {given['attack']}"
    return Project(
        clock_id,
        student.name[: LONGEST_TITLE - len(learns)] + learns,
        "tutor",
        tutor_clock(rules, type_match=given["type"] in student.types).size,
        target=tutor_target(rules, lesson) or 0,
        roller="" if by_npc else given["instructor"],
        student=student.id,
        tm=given["attack"] if given["method"] == "tm" else "",
        grade=given["grade"],
        lender=lender,
    )


def _inquiry(desk: Desk, clock_id: str) -> Project:
    given = desk.good(DRAFTS["inquiry"]).values
    who = _member(desk, given["researcher"])
    if not given["subject"]:
        raise RefusedError("", "Name the subject.")
    target = who.research + given["modifier"]
    return Project(
        clock_id,
        given["subject"],
        "research",
        given["size"],
        0,
        target,
        roller=who.id,
        reveals=reveals_in(given),
    )


def drafted(desk: Desk, kind: str, clock_id: str = "") -> Project:
    """The Clock that a form describes. Raises RefusedError if it describes none yet."""
    if kind == "danger":
        return Project(clock_id, "Danger", "danger", _DANGER_SPANS)
    return (_lesson if kind == "lesson" else _inquiry)(desk, clock_id)


def start(desk: Desk, kind: str, _: str) -> Change:
    project = drafted(desk, kind, new_id(desk.dice))
    command = StartClock(project, this_camp=desk.tab == "play")
    change = desk.once(DowntimeOffers).played(command, f"Add {project.name}")
    if kind in DRAFTS:
        desk.drop(DRAFTS[kind])
        desk.open(None)
    else:
        desk.open(opens.Clock(project.id), fresh=True)
    return change
