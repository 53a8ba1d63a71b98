"""A campaign's own rules: changing, sharing and adopting them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tallgrass.campaign.store import links
from tallgrass.campaign.store.model import Campaign, HouseRule
from tallgrass.house.public import added_terrains, public_rules
from tallgrass.house.settings import in_words, setting
from tallgrass.house.texts import Fitted, Pair, fitted, is_chart, is_own, value_at, with_texts
from tallgrass.rules.book import Rulebook
from tallgrass.rules.leaves import leaf_at, terrain_leaf
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError


class _Shared(NamedTuple):
    """Without `charts`, whoever adopts the rules keeps their own."""

    rules: tuple[HouseRule, ...] = ()
    charts: bool = False


def table_rules(book: Rulebook, campaign: Campaign) -> Fitted:
    return fitted(book, campaign.house_rules)


def unseen_terrains(book: Rulebook, campaign: Campaign) -> frozenset[str]:
    """The table's own that are on its map, where the party has yet to see them."""
    added, region = added_terrains(table_rules(book, campaign).book), campaign.region
    if not (added and region):
        return frozenset()
    seen = f"{campaign.bearings.known} {campaign.bearings.unplaced}".split()
    return frozenset(added).intersection(region.terrains).difference(map(region.terrain.get, seen))


def with_rules(book: Rulebook, campaign: Campaign, rules: Iterable[Pair]) -> Campaign:
    """A rule that says what the book does is no house rule. Raises RefusedError."""
    try:
        table = with_texts(book, tuple(rules))
    except DataError as error:
        raise RefusedError("value", in_words(error)) from None
    if _text_size(table.added) > _text_size(campaign.house_rules):
        rules_file(table)
    return replace(campaign, house_rules=tuple(HouseRule(*rule) for rule in table.added))


def _text_size(rules: Iterable[Pair]) -> int:
    return sum(len(text) for key, text in rules if is_chart(key) or is_own(key))


def rules_file(table: Rulebook) -> str:
    """Raises RefusedError if there is too much for one."""
    from tallgrass.house.toml_file import write_file  # noqa: PLC0415 (TOML is slow to import)

    try:
        return write_file(table)
    except DataError as error:
        raise RefusedError("value", f"These charts are too much for one file. {error}") from None


def _goes_with(book: Rulebook, key: str, other: str) -> bool:
    """An added terrain's other numbers go with the one that makes it."""
    leaf = leaf_at(key)
    if leaf and leaf is terrain_leaf(leaf.game) and value_at(book, key) is None:
        return f"{other}.".startswith(f"{leaf.table}.{leaf.name_in(key)}.")
    return other == key


def with_rule(
    book: Rulebook, campaign: Campaign, key: str, text: str | None, instead_of: str = ""
) -> Campaign:
    """Without a text, the book's value comes back, or a written rule goes.

    It takes the place of the one with the key `instead_of`. Rules that no longer fit are kept.
    """
    unfit = [HouseRule(*rule) for rule in table_rules(book, campaign).refused if rule[0] != key]
    rules = {
        key if k == instead_of else k: t for k, t in campaign.house_rules if (k, t) not in unfit
    }
    if text is None or (is_own(key) and not text):
        rules = {k: t for k, t in rules.items() if not _goes_with(book, key, k)}
    else:
        rules[key] = text
    after = with_rules(book, campaign, rules.items())
    return replace(after, house_rules=(*after.house_rules, *unfit))


@lru_cache(maxsize=2)
def rules_link(rules: tuple[Pair, ...], *, charts: bool) -> str:
    """What follows `campaign/` in the link. Raises RefusedError if there is too much for one."""
    return links.pack("adopt", _Shared(tuple(HouseRule(*rule) for rule in rules), charts))


def adopted(book: Rulebook, campaign: Campaign, text: str) -> Campaign:
    """The campaign with a link's or a file's rules in place of its own. Raises RefusedError."""
    from tallgrass.house.toml_file import read_file  # noqa: PLC0415 (TOML is slow to import)

    if link := links.found("adopt", text):
        rules, charts = links.unpack(link, _Shared)
        theirs = dict(with_rules(book, campaign, rules).house_rules)
        # What comes back to its GM keeps the notes that the link left out.
        sent = dict(public_rules(table_rules(book, campaign).book, "rows"))
        own = {
            key: text
            for key, text in campaign.house_rules
            if (is_chart(key) and not charts)
            or ((is_chart(key) or is_own(key)) and theirs.get(key) == sent.get(key))
        }
        return with_rules(book, campaign, fitted(book, (*(theirs | own).items(),)).book.added)
    try:
        return with_rules(book, campaign, read_file(book, text).added)
    except DataError as error:
        raise RefusedError("", f"That file cannot be used. {error}") from None


def label_of(key: str) -> str:
    known = setting(key)
    return known.label if known else "A house rule"
