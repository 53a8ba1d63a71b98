"""A campaign's own rules: changing, sharing and adopting them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tallgrass.campaign.store import links
from tallgrass.campaign.store.model import EMPTY, Campaign, HouseRule
from tallgrass.house.public import added_terrains, public_rules
from tallgrass.house.settings import in_words, setting
from tallgrass.house.texts import Fitted, Pair, fitted, is_chart, is_own, value_at, with_texts
from tallgrass.notation import listing, quoted
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.tables import Tables, is_table, name_of
from tallgrass.rules.leaves import leaf_at, terrain_leaf
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError

AREA_CHARTS = ("encounter", "night_encounter", "weather")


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


def without_unseen(book: Rulebook, campaign: Campaign) -> tuple[HouseRule, ...]:
    """Its rules for another campaign, which would not know to keep those terrains a secret.

    A named table that none of their charts leads to is no rule, and stays behind.
    """
    table, unseen = table_rules(book, campaign).book, unseen_terrains(book, campaign)
    seen = dict(public_rules(table, "rows", added_terrains(table) - unseen))
    if not unseen:
        return tuple(r for r in campaign.house_rules if r.key in seen or not is_table(r.key))
    return tuple(
        HouseRule(key, text if is_chart(key) or is_own(key) else seen[key])
        for key, text in table.added
        if key in seen or is_own(key)
    )


def with_rules(book: Rulebook, campaign: Campaign, rules: Iterable[Pair]) -> Campaign:
    """A rule that says what the book does is no house rule. Raises RefusedError.

    A named table stays for as long as a row names it, as one of an area's may.
    """
    try:
        table = with_texts(book, tuple(rules))
    except DataError as error:
        raise RefusedError("value", in_words(error)) from None
    before = table_rules(book, campaign).book
    if needed := _still_named(before, table, campaign):
        kept = (rule for rule in before.added if rule[0] in needed)
        return with_rules(book, campaign, [*table.added, *kept])
    if _text_size(table.added) > _text_size(campaign.house_rules):
        rules_file(table)
    return replace(campaign, house_rules=tuple(HouseRule(*rule) for rule in table.added))


def users_of(
    table: Rulebook, campaign: Campaign, among: Tables | None = None
) -> dict[str, list[str]]:
    """By the key of each named table that is in use, what the charts that name it are called."""
    held = ((key, value_at(table, key)) for key in sorted(table.changed) if is_chart(key))
    texts = [(label_of(key), "\n".join(row.text for row in rows)) for key, rows in held]
    for area in campaign.region.areas if campaign.region else ():
        texts.append((area.name, "\n".join(getattr(area, key) for key in AREA_CHARTS)))
    users: dict[str, list[str]] = {}
    for name, text in texts:
        for key in dict.fromkeys((among or table.tables).named_in(text)):
            users.setdefault(key, []).append(quoted(name, 80))
    return users


def _still_named(before: Rulebook, after: Rulebook, campaign: Campaign) -> dict[str, list[str]]:
    """The named tables that are gone, though a row would go on naming them, with their users."""
    gone = [key for key in before.tables.rows if not after.tables.find(name_of(key))]
    users = users_of(after, campaign, before.tables) if gone else {}
    return {key: users[key] for key in gone if key in users}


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
    now = table_rules(book, campaign)
    key = (is_table(key) and now.book.tables.find(name_of(key))) or key
    unfit = [HouseRule(*rule) for rule in now.refused if rule[0] != key]
    rules = {
        key if k == instead_of else k: t for k, t in campaign.house_rules if (k, t) not in unfit
    }
    deleted = text is None and is_table(key) and value_at(book, key) is None
    if deleted and (users := users_of(now.book, campaign).get(key)):
        message = f"{quoted(name_of(key))} is rolled by a row of {listing(users)}."
        raise RefusedError("", f"{message} Take its name out of there first.")
    if text is None or (is_own(key) and not text):
        rules = {k: t for k, t in rules.items() if not _goes_with(book, key, k)}
    else:
        rules[key] = text
    if text and is_chart(key):
        rules[key] += "\n"  # as no stored chart ends, so that its markup is read as markup
    after = with_rules(book, campaign, rules.items())
    if text and is_chart(key):
        from tallgrass.rules.named import check_weather  # noqa: PLC0415 (seldom needed)

        try:
            check_weather(with_texts(book, tuple(rules.items())), [key])
        except DataError as error:
            raise RefusedError("value", in_words(error)) from None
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
        theirs = dict(with_rules(book, EMPTY, rules).house_rules)
        # What comes back to its GM keeps the notes that the link left out.
        sent = dict(public_rules(table_rules(book, campaign).book, "rows"))
        brought = Tables(dict.fromkeys(filter(is_table, theirs), ()))
        own = {
            key: text
            for key, text in campaign.house_rules
            if (is_chart(key) and not charts)
            or (is_table(key) and not brought.find(name_of(key)))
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
