"""The screen where a whole key is pasted, with what it would do, or copied out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from htpy import Node, a, button, details, div, li, p, small, strong, summary, ul

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Draft, blank, until_used
from tallgrass.campaign.key.filling import Filled, Filling, filling
from tallgrass.campaign.key.passages import heading
from tallgrass.campaign.key.reading import LONGEST_PASTE, Key, Keyed, read_key
from tallgrass.campaign.map.editing import with_places
from tallgrass.campaign.map.tools import TOOL, Mapper
from tallgrass.campaign.store.journal import Change
from tallgrass.forms.fields import Chip, Choice, Text
from tallgrass.forms.form import Button, Edit, Form
from tallgrass.notation import count
from tallgrass.render.widgets import alert
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Feature, Region

T = TypeVar("T")

_LISTED = 200
_GLIMPSE = 90
_EXAMPLE = """0304 Old mill: The miller is a Ditto.
> A wheel turns, though the race is dry.

0305 Ford: Two Krabby take a toll."""


class _Pasted(Form):
    text = Text("A key", longest=LONGEST_PASTE)
    mine = Choice(
        "Where the map has text already", [Chip("replace", "Replace it"), Chip("keep", "Keep it")]
    )


PASTED = Draft("pasted", blank(_Pasted), lives=until_used)


@lru_cache(maxsize=1)
def _read(text: str, region: Region) -> tuple[Key, Filling]:
    if not (key := read_key(text, region.terrain)).entries:
        raise RefusedError("", "No line starts with a hex's number, such as 0304 or 03.04.")
    return key, filling(region, key)


def _changes(desk: Desk, region: Region) -> list[Feature]:
    replacing = desk.form(PASTED).mine == "replace"
    return _read(desk.text(PASTED) or "", region)[1].changes(replacing=replacing)


def fill(desk: Desk, *_: str) -> Change:
    region = Mapper(desk).region
    if not (places := _changes(desk, region)):
        raise RefusedError("", "That key would change nothing.")
    after = replace(desk.campaign, region=with_places(region, places))
    desk.drop(PASTED)
    desk.write(TOOL, tool="look")
    desk.open(opens.Hex(places[0].at))
    return Change(after, f"A key for {_hexes(places)}")


def _hexes(places: Sequence[Feature]) -> str:
    return count(len({place.at for place in places}), "hex", "hexes")


def paste_page(canvas: Canvas, region: Region) -> Node:
    text, confirm = canvas.desk.text(PASTED) or "", Button("Fill the hexes", [])
    preview: Node = p(".tg-empty.tg-group")[
        "Start each entry with its hex. All of it is for you alone, but for lines after “>” or"
        " “Read aloud:”, which you may give to the players. ",
        a(href=f"{canvas.links.base}about/the-map/#pasting-a-key")["More about keys"],
    ]
    try:
        if text.strip():
            preview = [*_preview(canvas, *_read(text, region))]
            if places := _changes(canvas.desk, region):
                with_places(region, places)
                confirm = do(f"Fill {_hexes(places)}", "key.fill")
    except RefusedError as problem:
        preview = alert(problem, canvas.links, "key-problem")
    body = [
        div(".tg-actions.tg-group")[
            button(".tg-button", type="button", data_do="key-picker", data_largest=LONGEST_PASTE)[
                "Open a file"
            ],
            bool(region.features)
            and button(".tg-button", type="button", data_do="key-text")["Copy my key"],
        ],
        canvas.text_box(PASTED, "Or paste your key", text, 6, _EXAMPLE),
        div(id="key-preview")[preview],
    ]
    cancel = Button("Cancel", [Edit("set", "pasted.text"), opens.opening()])
    return div(".tg-writing")[canvas.editor("key", "The hex key", body, [confirm, cancel])]


def _preview(canvas: Canvas, key: Key, filled: Filling) -> Iterator[Node]:
    """What needs a look comes first, and is unfolded."""
    changed = [each for each in filled.places if each.new != each.old]
    replaced = [each for each in changed if each.replaces]
    same = [each for each in filled.places if each.new == each.old]
    yield _fold("off", "Off the map, and left out", filled.off_map, _entry, warn=True)
    unread, doubtful = [*key.unread.items()], [*key.doubtful.items()]
    yield _fold("unread", "Of no hex, and left out", unread, _line, warn=True)
    yield _fold("doubtful", "Taken as text, and not as a hex", doubtful, _line, warn=True)
    yield _fold("replaced", "Different from what the map has", replaced, _change, warn=True)
    yield bool(replaced) and canvas.controls(PASTED).only("mine")
    yield _fold("joined", "Joined to an earlier entry for the hex", filled.joined, _entry)
    yield _fold("empty", "With no text, and left out", filled.empty, _entry)
    yield _fold("new", "New", [each for each in changed if not each.replaces], _change)
    yield _fold("same", "On the map already", same, _change)


def _fold(
    name: str, title: str, items: Sequence[T], draw: Callable[[T], Node], *, warn: bool = False
) -> Node:
    if not items:
        return None
    rest = len(items) > _LISTED and li[f"And {len(items) - _LISTED} more."]
    return details(".tg-fold", id=f"key-{name}", open=len(items) <= 5)[
        summary(data_weight="warn" if warn else None)[f"{title}: {len(items)}"],
        ul(".tg-lines.tg-keyed")[(li[draw(item)] for item in items[:_LISTED]), rest],
    ]


def _glimpse(text: str) -> str:
    words = " ".join(text[: 2 * _GLIMPSE].split())
    return words if len(words) <= _GLIMPSE else f"{words[:_GLIMPSE].rstrip()}…"


def _line(line: tuple[int, str]) -> Node:
    return f"Line {line[0]}: {_glimpse(line[1])}"


def _entry(entry: Keyed) -> Node:
    return _line((entry.line, f"{entry.at} {entry.name or entry.gm or entry.aloud}"))


def _change(change: Filled) -> Node:
    new, old = change
    parts = {"Read aloud": new.aloud, "GM": new.gm}
    if old and change.replaces:
        gone = (was for was, now in zip(old, new, strict=True) if was != now and type(was) is str)
        parts["In place of"] = " / ".join(map(_glimpse, filter(None, gone)))
        flags = (
            (("secret", "public"), old.secret, new.secret),
            (
                ("with lodging", "without lodging"),
                old.lodging,
                new.lodging,
            ),
        )
        parts["It was"] = ", ".join(words[not was] for words, was, now in flags if was != now)
    lines = (p[small[f"{name}: "], _glimpse(text)] for name, text in parts.items() if text)
    return [strong[f"{new.at} ", heading(new)], lines]
