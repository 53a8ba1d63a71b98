import re
from fractions import Fraction

import pytest

from tallgrass.campaign.journal.story import Day, days, in_words, paragraphs, story_of
from tallgrass.campaign.journal.tab import PAGE
from tallgrass.campaign.store.file import read_campaign
from tallgrass.campaign.store.journal import KINDS, Entry, Noted
from tallgrass.games.downtime.fields import ACTIONS
from tallgrass.games.downtime.story import DOINGS
from tallgrass.rules.book import GAMES
from tallgrass.rules.downtime import events as camp
from tallgrass.rules.downtime.state import Result
from tallgrass.rules.hex import events as trip
from tallgrass.rules.hex.movement import Move
from tallgrass.rules.play import Adjusted
from tallgrass.rules.riding import Mounted
from tallgrass.rules.watch import events as march
from tests.campaign.random_play import played
from tests.campaign.sample import FILE, SAMPLE, stored
from tests.campaign.table import VERSION_1, VERSION_2, VERSION_3, Table, parsed

ONE = Fraction(1)
# The saved journals have each kind of event, but not always in a form that is told.
DAYS = [
    [e for entry in day.entries for e in entry.events]
    for file in (VERSION_1, VERSION_2, VERSION_3)
    for day in days(read_campaign(file.read_text("utf-8"))[1])
] + [[trip.Mapped("shown", 2), camp.Acted("cook", ("Mira",))]]


def story(*events):
    """The GM's, with each secret in square brackets."""
    found = paragraphs(Day(1, [Entry("hex", 1, events)]))
    return " ".join(f"[{s.text}]" if s.secret else s.text for each in found for s in each)


def entered(terrain, **how):
    return trip.Entered(Move(terrain=terrain, **how), "normal", ONE, False, False, ONE)


def met(text, mood="", kind="encounter", **night):
    return trip.Met((4,), kind, text, mood=mood, **night)


def journal_tab(entries, length):
    some = stored(SAMPLE, entries) | {"length": length}
    reply = Table().engine.page(some, {}, [["open", "journal", ""]], 0)
    return parsed(reply["parts"]["tab"])


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_event_is_told_or_listed_as_left_out(name):
    kind = KINDS[name]
    told = any(story(*day) != story(*(e for e in day if type(e) is not kind)) for day in DAYS)
    assert told != (kind in story_of(kind).left_out)


def test_every_camp_action_has_its_verbs():
    assert DOINGS.keys() == ACTIONS.keys()


def test_hexes_in_a_row_are_one_leg_and_the_camp_comes_before_its_night():
    assert story(
        trip.PhaseStarted(1, ONE, ONE, night=False),
        trip.Weather(1, "Clear", night=False),
        entered("grassland", route=ONE),
        trip.RouteJoined("the Old Road"),
        met("A flock of Pidgey", "Wary"),
        trip.Weather(2, "Clear", night=False),
        entered("grassland", route=ONE),
        met("Quiet going", kind="nothing"),
        entered("forest", route=ONE),
        trip.Reached("town", "Millbrook"),
        trip.Weather(6, "Rain", night=True),
        met("Lights", kind="discovery", watch=1, watcher="Mira"),
        trip.Meal("camp", ONE, Fraction(0), Fraction(18), ONE),
    ) == (
        "Clear as the day begins. You follow the Old Road through two hexes of Grassland and one "
        "of Forest, and reach Millbrook. On the way, an encounter: a flock of Pidgey (Wary). You "
        "camp, with 18 Resources left. Rain overnight. On Mira's watch, a discovery: Lights."
    )


