"""The worker's calls about a campaign that any page may make. None of them draws the campaign.

Each takes what is stored, and may give a change to it.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from tallgrass.browser.calculators import Held
from tallgrass.calculators import find_calculator, opened_with
from tallgrass.calculators.layers import Given
from tallgrass.campaign.game import game_of
from tallgrass.campaign.house.rules import label_of, table_rules, unseen_terrains, with_rule
from tallgrass.campaign.party.inputs import party_layer
from tallgrass.campaign.players.inputs import link_layer
from tallgrass.campaign.store.file import read_campaign, write_campaign
from tallgrass.campaign.store.journal import (
    MOST_ENTRIES,
    SEARCHED,
    Change,
    Entry,
    plain_entry,
    read_entry,
    standing,
)
from tallgrass.campaign.store.json_text import FileError, compact, parsed
from tallgrass.campaign.store.model import EMPTY, Campaign
from tallgrass.pages.changes import PageChanges
from tallgrass.render.links import Links
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError

Reply = dict[str, object]
Stored = dict[str, Any]
"""A campaign's `text`, its journal's `length`, and that journal's `recent` entries.

One that the browser has lost is None. With no text yet, it starts as the reader's `game`."""

_PLACES = '"features":['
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


@lru_cache(maxsize=8 * SEARCHED)  # a search brings the same entries with each letter
def _read(text: str) -> Entry:
    return read_entry(parsed(text))


def _entry(text: str | None) -> Entry | None:
    """None if it is damaged."""
    try:
        return _read(text or "")
    except (FileError, DataError):
        return None


class Parties:
    """A reply has `change` if there is something to store, and `problem` if it was refused.

    It has `unreadable`, and no `change`, if what is stored cannot be read. Journal entries that
    cannot be read are passed over, and it has their texts as `aside`.
    """

    def __init__(self, book: Rulebook, links: Links, held: Held | None = None) -> None:
        self.book = book
        self.links = links
        self._pages = PageChanges(book)
        self._known: dict[str | None, tuple[Campaign, list[Entry]]] = {}
        self._places: dict[str, str] = {}
        self._held = {} if held is None else held

    def hold(self, text: str, stamp: str) -> None:
        """Keep a campaign at hand for the calculators, in place of the last."""

        @cache
        def layer(calculator: str) -> Given:
            kind = find_calculator(calculator)
            reply: dict[str, Any] = self._with(
                {"text": text, "length": 0, "recent": []},
                lambda opened: {"layer": party_layer(self._rules(opened), opened.campaign, kind)},
            )
            return reply.get("layer") or Given(note=reply.get("problem") or reply["unreadable"])

        self._held.clear()
        self._held[stamp] = layer

    def hold_link(self, text: str, stamp: str, age: str) -> None:
        """The same for the party of a players' link. `age` says when that was made."""
        self._held.clear()
        self._held[stamp] = cache(partial(link_layer, self.book, text, age))

    def send(self, stored: Stored, calculator: str, pairs: list[Any], name: str = "") -> Reply:
        """Bring a calculator's answer into the campaign, under a `name` if it asks for one."""

        def bring(opened: Opened) -> Reply:
            form = opened_with(self.book, calculator, pairs)
            change, note = game_of(form.game).send(opened.campaign, form, name)
            return self._stored(opened, change) | {"note": note}

        return self._with(stored, bring)

    def rules(self, stored: Stored, key: str = "", value: str = "", stock: str = "") -> Reply:
        """What the table's rules change on the pages, after setting one if it is given.

        With no `value` it is taken away, unless its text has been edited from the `stock` one.
        """

        def change(opened: Opened) -> Reply:
            if stock and not value and dict(opened.campaign.house_rules).get(key, stock) != stock:
                raise RefusedError("", "That note has your own words in it. Delete it under Rules.")
            after = (
                with_rule(self.book, opened.campaign, key, value or None)
                if key
                else opened.campaign
            )
            reply = self._stored(opened, Change(after, label_of(key))) if key else {}
            return reply | {"table": self._for_pages(after)}

        return self._with(stored, change)

    def _for_pages(self, campaign: Campaign) -> Reply:
        table = table_rules(self.book, campaign).book
        return self._pages.under(table, unseen_terrains(self.book, campaign))

    def _rules(self, opened: Opened) -> Rulebook:
        return table_rules(self.book, opened.campaign).book

    def _with(self, stored: Stored, work: Callable[[Opened], Reply]) -> Reply:
        """`js/campaign/places.js` may have taken the map's places out of the text."""
        if not (name := stored.get("named")):
            return self._with_whole(stored, work)
        if "places" in stored:
            self._places = {name: _PLACES + stored["places"]}
        if not (places := self._places.get(name)):
            return {"lacksPlaces": True}
        whole = stored | {"text": stored["text"].replace(_PLACES, places, 1)}
        reply: dict[str, Any] = self._with_whole(whole, work)
        text = reply["change"]["text"] if "change" in reply else ""
        if (start := text.find(_PLACES)) >= 0 and text.startswith(places, start):
            reply["change"]["text"] = text[:start] + _PLACES + text[start + len(places) :]
            reply["samePlaces"] = True
        return reply

    def _with_whole(self, stored: Stored, work: Callable[[Opened], Reply]) -> Reply:
        text = stored["text"]
        try:
            if text is None:
                game = stored.get("game")
                self._known = {None: (replace(EMPTY, game=game) if game in GAMES else EMPTY, [])}
            elif text not in self._known:
                self._known = {text: read_campaign(text)}
            campaign, inside = self._known[text]
        except FileError as error:
            return {"unreadable": f"The campaign stored in this browser cannot be read. {error}"}
        entries = [_entry(each) for each in stored["recent"]]
        aside = [t or _LOST for t, e in zip(stored["recent"], entries, strict=True) if not e]
        recent, length = standing([*inside, *entries]), stored["length"]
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
            added = [compact(plain_entry(entry)) for entry in change.entries]
            for entry in added:
                _read(entry)
        except DataError as error:
            message = f"That would take the campaign past a limit, so it was not done: {error}"
            raise RefusedError("", message) from None
        # The browser may not store the change, and may then ask about the campaign before it.
        before = {old: held for old, held in self._known.items() if held[0] is opened.campaign}
        self._known = before | {text: (change.campaign, [])}
        entries = [*(compact(plain_entry(entry)) for entry in opened.inside), *added]
        ends_day = change.campaign.day > opened.campaign.day and bool(change.entries)
        return {
            "change": {"text": text, "entries": entries, "label": change.label, "endsDay": ends_day}
        }
