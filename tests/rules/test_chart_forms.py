"""Tables as they are found: each is read with its exact odds, or refused with its cause."""

import csv
import io
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tallgrass.rules.charts.notes import told_part
from tallgrass.rules.charts.reader.found import find_charts
from tallgrass.rules.charts.rows import dice, row_chances
from tallgrass.rules.charts.text import read_chart, with_kind, wordless, write_chart
from tallgrass.rules.hex.areas import area_chart
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Area
from tallgrass.rules.schema import DataError


def odds(rows, of=lambda row: row.text):
    total = Counter()
    for row, chance in zip(rows, row_chances(rows), strict=True):
        total[of(row)] += chance
    return dict(total)


def brief(rows):
    """The dice, then each row's chance and text, with its kind if it is no Encounter."""
    told = odds(rows, lambda row: row.text + f" <{row.kind}>" * (row.kind != "encounter"))
    return "; ".join([dice(rows).name, *(f"{chance} {text}" for text, chance in told.items())])


def read(text):
    return brief(read_chart(text, encounters=True))


HALVES = "1/2 Zubat; 1/2 Onix"
ROUTE = "d10; 7/10 Sentret, level 2-4; 3/10 Mr. Mime, level 3"
FORMS = {
    "Route 1 encounters\nZubat\nOnix": f"d2; {HALVES}",
    "Route 1\nZubat\nOnix\n\nSource: a wiki": f"d2; {HALVES}",
    "Encounter\nZubat\nOnix": f"d2; {HALVES}",
    "Encounter Table\nName\nZubat\nOnix": f"d2; {HALVES}",
    "**Old Quarry**\nZubat\nOnix": f"d2; {HALVES}",
    "OLD QUARRY\nZubat\nOnix": f"d2; {HALVES}",
    "Dave — Today at 8:14 PM\nZubat\nOnix": f"d2; {HALVES}",
    "Night Encounters\nZubat\nOnix": f"d2; {HALVES}",
    "Route Encounters\nZubat 75%\nOnix 25%": "d4; 3/4 Zubat; 1/4 Onix",
    "Zubat\n    Onix": f"d2; {HALVES}",
    "**Zubat**\n**Onix**": f"d2; {HALVES}",
    "- [ ] Zubat\n- [x] Onix": f"d2; {HALVES}",
    "> 1-3: Zubat\n> 4-6: Onix": f"d6; {HALVES}",
    "Zubat 3/4\nOnix 1 in 4": "d4; 3/4 Zubat; 1/4 Onix",
    "Zubat ~75%\nOnix 25 percent": "d4; 3/4 Zubat; 1/4 Onix",
    "Zubat, levels 2/4\nOnix, level: 3/5": "d2; 1/2 Zubat, levels 2/4; 1/2 Onix, level: 3/5",
    "Common (75%): Zubat\nRare (25%): Onix": "d4; 3/4 Common: Zubat; 1/4 Rare: Onix",
    "Zubat 99%\n\nOnix 1%": "d100; 99/100 Zubat; 1/100 Onix",
    "Slot\tName\tRate\tCumulative\n0\tZubat\t50%\t50%\n1\tOnix\t50%\t100%": f"d2; {HALVES}",
    "Name\tTime\tRate\nZubat\tDay\t50%\nOnix\tAny\t50%": "d2; 1/2 Zubat, Day; 1/2 Onix, Any",
    "Mt. Moon (d2)\nZubat\nOnix": f"d2; {HALVES}",
    "Dark Cave:\nZubat\nOnix": f"d2; {HALVES}",
    "- Dark Cave\n- Onix": "d2; 1/2 Dark Cave; 1/2 Onix",
    "A picnic table\nOnix": "d2; 1/2 A picnic table; 1/2 Onix",
    "Wild Pokémon\nTrainer": "d2; 1/2 Wild Pokémon; 1/2 Trainer",
    "No encounter\nOnix": "d2; 1/2 No encounter <nothing>; 1/2 Onix",
    "Onix\nNo encounter": "d2; 1/2 Onix; 1/2 No encounter <nothing>",
    "d20\n<11 Zubat\n>10 Onix": f"d20; {HALVES}",
    "d2\tResult\tCR\n1\tZubat\t1\n2\tOnix\t—": "d2; 1/2 Zubat, 1; 1/2 Onix",
    "Name\tLevels\tRate\nOnix\t2, 4-5, 9\t100%": "d1; 1 Onix, level 2/4-5/9",
    "1. Viridian Forest\n2d6\tResult\n2-6\tWeedle\n7-12\tPidgey": "2d6; 5/12 Weedle; 7/12 Pidgey",
    "1. Route 1\nd2\n1 Zubat\n2 Onix": f"d2; {HALVES}",
    "From\tTo\tResult\n1\t1\tZubat\n2\t6\tOnix": "d6; 1/6 Zubat; 5/6 Onix",
    "1\t3\tZubat\n4\t6\tOnix": f"d6; {HALVES}",
    "Min Max Result\n1 3 Zubat\n4 6 Onix": f"d6; {HALVES}",
    "Result,From,To\nZubat,1,3\nOnix,4,6": f"d6; {HALVES}",
    "1 Zubat\n2 Zubat\n3, 4 Onix": f"d4; {HALVES}",
    "1, 2 Zubat\n3 or 4 Onix": f"d4; {HALVES}",
    "d4,Result\n1-2,Zubat\n3,4,Onix": f"d4; {HALVES}",
    "1, 3 Zubat\n2, 4 Onix": "d2; 1/2 3 Zubat; 1/2 4 Onix",
    "2d6\n2, 12 Mew\n3-11 Onix": "2d6; 1/18 Mew; 17/18 Onix",
    "d12\n12+ Mew\n2-11 Onix\n1 or less Mew": "d12; 1/6 Mew; 5/6 Onix",
    "Zubat 1-3\nOnix 4-6": f"d6; {HALVES}",
    "Pokémon\tRoll\nZubat\t1-3\nOnix\t4-6": f"d6; {HALVES}",
    "d8+d12\n2-10 Pidgey\n11+ Onix": "d8+d12; 11/24 Pidgey; 13/24 Onix",
    "2d10\n2-10 Pidgey\n11-20 Onix": "2d10; 9/20 Pidgey; 11/20 Onix",
    "d66\n11-36 Zubat\n41-66 Onix": f"d66; {HALVES}",
    "d66\n1-33 Zubat\n34-66 Onix": f"1d66; {HALVES}",
    "55% Pidgey\n45% Nothing": "d20; 11/20 Pidgey; 9/20 Nothing <nothing>",
    "Pidgey, 3\nNothing, 1": "d4; 3/4 Pidgey; 1/4 Nothing <nothing>",
    "Pidgey\nRattata\nNothing": "d3; 1/3 Pidgey; 1/3 Rattata; 1/3 Nothing <nothing>",
    "Weight Result\n3 Zubat\n3 Onix": f"d2; {HALVES}",
    "d2\tResult\tChance\n1\tZubat\t50%\n2\tOnix\t50%": f"d2; {HALVES}",
    "Rain (x0.75)\nSun (x1)": "d2; 1/2 Rain (x0.75); 1/2 Sun (x1)",
    "3x Zubat\n3x Onix": f"d2; {HALVES}",
    "Zubat (20%)\nOnix (20%)": f"d2; {HALVES}",
    "Zubat;12,5%\nOnix;87,5%": "d8; 1/8 Zubat; 7/8 Onix",
    "Caves:\n- Zubat\n- Onix": f"d2; {HALVES}",
    "d4\nZubat\nZubat\nOnix\nOnix": f"d4; {HALVES}",
    "1. Zubat 90%\n2. Onix 10%": "d10; 9/10 Zubat; 1/10 Onix",
    "#\tPokémon\tRate\n1\tZubat\t90%\n2\tOnix\t10%": "d10; 9/10 Zubat; 1/10 Onix",
    "d2\tKind\tResult\n1\tLost\tFog\n2\tEncounter\tOnix": "d2; 1/2 Fog <lost>; 1/2 Onix",
    "d2\tEncounter\tNotes\n1\t\t\n2\tOnix\tshy": "d2; 1/2 Nothing <nothing>; 1/2 Onix, shy",
    "1 **Lost**\n2 [Caterpie](https://example.org)\n3 Onix[1]": (
        "d3; 1/3 Lost <lost>; 1/3 Caterpie; 1/3 Onix"
    ),
    "1 Roll again on 1d6\n2 A wild [Forest Pokémon]": (
        "d2; 1/2 Roll again on 1d6; 1/2 A wild [Forest Pokémon]"
    ),
    "Pokémon\tLevels\tRate\nSentret\t2-4\t70%\nMr. Mime\t3\t30%": ROUTE,
    "Pokémon   Levels  Rate\nSentret  2-4     70%\nMr. Mime   3     30%": ROUTE,
    # From a PDF, a web page, a spreadsheet with a margin and a sum, Reddit and Bulbapedia
    "Table 3: Route 29\nPokémon Levels Rate\nSentret 2–4 70%\nMr. Mime 3 30%": ROUTE,
    "Pokémon\nLevels\nRate\nSentret\n2-4\n70%\nMr. Mime\n3\n30%": ROUTE,
    "\tRoute 29\t\t\t\r\n\tName\tMin level\tMax level\tChance\r\n\tSentret\t2\t4\t70.00%\r\n"
    "\tMr. Mime\t3\t3\t30.00%\r\n\tTotal\t\t\t100.00%\r\n": ROUTE,
    "**Route 29**\n\n|**Pokémon**|Lv.|%|\n|:-|:-|:-|\n|Sentret|2\\-4|70|\n|Mr. Mime|3|30|": (ROUTE),
    "Pokémon\tGames\tLocation\tLevels\tRate\nSentret\tSentret\nG\tS\tC\t\n"
    "Grass\tGrass\n2, 3, 4\t70%\n"
    "\tMr. Mime\nG\tS\tC\t\nGrass\tGrass\n3\t30%\nA colored background means that…": ROUTE,
}


