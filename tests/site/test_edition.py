"""A table's edition. `browser/test_edition.py` holds it against a real build."""

from collections import defaultdict
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup

from tallgrass.forms.address import read_query
from tallgrass.house.texts import is_chart, own_pair, own_rule, with_texts
from tallgrass.pages.catalog import plain_text
from tallgrass.pages.edition import Edition, Searched
from tallgrass.pages.renderer import resolve_links
from tallgrass.rules.book import OwnRule
from tallgrass.slices import finished
from tests.house.tables import random_table
from tests.site.drafting import FOLLOWING, LINKS, PRINTED, Draft
from tests.support import BOOK

FOREST = ("hex.terrain.forest", "4")
RAIN = OwnRule("hex/weather", "Rain slows you", "It costs *1* more.\n\nGM: hushhush")
ALONE = OwnRule("hex", "Bikes <b>", "{{ 1 }} [x](rule:hex/terrain) <img src=x>")


def made(table, *names, built=PRINTED, unseen=()):
    parts = defaultdict(dict)
    edition = Edition(built, table, Searched(defaultdict(dict), {}), "/", unseen)
    for name in names or FOLLOWING:
        finished(edition.page(FOLLOWING[name], "", lambda *at: parts[at[0]].update([at[1:]])))
    return parts


def html(book, section_id):
    soup = Draft(book).section(section_id).soup
    resolve_links(soup, FOLLOWING["hex/index.md"], LINKS, "/")
    return str(soup)


def section(section_id, *rules):
    return Draft(with_texts(BOOK, rules)).section(section_id)


def marks(soup):
    return [mark.text for mark in soup.select(":not(.tg-away) > mark")]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_a_rules_link_carries_all_that_makes_it_read_so_and_a_rule_left_alone_has_none(seed):
    table = with_texts(BOOK, tuple(r for r in random_table(seed).added if not is_chart(r[0])))
    parts = made(table, *[name for name in FOLLOWING if FOLLOWING[name].rules][seed::3])
    rules = parts["sections"].keys() & LINKS.rules.keys()
    assert len(parts["links"]) > 5
    for rule in rules:
        link = urlsplit(parts["links"].get(f"r/{rule}/", ""))
        carried = tuple(read_query(link.query or link.fragment))
        assert html(with_texts(BOOK, carried), rule) == html(table, rule), rule
        assert bool(carried) == bool(parts["sections"][rule])


def test_a_link_has_the_other_rules_that_change_its_rule_and_no_more():
    rules = [FOREST, ("hex.terrain.salt", "9"), ("hex.terrain.grassland", "5"), own_pair(RAIN)]
    links = made(with_texts(BOOK, (*rules, ("hex.cost.river", "2"))), "hex/movement.md")["links"]
    assert links["r/hex/rivers/"] == "r/hex/rivers/?hex.cost.river=2"
    assert links["r/hex/naturewalk/"] == "r/hex/naturewalk/?hex.terrain.grassland=5"  # its example
    assert "r/hex/hurry/" not in links


def test_a_rules_link_has_the_named_tables_of_its_own_charts_and_no_others():
    charts = ("hex.charts.encounter", "1-6 [Bugs]"), ("hex.charts.night_weather", "1-6 [Stars]")
    table = with_texts(BOOK, (*charts, ("table.Bugs", "1-6 Weedle"), ("table.Stars", "1-6 Vega")))
    link = made(table, "hex/encounters.md")["links"]["r/hex/encounter-roll/"]
    assert ("Weedle" in link, "Vega" in link) == (True, False)


def test_a_terrain_that_the_party_has_not_seen_is_on_the_page_and_in_nothing_that_is_copied():
    chart = ("hex.charts.weather.lava", "1-6 Cinders")
    table = with_texts(BOOK, (FOREST, ("hex.terrain.lava", "9"), chart))
    parts = made(
        table, *(f"hex/{n}.md" for n in ("movement", "lost", "encounters")), unseen=["lava"]
    )
    pages = BeautifulSoup("".join(filter(None, parts["sections"].values())), "html.parser")
    copied = f"{parts['links']} {[tag['data-text'] for tag in pages.select('[data-text]')]}"
    assert "Lava 9" in pages.text
    assert "Forest 4" in copied
    assert "lava" not in copied.lower()
    assert parts["links"]["r/hex/weather/"] == "r/hex/weather/"


