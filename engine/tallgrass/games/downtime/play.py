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
from tallgrass.games.downtime import GAME, forms, pasting, recipes, words
from tallgrass.games.downtime.clocks_tab import CLOCKS
from tallgrass.games.downtime.offers import HAZARDS, DowntimeOffers
from tallgrass.games.downtime.party import regrouped
from tallgrass.games.downtime.screen import DowntimeScreen, camp_site, span_now
from tallgrass.games.downtime.story import STORY
from tallgrass.notation import titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.notes import UNTOLD, told_words
from tallgrass.rules.downtime.events import ClockChanged, ClockRemoved, Rested, Revealed
from tallgrass.rules.downtime.reveals import reveals, standing
from tallgrass.rules.downtime.state import Project
from tallgrass.rules.play import Event
from tallgrass.rules.schema import word


def _seen(clock: Project) -> bool:
    return clock.kind != "danger" or clock.shown


def _told(text: str) -> str:
    """Without the GM's asides."""
    return "" if (told := told_words(text)) == UNTOLD else told


def _as_known(clock: Project) -> Project:
    told = tuple(map(_told, clock.reveals[: clock.filled]))
    return replace(clock, name=told_words(clock.name), reveals=told)


class DowntimePlay(Play):
    state = forms.STATE
    member = MemberEditor(forms.MEMBER_FIELDS, "Types and more", forms.CAMPER, "HP and PP")
    sheets = (forms.STATE, forms.CAMPER, forms.ACTION, HAZARDS, recipes.MEAL, recipes.RECIPE)
    deeds = recipes.DEEDS
    story = STORY
    kept_columns = pasting.COLUMNS
    tabs = {"clocks": CLOCKS}  # noqa: RUF012

    def offers(self, desk: Desk) -> DowntimeOffers:
        return desk.once(DowntimeOffers)

    def screen(self, canvas: Canvas) -> DowntimeScreen:
        return DowntimeScreen(canvas, self.offers(canvas.desk))

    def noticed(self, before: Campaign, after: Campaign) -> Iterable[Event]:
        """A Clock may go by itself or with its Student. Finished work has had its ending told.

        A step tells its own reveals, which leaves those of a Clock that is changed by hand.
        """
        kept = {clock.id: clock for clock in after.downtime.clocks}
        for clock in before.downtime.clocks if before.steps == after.steps else ():
            yield from reveals(clock, kept.get(clock.id, clock))
        gone = (clock for clock in before.downtime.clocks if clock.id not in kept and _seen(clock))
        untold = (clock for clock in gone if clock.kind == "danger" or not clock.clock.done)
        yield from (ClockRemoved(clock.name, clock.kind) for clock in untold)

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

    def kept_from(
        self, book: Rulebook, campaign: Campaign, member_id: str, cells: Cells
    ) -> tuple[Campaign, list[str]]:
        return pasting.with_pools(book, campaign, member_id, cells)

    def facts(self, book: Rulebook, campaign: Campaign, member: Member) -> Iterable[object]:
        condition = self.condition(book, campaign, member)
        return [f"level {member.level}", *map(titled, member.types), *condition]

    def condition(self, book: Rulebook, campaign: Campaign, member: Member) -> Iterable[object]:
        had = campaign.downtime.of(member.id)
        for name, now, most in (("HP", had.hp, had.max_hp), ("PP", had.pp, had.max_pp)):
            yield now is not None and f"{now}{f' of {most}' if most else ''} {name}"
        yield had.weary and f"{had.weary} Weary"

    def known(self, whole: Campaign, known: Campaign) -> Campaign:
        clocks = tuple(map(_as_known, filter(_seen, whole.downtime.clocks)))
        state = whole.downtime._replace(clocks=clocks, recipes=(), buff=_told(whole.downtime.buff))
        return replace(known, downtime=state)

    def teller(
        self, book: Rulebook, whole: Campaign, known: Campaign, journal: Sequence[Entry]
    ) -> Teller:
        everything = [event for entry in journal for event in entry.events]
        removed, revealed = only(ClockRemoved, everything), standing(everything)
        seen = {
            clock.name for clock in whole.downtime.clocks if clock.kind == "danger" and clock.shown
        }
        seen |= {gone.name for gone in removed if gone.kind == "danger"}

        def told(event: Event) -> Event | None:
            match event:
                case ClockChanged(kind="danger") if event.name not in seen:
                    return None
                case ClockChanged() | ClockRemoved():
                    return replace(event, name=told_words(event.name))
                case Revealed():
                    text = _told(event.text) if event in revealed else ""
                    return replace(event, name=told_words(event.name), text=text) if text else None
                case Rested():
                    return replace(event, meal=_told(event.meal), buff=_told(event.buff))
            return event

        return lambda events: filter(None, map(told, events))

    def shown(self, book: Rulebook, known: Campaign, shown: Shown) -> Shown:
        clocks = tuple(
            ShownClock(c.name, c.size, c.filled, (*c.revealed.values(),))
            for c in known.downtime.clocks
        )
        if shown.game == GAME.id:
            shown = shown._replace(place=camp_site(known), buff=known.downtime.buff)
        return shown._replace(clocks=clocks)


PLAY = DowntimePlay()