@pytest.mark.parametrize(
    ("event", "told"),
    [
        (met("3 Zubat attack!", "Flees.", watch=1), "an encounter: 3 Zubat attack! (Flees)."),
        (met("Encounter", watch=1), "In the night, an encounter."),
        (met("…", "…", watch=1), "In the night, an encounter."),
        (met("A trader (GM: a spy)", "Busy", watch=1), "an encounter: a trader (Busy). [a spy.]"),
        (trip.Weather(1, "a storm rolls in.", night=True), "A storm rolls in overnight."),
        (trip.Weather(1, "Hail. Lose 1 HP", night=True), "The weather overnight: Hail. Lose 1 HP."),
        (trip.Reached("landmark", "An oak, split."), "You come to a Landmark: an oak, split."),
        (trip.Reached("town", ""), "You come to a town."),
        (Noted("See https://a.example/b"), "See https://a.example/b"),
        (Noted("we met Joy GM: a spy"), "we met Joy. [a spy.]"),
    ],
)
def test_the_gms_words_read_well_in_any_grammar(event, told):
    assert story(event).endswith(told)


def test_a_lost_partys_true_way_has_sentences_of_its_own():
    assert story(
        trip.Wandered(1, compass=False),
        entered("forest"),
        trip.Located("0207", "believed"),
        trip.Located("0205", "moved", secret=True),
        trip.Reached("town", "Millbrook", secret=True),
    ) == (
        "[You stray north.] You wander through a hex of Forest, and think you are in hex 0207. "
        "[You are really in hex 0205.] [You pass Millbrook.]"
    )


def test_a_march_is_told_with_its_whole_toll_and_its_dead():
    def hour(fatigue):
        check = march.MarchChecked("Mira", 3, False, 1, fatigue)
        return march.ForcedMarch(9, 12), check, march.Marched(3, 1, ONE, ONE, (), ("Mira",))

    assert story(*hour(1), *hour(2), march.Hustled("Riolu", 10, "dead"), march.Ate(3, 2, 0)) == (
        "You force the march for two hours, covering 2 miles. Riolu dies of the hustle, with 10 "
        "Injuries. The march wears down Mira (2 Ticks lost, Fatigue 2). You end the day hungry, "
        "2 Rations short."
    )


def test_fatigue_rises_and_falls_in_the_order_that_it_did():
    def watch(n, *changes):
        return march.Camped(n, ("Joy",)), *changes

    assert story(
        *watch(1, march.Recovered("Tomas", 2, 0), march.Tired("Mira", 1)),
        *watch(2, march.Recovered("Tomas", 1, 0), march.Tired("Mira", 2)),
        *watch(3, march.Recovered("Mira", 1, 0)),
    ) == (
        "You camp for three Watches, with Joy on guard. Rest brings Tomas down to Fatigue 1. "
        "Standing Watches in a row brings Mira up to Fatigue 2. Rest brings Mira down to Fatigue 1."
    )


def test_a_forced_march_comes_after_the_watches_that_tired_its_watchman():
    def hour(fatigue):
        checks = [march.MarchChecked("Mira", 3, False, 1, fatigue)]
        checks += [march.MarchChecked("Tomas", 20, True, 0, 0)]
        return march.ForcedMarch(9, 12), *checks, march.Marched(3, 1, ONE, ONE, (), ("Mira",))

    day = march.Marched(2, 8, 8 * ONE, 8 * ONE, (), ("Mira",)), march.Tired("Mira", 1)
    assert story(*day, *hour(2), march.Tired("Mira", 3), *hour(4)) == (
        "You travel 8 miles in eight hours. Standing Watches in a row brings Mira up to Fatigue 1. "
        "You force the march for two hours, covering 2 miles. The march wears down Mira (1 Tick "
        "lost, Fatigue 2). Standing Watches in a row brings Mira up to Fatigue 3. The march wears "
        "down Mira (1 Tick lost, Fatigue 4)."
    )


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ("Mira,Riolu, Tomas,Ponyta, Mira,Ponyta,Riolu", "Mira and Tomas mount Ponyta."),
        ("Mira,Ponyta, Mira,,Ponyta", "Nothing of note happens."),
        ("Mira,Riolu,Ponyta Mira,Ponyta,Riolu Tomas,Lapras,", "Tomas mounts Lapras."),
        ("Mira,Riolu,Ponyta Mira,,Riolu Tomas,,Ponyta", "Mira and Tomas get off Ponyta."),
        ("Mira,Ponyta, Tomas,,Lapras", "Mira mounts Ponyta. Tomas gets off Lapras."),
    ],
)
def test_only_where_each_rider_ends_up_is_told(changes, told):
    assert story(*(Mounted(*change.split(",")) for change in changes.split())) == told


