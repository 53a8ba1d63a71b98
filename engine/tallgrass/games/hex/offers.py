"""Hex travel's steps, made from what is highlighted on the Play screen."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from types import SimpleNamespace

from tallgrass.campaign.desk.sheets import Sheet
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.forms import member_chips
from tallgrass.campaign.play import forms as play_forms
from tallgrass.campaign.play.offers import Offer, Offers
from tallgrass.campaign.store.journal import Change
from tallgrass.forms.fields import Chip
from tallgrass.forms.form import Pair
from tallgrass.games.hex.fields import barred_options
from tallgrass.games.hex.party import for_hex
from tallgrass.notation import number, titled
from tallgrass.rules.hex.events import Entered, Halted, PhaseStarted, TurnedBack
from tallgrass.rules.hex.moving import impassable, move_into
from tallgrass.rules.hex.on_map import MapCommand
from tallgrass.rules.hex.resting import eaters, left_hungry, meal
from tallgrass.rules.hex.state import (
    Adventure,
    EndDay,
    Enter,
    FindWay,
    Hex,
    SightLandmark,
    StartPhase,
)
from tallgrass.rules.play import Dice
from tallgrass.rules.refusal import RefusedError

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


class HexOffers(Offers):
    game = "hex"

    @property
    def _picked(self) -> str | None:
        return next(iter(self.desk.chosen.get("move", {}).get("terrain", ())), None)

    @cached_property
    def planned(self) -> Hex | None:
        """The next hex of the trip being followed, unless the party is Lost or turns aside."""
        ahead = self.campaign.road.ahead
        follows = ahead and not self.campaign.hex.lost and self._picked in (None, ahead[0].terrain)
        return ahead[0] if follows else None

    def move_sheet(self) -> Sheet:
        state = self.campaign.hex
        goal = self.planned or state.saving_for
        if not goal or self._picked not in (None, goal.terrain):
            goal = Hex(state.terrain)
        return Sheet(play_forms.NextHex, goal)

    @property
    def route(self) -> Fraction | None:
        """The Route's speed for the next hex. A trip's hexes have their own."""
        return (self.planned or self.campaign.road).route

    @cached_property
    def place(self) -> Hex:
        marked = self.campaign.road.marked_route
        return Hex(**self.desk.good("move"), route=self.route, marked_route=marked)

    def barred(self) -> dict[Pair, str]:
        state, place = self.campaign.hex, Hex(self.desk.form("move").values["terrain"])
        rules, members = self.book.hex, for_hex(self.campaign)
        move = move_into(rules, members, state, place)
        barred = barred_options(self.book, replace(move, night=state.marching(rules)))
        for option in rules.option:
            with suppress(RefusedError):  # a bad input, or an option that is barred already
                if impassable(rules, members, state, self.place._replace(option=option)):
                    barred.setdefault(("option", option), "Past the cap")
        return barred

    def check_sheet(self) -> Sheet:
        skilled = [m for m in self.campaign.members if m.survival or m.kind == "trainer"]
        best_first = sorted(skilled, key=lambda member: -member.survival)
        die = self.book.hex.check.die
        chips = (Chip(m.id, m.name, f"{max(m.survival, 1)}d{die}") for m in best_first)
        return Sheet(play_forms.check_form(tuple(chips)))

    def meal_sheet(self) -> Sheet:
        members, state = for_hex(self.campaign), self.campaign.hex
        eating = {member.id for member in eaters(members, state)}
        chips = member_chips(m for m in self.campaign.members if m.id in eating)
        last = SimpleNamespace(fasting=[m.id for m in left_hungry(self.book.hex, members, state)])
        return Sheet(play_forms.picks_form("fasting", "Who goes without?", chips), last)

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
                return StartPhase(self.desk.form("move").values["terrain"], name == "march", dice)
            case "camp":
                fasting = self.desk.good("meal")["fasting"] if self.has_choices(name) else ()
                return EndDay("camp", self._watchers(), fasting, dice)
            case "lodge":
                return EndDay("lodge", dice=dice)
            case "check" | "compass":
                return FindWay(**self.desk.good("check"), compass=name == "compass", dice=dice)
            case "landmark":
                return SightLandmark()
            case "adventure":
                return Adventure()
        raise RefusedError("", "That step is no longer on the page.")

    def _tried(self, name: str, dice: Dice) -> Offer:
        offer = super()._tried(name, dice)
        match offer.events:
            case [Halted() as halt] if offer.state == self.campaign.hex:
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
            terrain = titled(self.desk.form("move").values["terrain"])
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
            or entering.state.saving_for not in (None, state.saving_for)
        ):
            return "enter"
        return "march" if state.marching(self.book.hex) else "camp"

    def has_choices(self, name: str) -> bool:
        if name == "march":  # whether to give up daylight
            return any(isinstance(e, PhaseStarted) and e.skipped for e in self.offer(name).events)
        if name != "camp":
            return name == "compass"
        members, state = for_hex(self.campaign), self.campaign.hex
        short = 0 < state.stock < meal(self.book.hex, members, state)
        return short and len(eaters(members, state)) > 1 and not state.marching(self.book.hex)

    def finish(self, name: str, change: Change) -> Change:
        chosen, road = self.desk.chosen, self.campaign.road
        chosen.pop("meal", None)
        chosen.get("check", {}).pop("dc", None)
        if not any(isinstance(event, Entered) for event in change.entries[0].events):
            return change
        move = chosen.pop("move", {})
        if self.planned:
            onward = replace(change.campaign, road=road._replace(ahead=road.ahead[1:]))
            return change._replace(campaign=onward)
        if "option" in move and not road.ahead:  # a way of going lasts; a river or a price does not
            chosen["move"] = {"option": move["option"]}
        return change
