"""The hex key on the campaign page: pasted, read on arrival, edited, given out and searched."""

import json
from dataclasses import replace
from random import Random

import pytest

from tallgrass.campaign.map.editing import new_region
from tallgrass.campaign.players.shown import read_shown
from tallgrass.campaign.store.file import write_campaign
from tallgrass.campaign.store.journal import SEARCHED
from tallgrass.rules.region import LONGEST_PASSAGE, Bearings, Feature
from tests.campaign.sample import PAGE, SAMPLE
from tests.campaign.table import Table
from tests.campaign.watch_map import PLAIN, Walking
from tests.regions import drawn

MILL = Feature("0303", "note", "Old mill", secret=True, aloud="A wheel turns.", gm="A Ditto.")


class Keeping(Table):
    def __init__(self, *places, game="hex", at="0302", side=5):
        region = replace(new_region(side, side, "grassland"), features=places)
        campaign = replace(SAMPLE, game=game, region=region, bearings=Bearings(at, at))
        super().__init__(write_campaign(campaign))

    @property
    def places(self):
        return self.campaign.region.features

    def button(self, label):
        (found,) = (b for b in self.page.select("button") if b.text.strip().startswith(label))
        return self.draw(*json.loads(found["data-edits"]))

    def paste(self, text):
        return self.tap("open", "map").button("Paste a key").tap("set", "pasted.text", text)

    def search(self, text):
        return self.tap("open", "journal").tap("set", "search.text", text)


def beside_the_map(table):
    return table.shown(".tg-play__rest")


def test_the_preview_accounts_for_every_line_and_nothing_changes_until_it_is_confirmed():
    ford = Feature("0101", "note", "Ford", secret=True, gm="Krabby.")
    table = Keeping(MILL, ford).paste(
        "My key\n0303 Old mill: A Zorua.\n0101 Ford: Krabby.\n0202 Weir: Wet.\n1010 steps down\n"
        "0202 Hut: Dry.\n0909 Far: Away.\n0404"
    )
    folds = {fold["id"].removeprefix("key-"): fold.ul.text for fold in table.page("details")}
    for name, words in {
        "off": "Line 7: 0909 Far",
        "unread": "Line 1: My key",
        "doubtful": "Line 5: 1010 steps",
        "replaced": "In place of: A wheel turns. / A Ditto.",
        "joined": "Line 6: 0202 Hut",
        "empty": "Line 8: 0404",
        "new": "0202 Weir",
        "same": "0101 Ford",
    }.items():
        assert words in folds[name]
    assert table.places == (MILL, ford)
    assert table.button("Fill 2 hexes").reply["change"]["label"] == "A key for 2 hexes"
    assert [place.gm[:8] for place in table.places] == ["A Zorua.", "Krabby.", "Wet.\n101"]
    assert "pasted" not in table.desk["drafts"]


def test_the_gm_can_keep_what_the_map_has():
    table = Keeping(MILL).paste("0303 Hut: New.\n0202 Weir").set("pasted", mine="keep")
    assert table.button("Fill 1 hex").places == (MILL, Feature("0202", "note", "Weir", secret=True))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Once upon a time", "No line starts with a hex's number"),
        ("0101\n0202 Long: " + "x" * (LONGEST_PASSAGE + 1), "Line 2: a place can have up to"),
        ("x" * 2_500_001, "up to 2,500,000 characters"),
        ("0101 a\n" * 50_001, "50,000 lines"),
        ("0101-0199 a\n" * 200, "10,000 hexes"),
        ("".join(f"{s}\n{'x' * 45_000}\n" for s in drawn(PLAIN).frame), "2,000,000 characters"),
    ],
    ids=range(6),
)
def test_a_key_that_cannot_be_used_says_why_and_stays_in_its_box(text, words):
    table = Keeping(side=9).paste(text)
    assert words in table.problem
    assert table.page.textarea.text.strip() == text.strip()
    assert "change" not in table.tap("do", "key.fill").reply


@pytest.mark.parametrize("place", [MILL, Feature("0303", "note", "A long note. " * 38 + "End.")])
def test_a_place_shows_once_on_arrival_and_for_as_long_as_the_party_stays(place):
    table = Keeping(place).tap("touch", "", "0303")
    for text in filter(None, (place.text, place.aloud, place.gm)):
        assert (beside_the_map(table).count(text), text in table.shown("#arrival")) == (1, True)
    assert not table.press("#arrival-fold").page.select("#arrival .tg-passages")
    assert table.press("#arrival-fold").play("camp").page.select("#arrival .tg-passages")
    assert place.text in table.press("#arrival .tg-button").shown("#hex-page section")
    assert "change" not in table.tap("touch", "", "0304").reply  # its map only turns the page


