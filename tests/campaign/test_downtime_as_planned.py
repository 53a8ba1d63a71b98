"""Downtime's calculators, play, the GM's header and the players' link agree."""

from dataclasses import replace
from random import Random

import pytest

from tallgrass.campaign.journal.prose import only
from tallgrass.campaign.party.members import with_members
from tallgrass.campaign.store.file import read_campaign, write_campaign
from tallgrass.games.downtime.party import for_downtime
from tallgrass.games.downtime.sending import send
from tallgrass.rules.downtime.events import TimePassed, Trained
from tallgrass.rules.downtime.state import FinishCamp, MarkClock, Project
from tallgrass.rules.downtime.step import step, yet_to_roll
from tallgrass.rules.refusal import RefusedError
from tests.campaign.agreeing import figures_of, filled, header, players_see
from tests.campaign.camp import full_camp
from tests.campaign.table import Table
from tests.readings import reading
from tests.support import BOOK, form

BOOKS = {
    "ours": BOOK,
    "housed": reading(
        "downtime.dof_add_up",
        values={"downtime.camp.action_spans": 2, "downtime.rest.weary_removed": 2},
    ),
}
at_random = pytest.mark.parametrize(
    ("book", "seed"),
    [pytest.param(book, n, id=f"{name}-{n}") for name, book in BOOKS.items() for n in range(4)],
)


def started(table, kind, **values):
    """The step that rolls a new Clock."""
    table.set(kind, **values).add(kind)
    return f"clock_{table.campaign.downtime.clocks[-1].id}"


def stepped(campaign, command):
    return step(BOOK.downtime, for_downtime(campaign), campaign.downtime, command)[0]


@at_random
def test_a_camp_is_as_long_as_in_play_and_everyone_wakes_the_same(book, seed):
    dice, table = Random(seed), Table(book=book, game="downtime")
    ids = [table.add("trainer", hiding=dice.choice([0, 30, 60]), research=5) for _ in range(3)]
    for member in ids:
        health = dict(hp=dice.randint(1, 40), max_hp=40, weary=dice.randint(0, 3))
        table.set(f"camper.{member}", **health, exposure=dice.choice(["yes", "no"]))
        action = dice.choice(["", "cook", "hide", "hide", "research", "moves"])
        table.set(f"action.{member}", action=action)
    table.set("downtime", town="yes", curry_hp=15, center=dice.choice(["yes", "no", "no"]))
    roll = started(table, "inquiry", subject="Unown", size=50, researcher=dice.choice(ids))
    table.play(*[roll] * dice.randint(0, 3))
    if hiders := [m for m in ids if table.campaign.downtime.of(m).action == "hide"]:
        table.play("hide", **{f"hide_{m}": dice.randint(1, 100) for m in hiders})
    planner, hidden = filled(table, "downtime-camp", book=book), table.campaign.downtime.hidden
    planned, state = figures_of(planner), table.play("camp").campaign.downtime

    spans = book.downtime.day.spans
    days, span = divmod(planned["spans"], len(spans))
    assert (planned["hidden"], header(table)) == (hidden, f"Day {1 + days}, {spans[span]}")
    seen = players_see(table, book)
    assert f"Day {seen.day}, {seen.time}" == header(table)
    woke = [(hp, int(weary[0])) for _, hp, _, weary in planner.solved().panels[0].rows]
    assert woke == [(f"{state.of(m).hp}/40", state.of(m).weary) for m in ids]


@at_random
@pytest.mark.parametrize("kind", ["tutor", "research"])
def test_a_roll_moves_a_clock_as_in_play(book, seed, kind):
    dice, table = Random(seed), Table(book=book, game="downtime")
    table.add("trainer", teaching=dice.randint(20, 70), research=dice.randint(20, 70), scholar="on")
    table.add("pokemon", level=(level := dice.randint(1, 50)))
    if kind == "tutor":
        clock, given = started(table, "lesson", attack="Dig"), [("level", level)]
    else:
        clock, given = started(table, "inquiry", subject="Unown"), []
    roll = dice.randint(1, 100)
    planned = figures_of(filled(table, f"downtime-{kind}", [*given, ("roll", roll)], book))
    (played,) = table.play(clock, clock=roll).campaign.downtime.clocks
    (seen,) = players_see(table, book).clocks
    assert (planned["next_filled"], planned["next_size"]) == (played.filled, played.size)
    assert (seen.filled, seen.size) == (played.filled, played.size)


@pytest.fixture
def table():
    table = Table(game="downtime")
    table.mira = table.add("trainer", name="Mira", teaching=40, research=45)
    table.wren = table.add("trainer", name="Wren", teaching=55, research=30, scholar="yes")
    table.riolu = table.add("pokemon", name="Riolu")
    return table


def saved(campaign, call):
    campaign = send(campaign, form(call), "Unown")[0].campaign
    (clock,) = campaign.downtime.clocks
    state = campaign.downtime._replace(clocks=(replace(clock, id="a"),))
    return replace(campaign, downtime=state)


def test_two_research_rolls_make_a_camp_of_three_spans(table):
    roll = started(table, "inquiry", subject="Unown", size=50, researcher=table.wren)
    table.set(f"action.{table.wren}", action="research").play(roll, roll)
    assert figures_of(filled(table, "downtime-camp"))["spans"] == 3
    assert table.play("camp").campaign.downtime.span == 3


