"""House rules as pairs of a key and a text: in an address, in `calc`, and in a campaign."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, get_origin

from tallgrass.notation import quoted, write_number
from tallgrass.rules.book import GAMES, OwnRule, Rulebook
from tallgrass.rules.charts.tables import SECTION, is_table, key_of, name_of
from tallgrass.rules.leaves import leaf_at
from tallgrass.rules.schema import DataError, word

Pair = tuple[str, str]

MOST_RULES = 1000
_LONGEST_KEY = 100
_MOST_REFUSED = 10
_FLAGS = dict.fromkeys(["yes", "true", "on", "1", "y"], True)
_FLAGS |= dict.fromkeys(["no", "false", "off", "0", "n"], False)
_OWN_KEY = re.compile(rf"({'|'.join(GAMES)})\.(own|adopted)(?:\.(\w{{1,50}}))?\.\w{{1,30}}")


def is_key(name: str) -> bool:
    game, dot, _ = word(name).partition(".")
    return bool(dot) and game in (*GAMES, SECTION)


def is_chart(key: str) -> bool:
    return bool((leaf := leaf_at(key)) and leaf.chart)


def own_pair(rule: OwnRule) -> Pair:
    return rule.key, f"{' '.join(rule.title.split())}\n{rule.text}"


def own_rule(key: str, text: str = "") -> OwnRule | None:
    """The way back, unchecked. None for the key of a setting."""
    if not (named := _OWN_KEY.fullmatch(key)):
        return None
    game, kind, rule = named.groups()
    title, _, text = text.strip().partition("\n")
    under = f"{game}/{rule.replace('_', '-')}" if rule else game
    return OwnRule(under, title, text, reading=kind == "adopted")


def is_own(key: str) -> bool:
    return bool(_OWN_KEY.fullmatch(key))


def value_at(book: Rulebook, key: str) -> Any:
    """None if the rule data has no such key."""
    if is_own(key):
        return next((rule for rule in book.own if rule.key == key), None)
    if is_table(key):
        return book.tables.rows.get(key)
    game, *names = key.split(".")
    value: Any = getattr(book, game) if game in GAMES else None
    for name in names:
        value = (value if isinstance(value, Mapping) else getattr(value, "__dict__", {})).get(name)
    return value


def text_at(book: Rulebook, key: str) -> str:
    """A value as text that reads back exactly."""
    value = value_at(book, key)
    if value and is_chart(key):
        from tallgrass.rules.charts.text import write_chart  # noqa: PLC0415 (seldom needed)

        return write_chart(value)
    if isinstance(value, OwnRule):
        return own_pair(value)[1]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | Fraction):
        return write_number(value)
    return (", ".join(value) if isinstance(value, tuple) else value) or "none"


def _plain(book: Rulebook, key: str, text: str) -> dict[str, Any]:
    """One rule, as a house-rules file would give it."""
    if len(key) > _LONGEST_KEY:
        raise DataError(key[:_LONGEST_KEY], "there is no such key.")
    if is_table(key):
        return {SECTION: {name_of(key): text}}
    kind = leaf.kind if (leaf := leaf_at(key)) else type(value_at(book, key))
    plain: Any = text
    if is_chart(key):
        from tallgrass.rules.charts.text import as_stored  # noqa: PLC0415 (seldom needed)

        plain = as_stored(text)
    if kind is bool:
        if (plain := _FLAGS.get(word(text))) is None:
            raise DataError(key, f"must be yes or no, not {quoted(text)}.")
    elif (get_origin(kind) or kind) is tuple and not is_chart(key):
        plain = [] if word(text) == "none" else [*filter(None, map(str.strip, text.split(",")))]
    for name in reversed(key.split(".")):
        plain = {name: plain}
    table: dict[str, Any] = plain
    return table


def _spelled(key: str) -> str:
    """A table's name is the GM's own, and keeps its capitals and hyphens."""
    return key_of(key.partition(".")[2]) if is_table(word(key)) else word(key)


@lru_cache(maxsize=16)
def with_texts(book: Rulebook, rules: tuple[Pair, ...]) -> Rulebook:
    """The book with these rules on top. Raises DataError, by the same checks as a file's."""
    from tallgrass.rules.overlay import with_house_rules  # noqa: PLC0415 (seldom needed)
    from tallgrass.rules.own import checked  # noqa: PLC0415

    if len(rules) > MOST_RULES:
        raise DataError("", f"There can be up to {MOST_RULES} house rules.")
    if not rules:
        return book
    pairs = [(_spelled(key), text) for key, text in rules]
    own = (checked(rule, key) for key, text in pairs if (rule := own_rule(key, text)))
    parts = (_plain(book, key, text) for key, text in pairs if not is_own(key))
    return laid_over(book, with_house_rules(book, parts, own))


def laid_over(book: Rulebook, housed: Rulebook) -> Rulebook:
    """`housed`, which was made from `book`, knowing its changes as texts too."""
    added = tuple((key, text_at(housed, key)) for key in sorted(housed.changed))
    added += tuple(own_pair(rule) for rule in housed.own if rule not in book.own)
    return Rulebook(housed.as_plain(), book.changed | housed.changed, added, book, housed.own)


class Fitted(NamedTuple):
    """A book with the rules that can stand, and why each of the others cannot."""

    book: Rulebook
    refused: dict[Pair, DataError]


@lru_cache(maxsize=16)
def fitted(book: Rulebook, rules: tuple[Pair, ...]) -> Fitted:
    """Rules that were stored under another release, or typed into an address, may not all fit."""
    kept = list(rules)
    refused: dict[Pair, DataError] = {}
    while True:
        try:
            return Fitted(with_texts(book, tuple(kept)), refused)
        except DataError as error:
            if len(kept) > MOST_RULES or len(refused) >= _MOST_REFUSED:
                return Fitted(book, refused | dict.fromkeys(kept, error))
            blamed = {*word(error.key).split(".")}
            shared = [len(blamed & {*word(key).split(".")}) for key, _ in kept]
            refused[kept.pop(shared.index(max(shared)))] = error


def apart(pairs: Iterable[Pair]) -> tuple[list[Pair], tuple[Pair, ...]]:
    """A calculator's own inputs, and the house rules among them."""
    every = [(name, text) for name, text in pairs]
    return [p for p in every if not is_key(p[0])], tuple(p for p in every if is_key(p[0]))