@pytest.mark.parametrize(
    ("between", "told"),
    [
        ((), "Then another such encounter."),
        ((met("Quiet going", kind="nothing"),), "Then another such encounter."),
        ((met("Zubat"),), "Then another: Zubat. Then another: Pidgey."),
        ((met("Berries", kind="discovery"),), "Berries. Then an encounter: Pidgey."),
        ((trip.Reached("note", "A cairn"),), "a cairn. Then an encounter: Pidgey."),
        ((Noted("We rest"), entered("caves")), "Caves. There, an encounter: Pidgey."),
    ],
)
def test_another_such_encounter_is_only_the_one_just_told(between, told):
    assert story(entered("forest"), met("Pidgey"), *between, met("Pidgey")).endswith(told)


def test_the_samples_rows_have_no_verb_that_must_agree_with_their_dice():
    after_the_name = re.findall(r"\dd\d+ [A-Z]\w+ (\w+)", FILE.read_text("utf-8"))
    assert after_the_name
    assert [word for word in after_the_name if not word.endswith("ing")] == []


def test_a_day_that_mixes_games_and_changes_by_hand_keeps_its_order():
    assert story(
        Mounted("Mira", "Ponyta"),
        entered("forest"),
        camp.ClockChanged("The storm", "danger", 4, Result(1, 3, 4, None), secret=False),
        Adjusted("stock", ONE, Fraction(5), "a gift"),
        Adjusted("stock", ONE, Fraction(6), "a gift"),
        entered("caves"),
    ) == (
        "Mira mounts Ponyta. You cross a hex of Forest. “The storm” draws nearer, with its Clock "
        "at 3 of 4. The GM raises Stock from 4 to 6 (a gift). You go on through a hex of Caves."
    )


@pytest.mark.parametrize("game", GAMES)
def test_random_play_is_told_in_whole_sentences_without_arithmetic(game):
    for day in days(read_campaign(played(game, 5).file())[1]):
        text = " ".join(in_words(day))
        assert not re.search(r"\b(MP|DC|DoS|DoF|Phase \d|None)\b|  | [.,]|[.,:]{2}|\. [a-z]", text)
        steps = [entry._replace(events=(e,)) for entry in day.entries for e in entry.events]
        assert in_words(Day(day.number, steps)) == in_words(day)


def test_the_tab_marks_a_secret_in_words_and_folds_the_lines_under_their_day():
    notes = [(1, Noted("We set out.")), (2, Noted("<b>Joy</b>")), (2, Noted("A spy.", secret=True))]
    today, before = journal_tab([Entry("hex", day, (e,)) for day, e in notes], 3)("section")
    assert (today.h2.text, before.h2.text) == ("Day 2", "Day 1")
    assert today.p.text.strip() == "<b>Joy</b>. GM only A spy."
    assert today.select_one(".tg-secret").text == "GM only A spy."
    assert len(today.select("details:not([open]) [data-event=note]")) == 2


@pytest.mark.parametrize(
    ("older", "length", "headings"),
    [
        (5, PAGE, ["Day 2", "Day 1"]),
        (5, 999, ["Day 2"]),
        (PAGE - 1, 999, ["Day 2", "Day 1, its last steps"]),
    ],
)
def test_the_tab_never_passes_off_part_of_a_day_as_all_of_it(older, length, headings):
    entries = [Entry("hex", 1 + (n >= older), (Noted("On."),)) for n in range(PAGE)]
    assert [heading.text for heading in journal_tab(entries, length)("h2")] == headings


def test_spans_that_are_revealed_together_name_their_subject_once():
    texts = ("Unown wrote it", "It is a warning (GM: a lie)")
    found = (camp.Revealed("c", "Runes", n, text) for n, text in enumerate(texts, 1))
    assert story(*found) == "You learn of “Runes”: Unown wrote it. It is a warning. [a lie.]"