def test_only_a_charts_own_rule_has_it_in_its_link():
    chart = ("hex.charts.encounter", "1-6 Mewtwo\n7-12 Nothing")
    parts = made(with_texts(BOOK, (chart,)), "hex/encounters.md", "hex/lost.md")
    assert "Mewtwo" in parts["sections"]["hex/rolling-twice"]
    assert [rule for rule, link in parts["links"].items() if "?" in link] == [
        "r/hex/encounter-roll/"
    ]


def test_only_what_changed_is_marked_and_the_fold_has_the_books_words():
    soup = section("hex/terrain", FOREST).soup
    assert marks(soup) == ["4"]
    assert plain_text(soup.select_one(".house summary")) == "Forest costs 4 (the book says 3)"
    assert "Forest · 3" in [line.text for line in soup.select(".tg-book p")]


def test_a_sentence_that_a_switch_turns_round_is_marked_and_kept_in_the_fold():
    _, soup, rule = section("hex/cave-foraging", ("hex.reading.no_cave_forage", "yes"))
    assert rule.summary == "You cannot hunt or forage in Caves."
    assert marks(soup)[0] == "cannot"
    assert "You can hunt or forage in Caves" in soup.select_one(".tg-book").text
    assert "You can hunt" not in " ".join(rule.lines)


def test_changed_dice_still_roll_as_a_whole():
    soup = section("hex/disposition", ("hex.disposition.lighter_bonus", "1")).soup
    assert soup.select_one(".tg-dice:has(mark)").text == "1d8+1"


def test_a_site_with_rules_of_its_own_keeps_them_under_a_tables():
    site = with_texts(BOOK, (FOREST, ("hex.cost.river", "2")))
    table = with_texts(site, (("hex.terrain.caves", "7"),))
    parts = made(table, "hex/movement.md", built=PRINTED.under(site))
    assert "Forest 4, Caves 7" in parts["previews"]["hex/terrain"]["summary"]
    assert parts["sections"]["hex/rivers"] is None
    assert parts["links"]["r/hex/terrain/"] == "r/hex/terrain/?hex.terrain.caves=7"


def test_own_rules_show_in_place_on_the_screen_and_in_search_as_text_and_without_asides():
    parts = made(with_texts(BOOK, (own_pair(RAIN), own_pair(ALONE))))
    sections = {name: html for name, html in parts["sections"].items() if html and " " not in name}
    assert [*sections] == ["hex/weather", "hex/", "hex/screen/"]
    assert all("It costs <em>1</em> more." in sections[n] for n in ("hex/weather", "hex/screen/"))
    for name in ("hex/", "hex/screen/"):
        assert "{{ 1 }} [x](rule:hex/terrain) &lt;img src=x&gt;" in sections[name]
    assert parts["entries"][RAIN.key]["passages"][0]["sentences"] == ["It costs 1 more."]
    assert parts["entries"][ALONE.key]["link"] == f"hex/#{ALONE.anchor}"
    assert ALONE.key in parts["links"][f"hex/#{ALONE.anchor}"]
    assert "hushhush" not in str(parts)


def test_an_own_rules_paragraphs_and_items_stay_apart_in_copied_text_and_in_search():
    note = RAIN._replace(text="It is *wet*.\n\nPack:\n- a coat\n    - a hood\n- boots")
    assert "It is wet. Pack: a coat; a hood; boots" in str(
        section("hex/weather", own_pair(note)).rule.lines
    )
    entry = made(with_texts(BOOK, (own_pair(note),)), "hex/encounters.md")["entries"][note.key]
    sentences = [text for passage in entry["passages"] for text in passage["sentences"]]
    assert sentences == ["It is wet.", "Pack:", "a coat", "a hood", "boots"]


@pytest.mark.slow
def test_every_other_reading_has_a_switch_and_one_that_is_adopted_shows_so():
    rules = [rule for name in FOLLOWING for rule in Draft(BOOK).rules(name)]
    boxes = [b for rule in rules for b in rule.notes("ruling") if "Other reading:" in b.text]
    switches = [box.select_one("[data-switch]") for box in boxes]
    assert len(boxes) > 50
    notes = tuple((s["data-switch"], s["data-on"]) for s in switches if own_rule(s["data-switch"]))
    assert len(with_texts(BOOK, notes).own) == len(notes)
    soup = section("hex/rivers", *notes).soup
    assert {switch["aria-checked"] for switch in soup.select("[data-switch]")} == {"true"}
    assert plain_text(soup.select_one(".ruling summary")) == "Flyers ignore rivers (set aside)"
    assert "flyers pay too.The calculators don't follow it." in soup.select_one(".tg-own").text
