"""The campaign page as a whole: handing a tap to whatever takes it, and drawing the tab in view."""

from htpy import Node, div, p

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, opener
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.tab import Tab
from tallgrass.campaign.game import every_game, game_of
from tallgrass.campaign.house.rules import table_rules
from tallgrass.campaign.house.tab import RULES
from tallgrass.campaign.journal.tab import JOURNAL
from tallgrass.campaign.key.screens import KEY, screen_of
from tallgrass.campaign.map.tab import MAP
from tallgrass.campaign.party.members import mountings
from tallgrass.campaign.party.tab import PARTY
from tallgrass.campaign.play.part import Play
from tallgrass.campaign.play.tab import PLAY
from tallgrass.campaign.store.journal import Change, entry
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.form import Edit
from tallgrass.render.widgets import action

_PLAYS = [game.play for game in every_game()]
_MAP = MAP._replace(holds=lambda campaign: game_of(campaign.game).has_map or bool(campaign.region))
_TABS = {"play": PLAY, "map": _MAP, "party": PARTY, "journal": JOURNAL, "rules": RULES}
_TABS |= {name: tab for play in _PLAYS for name, tab in play.tabs.items()}
_PARTS: list[Tab | Play] = [*_TABS.values(), KEY, *_PLAYS]
SHEETS = {sheet.name: sheet for part in _PARTS for sheet in part.sheets}
_DEEDS = {name: deed for part in _PARTS for name, deed in part.deeds.items()}


def settled(campaign: Campaign) -> Campaign:
    return game_of(campaign.game).play.settled(campaign)


def apply(desk: Desk, edit: Edit) -> Change | None:
    """Take one tap. Raises RefusedError if it cannot be taken."""
    if not (change := _taken(desk, edit)):
        return None
    before, after = desk.campaign, settled(change.campaign)
    if after.house_rules != before.house_rules:
        book = table_rules(desk.base, after).book
        for play in _PLAYS:
            after = play.reruled(desk.book, book, after)
    # Setting a party up is no part of its story.
    told = mountings(before, after) if before.steps or desk.tab == "play" else []
    told += (event for play in _PLAYS for event in play.noticed(before, after))
    return Change(after, change.label, (*change.entries, *[entry(before, told)] * bool(told)))


def _in_view(desk: Desk) -> Tab:
    return KEY if screen_of(desk) else _TABS[desk.tab]


def _taken(desk: Desk, edit: Edit) -> Change | None:
    match edit.verb:
        case "open":
            desk.open(opens.read(edit.value), edit.name)
            return None
        case "touch":
            return _in_view(desk).touch(desk, edit)
        case "do":
            deed, _, what = edit.name.partition(".")
            return (_DEEDS.get(edit.name) or _DEEDS[deed])(desk, what, edit.value)
    return desk.fill(edit)


def tab_names(desk: Desk) -> list[str]:
    return [name for name, tab in _TABS.items() if name == desk.tab or tab.holds(desk.campaign)]


def _other_tabs(desk: Desk) -> Node:
    """Under More, the way to those that hold nothing yet."""
    shown = tab_names(desk)
    ways = [action(opener(name.title(), tab=name)) for name in _TABS if name not in shown]
    return (
        bool(ways)
        and div(".tg-group", id="other-tabs")[
            p(".tg-label")["Other tabs"], div(".tg-actions")[ways]
        ]
    )


def screen_name(desk: Desk) -> str:
    """It changes when all that is in view is replaced, so that the page goes back to its top."""
    whole = isinstance(desk.opened, opens.Whole)
    return f"{desk.tab} {opens.written(desk.opened)}" if whole else desk.tab


def campaign_parts(canvas: Canvas) -> dict[str, Node]:
    desk, tab = canvas.desk, _in_view(canvas.desk)
    headline = _TABS[desk.tab].headline(desk) or (
        desk.play.summary(desk.book, desk.campaign).headline()
        if desk.campaign.members
        else "Add your party"
    )
    is_form = isinstance(desk.opened, opens.Page | opens.Clock | opens.Recipe)
    has_card = tab is PLAY and not is_form  # which shows a refusal itself
    problem = None if has_card else canvas.refusal()
    body = [tab.html(canvas), desk.opened is opens.Page.MORE and _other_tabs(desk)]
    return {"headline": headline, "tab": body, "problem": problem}
