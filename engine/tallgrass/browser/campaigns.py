"""The worker's calls from the campaign page."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from random import Random
from typing import Any

from tallgrass.browser.parties import Opened, Parties, Reply, Stored
from tallgrass.campaign.desk.canvas import Canvas
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.page import (
    SHEETS,
    apply,
    campaign_parts,
    screen_name,
    settled,
    tab_names,
)
from tallgrass.campaign.house.rules import rules_file, without_unseen
from tallgrass.campaign.journal.chat import chat_parts, chat_text
from tallgrass.campaign.journal.tab import entries_wanted
from tallgrass.campaign.key.writing import write_key
from tallgrass.campaign.map.deeds import version
from tallgrass.campaign.map.text_mapper import write_map
from tallgrass.campaign.players.link import shared, shown
from tallgrass.campaign.players.public import public, shared_rules
from tallgrass.campaign.players.shown import written
from tallgrass.campaign.store.file import LARGEST_FILE, read_campaign
from tallgrass.campaign.store.journal import Change, Entry, standing
from tallgrass.campaign.store.json_text import FileError
from tallgrass.forms.form import Edit
from tallgrass.house.texts import with_texts
from tallgrass.render.calculator import markup
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError

_RESULTS = 12  # entries from which Play shows the day so far. `mount.js` starts with as many.


class Campaigns(Parties):
    def __init__(self, book: Rulebook, links: Links) -> None:
        super().__init__(book, links)
        self._work: Callable[[], bool] | None = None

    def work(self) -> bool:
        """One slice of what the page is waiting for. True when it should be drawn again."""
        return not self._work or self._work()

    def page(
        self, stored: Stored, desk: dict[str, Any], edits: list[Any], seed: int, land: str = ""
    ) -> Reply:
        """Apply a tap, if there is one, and draw the page. `seed` gives its dice.

        `wanted` says how many recent entries the page would show.
        """

        def draw(opened: Opened) -> Reply:
            now = Desk(self.book, settled(opened.campaign), desk, Random(seed), SHEETS)
            reply: Reply = {}
            problem = None
            added: tuple[Entry, ...] = ()
            try:
                for edit in edits:
                    if change := apply(now, Edit(*edit)):
                        reply, added = self._stored(opened, change), change.entries
                    now.go_on(change.campaign if change else now.campaign)
            except RefusedError as refusal:
                problem = refusal
            recent = standing([*opened.recent, *added])
            canvas = Canvas(now, self.links, recent, opened.earlier + len(recent), problem, land)
            parts = {name: markup(node) for name, node in campaign_parts(canvas).items()}
            self._work = now.offers.work if now.tab == "play" else None
            return reply | {
                "desk": now.plain(),
                "table": self._for_pages(now.campaign),
                "screen": screen_name(now),
                "tabs": tab_names(now),
                "working": bool(self._work),
                "game": now.campaign.game,
                "wanted": entries_wanted(now) if now.tab == "journal" else _RESULTS,
                "parts": parts,
            }

        return self._with(stored, draw) | {"largest": LARGEST_FILE}

    def load(self, file: str, rules_of: str | None = None) -> Reply:
        """A file's campaign, to be stored as a new one.

        It takes the house rules of the stored text `rules_of`, less any secret terrain's,
        and is `housed` if it has any.
        """
        aside: list[str] = []
        try:
            campaign, journal = read_campaign(file, aside)
        except FileError as error:
            return {"problem": f"That file was not imported. {error} Nothing has changed."}
        if rules_of:
            with suppress(FileError):  # no page follows the rules of a campaign that is unreadable
                own = read_campaign(rules_of)[0]
                campaign = replace(campaign, house_rules=without_unseen(self.book, own))
        reply = self._stored(Opened(campaign, journal, [], 0), Change(campaign, "Import"))
        return reply | {"aside": aside, "housed": bool(campaign.house_rules)}

    def recap(self, stored: Stored, today: bool) -> Reply:
        """The journal for a chat, whole and in `parts` that each fit a message.

        Before anything has happened today, today's is the last day's.
        With `lacking`, ask again with all of the journal.
        """

        def write(opened: Opened) -> Reply:
            _, known, entries = public(self.book, opened.campaign, opened.recent)
            wanted = entries
            if today:
                wanted = [*takewhile(lambda e: e.day == entries[-1].day, reversed(entries))][::-1]
            if opened.earlier and len(wanted) == len(entries):
                return {"lacking": True}
            if not wanted:
                return {"problem": "The journal has nothing for the players yet."}
            text = chat_text(known.name, wanted)
            return {"text": text, "parts": chat_parts(text)}

        return self._with(stored, write)

    def players_link(self, stored: Stored, page: str, rooms: list[int], now: float) -> Reply:
        """The link for the first of the `rooms` that it can be made to fit, and the same as a file.

        `now` is in minutes since 1970. With `lacking`, ask again with all of the journal.
        """

        def write(opened: Opened) -> Reply:
            whole = shown(public(self.book, opened.campaign, opened.recent), now)
            if not whole.earlier and opened.earlier:
                return {"lacking": True}
            return shared(whole, page, rooms)._asdict() | {"file": written(whole)}

        return self._with(stored, write)

    def map_file(self, stored: Stored, desk: dict[str, Any]) -> Reply:
        """The map as Text Mapper text, in the version that the desk has chosen."""

        def write(opened: Opened) -> Reply:
            region, _ = version(Desk(self.book, opened.campaign, desk, Random(), SHEETS))
            return {"text": write_map(region).text} if region else {"problem": "There is no map."}

        return self._with(stored, write)

    def key_file(self, stored: Stored) -> Reply:
        """For the GM alone."""

        def write(opened: Opened) -> Reply:
            region = opened.campaign.region
            return {"text": write_key(region)} if region else {"problem": "There is no map."}

        return self._with(stored, write)

    def rules_file(self, stored: Stored, players: bool = False) -> Reply:
        def write(opened: Opened) -> Reply:
            if not players:
                return {"text": rules_file(self._rules(opened))}
            rules = shared_rules(self.book, opened.campaign, "rows")
            return {"text": rules_file(with_texts(self.book, rules))}

        return self._with(stored, write)
