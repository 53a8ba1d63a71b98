import json
from functools import cache
from itertools import takewhile
from pathlib import Path
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup

from tallgrass.rules.book import GAMES
from tallgrass.site.checks import PUBLISHED, published_ids
from tests.serving import build

DOCS = Path(__file__).parents[2] / "docs"

HOUSE_RULES = """
hex.terrain.forest = 4
downtime.day.spans = ['"Dawn" <b>& after</b>', "Day", "Dusk", "Night"]
"""


def rules_in(site):
    return json.loads((site / "rules.json").read_text("utf-8"))["rules"]


def read(path):
    return BeautifulSoup((path / "index.html").read_text("utf-8"), "html.parser")


def graph(page):
    return {tag["property"]: tag["content"] for tag in page.select("meta[property]")}


@pytest.fixture(scope="module")
def housed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("housed")
    (folder / "rules.toml").write_text(HOUSE_RULES, "utf-8")
    options = ["--house-rules", folder / "rules.toml", "--site-url", "https://example.org/book"]
    return build(folder / "site", *options)


def test_every_rule_has_a_page_that_previews_it_and_leads_to_it(site):
    rules = rules_in(site)
    assert {rule["id"].partition("/")[0] for rule in rules} == set(GAMES)
    for rule in rules:
        address = f"r/{rule['id']}/"
        page = read(site / address)
        tags = graph(page)
        assert tags["og:title"] == f"{rule['title']} ({GAMES[rule['id'].partition('/')[0]]})"
        assert tags["og:description"].startswith(rule["summary"])
        assert "og:url" not in tags
        assert page.select_one("[http-equiv=refresh]")["content"] == f"0; url={page.a['href']}"
        assert urljoin(f"/any/path/{address}", page.a["href"]) == f"/any/path/{rule['url']}"


def test_every_box_of_every_rule_goes_wherever_its_summary_goes(site):
    (previews,) = (json.loads(path.read_bytes()) for path in site.rglob("preview/rules.json"))
    seen, page_at = 0, cache(read)
    for rule in rules_in(site):
        address, _, anchor = rule["url"].partition("#")
        head = page_at(site / address).find(id=anchor).parent
        under = takewhile(lambda tag: not tag.select(".tg-copy"), head.find_next_siblings())
        boxes = [tag for tag in under if tag.css.match(".ruling, .gm, .elsewhere")]
        permalink = read(site / "r" / rule["id"])
        in_full = [
            head.select_one("[data-caption=Text]")["data-text"],
            permalink.body.text,
            " ".join(text for box in rule["boxes"] for text in box.values()),
        ]
        in_brief = [
            graph(permalink)["og:description"],
            " ".join(text for box in previews[rule["id"]]["boxes"] for text in box.values()),
        ]
        for box in boxes:
            label = box.select_one(".tg-badge").extract().text
            title, text, *more = (" ".join(p.text.split()) for p in box.select("summary, p"))
            for copy in in_full + in_brief:
                assert all(words in copy for words in (label, title, text)), rule["id"]
            assert all(words in copy for words in more for copy in in_full), rule["id"]
        assert len(rule["boxes"]) == len(boxes)
        seen += len(boxes)
    assert seen > 70


def test_a_mark_in_a_summary_survives_as_plain_text(site):
    summaries = {rule["id"]: rule["summary"] for rule in rules_in(site)}
    assert summaries["hex/cave-foraging"].endswith("do it at night. Not on a mount (Ruling).")


def test_every_rule_is_listed_as_published(site):
    unlisted = sorted({rule["id"] for rule in rules_in(site)} - set(published_ids(DOCS)))
    assert not unlisted, "\n".join([f"Add these lines to docs/{PUBLISHED}:", *unlisted])


def test_a_heading_holds_only_the_rules_title(site):
    assert read(site / "hex/movement").select_one("#naturewalk").text == "Naturewalk"


@pytest.mark.slow
def test_a_known_site_address_is_given_to_chat_apps(housed):
    tags = graph(read(housed / "r/hex/naturewalk"))
    assert tags["og:url"] == "https://example.org/book/r/hex/naturewalk/"


@pytest.mark.slow
def test_a_summary_that_house_rules_change_previews_as_plain_text(housed):
    assert "Forest 4, Caves 3" in graph(read(housed / "r/hex/terrain"))["og:description"]
    assert "House rule: " in graph(read(housed / "r/hex/terrain"))["og:description"]
    assert "House rule: " not in graph(read(housed / "r/hex/rivers"))["og:description"]
    page = read(housed / "r/downtime/day-clock")
    assert '"Dawn" <b>& after</b>, Day' in graph(page)["og:description"]
    assert page.b is None


@pytest.mark.slow
def test_the_gm_screen_follows_house_rules(housed):
    (forest, *_) = read(housed / "hex/screen").select("tr:has([data-icon=forest])")
    assert forest.text.split() == ["Forest", "4"]
