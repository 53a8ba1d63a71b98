"""The worker's calls from the players' page. It knows only what links and files hold."""

from functools import lru_cache
from typing import Any, NamedTuple

from htpy import Node, p

from tallgrass.calculators import opened_with
from tallgrass.campaign.players.kept import Kept, Standing, keeping, standing
from tallgrass.campaign.players.known import saved_for
from tallgrass.campaign.players.page import Table, body_html, head_html, home_html, offer_html
from tallgrass.campaign.players.shown import Shown, read_shown, region_of
from tallgrass.campaign.store.json_text import compact
from tallgrass.forms.address import read_query
from tallgrass.forms.form import Edit
from tallgrass.games.hex.calculators.trip import HexTrip
from tallgrass.games.hex.trips.way_panel import way_html, way_overlay
from tallgrass.games.hex.trips.ways import Outcome, Plan, Planner, Question
from tallgrass.house.texts import apart
from tallgrass.pages.changes import PageChanges
from tallgrass.render.calculator import markup
from tallgrass.render.links import Links
from tallgrass.render.map import Overlay, hex_text, map_html
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Region

_NO_LINK = "Open the link that your GM sent, or their file."


class _Opened(NamedTuple):
    """`question` lacks only its plan. Without one, `why` says why no way can be planned."""

    shown: Shown
    region: Region | None = None
    question: Question | None = None
    why: str = ""


class Players:
    def __init__(self, book: Rulebook, links: Links) -> None:
        self.book, self.links = book, links
        self._pages = PageChanges(book)
        self._planner = Planner()
        self._opened = lru_cache(maxsize=1)(self._open)
        self.work = self._planner.work

    def page(
        self,
        text: str,
        plan: list[Any] | None,
        edits: list[Any],
        land: str = "",
        problem: str = "",
        kept: list[str] | None = None,
    ) -> dict[str, object]:
        """Apply taps to the plan, and draw the page. `problem` says why a file gave no `text`.

        Without either, it is the `kept` table's page.
        """
        held = Kept(*kept or ())
        text = held.link if text in ("", "#") else text
        if not (text or problem):
            return _blank(p(".tg-group")[_NO_LINK])
        try:
            if problem:
                raise RefusedError("", problem)
            shown, region, question, why = self._opened(text)
        except RefusedError as refusal:
            return _blank(p(".tg-problem", role="alert")[refusal.message])
        tapped, outcome = Plan.read(plan), Outcome()
        for edit in edits:
            tapped = tapped.edited(Edit(*edit))
        drawn: Node = None
        if region and shown.map:
            at = shown.map.at
            overlay = Overlay(thinks_at=at) if shown.lost else Overlay(at)
            under: Node
            if question:
                outcome = self._planner.ask(question := question._replace(plan=tapped))
                overlay = way_overlay(question, outcome, overlay)
                under = way_html(question, outcome, apart(read_query(shown.trip))[0], self.links)
            else:
                under = p(".tg-group")[hex_text(region, tapped.goal) if tapped.goal else why]
            drawn = [map_html(region, overlay, has=land, camera="whole"), under]
        stands = standing(shown, held.shown)
        table = Table(shown, self.book, self.links, held if stands is Standing.SAME else None)
        parts = {
            "head": head_html(shown),
            "offer": offer_html(stands, held.shown),
            "body": body_html(table, drawn),
        }
        return {
            "parts": {name: markup(node) for name, node in parts.items()},
            "game": shown.game,
            "plan": tapped,
            "working": outcome.working,
            "newer": stands is Standing.NEWER,
        }

    def keep(
        self, text: str = "", kept: list[str] | None = None, trainer: str = ""
    ) -> dict[str, object]:
        """All that the browser stores of a table, once this link is kept in place of any other.

        Without a `text`, the `kept` one is worked out again, for any `trainer` that was picked.
        `rules` is in a campaign's form.
        """
        held = Kept(*kept or ())
        held = held._replace(trainer=trainer or held.trainer)
        try:
            shown = self._opened(text or held.link).shown
            held = keeping(shown, held)
        except RefusedError as refusal:
            return {"problem": refusal.message}
        table = Table(shown, self.book, self.links, held)
        rules = [{"key": key, "value": value} for key, value in shown.house_rules]
        return {
            "kept": held,
            "name": shown.name,
            "game": shown.game,
            "made": float(shown.made),
            "home": markup(home_html(table)),
            "rules": compact({"house_rules": rules}),
            "worked": self._pages.under(table.rules.book),
        }

    def _open(self, text: str) -> _Opened:
        shown = read_shown(text)
        if not shown.map:
            return _Opened(shown)
        region, at = region_of(shown.map), shown.map.at
        if not (at and shown.trip):
            return _Opened(shown, region, why="The party is not on this map.")
        form = opened_with(self.book, HexTrip.id, read_query(shown.trip))
        assert isinstance(form, HexTrip)
        if form.solve() is None:
            return _Opened(shown, region, why=f"No way can be planned. {form.problems[0].message}")
        party, state = form.trip.party, form.trip.start
        if state.saving_up:
            state = state._replace(saving_for=saved_for(region, at, shown.map.toward))
        known = frozenset(region.terrain)
        asked = Question(form.book, form.rules, party, state, region, at, Plan(), known)
        return _Opened(shown, region, asked)


def _blank(message: Node) -> dict[str, object]:
    head = markup(p["What the party knows"])
    return {"parts": {"head": head, "offer": "", "body": markup(message)}}
