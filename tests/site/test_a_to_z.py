import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from mkdocs.exceptions import PluginError

from tallgrass.rules.book import GAMES
from tallgrass.site.vocabulary import VOCABULARY, read_vocabulary


@pytest.fixture(scope="module")
def index(site):
    page = (site / "a-z/index.html").read_text("utf-8")
    return BeautifulSoup(page, "html.parser").select_one(".tg-index")


@pytest.mark.parametrize(
    ("word", "rule"),
    [
        ("Compass", "hex/compass"),
        ("Rivers", "hex/rivers"),
        ("Night", "hex/night-travel"),
        ("Caves", "hex/cave-mouths"),
        ("Caves", "hex/cave-foraging"),
        ("Foraging", "hex/cave-foraging"),
        ("Lost", "watch/getting-lost"),
        ("Naturewalk", "hex/naturewalk"),
    ],
)
def test_a_rule_stands_under_its_key_words(index, word, rule):
    entries = index.select(f'h2#{word[0].lower()} + ul > li:has(a[data-rule="{rule}"])')
    assert any(entry.text.startswith(word) for entry in entries)


def test_every_rule_has_a_key_word_and_is_listed_with_its_game(site, index):
    rules = {rule["id"] for rule in json.loads((site / "rules.json").read_text("utf-8"))["rules"]}
    assert read_vocabulary(Path(__file__).parents[2] / "docs", rules).filed.keys() == rules
    listed = {(line.a["data-rule"], line.small.text) for line in index.select("li[data-game]")}
    assert listed == {(rule, GAMES[rule.partition("/")[0]]) for rule in rules}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('"hex/nowhere" = "Nowhere"', "names hex/nowhere, but no rule"),
        ('"hex/compass" = "Compass,"', "give hex/compass its words"),
        ('"hex/compass" = ["Compass"]', "give hex/compass its words"),
    ],
)
def test_a_wrong_filing_fails_the_build(tmp_path, line, message):
    (tmp_path / VOCABULARY).write_text(f"[terms]\n[filed]\n{line}")
    with pytest.raises(PluginError, match=message):
        read_vocabulary(tmp_path, {"hex/compass"})
