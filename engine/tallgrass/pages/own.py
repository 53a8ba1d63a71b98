"""A table's own written rules in the pages, and the switch that makes one of an Other reading."""

from collections.abc import Collection, Sequence

from bs4 import BeautifulSoup
from htpy import Node, a, aside, div, h2, p, section, small, span, strong
from markupsafe import Markup

from tallgrass.house.texts import own_pair
from tallgrass.pages.catalog import Box, Rule, plain_text
from tallgrass.pages.copying import copy_buttons
from tallgrass.pages.macros import reading_switch
from tallgrass.render.calculator import markup
from tallgrass.render.links import Links
from tallgrass.render.own_rule import text_html
from tallgrass.rules.book import GAMES, OwnRule

LABEL = "Our table"
_UNFOLLOWED = "The calculators don't follow it."
_ADOPT = "take this reading, as a note"
_OTHER_READING = "Other reading:"


def parsed(node: Node) -> BeautifulSoup:
    return BeautifulSoup(markup(node), "html.parser")


def paragraphs(rule: OwnRule) -> list[str]:
    """Its text without markup."""
    soup = parsed(text_html(rule.text))
    for block in soup.find_all(("p", "li")):
        block.insert_before("\n")
        block.append("\n")
    lines = (" ".join(line.split()) for line in soup.get_text().split("\n"))
    return [*filter(None, lines), *[_UNFOLLOWED] * rule.reading]


def box(rule: OwnRule) -> Box:
    """On one line, where the items of a list would run together."""
    *first, last = paragraphs(rule) or [""]
    ended = (f"{line};" if line[-1].isalnum() else line for line in first)
    return Box("house", LABEL, rule.title, " ".join([*ended, last]))


def address(rule: OwnRule) -> str:
    """Of one that stands alone, which is on its game's first page."""
    return f"{rule.under}/#{rule.anchor}"


def in_place(rule: OwnRule) -> Node:
    title_id = f"{rule.anchor}-title"
    lines = (
        [f"{rule.title} ({GAMES[rule.under]}, our table's own rule)"] if rule.under in GAMES else []
    )
    return aside(".tg-own", id=rule.anchor, aria_labelledby=title_id, data_search_exclude=True)[
        div(".tg-own__head")[
            p(id=title_id)[span(".tg-badge", data_basis="house")[LABEL], " ", strong[rule.title]],
            bool(lines)
            and copy_buttons(title_id, address(rule), [*lines, *paragraphs(rule)], rule.under),
        ],
        text_html(rule.text),
        rule.reading and p[small[_UNFOLLOWED]],
    ]


def on_screen(rules: Sequence[OwnRule], links: Links) -> Node:
    def one(rule: OwnRule) -> Node:
        href = links.base + address(rule) if rule.under in GAMES else links.address(rule.under)
        link = a(href=href, data_rule=rule.under not in GAMES and rule.under)
        badge = span(".tg-badge", data_basis="house")[LABEL]
        return section(".tg-own")[h2[link[badge, " ", rule.title]], text_html(rule.text)]

    return [one(rule) for rule in rules]


def offer_readings(rule: Rule, own: Collection[OwnRule]) -> None:
    """Each Other reading that has no switch of its own gets one, which adopts it as a note."""
    for n, ruling in enumerate(rule.notes("ruling"), 1):
        heading, *rest = ruling.find_all(recursive=False)
        others = [text for text in map(plain_text, rest) if text.startswith(_OTHER_READING)]
        if not others or ruling.find(role="switch"):
            continue
        # The title is a part of the note's key, so no house rule may change it.
        title = f"{rule.title}: the other reading" + f" ({n})" * (n > 1)
        text = f"In place of “{plain_text(heading)}”:{others[0].removeprefix(_OTHER_READING)}"
        key, value = own_pair(OwnRule(rule.id, title, text, reading=True))
        adopted = any(note.key == key for note in own)
        switch = reading_switch(key, _ADOPT, on=adopted, values=("", value))
        ruling.append(parsed(p[Markup(switch)]))
        if adopted:
            heading.append(" (set aside)")
