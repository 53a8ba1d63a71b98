"""What each tap on the Rules tab does, beyond setting a field."""

from collections import Counter
from functools import cache
from typing import Any, cast

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import (
    Bound,
    Draft,
    Sheet,
    blank,
    until_used,
)
from tallgrass.campaign.house import filing
from tallgrass.campaign.house.fields import as_text, setting_form
from tallgrass.campaign.house.rules import adopted, label_of, with_rule, with_rules
from tallgrass.campaign.party.forms import form_of
from tallgrass.campaign.store.journal import Change
from tallgrass.forms.fields import Chip, Choice, Text, amount
from tallgrass.forms.form import Form
from tallgrass.house.settings import setting
from tallgrass.house.texts import text_at, value_at
from tallgrass.notation import write_number
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.charts.text import with_kind
from tallgrass.rules.leaves import Leaf, terrain_leaf
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError, word

LONGEST_TEXT = 2_000_000  # as much as a house-rules file


class _Shelf(Form):
    game = Choice("Game", [Chip(game, name) for game, name in GAMES.items()])


class _Pasted(Form):
    text = Text("Text", longest=LONGEST_TEXT)


@cache
def _terrain_form(leaf: Leaf) -> type[Form]:
    def commonest(book: Rulebook) -> Any:
        names = value_at(book.base, leaf.table)
        values = Counter(value_at(book.base, leaf.key.replace("*", name)) for name in names)
        return values.most_common(1)[0][0]

    label = leaf.words.replace("{name}", "It").removesuffix(" {}")
    value = amount(label, 0, 100, default=commonest, step=leaf.step)
    return form_of({"name": Text("A new terrain", longest=30), "value": value})


def _new_terrain(game: str) -> Leaf:
    if game not in GAMES or not (leaf := terrain_leaf(game)):
        raise RefusedError("", "That setting is no longer on the page.")
    return leaf


def _setting(desk: Desk, key: str) -> Bound[Form]:
    if not (known := setting(key)):
        raise RefusedError("", "That setting is no longer on the page.")
    book, campaign = desk.base, desk.campaign
    kind, record = setting_form(book, desk.book, known)
    return Bound(kind, record, lambda value: with_rule(book, campaign, key, as_text(value)))


SETTING = Sheet("rule", _setting)
SHELF = Draft("shelf", lambda desk, _: Bound(_Shelf, desk.campaign), lives=until_used)
TERRAIN = Draft(
    "terrain", lambda _, game: Bound(_terrain_form(_new_terrain(game))), lives=until_used
)
CHART = Draft("chart", blank(_Pasted), lives=until_used)  # by its key, or by an area and its key
ADOPT = Draft("adopt", blank(_Pasted), lives=until_used)


def typed_or(desk: Desk, draft: Draft[Form], otherwise: str) -> str:
    """The text in a box, once the reader has touched it. Raises RefusedError if it is too long."""
    desk.good(draft)
    return otherwise if (typed := desk.text(draft)) is None else typed


def chart_text(desk: Desk, key: str) -> str:
    return typed_or(desk, CHART.of(key), _in_use(desk, key))


def chart_paste(desk: Desk, key: str) -> filing.Paste:
    return filing.Paste(CHART.of(key), chart_text(desk, key), key, key)


FILING = filing.filing_draft("filing", chart_paste)


def unsaved_charts(desk: Desk) -> list[str]:
    """The keys of those whose editor was left holding other text than is in use."""
    keys = filter(setting, desk.keys(CHART))
    return [key for key in keys if desk.text(CHART.of(key)) not in ("", _in_use(desk, key))]


def _in_use(desk: Desk, key: str) -> str:
    return text_at(desk.book, key) if value_at(desk.book, key) else ""


def mark_kind(desk: Desk, box: Draft[Form], text: str, row: str, kind: str, *more: str) -> None:
    """Put a chart's text in its box, with one row of another kind."""
    try:
        desk.write(box, text=with_kind(text, int(row), cast(Any, kind), *more))
    except DataError:
        raise RefusedError("", "Mend the chart's text first.") from None


def act(desk: Desk, verb: str, value: str) -> Change | None:
    book, campaign = desk.base, desk.campaign
    match verb:
        case "reset" if value:
            desk.drop(CHART.of(value))
            return Change(with_rule(book, campaign, value, None), f"Reset: {label_of(value)}")
        case "reset":
            return Change(with_rules(book, campaign, ()), "Reset every rule")
        case "terrain":
            leaf = _new_terrain(value.partition("/")[0])
            given = desk.use(TERRAIN.of(leaf.game)).values
            if (
                not (name := word(given["name"]))
                or name in value_at(desk.book, leaf.table)
                or "." in name
            ):
                raise RefusedError("", "Give the terrain a new name, in letters.")
            after = with_rule(
                book, campaign, leaf.key.replace("*", name), write_number(given["value"])
            )
            return Change(after, f"Add {given['name']}")
        case "chart":
            after = with_rule(book, campaign, value, chart_text(desk, value))
            desk.drop(CHART.of(value))
            desk.open(opens.Rule(cast(Any, setting(value)).rule))
            return Change(after, label_of(value))
        case "file":
            after, _ = filing.with_filed(desk, chart_paste(desk, value), FILING.of(value))
            desk.drop(CHART.of(value))
            desk.open(opens.Rule(cast(Any, setting(value)).rule))
            return Change(after, "File the charts")
        case "join":
            filing.join(desk, chart_paste(desk, value))
            return None
        case "kind":
            key, *mark = value.split()
            mark_kind(desk, CHART.of(key), chart_text(desk, key), *mark)
            return None
    after = adopted(book, campaign, typed_or(desk, ADOPT, ""))
    desk.drop(ADOPT)
    desk.open(None)
    return Change(after, "Adopt house rules")
