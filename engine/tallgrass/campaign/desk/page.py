"""The parts of the campaign page that Python draws."""

from typing import Any

from htpy import Node

from tallgrass.campaign.desk.canvas import View
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.taps import offers
from tallgrass.campaign.house.tab import rules_html
from tallgrass.campaign.journal.tab import journal_html
from tallgrass.campaign.map.tab import map_tab_html
from tallgrass.campaign.party.tab import party_html
from tallgrass.campaign.play.screen import Screen
from tallgrass.games.downtime.clocks_tab import clocks_html
from tallgrass.games.downtime.screen import DowntimeScreen
from tallgrass.games.hex.map_screen import MapScreen
from tallgrass.games.hex.screen import HexScreen
from tallgrass.games.watch.screen import WatchScreen

_SCREENS: dict[str, type[Screen[Any]]] = {
    "hex": HexScreen,
    "watch": WatchScreen,
    "downtime": DowntimeScreen,
}
_TABS = {
    "party": party_html,
    "clocks": clocks_html,
    "journal": journal_html,
    "rules": rules_html,
    "map": map_tab_html,
}


def screen_name(desk: Desk) -> str:
    """It changes when all that is in view is replaced, so that the page goes back to its top."""
    whole = desk.tab == "rules" or desk.opened in ("more", "paste", "lesson", "inquiry")
    whole |= desk.tab == "map" and not desk.opened.startswith("hex:") and bool(desk.opened)
    return f"{desk.tab} {desk.opened}" if whole else desk.tab


def campaign_parts(view: View) -> dict[str, Node]:
    """Only the tab in view is drawn."""
    desk = view.desk
    kind: type[Screen[Any]] = MapScreen if desk.campaign.on_map else _SCREENS[desk.campaign.game]
    screen = kind(view, offers(desk))
    empty = "Your map" if desk.tab == "map" else "Add your party"
    headline = screen.headline() if desk.campaign.members else empty
    headline = "House rules" if desk.tab == "rules" else headline
    tab = _TABS[desk.tab](view) if desk.tab in _TABS else screen.html()
    has_card = desk.tab not in _TABS and desk.opened != "more"  # which shows a refusal itself
    return {"headline": headline, "tab": tab, "problem": None if has_card else view.refusal()}
