"""Apply a command of any of the games to a campaign."""

from dataclasses import replace
from typing import Any

from tallgrass.campaign.store.journal import Change, entry
from tallgrass.campaign.store.model import Campaign, Game, changed
from tallgrass.games.downtime.party import for_downtime
from tallgrass.games.hex.party import for_hex
from tallgrass.games.watch.party import for_watch
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.step import step as downtime_step
from tallgrass.rules.hex.on_map import step_on_map
from tallgrass.rules.hex.sight import settled
from tallgrass.rules.play import Event
from tallgrass.rules.watch.step import step as watch_step

_GAMES: dict[Game, Any] = {
    "watch": (watch_step, for_watch),
    "downtime": (downtime_step, for_downtime),
}


def stepped(
    book: Rulebook, campaign: Campaign, game: Game, command: Any
) -> tuple[Campaign, list[Event]]:
    """The campaign after a command of that game, and its events."""
    if game == "hex":
        at = campaign.region, campaign.hex, campaign.bearings
        state, bearings, events = step_on_map(book.hex, for_hex(campaign), *at, command)
        return replace(campaign, hex=state, bearings=bearings), events
    step, members = _GAMES[game]
    state, events = step(getattr(book, game), members(campaign), getattr(campaign, game), command)
    return changed(campaign, **{game: state}), events


def played(book: Rulebook, campaign: Campaign, game: Game, command: object, label: str) -> Change:
    after, events = stepped(book, campaign, game, command)
    entries = (entry(campaign, events),) if events else ()
    return Change(replace(after, steps=campaign.steps + 1), label, entries)


def settle(campaign: Campaign) -> Campaign:
    """With the party and its map in agreement, after either was changed by hand."""
    state, bearings = settled(campaign.region, campaign.hex, campaign.bearings)
    same = state is campaign.hex and bearings is campaign.bearings
    return campaign if same else replace(campaign, hex=state, bearings=bearings)