@pytest.mark.parametrize("text", FORMS)
def test_each_form_gives_its_odds(text):
    assert read(text) == FORMS[text]
    rows = read_chart(text, encounters=True)
    assert read_chart(write_chart(rows), encounters=True) == rows
    assert row_chances(wordless(rows, lambda _: "")) == row_chances(rows)


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("nothing", ["No encounter", "No encounters today", "None", "none.", "—", "-", "N/A"]),
        ("lost", ["You get lost", "The party is lost!", "Get lost", "You’re lost in the fog"]),
        ("lost", ["You lose your way", "The party becomes hopelessly lost (GM: north)"]),
        ("encounter", ["Encounter: A lost child", "Nosepass", "Noctowl"]),
    ],
)
def test_plain_words_give_a_kind_and_no_doubt(kind, texts):
    for text in texts:
        (chart,) = find_charts(f"1 {text}\n2 Onix", encounters=True)
        assert (chart.rows[0].kind, chart.doubts) == (kind, ()), text


@pytest.mark.parametrize("text", ["Lost child", "You lost a shoe", "All quiet", "A wrong turn"])
def test_a_row_that_might_be_lost_or_nothing_is_pointed_out(text):
    (chart,) = find_charts(f"1 Onix\n2 {text}", encounters=True)
    assert (chart.rows[1].kind, chart.doubts) == ("encounter", (1,))


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("A hiker\n1 Zubat\n2 Onix", "Not read as a row: “A hiker”."),
        ("1. Zubat 60%\n2. Onix 25%", "The rows' numbers are read as rolls."),
    ],
)
def test_what_might_have_been_meant_otherwise_is_remarked_on(text, remark):
    assert remark in " ".join(find_charts(text, encounters=True)[0].remarks)


