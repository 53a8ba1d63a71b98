"""What must hold for every calculator, on inputs drawn from its own declaration."""

import json
import re
from fractions import Fraction
from functools import cache

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.forms.address import read_query, shared_pairs, suffix
from tallgrass.forms.fields import Choice, Flag, Number, Repeated
from tallgrass.forms.rolls import Rolls
from tallgrass.forms.rows import Rows
from tallgrass.notation import write_number
from tallgrass.render.calculator import markup, parts
from tallgrass.render.links import Links
from tallgrass.render.text import answer_json, answer_text
from tests.campaign.table import LINKS
from tests.support import BOOK

pytestmark = pytest.mark.parametrize(
    "kind", list(map(find_calculator, calculator_ids())), ids=calculator_ids()
)

HOSTILE = "<img src=x>"


def good_text(field):
    if isinstance(field, Rows):
        return good_pairs(field.kind).map(lambda pairs: field.kind(BOOK, pairs).written())
    if isinstance(field, Rolls):
        return st.from_regex(r"((9|1[0-9]):)?[4-9]", fullmatch=True)
    if isinstance(field, Repeated):
        return good_text(field.item)
    if isinstance(field, Flag):
        return st.sampled_from(["yes", "no"])
    if isinstance(field, Choice):
        return st.sampled_from([chip.value for chip in field.chips(BOOK)])
    if isinstance(field, Number):
        low, high = field.bounds(BOOK)
        per = 2 if field.fractions else 1
        usual = [Fraction(n, per) for n in range(-20, 41) if low <= Fraction(n, per) <= high]
        return st.sampled_from([*usual, low, high]).map(write_number)
    return st.sampled_from(["Ash", "Type: Null", "Nidoran♀", HOSTILE])


@cache
def good_pairs(kind):
    """Each input alone is allowed. Together they may still break a rule."""
    inputs = []
    for name, field in kind.fields.items():
        least = int(name in getattr(kind, "required", ()))
        most = min(field.most, 5) if field.repeats else 1
        pair = st.tuples(st.just(name), good_text(field))
        inputs.append(st.lists(pair, min_size=least, max_size=most))
    return st.tuples(*inputs).map(lambda lists: [pair for pairs in lists for pair in pairs])


@pytest.fixture(scope="module")
def rules(site):
    return {rule["id"]: rule for rule in json.loads((site / "rules.json").read_bytes())["rules"]}


def drawn(calculator, answer, rules):
    links = Links("", {rule_id: (rule["title"], rule["url"]) for rule_id, rule in rules.items()})
    opened = next(((n, 0) for n, f in calculator.fields.items() if isinstance(f, Rows)), None)
    advice = calculator.advice() if answer else ()
    return markup(list(parts(calculator, answer, advice, links, opened).values()))


def test_main_and_quiet_name_its_own_inputs_and_figures(kind):
    assert set() < {*kind.about.main.split()} <= kind.fields.keys()
    assert {*kind.about.quiet.split()} <= {f.name for f in kind(BOOK, []).solve().figures}


def test_no_tile_repeats_the_examples_headline(kind):
    calculator = kind(BOOK, read_query(kind.about.example))
    answer = calculator.solve()
    result = BeautifulSoup(markup(parts(calculator, answer, (), LINKS)["result"]), "html.parser")
    tiles = result.select(".tg-figures > :not([hidden]) data")
    said = [
        (tile["data-figure"], tile.text, answer.headline)
        for tile in tiles
        if tile.text in ("Yes", "No")
        or re.search(rf"(?<![\w.]){re.escape(tile.text)}(?![\w%]|\.\d)", answer.headline, re.I)
    ]
    # 12 miles a Watch are not the headline's 12 hours.
    assert [tile for tile in said if tile[:2] != ("miles_per_watch", "12")] == []


def test_its_example_is_no_warning(kind):
    assert kind(BOOK, read_query(kind.about.example)).solve().tone != "warn"


def test_it_answers_with_every_input_left_out(kind):
    assert kind(BOOK, []).solve().headline


@given(data=st.data())
def test_each_step_cites_a_rule_that_carries_the_ruling_or_call_it_rests_on(kind, rules, data):
    calculator = kind(BOOK, data.draw(good_pairs(kind)))
    answer = calculator.solve()
    assert HOSTILE not in drawn(calculator, answer, rules)
    if answer:
        assert answer.headline in answer_text(answer, ())
        steps = json.loads(answer_json(answer, ()))["steps"]
        assert steps
        for step in steps:
            boxes = [box["kind"] for box in rules[step["rule"]]["boxes"]]
            assert step["basis"] in ["game", *boxes], step


@pytest.mark.slow
@given(data=st.data())
def test_the_shared_address_has_an_input_and_gives_the_same_figures(kind, data):
    calculator = kind(BOOK, data.draw(good_pairs(kind)))
    answer = calculator.solve()
    shared = read_query(suffix(shared_pairs(calculator))[1:])
    assert shared
    again = kind(BOOK, shared).solve()
    assert (again and again.figures) == (answer and answer.figures)


@given(
    data=st.data(), junk=st.sampled_from([HOSTILE, "1e999", "nan", "1/0", "9" * 5000, "-9999999"])
)
def test_bad_text_is_refused_beside_its_field_and_the_other_inputs_stay(kind, rules, data, junk):
    typed = [n for n, f in kind.fields.items() if isinstance(f, Number | Choice | Flag | Repeated)]
    name = data.draw(st.sampled_from(typed))
    others = [pair for pair in read_query(kind.about.example) if pair[0] != name]
    calculator = kind(BOOK, [*others, (name, junk)])
    assert calculator.solve() is None
    assert [problem.name for problem in calculator.problems] == [name]
    assert set(others) <= set(calculator.pairs())
    html = drawn(calculator, None, rules)
    assert 'role="alert"' in html
    assert HOSTILE not in html
