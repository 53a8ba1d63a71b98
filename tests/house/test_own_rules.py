"""Rules in a table's own words: as pairs, in the file, in public, and as HTML."""

import json
import re

import pytest
from htpy import div
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.browser import Engine
from tallgrass.calculators.reads import READS, carried
from tallgrass.forms.address import read_query, write_query
from tallgrass.house.public import has_notes, public_book, public_own
from tallgrass.house.texts import fitted, own_pair, with_texts
from tallgrass.house.toml_file import read_file, write_file
from tallgrass.render.own_rule import text_html
from tallgrass.render.rule_words import changes
from tallgrass.rules.book import OwnRule
from tallgrass.rules.loading import load_rulebook
from tallgrass.rules.own import LONGEST_TEXT, LONGEST_TITLE, MOST_OWN, check_under
from tallgrass.rules.schema import DataError
from tests.support import BOOK

RAIN = OwnRule("hex/weather", "Rain slows you", "In rain, every hex costs 1 more.")
FILE = f'[[rule]]\nunder = "hex/weather"\ntitle = "{RAIN.title}"\ntext = "{RAIN.text}"\n'
FOREST = ("hex.terrain.forest", "4")


def table(*own, book=BOOK):
    return with_texts(book, tuple(map(own_pair, own)))


def test_they_travel_in_an_address_in_the_order_written():
    own = (
        RAIN,
        OwnRule("watch", "雨", "a & b\n\n- c"),
        OwnRule("hex/night-travel", "A", "b", True),
    )
    query = write_query([FOREST, *map(own_pair, own)])
    book = with_texts(BOOK, tuple(read_query(query)))
    assert (book.own, book.changed) == (own, {FOREST[0]})
    assert [(known.rule, words) for known, words in changes(book, BOOK)][1:] == [
        ("hex/weather", "Rain slows you (written rule)"),
        ("watch", "雨 (written rule)"),
        ("hex/night-travel", "A (other reading, adopted)"),
    ]
    assert all(re.fullmatch(r"[a-z][a-z0-9-]+", rule.anchor) for rule in own)


def test_no_calculator_reads_or_carries_one():
    book = table(RAIN, RAIN._replace(reading=True), RAIN._replace(under="hex/terrain"))
    assert book.as_plain() == BOOK.as_plain()
    assert not any(carried(name, book, ()) for name in READS)


def test_one_that_cannot_stand_takes_no_other_rule_with_it():
    bad = own_pair(RAIN._replace(title="Long", text="x" * (LONGEST_TEXT + 1)))
    book, refused = fitted(BOOK, (FOREST, own_pair(RAIN), bad))
    assert (book.added, [*refused]) == ((FOREST, own_pair(RAIN)), [bad])


def test_the_tables_come_after_the_sites_or_take_their_place(tmp_path):
    (tmp_path / "rules.toml").write_text(FILE)
    site, snow = load_rulebook(tmp_path / "rules.toml"), RAIN._replace(title="Snow")
    built = {"data": site.as_plain(), "changed": [], "own": site.own, "rules": {}, "numbers": {}}
    assert Engine(json.dumps(built), "/").book.own == (RAIN,)
    assert table(snow, RAIN, book=site).added == (own_pair(snow),)
    harder = RAIN._replace(text="2 more.")
    assert table(snow, harder, book=site).own == (harder, snow)


def test_a_file_as_people_save_it_reads_like_a_clean_one():
    typed = f'''[hex.terrain]
forest = 4
[[Rule]]
Under = " Hex/Weather/"
Title = " Rain  slows you "
Text = """
    {RAIN.text}\t
    """
[hex.terrain]
'''
    book = read_file(BOOK, "\ufeff" + (typed + FILE).replace("\n", "\r\n"))
    assert book.added == (FOREST, own_pair(RAIN))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FILE.replace("hex/", "sea/"), "rule[1]: must be under a rule's id, such as hex/weather"),
        (FILE + FILE.replace(RAIN.title, " "), "rule[2]: needs a title."),
        (FILE.replace(RAIN.text, ""), "rule[1]: needs a text."),
        (FILE.replace("title", "titel"), "The nearest is rule[1].title."),
        (FILE.partition("text")[0], "rule[1].text: is missing."),
        (FILE.replace(f'"{RAIN.text}"', "3"), "rule[1].text: must be text in quotes, not 3."),
        ("rule = 3", "rule[1]: must be a table"),
        (FILE.replace(RAIN.title, "x" * 101), "a title of 100 characters, not 101."),
        (FILE.replace(RAIN.text, "x" * 2001), "a text of 2000 characters, not 2001."),
        (
            FILE + FILE.replace("1 more", "2 more"),
            "Several rules under hex/weather are called “Rain",
        ),
        ("".join(FILE.replace("Rain", str(n)) for n in range(101)), "up to 100 rules of its own."),
    ],
    ids=range(11),
)
def test_a_bad_one_in_a_file_is_refused_with_its_cause(text, message):
    with pytest.raises(DataError, match=re.escape(message)):
        read_file(BOOK, text)