SEVERAL = {
    "Location\tPokémon\tRate\nCave\tZubat\t50%\n\tOnix\t50%\nSea\tSeel\t100%": {
        "Cave": f"d2; {HALVES}",
        "Sea": "d1; 1 Seel",
    },
    "Area,Pokémon\nCave,Zubat\nSea,Seel\nCave,Onix": {"Cave": f"d2; {HALVES}", "Sea": "d1; 1 Seel"},
    "Zubat 50%\nOnix 50%\n\nSeel 100%": {"Chart 1": f"d2; {HALVES}", "Chart 2": "d1; 1 Seel"},
    "Day\tNight\tResult\n1-6\t1-3\tOnix\n7-8\t4-8\tZubat": {
        "Day": "d8; 3/4 Onix; 1/4 Zubat",
        "Night": "d8; 3/8 Onix; 5/8 Zubat",
    },
    "Day (d4)\tNight (2d4)\tResult\n1-4\t2-3\tOnix\n—\t4-8\tZubat": {
        "Day (d4)": "d4; 1 Onix",
        "Night (2d4)": "2d4; 3/16 Onix; 13/16 Zubat",
    },
    "Forest\tCaves\tResult\n—\t1-2\tZubat\n1-4\t3-4\tOnix": {
        "Forest": "d4; 1 Onix",
        "Caves": f"d4; {HALVES}",
    },
    "d4\tForest\tCaves\n1-3\t\tZubat\n4\tPikachu\tOnix": {
        "Forest": "d4; 3/4 Nothing <nothing>; 1/4 Pikachu",
        "Caves": "d4; 3/4 Zubat; 1/4 Onix",
    },
    "d2\tForest\td4\tCaves\n1\tZubat\t1-3\tZubat\n2\tOnix\t4\tOnix": {
        "Forest": f"d2; {HALVES}",
        "Caves": "d4; 3/4 Zubat; 1/4 Onix",
    },
    "Pokémon\tForest\tCaves\nZubat\t1\t3\nOnix\t1\t1": {
        "Forest": f"d2; {HALVES}",
        "Caves": "d4; 3/4 Zubat; 1/4 Onix",
    },
    "Pokémon\tLevels\tRate\nDay\tNight\nZubat\t3\t0%\t50%\nOnix\t4\t50%": {
        "Day": "d1; 1 Onix, level 4",
        "Night": "d2; 1/2 Zubat, level 3; 1/2 Onix, level 4",
    },
    "Pokémon\tRate\nWalking\nZubat\t50%\nOnix\t50%\nSurfing\nSeel\t100%": {
        "Walking": f"d2; {HALVES}",
        "Surfing": "d1; 1 Seel",
    },
}


