"""The key's screens, each of which takes the place of whichever tab it was opened from."""

from collections.abc import Callable

from htpy import Node, div, p

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, opener
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.tab import Tab
from tallgrass.campaign.key import hex_page, pasting
from tallgrass.campaign.key.passages import ARRIVAL
from tallgrass.campaign.map.tools import Mapper
from tallgrass.campaign.store.journal import Change
from tallgrass.forms.form import Edit
from tallgrass.render.map import Overlay
from tallgrass.render.widgets import action


def screen_of(desk: Desk) -> Callable[[Canvas], Node] | None:
    """None if the tab is to show, as it does once Undo has taken back what was open."""
    if not (region := desk.campaign.region):
        return None
    match desk.opened:
        case opens.Places(spot) if spot in region.frame:
            return lambda canvas: hex_page.hex_page(canvas, region, spot)
        case opens.Writing(which) if place := hex_page.place_at(desk, which):
            return lambda canvas: hex_page.editor(canvas, place)
        case opens.Page.KEY:
            return lambda canvas: pasting.paste_page(canvas, region)
        case opens.Page.PLACING:
            return _placing
    return None


def _placing(canvas: Canvas) -> Node:
    return div(".tg-placing", data_fills_window=True)[
        div(".tg-spot__head")[action(opener("Back")), p["Tap the hex where the party stands."]],
        canvas.map(Overlay(), "whole"),
    ]


def _html(canvas: Canvas) -> Node:
    screen = screen_of(canvas.desk)
    return screen(canvas) if screen else None


def _touch(desk: Desk, edit: Edit) -> Change | None:
    if desk.opened is not opens.Page.PLACING:
        desk.open(opens.Places(edit.value))
        return None
    change = Mapper(desk).put_party(edit.value)
    desk.open(None)
    return change


KEY = Tab(
    _html,
    [ARRIVAL, hex_page.PLACE, pasting.PASTED],
    {
        "key.fill": pasting.fill,
        "key.note": hex_page.add_note,
        "key.remove": hex_page.remove,
        "key.tell": hex_page.tell,
    },
    touch=_touch,
)