def test_rolls_on_a_clock_that_is_nobodys_lengthen_the_camp(table):
    campaign = saved(table.campaign, "downtime-research skill=99 size=50")
    table = Table(write_campaign(campaign)).play("clock_a", "clock_a")
    assert figures_of(filled(table, "downtime-camp"))["spans"] == 3


def test_someone_with_no_skill_at_hiding_has_no_chance(table):
    table.set(f"action.{table.mira}", action="hide")
    assert figures_of(filled(table, "downtime-camp"))["hide_chance"] == 0


def test_more_hp_than_the_maximum_is_stored_but_refuses_a_rest_by_name(table):
    table.set(f"camper.{table.riolu}", hp=50, max_hp=40)
    words = "Riolu: HP now is 50, but can be at most the maximum, 40."
    with pytest.raises(RefusedError, match=words):
        stepped(read_campaign(write_campaign(table.campaign))[0], FinishCamp())
    with pytest.raises(RefusedError, match=words):
        filled(table, "downtime-camp").solved()


def test_the_tutor_roll_is_for_whoever_is_set_to_teach(table):
    assert filled(table, "downtime-tutor").skill == 55
    assert filled(table.set(f"action.{table.mira}", action="teach"), "downtime-tutor").skill == 40


def test_a_saved_clock_is_rolled_by_the_member_whose_skill_it_used(table):
    with pytest.raises(RefusedError, match="Mira: Research in the wild needs the Scholar"):
        stepped(saved(table.campaign, "downtime-research skill=45"), MarkClock("a", 1))
    campaign = saved(table.campaign, "downtime-research skill=30 roll=1")
    assert campaign.downtime.clocks[0].roller == table.wren


def test_research_that_is_nobodys_needs_a_town_or_some_scholar(table):
    call = "downtime-research skill=99 roll=99"
    assert saved(table.campaign, call).downtime.clocks[0].filled == 1
    with pytest.raises(RefusedError, match="Unown: Research in the wild"):
        saved(table.set(f"member.{table.wren}", scholar="no").campaign, call)
    assert saved(table.set("downtime", town="yes").campaign, call).downtime.clocks[0].filled == 1


def test_a_roll_on_a_saved_lesson_counts_for_whoever_is_set_to_learn(table):
    table.set(f"action.{table.mira}", action="teach").set(f"action.{table.riolu}", action="learn")
    campaign = saved(table.campaign, "downtime-tutor skill=40 roll=50")
    assert yet_to_roll(for_downtime(campaign), campaign.downtime) == []


def test_who_leaves_takes_their_unfinished_lessons_and_rolls_no_more(table):
    mira, riolu = table.mira, table.riolu
    clocks = (
        Project("a", "Unfinished", "tutor", 6, student=riolu),
        Project("b", "Learned", "tutor", 6, 6, student=riolu),
        Project("c", "Unown", "research", 4, target=45, roller=mira),
    )
    campaign = replace(table.campaign, downtime=table.campaign.downtime._replace(clocks=clocks))
    left = with_members(BOOK, campaign, campaign.members[1:2]).downtime.clocks
    assert left == (clocks[1], replace(clocks[2], roller=""))


def test_a_stored_lesson_whose_student_is_gone_stays_and_refuses_a_roll(table):
    clocks = (Project("a", "Dig", "tutor", 6, student="gone"),)
    campaign = replace(table.campaign, downtime=table.campaign.downtime._replace(clocks=clocks))
    with pytest.raises(RefusedError, match="Dig: its Student has left the party"):
        stepped(with_members(BOOK, campaign, campaign.members[:1]), MarkClock("a", 1))


@at_random
def test_a_repeated_camp_with_a_recipe_and_super_training_is_as_planned(book, seed):
    dice, table = Random(seed), Table(full_camp(), book, seed=100 * seed)
    table.set("member.mira", level=dice.randint(10, 40)).set("camper.joss", hp=4, max_hp=90)
    table.set("action.lapras", action="train").play("tonight", "again", "rolls")
    planner = filled(table, "downtime-camp", book=book)
    planned, events = figures_of(planner), table.play("camp").events
    (trained,), (passed,) = only(Trained, events), only(TimePassed, events)
    assert (planned["exp"], planned["trained"]) == (trained.exp, len(trained.names))
    assert planned["spans"] == passed.spans
    woke = {row[0]: row[1] for row in planner.solved().panels[0].rows}
    assert woke["Joss"] == f"{table.campaign.downtime.of('joss').hp}/90" == "29/90"


def test_another_participants_teaching_gives_the_same_target_as_in_play(table):
    started(table, "lesson", attack="Dig", instructor=table.mira, lender=table.wren)
    call = "downtime-tutor skill=40 lent=55 level=1"
    (clock,) = table.campaign.downtime.clocks
    assert figures_of(form(call))["target"] == clock.target == 45
    kept = send(table.campaign, form(call), "Dig")[0].campaign.downtime.clocks[-1]
    assert (kept.roller, kept.lender) == (clock.roller, clock.lender)
