"""Watch travel's steps, made from what is highlighted on the Play screen."""

from functools import cached_property
from typing import Any

from tallgrass.campaign.play.offers import Offers
from tallgrass.campaign.store.model import Campaign
from tallgrass.games.watch.forms import BATTLE, MODES, ROTA
from tallgrass.games.watch.party import for_watch, survivors
from tallgrass.rules.play import Dice, Event
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Bearings
from tallgrass.rules.watch.encounters import lacks_weather
from tallgrass.rules.watch.on_map import MapCommand, step_on_map
from tallgrass.rules.watch.pace import watches_a_day
from tallgrass.rules.watch.state import (
    Battle,
    Camp,
    Command,
    EndDay,
    Find,
    Force,
    RollWeather,
    State,
    Travel,
)

_LABELS = {
    "eat": "End the day",
    "battle": "Count a battle",
    "find": "Count a find",
    "force": "Force an encounter",
    "weather": "Roll the weather",
}


class WatchOffers(Offers):
    @cached_property
    def alive(self) -> Campaign:
        return survivors(self.book, self.campaign)

    def stepped(self, command: MapCommand) -> tuple[tuple[State, Bearings], list[Event]]:
        at = self.campaign.region, self.campaign.watch, self.campaign.bearings
        party = for_watch(self.campaign)
        state, bearings, events = step_on_map(self.book.watch, party, *at, command)
        return (state, bearings), events

    def having(self, state: tuple[State, Bearings]) -> dict[str, Any]:
        return {"watch": state[0], "bearings": state[1]}

    @cached_property
    def modes(self) -> tuple[str, ...]:
        return tuple(mode for mode, on in self.desk.good(MODES).values.items() if on)

    def command(self, name: str, dice: Dice) -> Command:
        match name:
            case "travel":
                return Travel(self.modes, self.desk.good(ROTA).values["watchmen"], dice)
            case "camp":
                return Camp(self.desk.good(ROTA).values["watchmen"], dice)
            case "eat":
                return EndDay(dice, self.desk.good(ROTA).values["watchmen"])
            case "force":
                return Force(dice)
            case "weather":
                return RollWeather(dice)
            case "battle":
                return Battle(self.desk.good(BATTLE).values["fighters"])
            case "find":
                return Find()
        raise RefusedError("", "That step is no longer on the page.")

    def label(self, name: str) -> str:
        state = self.campaign.watch
        if name == "travel" and state.hours_marched >= self.book.watch.march.hours:
            return f"March hour {state.hours_marched + 1}"
        return _LABELS.get(name) or f"{name.title()} for Watch {state.watches + 1}"

    def next(self) -> str:
        """The party goes on as it was, until its day's march is done."""
        rules, state = self.book.watch, self.campaign.watch
        if state.watches >= watches_a_day(rules):
            return "eat"
        if lacks_weather(rules, state):
            return "weather"
        if state.hours_stopped and state.watches:
            return "eat" if state.turned_in else "camp"
        return "eat" if state.watches and state.hours_marched == rules.march.hours else "travel"

    def has_choices(self, name: str) -> bool:
        return name == "battle"
