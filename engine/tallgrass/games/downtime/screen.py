"""Downtime and camping on the Play screen."""

from collections import Counter
from collections.abc import Sequence

from htpy import Node, button, data, div, li, ol, p, small, span

from tallgrass.calculators.answer import Figure
from tallgrass.calculators.panels import Wheel
from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import do, opener
from tallgrass.campaign.play.forms import MODE
from tallgrass.campaign.play.screen import Screen
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.fields import Chip
from tallgrass.games.downtime import recipes
from tallgrass.games.downtime.clocks_tab import clock_editor, new_clock
from tallgrass.games.downtime.fields import ACTIONS, action_label
from tallgrass.games.downtime.forms import ACTION, STATE
from tallgrass.games.downtime.offers import HAZARDS, LABELS, DowntimeOffers
from tallgrass.games.downtime.teams import team_rows
from tallgrass.games.downtime.words import degrees_text, on_watch
from tallgrass.notation import count, listing, number
from tallgrass.render.charts import wheel_chart
from tallgrass.render.widgets import action, face, remembered, taps
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.camp import action_ban
from tallgrass.rules.downtime.state import Project
from tallgrass.rules.downtime.step import hazards_near, repeatable, rolls_made, site, taking

_SHORT = LABELS | {"again": "Repeat camp"}


def span_now(book: Rulebook, campaign: Campaign) -> str:
    spans = book.downtime.day.spans
    return spans[min(campaign.downtime.span, len(spans) - 1)]


def camp_site(campaign: Campaign) -> str:
    state = campaign.downtime
    return "At a Center" if state.center else "In a town" if state.town else "In the wild"


@remembered
def _camper(member_id: str, name: str, doing: str) -> Node:
    edits = taps([opens.opening(opens.Member(member_id))])
    chip = button(".tg-chip", edits, id=f"camper-{member_id}", data_busy=bool(doing))
    return li[chip[face(Chip("", name, doing or "Rest only"))]]


@remembered
def _clock_face(name: str, size: int, filled: int, hint: str) -> Node:
    """The wheel's own figures would be too small to read, so the words have them."""
    wheel = span(aria_hidden="true")[wheel_chart(Wheel(name, size, filled))]
    return [wheel, span[name, " ", small[f"{filled}/{size} · {hint}"]]]


