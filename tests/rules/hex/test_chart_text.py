import re
from random import Random

import pytest

from tallgrass.rules.charts.row_dice import rolled_text
from tallgrass.rules.charts.rows import LONGEST_CHART, ChartRow, EncounterRow
from tallgrass.rules.charts.text import read_chart, with_kind, write_chart
from tallgrass.rules.hex.encounters import KINDS, dice, row_chances
from tallgrass.rules.schema import DataError
from tests.support import BOOK

LAYOUTS = [
    "{}  {}",
    "{}\t{}",
    "{},{}",
    '"{}","{}"',
    "{}: {}",
    "{}. {}",
    "| {} | {} |",
    "{}\n{}",
    "{}   -   {}",
    "- **{}** {}",
]
TEXTS = [
    "Pidgey",
    "3 Zubat",
    "1d4+1 Pidgey",
    "Lost child",
    "Lost",
    "Nothing much",
    "Fog, then rain",
    "Flabébé",
]
AWKWARD = [
    "Lost: x",
    "Encounter: Lost",
    "a (lighter)",
    "(darker) a",
    "a | b",
    '"a"',
    "- 2 a",
    "d6",
    "7",
    ": a",
]


def rows_of(text, *, encounters=False):
    return [(row.low, row.high, row.text) for row in read_chart(text, encounters=encounters)]


def random_spans(random):
    least, most = random.choice([(1, 4), (1, 12), (1, 100), (2, 12), (3, 18)])
    highs = sorted({most, *(random.randint(least, most) for _ in range(random.randint(0, 8)))})
    return [(low + 1, high) for low, high in zip([least - 1, *highs], highs, strict=False)]


def pasted(random):
    """Some rows, and one of the ways in which a GM may have them."""
    rows = [(*span, random.choice(TEXTS)) for span in random_spans(random)]
    layout, dash, width = (
        random.choice(LAYOUTS),
        random.choice(["-", "\u2013", "\u2014", " - ", " to "]),
        random.choice([1, 2]),
    )
    name = f"{rows[0][0]}d{rows[-1][1] // rows[0][0]}"
    lines = random.choice(
        [[], ["Route 1", ""], [f"{name} Result"], ["| Roll | What |", "|:--|--|"]]
    )
    for low, high, text in rows:
        ends = (f"{n:0{width}}"[-2:] if width == 2 else str(n) for n in sorted({low, high}))
        lines += [layout.format(dash.join(ends), text), *[""] * random.randint(0, 1)]
    return rows, "\n".join(lines).replace("\n", random.choice(["\n", "\r\n"]))


def test_every_way_of_pasting_gives_the_same_rows():
    for seed in range(500):
        rows, text = pasted(Random(seed))
        assert rows_of(text) == rows, text


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1-3 A flock of\nPidgey\n4 Rain", [(1, 3, "A flock of Pidgey"), (4, 4, "Rain")]),
        ("20 things to see\nd2\n1 a\n2 b", [(1, 1, "a"), (2, 2, "b")]),
        ("d2 Sky\n1 a\nd2 Sky\n2 b", [(1, 1, "a"), (2, 2, "b")]),
        ("\ufeff1\u00a0a\t\tb\n2 | c | d", [(1, 1, "a, b"), (2, 2, "c, d")]),
        ("Roll;Result\n1;a\n2;b;", [(1, 1, "a"), (2, 2, "b")]),
        ('1\t"Rain,\nthen fog"\n2\tb', [(1, 1, "Rain, then fog"), (2, 2, "b")]),
        ("d%\n01-95 a\n96-00 b", [(1, 95, "a"), (96, 100, "b")]),
    ],
)
def test_wraps_titles_and_columns(text, rows):
    assert rows_of(text) == rows


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Lost", ("lost", "darker", "Lost")),
        ("LOST! Roll Survival", ("lost", "darker", "LOST! Roll Survival")),
        ("Lost child", ("encounter", "darker", "Lost child")),
        ("Lost-looking Psyduck", ("encounter", "darker", "Lost-looking Psyduck")),
        ("Nothing happens", ("nothing", "darker", "Nothing happens")),
        ("Discovery: a shrine", ("discovery", "darker", "a shrine")),
        ("Encounter: Nothing but Zubat", ("encounter", "darker", "Nothing but Zubat")),
        ("Pidgey (Lighter) at play", ("encounter", "lighter", "Pidgey at play")),
    ],
)
def test_a_rows_words_give_its_kind_and_shade(text, meaning):
    (row,) = read_chart(f"1-6 {text}", encounters=True)
    assert (row.kind, row.shade, row.text) == meaning
    assert read_chart(f"1-6 {text}", encounters=False) == (ChartRow(1, 6, text),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Line 1: no row"),
        ("Title\n\n1 a\n3 b", "Line 4: there is a gap: no row covers a roll of 2"),
        ("1-3 a\n3-4 b", "Line 2: it overlaps"),
        ("1 a\n4-2 b", "Line 2: the range runs backwards"),
        ("2-11 a\n12-3 b", "Line 2: the range runs backwards"),
        ("2-8 a", "Line 1: there is a gap: no row covers a roll of 1"),
        ("2d6\n1-12 a", "Line 2: 2d6 gives 2 to 12, not 1"),
        ("d20\n1-12 a", "Line 2: there is a gap after it"),
        ("d6\n1-5 a\n6-7 b", "Line 3: d6 gives 1 to 6, not 7"),
        ("11d6\n11-66 a", "Line 1: a chart takes one die"),
        ("1 a\n2", "Line 2: the row has a roll but no text"),
        ("1-5 a\n6+ b", "Line 2: these rolls fit several dice"),
        ("|1|a|\n|two|b|", "Line 2: start the row with a roll"),
        ("1 101d6 Zubat", "Line 1: a roll in a row's text takes 1 to 100 dice"),
        ("1 d4 d4 d4 d4 d4", "Line 1: a row's text can hold at most 4 rolls"),
        pytest.param("1 " + "a" * 201, "Line 1: a row's text can have at most 200", id="row"),
        pytest.param("1 a\n" * 201, "Line 201: a chart can have at most 200 rows", id="rows"),
        pytest.param(" " * 50_001, "A chart can have at most 50,000 characters", id="size"),
    ],
)
def test_a_bad_chart_is_refused_at_its_line(text, message):
    with pytest.raises(DataError) as refusal:
        read_chart(text, encounters=True)
    assert refusal.value.problem.startswith(message)


