"""Downtime's part in the campaign page. Its Clocks are there in every game."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from math import inf

from tallgrass.campaign.desk.canvas import Canvas
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.journal.prose import only
from tallgrass.campaign.play.part import Cells, MemberEditor, Play, Teller
from tallgrass.campaign.players.shown import Shown, ShownClock
from tallgrass.campaign.players.summary import Summary
from tallgrass.campaign.store.journal import Entry
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.games.downtime import GAME, forms, words
from tallgrass.games.downtime.clocks_tab import CLOCKS
from tallgrass.games.downtime.offers import DowntimeOffers
from tallgrass.games.downtime.party import regrouped
from tallgrass.games.downtime.screen import DowntimeScreen, camp_site, span_now
from tallgrass.games.downtime.story import STORY
from tallgrass.notation import titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.events import ClockChanged, ClockRemoved
from tallgrass.rules.downtime.state import Project
from tallgrass.rules.play import Event
from tallgrass.rules.schema import word


def _seen(clock: Project) -> bool:
    return clock.kind != "danger" or clock.shown


class DowntimePlay(Play):
    state = forms.STATE
    member = MemberEditor(forms.MEMBER_FIELDS, "Types and more", forms.CAMPER, "HP and PP")
    sheets = (forms.STATE, forms.CAMPER, forms.ACTION)
    story = STORY
    tabs = {"clocks": CLOCKS}  # noqa: RUF012

    def offers(self, desk: Desk) -> DowntimeOffers:
        return desk.once(DowntimeOffers)

    def screen(self, canvas: Canvas) -> DowntimeScreen:
        return DowntimeScreen(canvas, self.offers(canvas.desk))

    def noticed(self, before: Campaign, after: Campaign) -> Iterable[Event]:
        """A Clock may go by itself or with its Student. Finished work has had its ending told."""
        kept = {clock.id for clock in after.downtime.clocks}
        gone = (clock for clock in before.downtime.clocks if clock.id not in kept and _seen(clock))
        untold = (clock for clock in gone if clock.kind == "danger" or not clock.clock.done)
        return (ClockRemoved(clock.name, clock.kind) for clock in untold)

    def summary(self, book: Rulebook, campaign: Campaign) -> Summary:
        return Summary(campaign.downtime.day, span_now(book, campaign))

    def line(self, event: Event) -> Line | None:
        return words.line(event)

    def regrouped(self, book: Rulebook, before: Campaign, after: Campaign) -> Campaign:
        return regrouped(book, before, after)

    def ranks(self, book: Rulebook) -> Sequence[str]:
        """It has none of its own, but a sheet from another game may."""
        return book.hex.check.ranks

    def cells(self, cells: Cells, ranks: Collection[str]) -> Cells:
        """Its Survival is a skill, which hides a camp if it beats Stealth. A Rank stays one."""
        survival = cells.get("survival", [])
        if all(word(text) in ranks for text in survival):
            return cells
        skills = [*cells.get("hiding", ()), *survival]
        best = max(
            skills, key=lambda text: int(text) if text.isdecimal() and len(text) < 9 else inf
        )
        return cells | {"survival": [], "hiding": [best]}

    def facts(self, book: Rulebook, campaign: Campaign, member: Member) -> Iterable[object]:
        condition = self.condition(book, campaign, member)
        return [f"level {member.level}", *map(titled, member.types), *condition]

    def condition(self, book: Rulebook, campaign: Campaign, member: Member) -> Iterable[object]:
        had = campaign.downtime.of(member.id)
        for name, now, most in (("HP", had.hp, had.max_hp), ("PP", had.pp, had.max_pp)):
            yield now is not None and f"{now}{f' of {most}' if most else ''} {name}"
        yield had.weary and f"{had.weary} Weary"

    def known(self, whole: Campaign, known: Campaign) -> Campaign:
        clocks = tuple(filter(_seen, whole.downtime.clocks))
        return replace(known, downtime=whole.downtime._replace(clocks=clocks))

    def teller(
        self, book: Rulebook, whole: Campaign, known: Campaign, journal: Sequence[Entry]
    ) -> Teller:
        removed = only(ClockRemoved, (event for entry in journal for event in entry.events))
        seen = {clock.name for clock in known.downtime.clocks if clock.kind == "danger"}
        seen |= {gone.name for gone in removed if gone.kind == "danger"}

        def hidden(event: Event) -> bool:
            danger = isinstance(event, ClockChanged) and event.kind == "danger" and event
            return bool(danger and danger.name not in seen)

        return lambda events: (event for event in events if not hidden(event))

    def shown(self, book: Rulebook, known: Campaign, shown: Shown) -> Shown:
        clocks = tuple(ShownClock(c.name, c.size, c.filled) for c in known.downtime.clocks)
        place = camp_site(known) if shown.game == GAME.id else shown.place
        return shown._replace(clocks=clocks, place=place)


PLAY = DowntimePlay()