def test_a_watch_shows_each_place_that_it_passed_once():
    places = MILL._replace(at="0308"), Feature("0307", "town", "Elm", aloud="Smoke rises.")
    region = replace(drawn(PLAIN), features=places)
    table = Walking(region=region, rules={"watch.map.hex_miles": "4"}).head("0301").march()
    assert table.place[0] == "0307"
    assert [beside_the_map(table).count(t) for t in ("Old mill", "A Ditto.", "Elm")] == [1, 1, 1]
    assert table.shown("#arrival").index("Smoke") < table.shown("#arrival").index("A wheel")


def test_a_released_note_is_edited_whole_and_keeps_its_secrecy():
    note = Feature("0303", "note", "A long note. " * 38 + "End.", secret=True)
    table = Keeping(note).tap("open", "map", "places:0303").button("Edit")
    assert table.shown("textarea[name='place.0303-note.text']") == note.text
    table.set("place.0303-note", aloud="One.\n\n<b>Two.</b>", gm="**Three.**")
    assert table.places == (note._replace(aloud="One.\n\n<b>Two.</b>", gm="**Three.**"),)
    shown = table.button("Done").page.select(".tg-passages p")
    assert [p.text for p in shown[1:]] == ["Read aloud One.", "<b>Two.</b>", "GM only Three."]


def test_what_is_read_aloud_goes_to_the_players_when_it_is_given_and_their_link_still_fits():
    dice = Random(0)
    long = " ".join(f"{dice.randbytes(20).hex()}." for _ in range(200))
    table = Keeping(MILL._replace(aloud=f"{long}\n\nA wheel turns.")).tap("touch", "", "0303")

    def link():
        return table.engine.players_link(table.stored, PAGE, [2000], 0)["link"]

    assert "wheel" not in repr(read_shown(link()))
    table.button("Read all").button("Give to the players")
    assert (len(link()) <= 2000, "A wheel turns." in repr(read_shown(link()))) == (True, True)
    assert "change" not in table.button("In the journal").reply


def test_one_box_finds_places_and_days_whatever_the_case_or_accents():
    table = Keeping(MILL._replace(gm="Zoë’s CAFÉ is below."), Feature("0101", "town", "Cafe Zoe"))
    table.set("note", text="We met zoe\u0308 at the Café.", secret="yes").tap("do", "note")
    hits = table.search("cafe ZOË").page.select(".tg-hits strong")
    assert [hit.text[:5] for hit in hits] == ["0101 ", "0303 ", "Day 1"]
    assert "A wheel turns." in table.button("0303").shown("#hex-page")
    assert table.page.select_one("#map")["data-follows"] == "0303"
    assert table.button("Back").button("Day 1").shown(".tg-story mark") == "zoe\u0308 Café."
    assert "Nothing has" in table.search("zoe's mill race").shown("#hits")
    assert table.button("Clear").page.select(".tg-note")


def test_the_search_reaches_all_of_a_long_journal_in_downtime():
    table = Table(game="downtime")
    notes = ["A Mew!", *["Rain."] * SEARCHED]
    table.journal = [
        json.dumps(
            {"game": "downtime", "day": n // 9 + 1, "events": [{"event": "noted", "text": t}]}
        )
        for n, t in enumerate(notes)
    ]
    table.tap("open", "journal").tap("set", "search.text", "mew")
    assert (table.reply["wanted"], table.page.select(".tg-hits li")) == (SEARCHED, [])
    assert "A Mew!" in table.press("#hits .tg-button").press(".tg-hits button").shown(".tg-story")


@pytest.mark.parametrize("game", ["hex", "watch"])
def test_play_asks_for_the_party_to_be_placed_and_that_takes_two_taps(game):
    table = Keeping(game=game, at="").button("Place the party").tap("touch", "", "0202")
    assert (table.campaign.bearings.at, table.desk["tab"]) == ("0202", "play")
    assert (bool(table.page.select("#play-main")), "Place the party" in table.html) == (True, False)


def test_a_step_and_a_stroke_carry_none_of_a_large_key():
    """As `places.js` asks, with the places left out of the text."""

    def sizes(keyed):
        frame = new_region(30, 30, "grassland").frame[-keyed:]
        table = Keeping(*(MILL._replace(at=at, gm="word " * 200) for at in frame), side=30)
        start, end = table.text.index('"features":[') + 12, table.text.rindex('],"areas":')
        stored = table.stored | {"text": table.text[:start] + table.text[end:], "named": "1"}
        land = table.page.select_one("#map")["data-land"]
        assert table.engine.page(stored, {}, [], 0)["lacksPlaces"]
        table.engine.page(stored | {"places": table.text[start:end]}, {}, [], 0)
        paint = [["open", "map", ""], ["set", "tool.tool", "land"], ["touch", "", "0505"]]
        for edits in ([["touch", "", "0303"]], paint):
            reply = table.engine.page(stored, {}, edits, 0, land)
            assert reply["samePlaces"]
            yield len(json.dumps(reply))

    (step, stroke), (keyed_step, keyed_stroke) = sizes(1), sizes(600)
    assert keyed_step <= step + 10
    assert keyed_stroke < stroke + 600 * 50  # a dot and a name each
