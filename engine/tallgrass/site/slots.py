"""What fills the places that macros leave in a page."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from htpy import Node, a, details, div, li, nav, ol, p, span, strong, summary, ul
from mkdocs.structure.pages import Page

from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.pages.catalog import Rule
from tallgrass.pages.macros import solved
from tallgrass.pages.quoted import quoted_notes
from tallgrass.render.calculator import calculator_html
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.site.a_to_z import a_to_z
from tallgrass.site.ahead import drawn_ahead
from tallgrass.site.licences import npm_version
from tallgrass.site.vocabulary import read_vocabulary


@dataclass(frozen=True)
class Slot:
    """A place in a page that a macro left to be filled, and what filling it may need."""

    data: dict[str, str]
    page: Page
    book: Rulebook
    rules: dict[str, Rule]
    links: Links


def _calculator(slot: Slot) -> Node:
    own_page = slot.page.url == f"tools/{slot.data['id']}/"
    slot.page.meta["python"] = True
    try:
        calculator, _ = solved(slot.book, slot.data["id"], slot.data.get("inputs"))
    except RefusedError:
        if not slot.book.changed:
            raise
        calculator, _ = solved(slot.book, slot.data["id"], "")  # house rules bar the example
    slot.page.meta["calculates"] = calculator.game
    ahead = drawn_ahead(calculator, slot.links)
    return calculator_html(calculator, slot.links, ahead, own_page=own_page)


def _notes(slot: Slot) -> Node:
    """Copies of one game's rulings or GM's calls, under a link to each rule."""
    kind = slot.data["kind"]
    return div(".tg-notes", data_search_exclude=True)[
        (
            div(data_section=f"{rule.id} {kind}", data_of=rule.game)[
                quoted_notes(rule, kind, slot.links)
            ]
            for rule in slot.rules.values()
            if rule.game == slot.data["game"] and rule.notes(kind)
        )
    ]


def _tools(slot: Slot) -> Node:
    """One game's calculators, by the question that each answers."""
    kinds = [
        kind for kind in map(find_calculator, calculator_ids()) if kind.game == slot.data["game"]
    ]
    order = list(slot.rules)
    kinds.sort(key=lambda kind: order.index(kind.about.rule))
    return div(".tg-cards", data_game=slot.data["game"], data_search_exclude=True)[
        (
            a(".tg-card", href=f"page:tools/{kind.id}/")[
                strong[kind.about.question], " ", span[kind.about.title]
            ]
            for kind in kinds
        )
    ]


def _contents(slot: Slot) -> Node:
    """One game's chapters, its rules in a fold, and its other ways in."""
    game = slot.data["game"]
    rules = [rule for rule in slot.rules.values() if rule.game == game]
    chapters = [
        (a(href=f"page:{page.url}")[page.title], [*on_page])
        for page, on_page in groupby(rules, lambda rule: rule.page)
    ]
    return nav(".tg-contents", aria_label="Rules", data_search_exclude=True)[
        ol[(li[chapter] for chapter, _ in chapters)],
        details(".tg-fold")[
            summary[f"All {len(rules)} rules"],
            (
                [p[strong[chapter]], ul[(li[slot.links.rule(rule.id)] for rule in on_page)]]
                for chapter, on_page in chapters
            ),
        ],
        div(".tg-cards")[
            a(".tg-card", href=f"page:{game}/screen/")[
                strong["GM screen"], " ", span["The tables and key numbers, on one sheet"]
            ],
            a(".tg-card", href="page:a-z/")[
                strong["A-Z index"], " ", span["Every rule, by its name"]
            ],
        ],
    ]


def _index(slot: Slot) -> Node:
    vocabulary = read_vocabulary(Path(slot.page.file.src_dir or ""), slot.rules)
    return a_to_z(slot.rules.values(), vocabulary.filed, slot.links)


def _version(slot: Slot) -> Node:
    return npm_version(slot.data["of"])


FILLERS: dict[str, Callable[[Slot], Node]] = {
    "calculator": _calculator,
    "notes": _notes,
    "tools": _tools,
    "contents": _contents,
    "index": _index,
    "version": _version,
}