def test_a_numbered_list_may_be_as_long_as_the_limit():
    text = "".join(f"{n}. a\n" for n in range(1, 201))
    assert dice(read_chart(text, encounters=True)).name == "d200"


def test_what_is_written_reads_back_the_same():
    random = Random(0)
    charts = list(BOOK.hex.charts.by_key().values())
    for _ in range(300):
        spans = [(*span, random.choice(TEXTS + AWKWARD)) for span in random_spans(random)]
        shades = ("darker", "lighter")
        charts.append(tuple(ChartRow(*span) for span in spans))
        charts.append(
            tuple(
                EncounterRow(*span, random.choice(KINDS), random.choice(shades)) for span in spans
            )
        )
    for rows in charts:
        assert read_chart(write_chart(rows), encounters=isinstance(rows[0], EncounterRow)) == rows


def test_any_row_can_take_any_kind_and_no_other_row_changes():
    for seed in range(300):
        random = Random(seed)
        text = pasted(random)[1]
        rows = list(read_chart(text, encounters=True))
        at, kind, shade = (
            random.randrange(len(rows)),
            random.choice(KINDS),
            random.choice(["darker", "lighter"]),
        )
        rows[at] = EncounterRow(rows[at].low, rows[at].high, rows[at].text, kind, shade)
        assert list(read_chart(with_kind(text, at, kind, shade), encounters=True)) == rows


def test_changing_a_kind_leaves_the_other_lines_as_typed():
    text = "Woods\r\n\r\n| 01 |  a  |\r\n| 02 | {} |\r\n| 03|c\r\n"
    assert with_kind(text.format("b"), 1, "discovery") == text.format("Discovery: b")


def is_chart_or_message(text):
    try:
        rows = read_chart(text, encounters=True)
    except DataError as error:
        return bool(re.match(r"Line \d+: ", error.problem))
    return sum(row_chances(rows)) == 1 and read_chart(write_chart(rows), encounters=True) == rows


PIECES = [
    *'019 \t\n\r|,;:.-"*(d%+²٣\u2013\u2028\u0130\u017f\0',
    "00",
    "2d6",
    "Lost",
    "(lighter)",
    "Nothing:",
    "9" * 30,
]


def test_any_text_gives_a_chart_or_a_message():
    for seed in range(3000):
        random = Random(seed)
        text = pasted(random)[1]
        for _ in range(random.randint(1, 5)):
            at = random.randint(0, len(text))
            text = text[:at] + random.choice(PIECES) + text[at + random.randint(0, 3) :]
        assert is_chart_or_message(text), repr(text)


def test_so_does_the_longest_run_of_any_one_thing():
    for piece in PIECES:
        for start in ("", "1", "1 a\n"):
            assert is_chart_or_message((start + piece * LONGEST_CHART)[: LONGEST_CHART - 1] + "x")


@pytest.mark.parametrize(
    ("text", "rolled"),
    [
        ("1d4+1 Pidgey and d6 Zubat", "4 Pidgey and 3 Zubat"),
        ("2D4 - 1 eggs", "2 eggs"),
        ("1d4+1d6", "3+3"),
        ("1d6x10 coins, d% gems", "3x10 coins, 3 gems"),
        ("Cave D4, an old4 3d map", "Cave D4, an old4 3d map"),
    ],
)
def test_dice_in_a_row_become_numbers(text, rolled):
    assert rolled_text(text, lambda *_: 3) == rolled


@pytest.mark.parametrize("text", ["1-8 A\n9 B\n0 C", "d10\n1-8 A\n9-0 C"])
def test_a_last_0_is_a_d10s_10(text):
    assert read_chart(text, encounters=False)[-1].high == 10


def test_two_halves_side_by_side_are_refused_rather_than_read_as_one():
    with pytest.raises(DataError, match="Line 1: a second row stands beside it"):
        read_chart("1\ta\t3\tc\n2\tb\t4\td", encounters=False)
