"""House rules reach the whole site."""

import json
import re
from pathlib import Path

from bs4 import BeautifulSoup

from tallgrass.rules.loading import load_rulebook
from tests.serving import contents
from tests.site.drafting import Draft
from tests.support import BOOK

CHECKOUT = Path(__file__).parents[2]


def article(site, page):
    return BeautifulSoup((site / page / "index.html").read_text("utf-8"), "html.parser").article


def forest_numbers(site):
    """Each number that follows the word Forest, in every page but the list of changes."""
    pages = [p for p in site.rglob("index.html") if p.parent.name != "house-rules"]
    soups = [BeautifulSoup(page.read_text("utf-8"), "html.parser") for page in pages]
    for books_version in (tag for soup in soups for tag in soup.select(".tg-book")):
        books_version.decompose()
    texts = (soup.get_text(" ") for soup in soups)
    costs = r"\bForest(?: costs)?\s+(\d+)"
    return {cost for text in texts for cost in re.findall(costs, text)}


def test_when_forest_costs_4_nothing_still_says_3(site, housed_site):
    assert forest_numbers(site) == {"3"}
    assert forest_numbers(housed_site) == {"4"}
    rules = json.loads((housed_site / "rules.json").read_bytes())
    assert rules["data"]["hex"]["terrain"]["forest"] == 4
    assert "Forest 4" in (housed_site / "r/hex/terrain/index.html").read_text("utf-8")


def test_changed_values_are_marked_and_listed(site, housed_site):
    marked = {tag.text for tag in article(housed_site, "hex/movement").select(".tg-housed")}
    assert marked >= {"4", "Tundra", "6", "You cannot do it on a mount."}
    assert not article(site, "hex/movement").select(".tg-housed")
    rows = article(housed_site, "about/house-rules").select("tbody tr")
    listed = {row.td.text: [cell.text for cell in row.select("td")[1:]] for row in rows}
    assert len(listed) == 6
    assert listed["hex.terrain.forest"] == ["4", "3"]
    assert listed["hex.terrain.tundra"] == ["6", "not set"]


def test_an_example_that_house_rules_bar_says_so(housed_site):
    assert "Your house rules bar this example" in article(housed_site, "hex/movement").text


def test_a_charts_text_stays_text(housed_site):
    for page in ("hex/encounters", "hex/screen", "about/house-rules", "about/your-own-handbook"):
        content = article(housed_site, page)
        assert "<img src=x> {{ 1 }} | *Aurora*" in content.text
        assert not content.select("img")


def test_every_example_in_the_commented_file_is_valid(tmp_path):
    text = (CHECKOUT / "house-rules.toml").read_text("utf-8")
    examples = text[text.index("##") :]
    (tmp_path / "on.toml").write_text(re.sub(r"(?m)^# ", "", examples), "utf-8")
    assert {"hex.terrain.tundra", "hex.charts.encounter"} < load_rulebook(
        tmp_path / "on.toml"
    ).changed


def test_the_guide_links_the_repository_when_the_build_knows_it():
    draft = Draft(BOOK)
    assert "github.com" not in draft.source("about/your-own-handbook.md")
    known = draft.source("about/your-own-handbook.md", repository="mira/tallgrass")
    assert "(https://github.com/mira/tallgrass)" in known


def test_a_build_has_the_tables_charts_and_none_of_the_gms_notes(housed_site):
    files = contents(housed_site)
    assert [name for name, text in files.items() if "hushhush" in text] == []
    assert {"rules.json", "hex/screen/index.html"} <= {n for n in files if "A trader" in files[n]}
