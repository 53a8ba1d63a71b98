"""A hex's own page, where its places are read whole, and the editor of one of them."""

from dataclasses import replace
from typing import Any

from htpy import Node, div, h2, label, p, section, textarea

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Sheet
from tallgrass.campaign.game import game_of
from tallgrass.campaign.key.passages import heading, passages, title_of, to_read_aloud
from tallgrass.campaign.map.editing import with_places
from tallgrass.campaign.map.forms import FEATURE_FORMS
from tallgrass.campaign.map.tools import GONE, NAMES, TOOL, Mapper
from tallgrass.campaign.store.journal import Change, Noted, entry
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.form import Button, Form
from tallgrass.render.controls import Controls
from tallgrass.render.map import Overlay, hex_text, map_html
from tallgrass.render.map.words import KIND_NAMES
from tallgrass.render.widgets import action
from tallgrass.rules.grid import Spot
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Feature, Region

_ONE_LINE = 28  # characters, in a box on a phone
_TOLD = "In the journal"


def place_at(desk: Desk, which: str) -> Feature | None:
    """By a name such as `0304-note`."""
    region, (spot, _, kind) = desk.campaign.region, which.partition("-")
    return next((f for f in region.features_in(spot) if f.kind == kind), None) if region else None


def _found(desk: Desk, which: str) -> tuple[Region, Feature]:
    if not (desk.campaign.region and (place := place_at(desk, which))):
        raise RefusedError("", GONE)
    return desk.campaign.region, place


def _bind(desk: Desk, which: str) -> Bound[Form]:
    region, place = _found(desk, which)

    def store(**values: Any) -> Campaign:
        new = place._replace(**values)
        new = new._replace(text=" ".join(new.text.splitlines()))
        return replace(desk.campaign, region=with_places(region, [new]))

    return Bound(FEATURE_FORMS[place.kind], place, store, place.at)


PLACE = Sheet("place", _bind)


def hex_page(canvas: Canvas, region: Region, spot: Spot) -> Node:
    desk, places = canvas.desk, region.features_in(spot)
    overlay = Overlay(desk.campaign.bearings.at, picked=spot, focus=spot)
    # The Map tab's own map then shows the same hex picked.
    back = opener("Back", opens.Hex(spot) if desk.tab == "map" else None)
    can_add = spot in region.terrain and all(place.kind != "note" for place in places)
    return div(".tg-spot", id="hex-page", tabindex="-1")[
        div(".tg-spot__head")[action(back), p[hex_text(region, spot, without=places)]],
        map_html(region, overlay, has=canvas.land),
        div(".tg-spot__places")[
            (_place(canvas, place) for place in places),
            not places and p(".tg-empty.tg-group")["The key has nothing for this hex."],
            can_add and div(".tg-group")[action(do("Add a note", "key.note", spot))],
        ],
    ]


def _place(canvas: Canvas, place: Feature) -> Node:
    buttons = [opener("Edit", opens.Writing(place.id))]
    if notes := _notes(place):
        told = any(each.events == notes for each in canvas.recent)
        buttons.append(
            Button(_TOLD, []) if told else do("Give to the players", "key.tell", place.id)
        )
    return section[
        h2[heading(place)],
        passages(place),
        div(".tg-actions")[map(action, buttons)],
        bool(notes)
        and p(".tg-empty")[
            "Giving it puts the part to read aloud in the journal, and so in the players' link."
        ],
    ]


def _notes(place: Feature) -> tuple[Noted, ...]:
    """A paragraph each, so that a link with little room can keep the last."""
    paragraphs = (" ".join(text.split()) for text in to_read_aloud(place).split("\n\n"))
    return tuple(Noted(text) for text in paragraphs if text)


def tell(desk: Desk, _: str, which: str) -> Change:
    place = _found(desk, which)[1]
    if not (notes := _notes(place)):
        raise RefusedError("", "That place has nothing to read aloud.")
    label = f"Give {title_of(place)} to the players"
    return Change(desk.campaign, label, (entry(desk.campaign, [*notes]),))


def add_note(desk: Desk, _: str, spot: Spot) -> Change | None:
    return Mapper(desk).add_feature(spot, "note")


def remove(desk: Desk, _: str, which: str) -> Change:
    region, place = _found(desk, which)
    kept = tuple(other for other in region.features if other is not place)
    desk.open(_after(desk, place))
    after = replace(desk.campaign, region=replace(region, features=kept))
    return Change(after, f"Remove a {NAMES[place.kind]}")


def _after(desk: Desk, place: Feature) -> opens.Opened:
    """With the Place tool in hand, the next tap is likely on the map."""
    placing = desk.tab == "map" and desk.typed(TOOL).get("tool") == ["place"]
    return opens.Hex(place.at) if placing else opens.Places(place.at)


def _box(controls: Controls, name: str, least: int) -> Node:
    """It grows with its text: by itself where a browser can, and else when it is saved."""
    field, text = controls.form.fields[name], "".join(controls.form.texts[name][-1:])
    rows = sum(len(line) // (2 * _ONE_LINE) + 1 for line in text.split("\n")) + 1
    box = textarea(
        id=controls.id(name),
        name=controls.prefix + name,
        rows=max(least, min(rows, 20)),
        data_saved="",
        data_short=least < 4,
    )
    return div(".tg-text.tg-group")[
        label(for_=controls.id(name))[controls.title(field)],
        box[f"\n{text}"],
        controls.problem(name),
    ]


def editor(canvas: Canvas, place: Feature) -> Node:
    controls, desk = canvas.controls(PLACE.of(place.id)), canvas.desk
    flags = ["lodging"] * (place.kind == "town") + ["secret"]
    use = game_of(desk.campaign.game).map
    body = [
        _box(controls, "text", 2) if len(place.text) > _ONE_LINE else controls.only("text"),
        _box(controls, "aloud", 5),
        _box(controls, "gm", 5),
        controls.only(*use.kept("place", flags) if use else flags),
    ]
    buttons = [opener("Done", _after(desk, place)), do("Remove", "key.remove", place.id)]
    title = f"{KIND_NAMES[place.kind]} at {place.at}"
    return div(".tg-writing")[canvas.editor("place", title, body, buttons)]
