"""The worker's calls about a campaign that any page may make. None of them draws the campaign.

Each takes what is stored, and may give a change to it.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from tallgrass.calculators import find_calculator, opened_with
from tallgrass.campaign.game import every_game
from tallgrass.campaign.house.rules import label_of, table_rules, with_rule
from tallgrass.campaign.party.inputs import party_edits
from tallgrass.campaign.party.members import new_id
from tallgrass.campaign.store.file import read_campaign, write_campaign
from tallgrass.campaign.store.journal import MOST_ENTRIES, Change, Entry, plain_entry, read_entry
from tallgrass.campaign.store.json_text import FileError, compact, parsed
from tallgrass.campaign.store.model import EMPTY, Campaign
from tallgrass.games.downtime.saved_clock import from_calculator
from tallgrass.notation import count
from tallgrass.pages.changes import PageChanges
from tallgrass.render.links import Links
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.hex.region import Region
from tallgrass.rules.hex.state import Hex
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError

# So that this way in has them all.
_FILLERS = [game.fillers for game in every_game()]
Reply = dict[str, object]
Stored = dict[str, Any]
"""A campaign's `text`, its journal's `length`, and that journal's `recent` entries.

One that the browser has lost is None."""

_LOST = "A journal entry was missing from this browser's storage."


class Opened(NamedTuple):
    """`inside` is a journal that the text itself holds. The next change moves it out.

    `earlier` counts the journal's entries from before the `recent` ones.
    """

    campaign: Campaign
    inside: list[Entry]
    recent: list[Entry]
    length: int
    earlier: int = 0


@lru_cache(maxsize=256)
def _entry(text: str | None) -> Entry | None:
    """None if it is damaged."""
    try:
        return read_entry(parsed(text or ""))
    except (FileError, DataError):
        return None


class Parties:
    """A reply has `change` if there is something to store, and `problem` if it was refused.

    It has `unreadable`, and no `change`, if what is stored cannot be read. Journal entries that
    cannot be read are passed over, and it has their texts as `aside`.
    """

    def __init__(self, book: Rulebook, links: Links, numbers: Mapping[str, Any]) -> None:
        self.book = book
        self.links = links
        self._pages = PageChanges(book, numbers)
        self._known: dict[str | None, tuple[Campaign, list[Entry]]] = {}

    def use_party(self, stored: Stored, calculator: str, example: bool = False) -> Reply:
        def fill(opened: Opened) -> Reply:
            edits, note = party_edits(
                self._rules(opened), opened.campaign, find_calculator(calculator), example=example
            )
            return {"edits": edits, "note": note}

        return self._with(stored, fill)

    def save_clock(self, stored: Stored, calculator: str, pairs: list[Any], name: str) -> Reply:
        def save(opened: Opened) -> Reply:
            form = opened_with(self.book, calculator, pairs)
            change = from_calculator(opened.campaign, form, name, new_id(Random()))
            return self._stored(opened, change) | {"note": f"Saved “{name.strip()}”."}

        return self._with(stored, save)

    def follow_trip(self, stored: Stored, calculator: str, pairs: list[Any]) -> Reply:
        def follow(opened: Opened) -> Reply:
            planner = opened_with(self.book, calculator, pairs)
            planner.solved()
            if not (ahead := tuple(row.hex for row in planner.values["hex"])):
                raise RefusedError("", "Add the trip's hexes first.")
            was = opened.campaign
            if was.region and was.bearings.at:
                ahead = _on_the_map(was.region, was.bearings.at, was.road.ahead, ahead)
            road = was.road._replace(ahead=ahead, trips=was.road.trips + 1)
            after = replace(was, game="hex", road=road, steps=was.steps + 1)
            note = f"Play now offers {count(len(ahead), 'hex', 'hexes')}, one after another."
            if any(place.route != road.route for place in ahead) and road.route is not None:
                note += " They cost what is planned here, whatever Route you set in Play."
            if was.game != "hex":
                note += f" Your campaign has changed from {GAMES[was.game]} to {GAMES['hex']}."
            return self._stored(opened, Change(after, "Follow a trip")) | {"note": note}

        return self._with(stored, follow)

    def rules(self, stored: Stored, key: str = "", value: str = "") -> Reply:
        """What the table's rules change on the pages, after setting one if it is given."""

        def change(opened: Opened) -> Reply:
            after = with_rule(self.book, opened.campaign, key, value) if key else opened.campaign
            reply = self._stored(opened, Change(after, label_of(key))) if key else {}
            return reply | {"table": self._pages.under(table_rules(self.book, after).book)}

        return self._with(stored, change)

    def _rules(self, opened: Opened) -> Rulebook:
        return table_rules(self.book, opened.campaign).book

    def _with(self, stored: Stored, work: Callable[[Opened], Reply]) -> Reply:
        text = stored["text"]
        try:
            if text not in self._known:
                self._known = {text: (EMPTY, []) if text is None else read_campaign(text)}
            campaign, inside = self._known[text]
        except FileError as error:
            return {"unreadable": f"The campaign stored in this browser cannot be read. {error}"}
        entries = [_entry(each) for each in stored["recent"]]
        aside = [t or _LOST for t, e in zip(stored["recent"], entries, strict=True) if not e]
        recent, length = [*inside, *filter(None, entries)], stored["length"]
        try:
            reply = work(
                Opened(campaign, inside, recent, len(inside) + length, length - len(entries))
            )
        except RefusedError as refusal:
            reply = {"problem": refusal.message}
        return reply | {"aside": aside} if aside else reply

    def _stored(self, opened: Opened, change: Change) -> Reply:
        """Raises RefusedError rather than store what could not be read back."""
        try:
            if opened.length + len(change.entries) > MOST_ENTRIES:
                raise DataError("journal", f"holds up to {MOST_ENTRIES} entries.")
            text = write_campaign(change.campaign)
            for entry in change.entries:
                read_entry(plain_entry(entry))
        except DataError as error:
            message = f"That would take the campaign past a limit, so it was not done: {error}"
            raise RefusedError("", message) from None
        self._known = {text: (change.campaign, [])}
        entries = [compact(plain_entry(entry)) for entry in (*opened.inside, *change.entries)]
        ends_day = change.campaign.day > opened.campaign.day and bool(change.entries)
        return {
            "change": {"text": text, "entries": entries, "label": change.label, "endsDay": ends_day}
        }


def _on_the_map(
    region: Region, at: str, followed: tuple[Hex, ...], trip: tuple[Hex, ...]
) -> tuple[Hex, ...]:
    """A trip whose hexes have no numbers can only be the way that is being followed."""
    if len(trip) == len(followed) and not any(place.at for place in trip):
        trip = tuple(new._replace(at=old.at) for new, old in zip(trip, followed, strict=True))
    if not (way := region.way_from(at, trip)):
        message = "Your party is on a map, and this is no way from its hex. In Play, tap a far hex."
        raise RefusedError("", message)
    return way
