from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tallgrass.rules.hex.data import EncounterRow
from tallgrass.rules.hex.encounters import (
    KINDS,
    dice,
    disposition,
    kept_die,
    look_up,
    odds,
    on_route,
    row_chances,
)
from tallgrass.rules.overlay import with_house_rules
from tests.support import BOOK

CHART = BOOK.hex.charts.encounter


@st.composite
def charts(draw):
    least, most = draw(st.sampled_from([(1, 1), (1, 6), (1, 12), (1, 18), (2, 12), (3, 18)]))
    highs = sorted({most, *draw(st.lists(st.integers(least, most), max_size=5))})
    spans = zip([least - 1, *highs], highs, strict=False)
    return [EncounterRow(low + 1, high, "x", draw(st.sampled_from(KINDS))) for low, high in spans]


def kept_of(chart, rolls, prefers, marked=False):
    kinds = [on_route(look_up(chart, roll).kind, marked_route=marked) for roll in rolls]
    return [*zip(rolls, kinds, strict=True)][kept_die(rolls, kinds, prefers)]


@pytest.mark.parametrize(
    ("rolls", "prefers", "kept"),
    [([1, 4], "encounter", 4), ([5, 2], "encounter", 2), ([7, 1], "discovery", 1)],
)
def test_rolling_twice_keeps_the_result_sought_or_else_the_lower_die(rolls, prefers, kept):
    assert kept_of(CHART, rolls, prefers)[0] == kept


@settings(deadline=None, max_examples=40)
@given(charts(), st.sampled_from([None, *KINDS]), st.booleans())
def test_the_odds_match_every_throw_of_the_dice(chart, prefers, marked):
    count = chart[0].low
    totals = [sum(faces) for faces in product(range(1, chart[-1].high // count + 1), repeat=count)]
    ways = Counter()
    for rolls, times in Counter(product(totals, repeat=2 if prefers else 1)).items():
        ways[kept_of(chart, rolls, prefers, marked)[1]] += times
    expected = {kind: Fraction(ways[kind], ways.total()) for kind in KINDS}
    assert odds(chart, BOOK.tables, prefers, marked_route=marked) == expected


def test_2d6_is_a_bell_curve():
    rows = [EncounterRow(n, n, "x", "nothing") for n in range(2, 13)]
    assert dice(rows).name == "2d6"
    assert [chance * 36 for chance in row_chances(rows)] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize(("shade", "span"), [("darker", (1, 8)), ("lighter", (3, 10))])
def test_an_encounters_shade_sets_its_range_of_dispositions(shade, span):
    lowest, highest = (disposition(BOOK.hex, shade, roll) for roll in (1, 8))
    assert (lowest.low, highest.high) == span


def test_the_last_row_of_a_2d6_disposition_chart_takes_the_totals_past_it():
    charts = {"disposition": "2-3 Angry\n4-11 Wary\n12 Kind"}
    rules = with_house_rules(BOOK, [{"hex": {"charts": charts}}]).hex
    moods = [disposition(rules, "lighter", roll).text for roll in (2, 9, 10, 12)]
    assert moods == ["Wary", "Wary", "Kind", "Kind"]
