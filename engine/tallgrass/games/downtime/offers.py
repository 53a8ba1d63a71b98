"""Downtime's steps. The one that rolls a Clock is named `clock_` and the Clock's id."""

from functools import cached_property
from typing import Any

from tallgrass.campaign.play.offers import Offers
from tallgrass.campaign.store.model import find
from tallgrass.games.downtime.party import for_downtime
from tallgrass.rules.downtime.state import Command, FinishCamp, HideCamp, PassSpan, RollClock, State
from tallgrass.rules.downtime.step import step, taking, yet_to_roll
from tallgrass.rules.play import Dice, Event
from tallgrass.rules.refusal import RefusedError

_LABELS = {"camp": "Finish camp", "hide": "Hide the camp", "span": "Pass a Span"}


class DowntimeOffers(Offers):
    def stepped(self, command: Command) -> tuple[State, list[Event]]:
        party = for_downtime(self.campaign)
        return step(self.book.downtime, party, self.campaign.downtime, command)

    def having(self, state: State) -> dict[str, Any]:
        return {"downtime": state}

    def command(self, name: str, dice: Dice) -> Command:
        match name.split("_"):
            case ["camp"]:
                return FinishCamp()
            case ["hide"]:
                return HideCamp(dice)
            case ["span"]:
                return PassSpan()
            case ["clock", clock_id]:
                return RollClock(clock_id, dice)
        raise RefusedError("", "That step is no longer on the page.")

    def label(self, name: str) -> str:
        if name in _LABELS:
            return _LABELS[name]
        clocks, clock_id = self.campaign.downtime.clocks, name.removeprefix("clock_")
        return f"Roll for {find(clocks, clock_id).name}" if not self.offer(name).refusal else "Roll"

    @cached_property
    def _due(self) -> list[str]:
        """The rolls that the chosen Camp Actions are for."""
        state = self.campaign.downtime
        idle = {who.id for who in yet_to_roll(for_downtime(self.campaign), state)}
        theirs = (f"clock_{c.id}" for c in state.clocks if idle & {c.roller, c.student})
        return [name for name in theirs if not self.offer(name).refusal]

    def next(self) -> str:
        state = self.campaign.downtime
        hiders = taking(for_downtime(self.campaign), state, "hide")
        return "hide" if hiders and state.hidden is None else next(iter(self._due), "camp")

    def has_choices(self, name: str) -> bool:
        return name == "camp" and bool(self._due)
