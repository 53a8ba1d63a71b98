"""No number of the rule data is written anywhere else."""

import ast
import re
from fractions import Fraction
from pathlib import Path

import pytest

import tallgrass
from tallgrass.house.texts import value_at
from tallgrass.notation import number, write_number
from tallgrass.pages.catalog import plain_text
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.schema import DataError, unstructure
from tests.house.tables import SETTINGS
from tests.site.drafting import PAGES, Draft
from tests.support import BOOK

ENGINE = Path(tallgrass.__file__).parent
NUMBERS = {s.key: n for s in SETTINGS if type(n := value_at(BOOK, s.key)) in (int, Fraction)}
NAMES = "two three four five six seven eight nine ten eleven twelve"
IN_WORDS = {name: str(n) for n, name in enumerate(NAMES.split(), 2)}
IN_WORDS |= {"twice": "2", "double": "2", "doubles": "2", "half": "½", "halves": "½"}
NUMBER = re.compile(rf"\d+(?:\.\d+)?[½¼¾]?|[½¼¾]|\b(?:{'|'.join(IN_WORDS)})\b", re.IGNORECASE)

INPUTS = re.compile(r"\w=")

# Numbers that no table can change, and that only look like one that it can.
LOOK_ALIKES = [
    r"(?i:roll(s|ing)?( the encounter)?|given|“#”|\(#|^) twice|Two encounter rolls",
    r"roll of 1 on|(Roll|roll|Darker|lighter) 1(?=d)|(two )?ranges?: 1 to",  # a die's lowest face
    r"\bd6\b(: 1 is)?|(A|On a) 1 |[1-6] (North|South)",  # a hex's six sides
    r"([1-8] )?(Pathetic|Untrained|Novice|Adept|Expert|Master|Grandmaster|Virtuoso) [1-8](?=d)",
    r"Adept is \+4|is 1 Degree|\(Do[SF]\), plus 1|1 \+ \(#\)|level E 1|target below 1",
    r"with 2 levels|So 3 Injuries|\b[1-3] (?=−)|Up to (2 1|4 2|12)",  # the inputs of examples
    r"\b[01] to #|\b0( is morning|: the next| left)|or 0$",
    r"to a half|(keep|keeps its|dislikes) halves|six of its|Reunited 2e|page 16|UTF-8|four digits",
    r"three (games|fan-made)|two (sizes|bans|hexes|Ranks)",
]
# These tell how a file or a picture is written.
FORMATS = {
    "columns.py",
    "drawings.py",
    "filing.py",
    "look.py",
    "notes.py",
    "tabular.py",
    "text.py",
    "tiles.py",
    "writing.py",
    "keys.py",
    "migration.py",
    "paste.py",
    "pasting.py",
    "reading.py",
    "roster.py",
    "row_dice.py",
    "toml_text.py",
    "weather.py",
    *(path.name for path in (ENGINE / "rules/charts/reader").glob("*.py")),
}


def written(games):
    values = [abs(n) for key, n in NUMBERS.items() if key.partition(".")[0] in games]
    return {write(n) for n in values for write in (number, write_number)}


def phrases(text, games):
    """Each number that the rule data of these games has too, with the words around it."""
    text, known = re.sub("|".join(LOOK_ALIKES), "~", re.sub(r"\s+", " ", text)), written(games)

    def words(part):
        return NUMBER.sub("#", part).split(" ")

    return {
        " ".join(words(text[: n.start()][-60:])[-3:])
        + n[0]
        + " ".join(words(text[n.end() :][:60])[:4])
        for n in NUMBER.finditer(text)
        if IN_WORDS.get(n[0].lower(), n[0]) in known
    }


def prose(draft, page):
    """A chart is drawn whole from the data."""
    soup = draft.soup(page)
    for chart in soup.select("[data-chart]"):
        chart.decompose()
    return plain_text(soup)


@pytest.fixture(scope="module")
def other_book():
    """Every number is different, and by as much as the schema allows."""
    plain, left = BOOK.as_plain(), dict(NUMBERS)
    for by in 2 * (7, 3, 1, Fraction(1, 8), -1):
        for key, usual in [*left.items()]:
            game, *tables, name = key.split(".")
            table = plain[game]
            for step in tables:
                table = table[step]
            table[name] = unstructure(usual + by)
            try:
                getattr(Rulebook(plain), game)
                del left[key]
            except DataError:
                table[name] = unstructure(usual)
    assert not left
    return Rulebook(plain, frozenset(NUMBERS))


def test_any_number_that_is_written_out_is_seen():
    assert len(NUMBERS) > 130
    for key, value in NUMBERS.items():
        assert phrases(f"It is {number(value)} here.", [key.partition(".")[0]]), key


def test_no_page_keeps_a_number_when_all_of_them_change(other_book):
    drafts = [Draft(BOOK), Draft(other_book, printed=other_book)]
    kept = []
    for page in PAGES:
        if not page.startswith("about/") or page == "about/look-alikes.md":
            games = {page.partition("/")[0]} & {*GAMES} or GAMES
            before, after = (phrases(prose(draft, page), games) for draft in drafts)
            kept += [f"{page}: {phrase}" for phrase in before & after]
    assert kept == []


def wordings(path):
    """The strings in a module that hold words, without those that document it."""
    nodes = [*ast.walk(ast.parse(path.read_text("utf-8")))]
    aside = {node.value for node in nodes if isinstance(node, ast.Expr)}
    aside |= {part for n in nodes if isinstance(n, ast.JoinedStr) for part in n.values}
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            yield "".join(p.value if isinstance(p, ast.Constant) else "#" for p in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in aside:
            yield node.value


@pytest.mark.parametrize("layer", ["rules", "house", "forms", "calculators", "campaign", "games"])
def test_no_calculator_and_no_screen_has_one_in_its_words(layer):
    found = []
    for path in (path for path in (ENGINE / layer).rglob("*.py") if path.name not in FORMATS):
        games = [game for game in GAMES if game in str(path.relative_to(ENGINE))] or GAMES
        sentences = (text for text in wordings(path) if " " in text and not INPUTS.search(text))
        found += [f"{path.name}: {text}" for text in sentences if phrases(text, games)]
    assert found == []
