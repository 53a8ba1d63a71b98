"""The A-Z index: every rule, under each of its key words."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from htpy import Node, a, h2, li, nav, p, section, small, strong, ul

from tallgrass.folding import folded
from tallgrass.pages.catalog import Rule
from tallgrass.render.links import Links
from tallgrass.rules.book import GAMES


def a_to_z(rules: Iterable[Rule], filed: Mapping[str, Sequence[str]], links: Links) -> Node:
    """A rule that `filed` gives no key word stands under its title."""
    under: defaultdict[str, list[Rule]] = defaultdict(list)
    for rule in rules:
        for word in filed.get(rule.id, [rule.title]):
            under[word].append(rule)
    ordered = sorted(under, key=folded)
    letters = {k: list(words) for k, words in groupby(ordered, lambda word: folded(word)[0])}

    def line(rule: Rule) -> Node:
        return li(data_game=rule.game, data_games=rule.game)[
            links.rule(rule.id), " ", small[GAMES[rule.game]]
        ]

    def games(words: Iterable[str]) -> str:
        """The styles hide whatever has nothing of the reader's game."""
        return " ".join(sorted({rule.game for word in words for rule in under[word]}))

    def entry(word: str) -> Node:
        first, *others = under[word]
        if not others and folded(first.title).startswith(folded(word)):
            return line(first)
        return li(data_games=games([word]))[strong[word], ul[map(line, under[word])]]

    return nav(".tg-index", aria_label="Rules from A to Z", data_search_exclude=True)[
        p(".tg-index__letters")[
            (
                a(href=f"#{letter}", data_games=games(words))[letter.upper()]
                for letter, words in letters.items()
            )
        ],
        (
            section(data_games=games(words))[h2(id=letter)[letter.upper()], ul[map(entry, words)]]
            for letter, words in letters.items()
        ),
    ]
