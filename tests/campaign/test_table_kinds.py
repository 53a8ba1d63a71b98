"""A named table's row says what kind a result is: in play, in the calculators and in the odds."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from tallgrass.calculators.reads import carried
from tallgrass.campaign.store.file import read_campaign, write_campaign
from tallgrass.campaign.store.model import HouseRule
from tallgrass.house.texts import with_texts
from tallgrass.rules.charts.row_dice import rolled_text
from tallgrass.rules.hex import events, rolling
from tallgrass.rules.hex.areas import area_chart
from tallgrass.rules.hex.encounters import KINDS, odds
from tallgrass.rules.hex.state import State
from tallgrass.rules.play import Dice, Turn
from tallgrass.rules.schema import DataError
from tallgrass.rules.watch.events import Met
from tests.campaign.sample import SAMPLE
from tests.campaign.table import Table
from tests.campaign.test_tables import button, playing, told
from tests.support import BOOK, figure, form

CHART = "hex.charts.encounter"
FOREST = "table.Forest", "1 No encounter\n2 Pidgey (lighter)\n3 Roll on [Deep]"
DEEP = "table.Deep", "1 You get lost\n2 Discovery: a shrine (GM: cursed)\n3 Ursaring"
WOODS = CHART, "1 A wild [Forest]\n2 Discovery: a sign of [Deep]\n3 Encounter: Joy, and [Forest]"
HOUSED = with_texts(BOOK, (FOREST, DEEP, WOODS))
RESULTS = [
    ((1, 1), "nothing", "No encounter"),
    ((1, 2), "encounter", "A wild Pidgey"),
    ((1, 3, 1), "lost", "You get lost"),
    ((1, 3, 2), "discovery", "a shrine (GM: cursed)"),
    ((1, 3, 3), "encounter", "A wild Ursaring"),
    ((2, 3), "discovery", "a sign of Ursaring"),
    ((3, 1), "encounter", "Joy, and No encounter"),
]


def the(kind, table):
    return next(event for event in table.events if isinstance(event, kind))


@pytest.mark.parametrize(("dice", "kind", "words"), RESULTS)
def test_hex_play_and_its_calculator_take_the_kind_and_words_of_a_tables_row(dice, kind, words):
    table = playing(FOREST, DEEP, WOODS)
    typed = zip(["roll", "number", "number_2"], dice, strict=False)
    calculator = form("hex-encounter " + " ".join(f"{k}={n}" for k, n in typed), HOUSED)
    assert (figure(calculator, "result"), calculator.event.row.text) == (kind, words)

    table.play("enter", **dict(zip(["encounter", "number_a", "number_a3a"], dice, strict=False)))
    met = the(events.Met, table)
    assert (met.kind, met.text, bool(met.mood)) == (kind, words, kind == "encounter")
    assert (table.campaign.hex.lost, bool(met.mood_bonus)) == (kind == "lost", "Pidgey" in words)
    assert "cursed" not in told(table)


def test_a_watch_takes_them_too_and_a_forced_encounter_passes_over_the_rest():
    def met(step, **dice):
        table = playing(FOREST, DEEP, ("watch.charts.encounter", "1-2 [Forest]"), game="watch")
        event = the(Met, table.set("watch", terrain="road", weather_factor=2).play(step, **dice))
        return event.sort, event.text

    due = {"encounter_1": 1, "chart_1": 1}
    assert met("travel", **due, number_1a=1) == ("nothing", "No encounter")
    assert met("travel", **due, number_1a=2) == ("encounter", "Pidgey")
    assert met("travel", **due, number_1a=3, number_1a3a=1) == ("lost", "You get lost")
    assert met("force", chart=1, number_a=1) == ("forced", "Pidgey")
    assert met("force", chart=1, number_a=3, number_a3a=1) == ("forced", "Ursaring")


@pytest.mark.parametrize("marked", [False, True])
@pytest.mark.parametrize("prefers", [None, *KINDS])
def test_the_odds_match_every_throw_in_play_and_a_trips_link_has_them_without_words(
    prefers, marked
):
    book = with_texts(BOOK, (FOREST, DEEP, (CHART, "1 [Forest]\n2 Onix\n3 [Deep]")))
    dice = ["encounter", "number_a", "number_a3a", "second", "number_second_a", "number_second_a3a"]
    ways = Counter()
    for totals in product((1, 2, 3), repeat=len(dice)):
        turn = Turn(State(), Dice(tuple(zip(dice, totals, strict=True)), tables=book.tables))
        rolling.hex_encounter(book.hex, turn, prefers, marked_route=marked)
        ways[the(events.Met, turn).kind] += 1
    link = carried("hex-trip", book, [])
    assert not any(word in str(link) for word in ("Forest", "Deep", "Pidgey", "shrine", "cursed"))
    for each in (book, with_texts(BOOK, tuple(link))):
        found = odds(each.hex.charts.encounter, each.tables, prefers, marked_route=marked)
        assert found == {kind: Fraction(ways[kind], ways.total()) for kind in KINDS}


def test_the_calculator_follows_both_dice_through_their_tables_before_it_keeps_one():
    inputs = "hex-encounter option=cautious roll=1 second_roll=1 number=2"
    assert form(inputs, HOUSED).solved().headline == "Now roll on Forest, second die."
    assert figure(form(f"{inputs} number_2=1", HOUSED), "result") == "nothing"


def test_a_row_with_two_tables_that_give_kinds_is_refused_until_it_gives_its_own():
    with pytest.raises(DataError, match="row 1 rolls on “Forest” and “Deep”, and each might give"):
        with_texts(BOOK, (FOREST, DEEP, (CHART, "1-6 [Forest] and [Deep]")))
    assert with_texts(BOOK, (FOREST, DEEP, (CHART, "1-6 Encounter: [Forest] and [Deep]")))


def test_a_tap_in_the_editor_makes_a_row_an_encounter_whatever_its_table_gives():
    table = playing(FOREST, DEEP, (CHART, "1-6 [Forest]")).tap("open", "rules", f"chart:{CHART}")
    button(button(button(table, "By its table"), "By its table, lighter"), "Save the chart")
    assert dict(table.campaign.house_rules)[CHART] == "d6\n1-6\tEncounter: [Forest]"


def test_only_the_levels_that_a_row_lists_are_rolled():
    rolled = [rolled_text("Onix, level 2/4-5/9", lambda *_, n=n: n) for n in (1, 2, 3, 4)]
    assert rolled == [f"Onix, level {level}" for level in (2, 4, 5, 9)]


def test_a_stored_chart_keeps_what_a_paste_would_lose_as_markup():
    words = ["A *big* Onix [2]", "Pidgey | Zubat*", "[Map](https://example.org)", "**Lost**"]
    text = "\n".join(["d4", *(f"{n}\t{each}" for n, each in enumerate(words, 1))])
    stored = replace(playing().campaign, house_rules=(HouseRule(CHART, text),))
    table = Table(write_campaign(stored)).tap("open", "rules", f"chart:{CHART}")

    def rows():
        return with_texts(BOOK, table.campaign.house_rules).hex.charts.encounter

    assert not table.set("rule.hex.terrain.forest", value=9).problem
    assert ([row.text for row in rows()], rows()[-1].kind) == (words, "lost")
    table.set(f"chart.{CHART}", text=text).tap("do", "rule.chart", CHART)
    assert [row.text for row in rows()] == ["A big Onix", "Pidgey | Zubat", "Map", "Lost"]


@pytest.mark.parametrize("words", [["A *big* Onix", "Cave [2]"], ["Zubat 90%", "Onix 10%"]])
def test_an_areas_chart_from_version_2_keeps_its_words_and_its_odds(words):
    area = SAMPLE.region.areas[0]._replace(encounter=f"1 {words[0]}\n2 {words[1]}")
    text = write_campaign(replace(SAMPLE, region=replace(SAMPLE.region, areas=(area,))))
    campaign = read_campaign(text.replace('"version":3', '"version":2'))[0]
    rows = area_chart(campaign.region.areas[0], "encounter")
    assert [(row.high, row.text) for row in rows] == [*enumerate(words, 1)]
