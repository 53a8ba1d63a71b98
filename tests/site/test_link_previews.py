"""What a chat app reads from a link to any page. A rule's own link is in `test_permalinks.py`."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.rules.book import GAMES

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[2]
ADDRESS = "https://example.org/book/"
AWKWARD = 'Tom & "Jerry" > 1'


def head(site, address):
    return BeautifulSoup((site / address / "index.html").read_bytes(), "html.parser").head


def graph(site, address):
    tags = head(site, address).select("meta[property^='og:']")
    return {tag["property"].removeprefix("og:"): tag["content"] for tag in tags}


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """A copy of the handbook that knows its address, and has awkward words to escape."""
    folder = tmp_path_factory.mktemp("published")
    for name in ("docs", "overrides"):
        shutil.copytree(CHECKOUT / name, folder / name)
    shutil.copy(CHECKOUT / "mkdocs.yml", folder / "base.yml")
    (folder / "house-rules.toml").touch()
    (folder / "mkdocs.yml").write_text(
        f"INHERIT: base.yml\nsite_url: {ADDRESS}\nsite_name: '{AWKWARD}'\n", "utf-8"
    )
    (folder / "docs/about/speed.md").write_text(
        f"---\ndescription: '{AWKWARD} <b>'\n---\n# *{AWKWARD}*\n", "utf-8"
    )
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=folder, check=True)
    return folder / "site"


def test_every_page_has_a_preview_and_no_address_in_it(site):
    addresses = [path.parent.relative_to(site) for path in site.rglob("index.html")]
    previews = [graph(site, address) for address in addresses if address.parts[:1] != ("r",)]
    for tags in previews:
        assert set(tags) == {"type", "site_name", "title", "description"}
        assert all(tags.values())
    assert len(previews) > len(calculator_ids())


@pytest.mark.parametrize("tool", calculator_ids())
def test_a_calculators_preview_names_its_game_and_leaves_a_links_inputs_alone(published, tool):
    kind = find_calculator(tool)
    assert graph(published, f"tools/{tool}") == {
        "type": "article",
        "site_name": AWKWARD,
        "title": f"{kind.about.title} ({GAMES[kind.game]})",
        "description": kind.about.question,
    }
    assert head(published, f"tools/{tool}").select("[rel=canonical]") == []


@pytest.mark.parametrize(
    ("address", "title"),
    [
        ("", "Tall Grass"),
        ("hex/", "How to play hex travel"),
        ("hex/screen/", "GM screen (Hex travel)"),
    ],
)
def test_a_title_names_its_game_once(site, address, title):
    assert graph(site, address)["title"] == title


@pytest.mark.parametrize("address", ["", "tools/", "hex/movement/"])
def test_any_other_page_gives_its_address_when_that_is_known(published, address):
    assert graph(published, address)["url"] == ADDRESS + address
    assert head(published, address).select_one("[rel=canonical]")["href"] == ADDRESS + address


@pytest.mark.parametrize("address", ["campaign/", "view/"])
def test_a_page_whose_address_holds_data_names_no_other(published, address):
    assert "url" not in graph(published, address)
    assert head(published, address).select("[rel=canonical]") == []


def test_a_previews_words_are_escaped_once(published):
    tags = graph(published, "about/speed")
    assert (tags["title"], tags["description"]) == (AWKWARD, f"{AWKWARD} <b>")
