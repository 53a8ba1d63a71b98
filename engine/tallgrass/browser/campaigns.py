"""The worker's calls from the campaign page."""

from itertools import takewhile
from random import Random
from typing import Any

from tallgrass.browser.parties import Opened, Parties, Reply, Stored
from tallgrass.campaign.desk import taps as actions
from tallgrass.campaign.desk.canvas import View
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.page import campaign_parts, screen_name
from tallgrass.campaign.house.rules import rules_file
from tallgrass.campaign.journal.chat import chat_parts, chat_text
from tallgrass.campaign.journal.tab import PAGE
from tallgrass.campaign.map import actions as map_actions
from tallgrass.campaign.map.text_mapper import write_map
from tallgrass.campaign.players.link import shared, shown
from tallgrass.campaign.players.public import public, shared_rules
from tallgrass.campaign.steps import settle
from tallgrass.campaign.store.file import LARGEST_FILE, read_campaign
from tallgrass.campaign.store.journal import Change, Entry
from tallgrass.campaign.store.json_text import FileError
from tallgrass.campaign.store.links import as_json
from tallgrass.forms.form import Edit
from tallgrass.games.hex.map_offers import PLANNER
from tallgrass.house.texts import with_texts
from tallgrass.render.calculator import markup
from tallgrass.rules.refusal import RefusedError

_RESULTS = 4  # entries among which Play looks for the last step


class Campaigns(Parties):
    def work(self) -> bool:
        """One slice of finding a way. True when the page should be drawn again."""
        return PLANNER.work()

    def page(
        self, stored: Stored, view: dict[str, Any], edits: list[Any], seed: int, land: str = ""
    ) -> Reply:
        """Apply a tap, if there is one, and draw the page. `seed` gives its dice.

        `wanted` says how many recent entries the page would show.
        """

        def draw(opened: Opened) -> Reply:
            desk = Desk(self.book, settle(opened.campaign), view, Random(seed), actions.DRAFTS)
            reply: Reply = {}
            problem = None
            added: tuple[Entry, ...] = ()
            try:
                for edit in edits:
                    if change := actions.apply(desk, Edit(*edit)):
                        change = change._replace(campaign=settle(change.campaign))
                        reply = self._stored(opened, change)
                        desk.campaign, added = change.campaign, change.entries
            except RefusedError as refusal:
                problem = refusal
            recent = [*opened.recent, *added]
            length = opened.earlier + len(recent)
            parts = campaign_parts(View(desk, self.links, recent, length, problem, land))
            return reply | {
                "view": desk.view(),
                "table": self._pages.under(desk.book),
                "screen": screen_name(desk),
                "working": desk.tab == "play" and "way" in desk.chosen and PLANNER.working,
                "game": desk.campaign.game,
                "wanted": max(desk.reading, PAGE) if desk.tab == "journal" else _RESULTS,
                "parts": {name: markup(node) for name, node in parts.items()},
            }

        return self._with(stored, draw) | {"largest": LARGEST_FILE}

    def load(self, file: str) -> Reply:
        """A file's campaign, to be stored as a new one."""
        aside: list[str] = []
        try:
            campaign, journal = read_campaign(file, aside)
        except FileError as error:
            return {"problem": f"That file was not imported. {error} Nothing has changed."}
        reply = self._stored(Opened(campaign, journal, [], 0), Change(campaign, "Import"))
        return reply | {"aside": aside}

    def recap(self, stored: Stored, today: bool) -> Reply:
        """The journal for a chat, whole and in `parts` that each fit a message.

        Before anything has happened today, today's is the last day's.
        With `lacking`, ask again with all of the journal.
        """

        def write(opened: Opened) -> Reply:
            _, known, entries = public(self.book, opened.campaign, opened.recent)
            wanted = entries
            if today:
                wanted = [*takewhile(lambda e: e[:2] == entries[-1][:2], reversed(entries))][::-1]
            if opened.earlier and len(wanted) == len(entries):
                return {"lacking": True}
            if not wanted:
                return {"problem": "The journal has nothing for the players yet."}
            text = chat_text(known.name, wanted)
            return {"text": text, "parts": chat_parts(text)}

        return self._with(stored, write)

    def players_link(self, stored: Stored, page: str, rooms: list[int], now: int) -> Reply:
        """The link for the first of the `rooms` that it can be made to fit, and the same as a file.

        `now` is in minutes since 1970. With `lacking`, ask again with all of the journal.
        """

        def write(opened: Opened) -> Reply:
            whole = shown(public(self.book, opened.campaign, opened.recent), now)
            if not whole.earlier and opened.earlier:
                return {"lacking": True}
            return shared(whole, page, rooms)._asdict() | {"file": as_json(whole)}

        return self._with(stored, write)

    def map_file(self, stored: Stored, view: dict[str, Any]) -> Reply:
        """The map as Text Mapper text, in the version that the view has chosen."""

        def write(opened: Opened) -> Reply:
            desk = Desk(self.book, opened.campaign, view, Random(), actions.DRAFTS)
            region, _ = map_actions.version(desk)
            return {"text": write_map(region).text} if region else {"problem": "There is no map."}

        return self._with(stored, write)

    def rules_file(self, stored: Stored, players: bool = False) -> Reply:
        def write(opened: Opened) -> Reply:
            if not players:
                return {"text": rules_file(self._rules(opened))}
            rules = shared_rules(self.book, opened.campaign, "rows")
            return {"text": rules_file(with_texts(self.book, rules))}

        return self._with(stored, write)
