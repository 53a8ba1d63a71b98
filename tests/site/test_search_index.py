import json
from pathlib import Path

import pytest
from mkdocs.exceptions import PluginError

from tallgrass.pages.passages import passages_of
from tallgrass.site.vocabulary import QUESTIONS, read_questions
from tests.site.drafting import rule_of

PAGE = """## One { #one }

It costs 2. It is “dear.” Pay it.

| Size | Cost |
| --- | --- |
| Huge | 5 |

!!! ruling "Ours"
    Fly free.

    Other reading: pay.

!!! gm "Theirs"
    Ask.
"""


@pytest.fixture
def rule():
    return rule_of(PAGE)


def test_a_box_is_quoted_apart_from_its_rule_and_linked_by_its_own_id(rule):
    own, ruling, call = passages_of(rule, {0: ["Cost?"], 1: ["Flying?"]})
    assert own.sentences == ["It costs 2.", "It is “dear.”", "Pay it.", "Size: Huge · Cost: 5"]
    assert (own.badges, own.questions) == ([], ["Cost?"])
    assert (ruling.title, ruling.sentences, ruling.questions) == (
        "Ours",
        ["Fly free."],
        ["Flying?"],
    )
    assert (ruling.url, ruling.badges) == ("hex/page/#one--ruling", [("ruling", "Ruling")])
    assert (call.url, call.badges) == ("hex/page/#one--gm", [("gm", "GM's call")])


def test_the_questions_of_a_box_that_house_rules_took_away_still_find_the_rule(rule):
    assert passages_of(rule, {3: ["Gone?"]})[0].questions == ["Gone?"]


def test_every_box_that_has_questions_is_there(site):
    rules = json.loads((site / "rules.json").read_text("utf-8"))["rules"]
    boxes = {rule["id"]: len(rule["boxes"]) for rule in rules}
    questions = read_questions(Path(__file__).parents[2] / "docs", boxes)
    assert [rule for rule, asked in questions.items() if max(asked) > boxes[rule]] == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "hex/compass has no questions"),
        ('compass = " "', "give compass its questions"),
        ('compass = ["Why?"]', "give compass its questions"),
        ('nowhere--1 = "Why?"', "names hex/nowhere, but no rule"),
    ],
)
def test_a_rule_without_questions_fails_the_build(tmp_path, text, message):
    (tmp_path / QUESTIONS).mkdir()
    (tmp_path / QUESTIONS / "hex.toml").write_text(text)
    with pytest.raises(PluginError, match=message):
        read_questions(tmp_path, {"hex/compass"})
