"""Downtime's steps. One for a single Clock is named `clock_` or `danger_`, and the Clock's id."""

from functools import cached_property, lru_cache
from typing import Any

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Draft, this_step
from tallgrass.campaign.party.forms import form_of
from tallgrass.campaign.play.offers import Offers
from tallgrass.campaign.store.model import find
from tallgrass.forms.fields import Flag
from tallgrass.forms.form import Form
from tallgrass.games.downtime.party import for_downtime
from tallgrass.rules.downtime.camp import evening
from tallgrass.rules.downtime.state import (
    CampTonight,
    Character,
    Command,
    FinishCamp,
    HideCamp,
    MarkClock,
    PassSpan,
    Project,
    RepeatCamp,
    RollClock,
    RollDue,
    State,
)
from tallgrass.rules.downtime.step import clocks_due, hazards_near, hiding_due, repeatable, step
from tallgrass.rules.play import Dice, Event
from tallgrass.rules.refusal import RefusedError

LABELS = {
    "span": "Pass a Span",
    "tonight": "Camp tonight",
    "again": "Same as last camp",
    "rolls": "Roll all that is due",
    "hide": "Hide the camp",
    "camp": "Finish camp",
}


@lru_cache(maxsize=4)
def _hazards_form(clocks: tuple[Project, ...]) -> type[Form]:
    return form_of(
        {c.id: Flag(c.name, on=True, hint=f"to {c.filled + 1} of {c.size}") for c in clocks}
    )


def _hazards(desk: Desk, _: str) -> Bound[Form]:
    return Bound(_hazards_form(tuple(hazards_near(desk.campaign.downtime))))


HAZARDS = Draft("hazards", _hazards, lives=this_step)


class DowntimeOffers(Offers):
    @cached_property
    def party(self) -> list[Character]:
        return for_downtime(self.campaign)

    def stepped(self, command: Command) -> tuple[State, list[Event]]:
        return step(self.book.downtime, self.party, self.campaign.downtime, command)

    def having(self, state: State) -> dict[str, Any]:
        return {"downtime": state}

    def command(self, name: str, dice: Dice) -> Command:
        plain: dict[str, Command] = {
            "span": PassSpan(),
            "tonight": CampTonight(),
            "again": RepeatCamp(),
            "rolls": RollDue(dice),
            "hide": HideCamp(dice),
        }
        match name.split("_"):
            case [which] if which in plain:
                return plain[which]
            case ["camp"]:
                ticked = self.desk.good(HAZARDS).values if self.is_asking(name) else {}
                return FinishCamp(tuple(clock_id for clock_id, on in ticked.items() if on))
            case ["danger", clock_id]:
                return MarkClock(clock_id, 1)
            case ["clock", clock_id]:
                return RollClock(clock_id, dice)
        raise RefusedError("", "That step is no longer on the page.")

    def label(self, name: str) -> str:
        if name in LABELS:
            return LABELS[name]
        kind, _, clock_id = name.partition("_")
        if self.offer(name).refusal:
            return "Roll"
        clock = find(self.campaign.downtime.clocks, clock_id)
        return f"Advance {clock.name}" if kind == "danger" else f"Roll for “{clock.name}”"

    @cached_property
    def due(self) -> list[str]:
        """The rolls that the chosen Camp Actions are for."""
        state = self.campaign.downtime
        clocks = clocks_due(self.book.downtime, self.party, state)
        return [f"clock_{c.id}" for c in clocks] + ["hide"] * hiding_due(self.party, state)

    @cached_property
    def openers(self) -> list[str]:
        """The steps that set a camp up, as far as they have anything left to do."""
        state = self.campaign.downtime
        early = state.span < evening(self.book.downtime)
        return ["tonight"] * early + ["again"] * bool(repeatable(self.party, state))

    def next(self) -> str:
        state = self.campaign.downtime
        if self.due:
            return "rolls" if len(self.due) > 1 else self.due[0]
        begun = any(c.actions for c in state.campers) or any(c.rolls for c in state.clocks)
        return "camp" if begun else next(iter(self.openers), "camp")

    def has_choices(self, name: str) -> bool:
        return name == "camp" and bool(self.due or hazards_near(self.campaign.downtime))