@pytest.mark.parametrize("text", SEVERAL)
def test_several_charts_are_never_joined(text):
    assert {c.name: brief(c.rows) for c in find_charts(text, encounters=True)} == SEVERAL[text]
    with pytest.raises(DataError, match="these are 2 charts"):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1\tLost\n2\tPidgey\n6-Mar\tNothing", "Line 3: a spreadsheet made a date"),
        ("1 Lost\n2 Pidgey\n3/6/2026 Nothing", "Line 3: a spreadsheet made a date"),
        ("d6\tResult\n3-Jan\tLost\n6-Apr\tPidgey", "Line 2: a spreadsheet made a date"),
        ("Name\tLevels\tRate\nOnix\t5-Feb\t100%", "Line 2: a spreadsheet made a date"),
        ("Pidgey\nRattata\n3 Zubat", "Line 3: there is a gap"),
        ("1 Pidgey\nRattata\nZubat", "Line 1: only this row has a roll"),
        ("Pidgey 1-3\nRattata\nZubat", "Line 1: start each row with its roll"),
        ("50% Pidgey\nRattata\n20% Zubat", "Line 2: it needs a percent or a weight"),
        ("50% Pidgey\n3-6 Rattata", "Line 2: there is a gap"),
        ("Name\tRarity\nOnix\tRare\nZubat\tCommon", "Line 2: it needs a percent or a weight"),
        ("3 Pidgey\n1 Nothing", "head their column “Weight”"),
        ("d6\nPidgey\nRattata", "d6 needs 6 rows, and there are 2"),
        ("2-10 Pidgey\n11-20 Onix", "Name any dice"),
        ("Day:\nPidgey\nRattata\nNight:\nZubat", "Line 4: paste one list at a time"),
        ("Forest\tCaves\nPidgey\tZubat\nWeedle\tOnix", "no column has rolls or shares"),
        ("Forest\tCaves\n1-3 a\t1-2 b\n4-6 c\t3-6 d", "a second chart stands beside it"),
        ("Name\tRate\nOnix\t100%\nName\tRate\nMew\t100%", "these are 2 charts"),
        ("Viridian Forest\nCaterpie\nWeedle", "“Viridian Forest” might be a title or a row"),
        ("Common\nPidgey\nRattata\nRare\nMew", "Line 1: “Common” seems to head a group"),
        ("Day\nPidgey\nNight\nZubat", "Line 3: “Night” seems to head a group"),
        ("Wood encounters\nPidgey\nMew\nCave encounters\nZubat\nOnix", "Line 4: “Cave enc"),
        ("## Wood\n- Pidgey\n- Mew\n## Cave\n- Zubat", "Line 4: “## Cave” seems to head a group"),
        ("Wood\n- Pidgey\n- Mew\nCave\n- Zubat", "Line 1: “Wood” has no dash"),
        ("- Pidgey\n  - by day\n- Mew", "Line 1: “Pidgey” has lines set in under it"),
        ("A hiker who asks the party for\nthe way.\nMew", "Line 2: “the way.” seems to go on"),
        ("Pidgey (common)\nMew (rare)", "seems to give its odds"),
        ("Name\tTier\nPidgey\tCommon\nMew\tRare", "seems to give its odds"),
        ("Name\tLevel\nPidgey\t3\nSurfing\nSeel\t20", "Line 3: “Surfing” seems to head a group"),
        ("Pidgey^3\nMew^1", "seems to give its odds"),
        ("Pidgey\nMew\netc.", "Line 3: “etc.” does not seem to be a row"),
        ("Pidgey 40% 20%\nMew 60% 80%", "has several percents"),
        ("40% Pidgey\n75% Onix\n100% Mew", "running totals"),
        ("Name\tRarity\nPidgey\t1\nMew\t5", "a rank or a weight"),
        ("00-39 Pidgey\n40-99 Mew", "cannot start at 0"),
        ("<tr><td>1-3</td><td>Onix</td></tr>\n<tr><td>4</td><td>Mew</td></tr>", "source code"),
        ('{"results": [\n{"text": "Mew", "range": [1, 3]}]}', "source code"),
        ("2 Pidgey\n3 Rattata\n1 Spearow", "might be rolls or weights"),
        ("1 Pidgey 2 Rattata 3 Spearow", "a second row stands beside it"),
        ("d20+2\n1-20 Onix", "no number is added"),
        ("1-3 a\n4-6 b\nCaves\n1-6 c", "Line 4: it overlaps an earlier row"),
        ("1 Pidgey 3 Zubat\n2 Rattata 4 Onix", "a second row stands beside it"),
        ('Roll,Result\n1,"Ace\n2,Onix', "Line 2: a quote"),
        ("{{Catch/entry1|016|Pidgey|yes|no|Grass|2-5|55%}}", "a wiki's template"),
        ("a 33.333%\nb 66.667%", "a die of over 10000 sides"),
    ],
)
def test_what_cannot_be_read_rightly_is_refused_with_its_cause(text, cause):
    with pytest.raises(DataError, match=re.escape(cause)):
        read(text)


