"""Check the rules that a table writes in its own words."""

import re
from collections.abc import Collection, Iterable
from textwrap import dedent

from tallgrass.notation import listing, quoted, well_formed
from tallgrass.rules.book import GAMES, OwnRule
from tallgrass.rules.schema import SIMILAR, DataError, nearest, structure, word

MOST_OWN = 100
LONGEST_TITLE = 100
LONGEST_TEXT = 2000

_NAME = re.compile(r"[a-z0-9-]{1,50}")


class UnfitError(DataError):
    """Its message is whole without the key, which only tells a list of rules which to leave out."""

    def __init__(self, rule: OwnRule, problem: str) -> None:
        super().__init__("", problem)
        self.key = rule.key


def checked(rule: OwnRule, key: str) -> OwnRule:
    """In its one spelling. Raises DataError, at `key`."""
    under = "/".join(word(part).replace("_", "-") for part in rule.under.strip(" /").split("/"))
    game, slash, name = under.partition("/")
    if game not in GAMES or (slash and not _NAME.fullmatch(name)):
        wanted = f"a rule's id, such as hex/weather, or {listing(GAMES, 'or')}"
        raise DataError(key, f"must be under {wanted}, not {quoted(rule.under)}.")
    title = " ".join(well_formed(rule.title).split())
    text = dedent("\n".join(map(str.rstrip, well_formed(rule.text).splitlines()))).strip()
    for what, words, longest in ("title", title, LONGEST_TITLE), ("text", text, LONGEST_TEXT):
        if not words:
            raise DataError(key, f"needs a {what}.")
        if len(words) > longest:
            raise DataError(key, f"can have a {what} of {longest} characters, not {len(words)}.")
    return OwnRule(under, title, text, rule.reading)


def read_own(tables: Iterable[object]) -> list[OwnRule]:
    """A file's `[[rule]]` sections, in order. Raises DataError."""
    return [
        checked(structure(OwnRule, table, f"rule[{n}]"), f"rule[{n}]")
        for n, table in enumerate(tables, 1)
    ]


def joined(site: Iterable[OwnRule], table: Iterable[OwnRule]) -> tuple[OwnRule, ...]:
    """One of the table's takes the place of the site's that has its title. Raises DataError."""
    every = {rule.key: rule for rule in site}
    given: dict[str, OwnRule] = {}
    for rule in table:
        if given.setdefault(rule.key, rule) != rule:
            problem = (
                f"Several rules under {rule.under} are called {quoted(rule.title, LONGEST_TITLE)}"
            )
            raise UnfitError(rule, f"{problem}. Give one of them another title.")
        every[rule.key] = rule
        if len(every) > MOST_OWN:
            raise UnfitError(rule, f"A table can write up to {MOST_OWN} rules of its own.")
    return tuple(every.values())


def check_under(own: Iterable[OwnRule], rule_ids: Collection[str]) -> None:
    """Only the pages know which rules there are. Raises DataError."""
    for rule in own:
        if rule.under not in GAMES and rule.under not in rule_ids:
            twin = nearest(rule.under, rule_ids, SIMILAR)
            advice = f"The nearest is {twin}" if twin else "A rule's link ends in its id"
            title = quoted(rule.title, LONGEST_TITLE)
            raise DataError("", f"{title} is under {rule.under}, which is no rule. {advice}.")