class DowntimeScreen(Screen[DowntimeOffers]):
    def html(self) -> Node:
        """A form takes the whole screen, and closes on the camp as it was."""
        state, opened = self.campaign.downtime, self.desk.opened
        for clock in state.clocks:
            if opened == opens.Clock(clock.id):
                return clock_editor(self.canvas, clock)
        for recipe in state.recipes:
            if opened == opens.Recipe(recipe.id):
                return recipes.recipe_editor(self.canvas, recipe)
        return new_clock(self.canvas) or super().html()

    def figures(self) -> Sequence[Figure]:
        state = self.campaign.downtime
        pips = "●" * (state.span + 1) + "○" * (len(self.book.downtime.day.spans) - state.span - 1)
        return [
            Figure("day", "Day", state.day),
            Figure("span", f"Day Clock {pips}", state.span, span_now(self.book, self.campaign)),
            Figure("curry_hp", "Meal", state.meal.hp),
        ]

    def _figure(self, figure: Figure) -> Node:
        """The meal's opens the recipes, and not a number."""
        if figure.name != "curry_hp":
            return super()._figure(figure)
        meal, is_open = self.campaign.downtime.meal, self.desk.opened == recipes.MENU
        edits = taps([opens.opening(None if is_open else recipes.MENU)])
        return button(edits, id="camp-meal", aria_expanded=str(is_open).lower())[
            small[f"{figure.label}: {meal.name or 'no recipe'}"],
            " ",
            data(data_figure=figure.name, value=meal.hp)[f"{meal.hp} HP"],
        ]

    def status(self) -> Node:
        state = self.campaign.downtime
        hidden = {True: "The camp is hidden", False: "Hiding failed", None: ""}[state.hidden]
        facts = [camp_site(self.campaign), hidden, state.buff and f"Buff: {state.buff}"]
        return p[(span[fact] for fact in facts if fact)]

    def choices(self) -> Node:
        members, state = self.campaign.members, self.campaign.downtime
        if who := next((m for m in members if self.desk.opened == opens.Member(m.id)), None):
            bans = {name: action_ban(site(state), name, scholar=who.scholar) for name in ACTIONS}
            barred = {("action", name): ban.short for name, ban in bans.items() if ban}
            picker = self.canvas.controls(ACTION.of(who.id), barred=barred).all()
            return [p(".tg-label")[who.name], picker]
        if self.desk.opened == recipes.MENU:
            return recipes.menu(self.canvas)
        if self.offers.is_asking("camp") and hazards_near(state):
            return self._hazards()
        new = [opener("New research", opens.Page.INQUIRY), do("New Danger Clock", "add.danger")]
        return [
            self._clocks(),
            self._teams(),
            div(".tg-play__flags")[
                self.canvas.controls(MODE).only("real"), self.canvas.controls(STATE).only("center")
            ],
            div(".tg-camp__new")[map(action, new)],
        ]

    def _hazards(self) -> Node:
        watchers = [who.name for who in taking(self.offers.party, self.campaign.downtime, "watch")]
        return div(".tg-camp__hazards", id="camp-hazards")[
            p(".tg-label")[f"The camp is not hidden. {on_watch(watchers)}."],
            p["Which wandering hazards advance by a Span? It is the GM's call."],
            self.canvas.controls(HAZARDS).all(),
        ]

    def _clocks(self) -> Node:
        """One that this camp has filled stays, so that no other moves under the finger."""
        clocks = self.campaign.downtime.clocks
        work = [c for c in clocks if c.kind != "danger" and (c.rolls or not c.clock.done)]
        dangers = [clock for clock in clocks if clock.kind == "danger"]
        return (
            bool(work or dangers)
            and ol(".tg-chips.tg-camp__clocks")[map(self._work, work), map(self._danger, dangers)]
        )

    def _work(self, clock: Project) -> Node:
        roll = f"Roll at {number(clock.target)}"
        if clock.rolls and clock.history:
            roll = f"{degrees_text(clock.history[-1])} · Again"
        shown = _clock_face(
            clock.name, clock.size, clock.filled, "Done" if clock.clock.done else roll
        )
        return li(data_done=clock.clock.done)[
            self.step(f"clock_{clock.id}", shown, ".tg-chip", id=f"clock_{clock.id}")
        ]

    def _danger(self, clock: Project) -> Node:
        hint = ("Full" if clock.clock.done else "Advance") + " · GM only" * (not clock.shown)
        shown = _clock_face(clock.name, clock.size, clock.filled, hint)
        edits = taps([opens.opening(opens.Clock(clock.id))])
        return li(".tg-camp__danger")[
            self.step(f"danger_{clock.id}", shown, ".tg-chip", id=f"danger_{clock.id}"),
            button(".tg-button", edits, aria_label=f"Edit {clock.name}")["Edit"],
        ]

    def _teams(self) -> Node:
        """The Pokémon that work, or did last camp, come first in their row."""
        campaign, rolls = self.campaign, rolls_made(self.campaign.downtime)
        campers = {who.id: camper for who, camper in campaign.downtime.each(self.offers.party)}

        def one(member: Member) -> Node:
            doing = ", ".join(map(action_label, campers[member.id].actions))
            return _camper(member.id, member.name, doing or "On a Clock" * (member.id in rolls))

        return team_rows(campaign, one, lambda m: bool(campers[m.id].actions or campers[m.id].last))

    def prompt(self) -> str:
        offers, state = self.offers, self.campaign.downtime
        if offers.main == "again":
            actions = Counter(a for last in repeatable(offers.party, state).values() for a in last)
            return ", ".join(action_label(a) + f" × {n}" * (n > 1) for a, n in actions.items())
        if offers.real_dice:
            return "Any die that you leave empty is rolled for you."
        if offers.main != "rolls":
            return ""
        clocks = count(sum(name != "hide" for name in offers.due), "Clock")
        return listing([clocks, *["hiding the camp"] * ("hide" in offers.due)])

    def others(self) -> dict[str, str]:
        opening = [name for name in self.offers.openers if name != self.offers.main][:1]
        names = ["span", *opening, *["camp"] * (self.offers.main != "camp")]
        return {name: _SHORT[name] for name in names}

    def shortcuts(self) -> Node:
        return action(opener("New lesson", opens.Page.LESSON))

    def more(self) -> Node:
        return recipes.recipe_list(self.canvas)