def as_csv(mark):
    def write(rows):
        csv.writer(text := io.StringIO(), delimiter=mark).writerows(rows)
        return text.getvalue()

    return write


def lined(line):
    return lambda rows: "\n".join(map(line, rows))


def wiki(between):
    return lambda rows: "{|\n" + "".join(f"|-\n| {between.join(row)}\n" for row in rows) + "|}"


LAYOUTS = [
    *map(as_csv, "\t,;"),
    lined(lambda row: f"| {' | '.join(row)} |"),
    lined(lambda row: "".join(cell.ljust(24) for cell in row)),
    wiki(" || "),
    wiki("\n| "),
]
NAMES = ["Pidgey", "Mr. Mime", "2 Zubat", "1d4 Onix", "Fog, then rain", "Flabébé", "Lost", "None"]
DICE = {"d6": [6], "d20": [20], "d100": [100], "2d10": [10, 10], "d8+d12": [8, 12], "d66": [6, 6]}


def by_rolls(random, names):
    name = random.choice([*DICE])
    faces = product(*(range(1, sides + 1) for sides in DICE[name]))
    throws = [10 * each[0] + each[1] if name == "d66" else sum(each) for each in faces]
    totals = sorted({*throws})
    cuts = [0, *sorted(random.sample(range(1, len(totals)), len(names) - 1)), len(totals)]
    spans = [totals[cuts[n] : cuts[n + 1]] for n in range(len(names))]
    chances = [Fraction(sum(map(span.__contains__, throws)), len(throws)) for span in spans]
    if random.random() < 0.2:
        return [f"From ({name})", "To"], [[str(s[0]), str(s[-1])] for s in spans], chances

    def written(span):
        ways = [f"{span[0]}{dash}{span[-1]}" for dash in ("-", "–", " to ", " - ")]
        ways += [between.join(map(str, span)) for between in (",", " or ") if len(span) < 3]
        ways += [f"{span[0]}+", f"{span[0]} or more"] * (span[-1] == totals[-1])
        return [random.choice(ways + [f"{span[-1]} or less"] * (span[0] == totals[0]))]

    return [name], [*map(written, spans)], chances


