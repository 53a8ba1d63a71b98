"""What each tap on the Rules tab does, beyond setting a field."""

from typing import Any, cast

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.house.rules import adopted, with_rule, with_rules
from tallgrass.campaign.store.journal import Change
from tallgrass.forms.fields import Chip, Choice, Text, amount
from tallgrass.forms.form import Form
from tallgrass.house.settings import setting
from tallgrass.house.texts import text_at, value_at
from tallgrass.notation import write_number
from tallgrass.rules.book import GAMES
from tallgrass.rules.charts.text import with_kind
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError, word

LONGEST_TEXT = 2_000_000  # as much as a house-rules file


class Shelf(Form):
    game = Choice("Game", [Chip(game, name) for game, name in GAMES.items()])


class Pasted(Form):
    text = Text("Text", longest=LONGEST_TEXT)


class NewTerrain(Form):
    name = Text("A new terrain", longest=30)
    cost = amount("It costs", 0, 100, default=3)


def pasted_text(desk: Desk, path: str) -> str | None:
    """As typed. None until the reader has touched it."""
    typed = desk.chosen.get(path, {}).get("text")
    desk.good(path)
    return None if typed is None else "".join(typed)


def chart_text(desk: Desk, key: str) -> str:
    typed = pasted_text(desk, f"chart.{key}")
    return _in_use(desk, key) if typed is None else typed


def unsaved_charts(desk: Desk) -> list[str]:
    """The keys of those whose editor was left holding other text than is in use."""
    typed = {
        path.removeprefix("chart."): "".join(held.get("text", ()))
        for path, held in desk.chosen.items()
        if path.startswith("chart.")
    }
    return [
        key for key, text in typed.items() if setting(key) and text not in ("", _in_use(desk, key))
    ]


def _in_use(desk: Desk, key: str) -> str:
    return text_at(desk.book, key) if value_at(desk.book, key) else ""


def mark_kind(desk: Desk, path: str, text: str, row: str, kind: str, shade: str) -> None:
    """Put a chart's text in its box, with one row of another kind."""
    try:
        desk.chosen[path] = {"text": [with_kind(text, int(row), cast(Any, kind), shade)]}
    except DataError:
        raise RefusedError("", "Mend the chart's text first.") from None


def label_of(key: str) -> str:
    known = setting(key)
    return known.label if known else "A house rule"


def act(desk: Desk, verb: str, value: str) -> Change | None:
    book, campaign = desk.base, desk.campaign
    match verb:
        case "reset" if value:
            desk.chosen.pop(f"chart.{value}", None)
            return Change(with_rule(book, campaign, value, None), f"Reset: {label_of(value)}")
        case "reset":
            return Change(with_rules(book, campaign, ()), "Reset every rule")
        case "terrain":
            given = desk.good("terrain")
            if not (name := word(given["name"])) or name in desk.book.hex.terrain or "." in name:
                raise RefusedError("", "Give the terrain a new name, in letters.")
            after = with_rule(book, campaign, f"hex.terrain.{name}", write_number(given["cost"]))
            del desk.chosen["terrain"]
            return Change(after, f"Add {given['name']}")
        case "chart":
            after = with_rule(book, campaign, value, chart_text(desk, value))
            desk.chosen.pop(f"chart.{value}", None)
            desk.opened = f"rule:{cast(Any, setting(value)).rule}"
            return Change(after, label_of(value))
        case "kind":
            key, *mark = value.split()
            mark_kind(desk, f"chart.{key}", chart_text(desk, key), *mark)
            return None
    after = adopted(book, campaign, pasted_text(desk, "adopt") or "")
    desk.chosen.pop("adopt", None)
    desk.opened = ""
    return Change(after, "Adopt house rules")
