"""Downtime and camping on the Play screen."""

from collections.abc import Sequence

from htpy import Node, button, div, li, ol, p, small, span

from tallgrass.calculators.answer import Figure
from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import opener
from tallgrass.campaign.play.forms import MODE
from tallgrass.campaign.play.screen import Screen
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.fields import Chip
from tallgrass.games.downtime.fields import ACTIONS
from tallgrass.games.downtime.forms import ACTION, STATE
from tallgrass.games.downtime.offers import DowntimeOffers
from tallgrass.notation import number, titled
from tallgrass.render.widgets import action, face, taps
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.camp import action_ban
from tallgrass.rules.downtime.state import Project
from tallgrass.rules.downtime.step import site


def span_now(book: Rulebook, campaign: Campaign) -> str:
    spans = book.downtime.day.spans
    return spans[min(campaign.downtime.span, len(spans) - 1)]


def camp_site(campaign: Campaign) -> str:
    state = campaign.downtime
    return "At a Center" if state.center else "In a town" if state.town else "In the wild"


class DowntimeScreen(Screen[DowntimeOffers]):
    def figures(self) -> Sequence[Figure]:
        state = self.campaign.downtime
        pips = "●" * (state.span + 1) + "○" * (len(self.book.downtime.day.spans) - state.span - 1)
        return [
            Figure("day", "Day", state.day),
            Figure("span", f"Day Clock {pips}", state.span, span_now(self.book, self.campaign)),
            Figure("curry_hp", "Curry heals", state.curry_hp),
        ]

    def status(self) -> Node:
        state = self.campaign.downtime
        hidden = {True: "The camp is hidden", False: "Hiding failed", None: ""}[state.hidden]
        facts = [camp_site(self.campaign), hidden]
        return p[(span[fact] for fact in facts if fact)]

    def choices(self) -> Node:
        members, state = self.campaign.members, self.campaign.downtime
        if who := next((m for m in members if self.desk.opened == opens.Member(m.id)), None):
            bans = {name: action_ban(site(state), name, scholar=who.scholar) for name in ACTIONS}
            barred = {("action", name): ban.short for name, ban in bans.items() if ban}
            picker = self.canvas.controls(ACTION.of(who.id), barred=barred).all()
            return [p(".tg-label")[who.name], picker]
        rolled = [c for c in state.clocks if c.kind != "danger" and not c.clock.done]
        return [
            ol(".tg-chips")[map(self._clock, rolled)],
            ol(".tg-chips")[map(self._camper, sorted(members, key=lambda m: m.kind != "trainer"))],
            div(".tg-play__flags")[
                self.canvas.controls(STATE).only("center"),
                self.canvas.controls(MODE).only("real"),
            ],
        ]

    def _clock(self, clock: Project) -> Node:
        outlook = f"{clock.filled} of {clock.size}, target {number(clock.target)}"
        text = span[f"Roll{' again' * bool(clock.rolls)}: {clock.name}", " ", small[outlook]]
        name = f"clock_{clock.id}"
        return (
            name != self.offers.main and li(".tg-wide")[self.step(name, text, ".tg-chip", id=name)]
        )

    def _camper(self, member: Member) -> Node:
        state = self.campaign.downtime
        doing = state.of(member.id).action
        rolls = any(c.rolls and member.id in (c.roller, c.student) for c in state.clocks)
        hint = ACTIONS[doing].label if doing in ACTIONS else titled(doing)
        chip = Chip("", member.name, hint or ("On a Clock" if rolls else "Rest only"))
        edits = taps([opens.opening(opens.Member(member.id))])
        return li[button(".tg-chip", edits, id=f"camper-{member.id}")[face(chip)]]

    def prompt(self) -> str:
        return "Any die that you leave empty is rolled for you." * self.offers.real_dice

    def others(self) -> dict[str, str]:
        return {"span": "Pass a Span"} | (
            {} if self.offers.main == "camp" else {"camp": "Finish camp"}
        )

    def shortcuts(self) -> Node:
        return action(opener("New lesson", opens.Page.LESSON, "clocks"))