def by_shares(random, names):
    heading, form = random.choice([("Rate", "{}%"), ("Chance", "{}.5%"), ("Weight", "{}")])
    written = [form.format(random.randint(1, 60)) for _ in names]
    shares = [Fraction(each.rstrip("%")) for each in written]
    return [heading], [[each] for each in written], [share / sum(shares) for share in shares]


def random_table(random):
    """Its text, and the chance of all that the players can read."""
    names = random.sample(NAMES, random.randint(2, 6))
    heading, keys, chances = random.choice([by_rolls, by_shares])(random, names)
    columns = [["Encounter", *names]]
    if random.random() < 0.4:
        columns.append(["Levels", *["3-5"] * len(names)])
        names = [f"{name}, level 3-5" for name in names]
    if random.random() < 0.4:
        columns.append(["GM notes", *["a spy"] * len(names)])
    random.shuffle(columns)
    at = random.choice([0, 0, len(columns)])
    header, *rows = (
        [*row[:at], *key, *row[at:]]
        for key, row in zip([heading, *keys], zip(*columns, strict=True), strict=True)
    )
    titles = random.choice([[], [], [["1. Viridian Forest"]], [["Route 2"]]])
    text = random.choice(LAYOUTS)([*titles, header, *rows[:: random.choice([1, -1])]])
    return text, dict(zip(names, chances, strict=True))


def test_a_random_chart_in_any_layout_keeps_its_exact_odds_and_its_secrets():
    for seed in range(600):
        text, chances = random_table(Random(seed))
        rows = read_chart(text, encounters=True)
        assert odds(rows, lambda row: told_part(row.text)) == chances, text
        assert all(("a spy" in row.text) == ("a spy" in text) for row in rows), text
        marked = read_chart(with_kind(text, 0, "discovery"), encounters=True)
        assert (odds(marked), marked[0].kind) == (odds(rows), "discovery"), text


def test_so_does_one_whose_rows_may_stop_before_their_last_cell():
    for seed in range(400):
        random = Random(seed)
        names = random.sample(NAMES, random.randint(2, 6))
        heading, keys, chances = random.choice([by_rolls, by_shares])(random, names)
        rows = [
            [*key, name, *random.choice([[], ["a spy"]])]
            for key, name in zip(keys, names, strict=True)
        ]
        text = random.choice(LAYOUTS)([[*heading, "Encounter", "GM notes"], *rows])
        found = odds(read_chart(text, encounters=True), lambda row: told_part(row.text))
        assert found == dict(zip(names, chances, strict=True)), text