def test_one_under_no_rule_is_told_the_nearest():
    check_under([RAIN, RAIN._replace(under="hex")], ["hex/weather"])
    with pytest.raises(DataError, match=r"which is no rule\. The nearest is hex/weather"):
        check_under([RAIN._replace(under="hex/wether")], ["hex/weather"])


PIECES = ['"', '"""', "'''", "\\", "\r\n", "\r", "\n", "\t", "  ", "🌧️", "\0", "\x7f", "\x85", "#"]
TYPED = st.lists(st.sampled_from([*PIECES, "\ud83c", "[[rule]]"]) | st.text(max_size=3), max_size=9)
WORDS = st.tuples(TYPED, TYPED).map(lambda parts: "x".join(map("".join, parts)))
RULES = st.builds(
    OwnRule,
    st.sampled_from(["hex", "hex/night-travel", "downtime/tms"]),
    WORDS.map(lambda words: words[: LONGEST_TITLE - 1]),
    WORDS,
    st.booleans(),
)


@given(st.lists(RULES, max_size=4), st.sampled_from(["\n", "\r\n"]))
def test_whatever_we_write_we_read(own, line_end):
    numbered = (rule._replace(title=f"{n}{rule.title}") for n, rule in enumerate(own))
    book = with_texts(BOOK, (FOREST, *map(own_pair, numbered)))
    assert len(book.own) == len(own)
    saved = write_file(book).replace("\n", line_end).encode().decode()
    assert read_file(BOOK, saved).own == with_texts(BOOK, book.added).own == book.own


def test_the_most_that_a_table_can_write_fits_a_file():
    text = "'''" + '"' * (LONGEST_TEXT - 3)
    book = table(*(OwnRule("hex", f"{n}'''", text) for n in range(MOST_OWN)))
    assert read_file(BOOK, write_file(book)).own == book.own


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("The GM rolls for it.", "The GM rolls for it."),
        ("Rain slows you. GM: hush\n\nhush", "Rain slows you."),
        ("Rain slows you (dm: hush), hush", "Rain slows you"),
        ("- Rain\n- **GM:** hush\n- hush", "- Rain"),
        ("Rain\n\nhush\nhush (GM only)\n\nhush", "Rain"),
        ("Rain\nHidden: hush", "Rain"),
        ("Rain GM\nonly hush", "Rain"),
        ("Rain ||hush||", "Rain"),
        ("GM: hush", None),
    ],
)
def test_players_read_up_to_the_first_aside(text, told):
    book = table(RAIN._replace(text=text))
    assert [rule.text for rule in public_book(book).own] == [told] * bool(told)
    assert has_notes(book) == (told != text)


def test_a_title_with_an_aside_keeps_the_whole_rule_back():
    assert public_own([RAIN._replace(title="The curse (GM only)")]) == ()


def html(text):
    return str(div[text_html(text)]).removeprefix("<div>").removesuffix("</div>")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("*a* _b_ **c**\n\nd\ne", "<p><em>a</em> <em>b</em> <strong>c</strong></p><p>d<br>\ne</p>"),
        ("So:\n- a\n    - b", "<p>So:</p><ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("3. a\n4. b", '<ol start="3"><li>a</li><li>b</li></ol>'),
        ("<img src=x> &lt;", "<p>&lt;img src=x&gt; &amp;lt;</p>"),
    ],
)
def test_the_text_has_paragraphs_emphasis_and_lists(text, shown):
    assert html(text) == shown


@pytest.mark.parametrize(
    "text",
    [
        *("# a", "[a](b)", "![a](b)", "[a]: b", "`a`", "---", "{{ 1 }} {% if %}", "!!! gm"),
        *("2 * 3 * 4", "a_b_c", "a\\b", "a {: #b }"),
        pytest.param("- " * 999 + "a", id="too deep"),
    ],
)
def test_any_other_markup_stays_text(text):
    assert html(text) == f"<p>{text}</p>"


@given(st.lists(st.sampled_from([*"*_-+\n\t\x02\x03<&", "1. ", "    ", " ", "é"]), max_size=200))
def test_no_text_loses_a_letter_or_makes_another_tag(pieces):
    shown = html("".join(pieces))
    assert shown.count("é") == pieces.count("é")
    assert {*re.findall(r"</?(\w*)", shown)} <= {"p", "br", "em", "strong", "ul", "ol", "li"}
