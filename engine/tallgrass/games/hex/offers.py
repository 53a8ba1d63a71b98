"""Hex travel's steps, made from what is highlighted on the Play screen."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Draft, changed_in
from tallgrass.campaign.party import members as party
from tallgrass.campaign.play.offers import Offer, Offers
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.form import Form, Pair
from tallgrass.games.hex.fields import barred_options
from tallgrass.games.hex.forms import CHECK, MEAL, NextHex, this_hex
from tallgrass.games.hex.party import for_hex
from tallgrass.notation import number, titled
from tallgrass.rules.hex.events import Entered, Halted, PhaseStarted, TurnedBack
from tallgrass.rules.hex.moving import impassable, move_into
from tallgrass.rules.hex.on_map import MapCommand, step_on_map
from tallgrass.rules.hex.party import Party
from tallgrass.rules.hex.resting import eaters, meal
from tallgrass.rules.hex.state import (
    Adventure,
    EndDay,
    Enter,
    FindWay,
    Hex,
    SightLandmark,
    StartPhase,
    State,
)
from tallgrass.rules.play import Dice, Event
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Bearings

_LABELS = {
    "camp": "Camp",
    "lodge": "Take paid lodging",
    "check": "Find the way",
    "compass": "Try the compass",
    "landmark": "Sight a Landmark",
    "adventure": "Enter an Adventure Phase",
}


class DayOverError(RefusedError):
    """The party has gone as far toward the next hex as today allows."""


class _Standing(NamedTuple):
    hex: State
    bearings: Bearings


def _move(desk: Desk, _: str) -> Bound[Form]:
    offers = desk.offers
    return (offers if isinstance(offers, HexOffers) else HexOffers(desk)).move()


MOVE = Draft("move", _move, lives=this_hex)


class HexOffers(Offers):
    @cached_property
    def party(self) -> Party:
        return for_hex(self.campaign)

    def stepped(self, command: MapCommand) -> tuple[_Standing, list[Event]]:
        at = self.campaign.region, self.campaign.hex, self.campaign.bearings
        state, bearings, events = step_on_map(self.book.hex, self.party, *at, command)
        return _Standing(state, bearings), events

    def having(self, state: _Standing) -> dict[str, Any]:
        return state._asdict()

    @property
    def _picked(self) -> str | None:
        return next(iter(self.desk.typed(MOVE).get("terrain", ())), None)

    @cached_property
    def planned(self) -> Hex | None:
        """The next hex of the trip being followed, unless the party is Lost or turns aside."""
        ahead = self.campaign.road.ahead
        follows = ahead and not self.campaign.hex.lost and self._picked in (None, ahead[0].terrain)
        return ahead[0] if follows else None

    def move(self) -> Bound[Form]:
        state = self.campaign.hex
        goal = self.planned or state.saving_for
        if not goal or self._picked not in (None, goal.terrain):
            goal = Hex(state.terrain, self.campaign.road.option)
        return Bound(NextHex, goal)

    @property
    def route(self) -> Fraction | None:
        """The Route's speed for the next hex. A trip's hexes have their own."""
        return (self.planned or self.campaign.road).route

    @cached_property
    def place(self) -> Hex:
        marked = self.campaign.road.marked_route
        return Hex(**self.desk.good(MOVE).values, route=self.route, marked_route=marked)

    def barred(self) -> dict[Pair, str]:
        state, place = self.campaign.hex, Hex(self.desk.form(MOVE).values["terrain"])
        rules, members = self.book.hex, self.party
        move = move_into(rules, members, state, place)
        barred = barred_options(self.book, replace(move, night=state.marching(rules)))
        for option in rules.option:
            with suppress(RefusedError):  # a bad input, or an option that is barred already
                if impassable(rules, members, state, self.place._replace(option=option)):
                    barred.setdefault(("option", option), "Past the cap")
        return barred

    def _watchers(self) -> tuple[str, ...]:
        """Those named for each Watch, and otherwise the Trainers in turn."""
        trainers = {m.id: m.name for m in party.of_kind(self.campaign, "trainer")}
        names, watches = list(trainers.values()) or [""], self.book.hex.rest.watches
        named = dict(enumerate(self.campaign.road.watchers))
        first = (self.campaign.hex.day - 1) * watches
        return tuple(
            trainers.get(named.get(n, "")) or names[(first + n) % len(names)]
            for n in range(watches)
        )

    @property
    def _night_is_spent(self) -> bool:
        return self.campaign.hex.marching(self.book.hex) or self.book.hex.reading.all_phases

    def command(self, name: str, dice: Dice) -> MapCommand:
        match name:
            case "enter":
                return Enter(self.place, dice)
            case "march" if self._night_is_spent:
                return EndDay("march")
            case "phase" | "march":
                return StartPhase(self.desk.form(MOVE).values["terrain"], name == "march", dice)
            case "camp":
                fasting = self.desk.good(MEAL).values["fasting"] if self.has_choices(name) else ()
                return EndDay("camp", self._watchers(), fasting, dice)
            case "lodge":
                return EndDay("lodge", dice=dice)
            case "check" | "compass":
                check = self.desk.good(CHECK).values
                return FindWay(**check, compass=name == "compass", dice=dice)
            case "landmark":
                return SightLandmark()
            case "adventure":
                return Adventure()
        raise RefusedError("", "That step is no longer on the page.")

    def _tried(self, name: str, dice: Dice) -> Offer:
        offer = super()._tried(name, dice)
        match offer.events:
            case [Halted() as halt] if offer.state.hex == self.campaign.hex:
                message = (
                    f"{titled(halt.terrain)} costs {number(halt.cost)} MP, you have "
                    f"{number(halt.points)}, and no phase is left. End the day to go on."
                )
                return Offer(refusal=DayOverError("", message, rule="hex/travel-phase"))
        return offer

    def label(self, name: str) -> str:
        state = self.campaign.hex
        if name == "enter":
            halts = any(isinstance(event, Halted) for event in self.offer(name).events)
            terrain = titled(self.desk.form(MOVE).values["terrain"])
            return f"Set out for {terrain}" if halts else f"Enter {terrain}"
        if name == "march":
            return "End the day without rest" if self._night_is_spent else "March through the night"
        return f"Start phase {state.phase + 1}" if name == "phase" else _LABELS[name]

    def next(self) -> str:
        state = self.campaign.hex
        if state.lost and state.check_due:
            return "check"
        entering = self.offer("enter")
        if not isinstance(entering.refusal, DayOverError) and (
            entering.refusal
            or any(isinstance(e, Entered | PhaseStarted | TurnedBack) for e in entering.events)
            or entering.state.hex.saving_for not in (None, state.saving_for)
        ):
            return "enter"
        return "march" if state.marching(self.book.hex) else "camp"

    def has_choices(self, name: str) -> bool:
        if name == "march":  # whether to give up daylight
            return any(isinstance(e, PhaseStarted) and e.skipped for e in self.offer(name).events)
        if name != "camp":
            return name == "compass"
        members, state = self.party, self.campaign.hex
        short = 0 < state.stock < meal(self.book.hex, members, state)
        return short and len(eaters(members, state)) > 1 and not state.marching(self.book.hex)

    def finish(self, name: str, change: Change) -> Change:
        """A way of going lasts, unless it was a trip's. A river or a price does not."""
        road, events = self.campaign.road, change.entries[0].events
        if not (entered := next((e for e in events if isinstance(e, Entered)), None)):
            return change
        option = "normal" if road.ahead else entered.planned
        ahead = self._ahead(change.campaign)
        onward = changed_in(
            change.campaign, "road", hexes=road.hexes + 1, option=option, ahead=ahead
        )
        return change._replace(campaign=onward)

    def _ahead(self, arrived: Campaign) -> tuple[Hex, ...]:
        """What is left of the trip, once a hex has been entered."""
        return self.campaign.road.ahead[bool(self.planned) :]