def test_so_does_a_random_list_with_shares_in_its_lines():
    forms = ["{1}% {0}", "{0} {1}%", "- {0} ({1}%)", "{0}: {1}", "{0}, {1}", "{1}x {0}", "{0}"]
    for seed in range(300):
        random = Random(seed)
        names = random.sample([name for name in NAMES if name != "2 Zubat"], random.randint(2, 6))
        form = random.choice(forms)
        shares = [random.randint(1, 60) if "{1}" in form else 1 for _ in names]
        text = "\n".join(map(form.format, names, shares))
        rows = read_chart(text, encounters=True)
        assert odds(rows) == {
            n: Fraction(s, sum(shares)) for n, s in zip(names, shares, strict=True)
        }, text


def test_a_damaged_table_gives_charts_or_a_message():
    for seed in range(1500):
        random = Random(seed)
        text = random_table(random)[0]
        for _ in range(random.randint(1, 4)):
            at = random.randint(0, len(text))
            piece = random.choice(["", *'\t\n|,"0%-+ ²', "  ", "d0", "Rate", "To"])
            text = text[:at] + piece + text[at + random.choice([0, 1, 3, 20]) :]
        try:
            outcome = all(sum(row_chances(c.rows)) == 1 for c in find_charts(text, encounters=True))
        except DataError as error:
            outcome = error.problem.startswith("Line ")
        assert outcome, repr(text)


@pytest.mark.parametrize(
    "text",
    [
        "A trader >!a spy!< 50%\nOnix 50%",
        "50% A trader (GM: a spy)\n50% Onix",
        "1 A trader <!-- a spy -->\n2 Onix",
        "1 A trader %%a spy%%\n2 Onix",
        "A trader (50%) (GM: a spy)\nOnix (50%)",
        "A trader **GM**: a spy\nOnix",
        "Encounter\tSecret\nA trader\ta spy\nOnix\t",
        "Who\tGM\nA trader\ta spy\nOnix\t",
        "Name  Rate  GM\nA trader  50%  a spy\nOnix  50%",
        "Name Rate GM notes\nA trader 50% a spy\nOnix 50%",
        "| 1 | A trader ||a spy|| |\n| 2 | Onix |",
        "{|\n|-\n| 1 || A trader {{spoiler|a spy}}<!-- a spy -->\n|-\n| 2 || Onix\n|}",
        "d2\tForest\tGM\tCaves\n1\tA trader\ta spy\tA trader\n2\tOnix\t\tOnix",
    ],
)
def test_no_form_gives_a_note_away(text):
    try:
        told = [told_part(c.rows[0].text) for c in find_charts(text, encounters=True)]
    except DataError as error:
        told = ["A trader"] * ("GM's column" in error.problem)
    assert {*told} == {"A trader"}


@pytest.mark.parametrize(
    ("text", "rolled"),
    [
        ("d4\tForest\tCaves\n1-3\tOnix\tZubat\n4\tMew\tSeel", "d4; 3/4 Onix, Zubat; 1/4 Mew, Seel"),
        ("1\tZubat\n2\tOnix\n6-Mar\tMew", "d2; 1/2 Zubat; 1/2 Onix 6-Mar, Mew"),
        ("d2+1\n1 Zubat\n2 Onix", f"d2; {HALVES}"),
        ("d1\tA\tB\tGM\n1\tOnix\tMew\ta spy", "d1; 1 GM: Onix, Mew, a spy"),
    ],
)
def test_an_areas_stored_chart_is_still_rolled_though_it_would_now_be_refused(text, rolled):
    area = Area("a", "Wood", encounter=text)
    assert brief(area_chart(area, "encounter")) == rolled
    with pytest.raises(RefusedError, match="cannot be read"):
        area_chart(area, "encounter", stored=False)
