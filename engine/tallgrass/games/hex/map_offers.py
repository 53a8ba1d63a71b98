"""Hex travel's steps while the party stands on a map, and what a tap on a hex does."""

from dataclasses import replace
from functools import cached_property

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Sheet
from tallgrass.campaign.play import forms as play_forms
from tallgrass.campaign.store.journal import Change
from tallgrass.forms.form import Edit, Pair
from tallgrass.games.hex.fields import barred_options
from tallgrass.games.hex.offers import DayOverError, HexOffers
from tallgrass.games.hex.party import for_hex
from tallgrass.games.hex.trips.ways import Outcome, Plan, Planner, Question, advised_options
from tallgrass.notation import titled
from tallgrass.rules.grid import Spot, around
from tallgrass.rules.hex.events import Entered, Halted
from tallgrass.rules.hex.exits import Exit, Go, exits
from tallgrass.rules.hex.lost import DIRECTION_NAMES
from tallgrass.rules.hex.moving import move_into
from tallgrass.rules.hex.on_map import MapCommand
from tallgrass.rules.hex.state import Hex, StartPhase
from tallgrass.rules.play import Dice
from tallgrass.rules.refusal import RefusedError

PLANNER = Planner()
_GO_TO = "Tap a hex next to the party, or a far one to plan a way."
_HEAD_FOR = "Tap the hex that the players head for. The d6 says where they really go."


class MapOffers(HexOffers):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        assert self.campaign.region
        self.region = self.campaign.region
        self.here = self.campaign.bearings.believed
        self.party = for_hex(self.campaign)

    @property
    def _picked(self) -> Spot | None:
        """A neighbour that was tapped but not yet entered. It is forgotten once the party moves."""
        start, to = self.desk.chosen.get("tapped", {}).get("between", ("", ""))
        return to if start == self.here else None

    @cached_property
    def _due(self) -> Hex | None:
        """The next hex of the way being followed, or else the one being saved up for."""
        state, ahead = self.campaign.hex, self.campaign.road.ahead
        goals = () if state.lost else (*ahead[:1], state.saving_for)
        return next((goal for goal in goals if goal and goal.at in around(self.here)), None)

    def _goal(self, to: Spot | None) -> Hex | None:
        return self._due if self._due and to in (None, self._due.at) else None

    @cached_property
    def planned(self) -> Hex | None:
        goal = self._goal(self._picked)
        return goal if goal in self.campaign.road.ahead[:1] else None

    @cached_property
    def target(self) -> Exit | None:
        to = self._picked or (self._due and self._due.at)
        return next((way for way in self.exits if way.to == to), None)

    def move_sheet(self) -> Sheet:
        return Sheet(play_forms.MapMove, self._goal(self._picked) or Hex(""))

    def _how(self, goal: Hex | None) -> Go:
        """How a tap would enter the hex that is due, or else any other."""
        typed = self.desk.chosen.get("move", {})
        how = Sheet(play_forms.MapMove, goal or Hex("")).form(self.book, typed).values
        follows = goal.route is not None if goal else self.desk.form("paths").values["follow"]
        return Go("", follow_route=follows, **how)

    @cached_property
    def exits(self) -> list[Exit]:
        at = self.region, self.campaign.hex, self.campaign.bearings
        return [
            way
            for goal in dict.fromkeys([None, self._due])
            for way in exits(self.book.hex, self.party, *at, self._how(goal))
            if self._goal(way.to) == goal
        ]

    def barred(self) -> dict[Pair, str]:
        state = self.campaign.hex
        place = (self.target and self.target.place) or Hex("")
        move = move_into(self.book.hex, self.party, state, place)
        return barred_options(self.book, replace(move, night=state.marching(self.book.hex)))

    def command(self, name: str, dice: Dice) -> MapCommand:
        if name in ("enter", "cheapest"):
            self.desk.good("move")
            if not self.party.members:
                raise RefusedError("", "Add a Trainer first, under Party.")
            if not (way := self.target if name == "enter" else self._cheapest):
                raise RefusedError("", _HEAD_FOR if self.campaign.hex.lost else _GO_TO)
            return self._how(self._goal(way.to))._replace(to=way.to, dice=dice)
        if name == "phase" or (name == "march" and not self._night_is_spent):
            return StartPhase(self.campaign.hex.terrain, name == "march", dice)
        return super().command(name, dice)

    @property
    def _cheapest(self) -> Exit | None:
        priced = (way for way in self.exits if way.cost is not None)
        return min(priced, key=lambda way: way.cost or 0, default=None)

    def label(self, name: str) -> str:
        if name != "enter":
            return super().label(name)
        if not (way := self.target):
            return "Where next?"
        if self.campaign.hex.lost or not way.place:
            return f"Head {DIRECTION_NAMES[way.heading]}"
        halts = any(isinstance(event, Halted) for event in self.offer(name).events)
        towns = (f.text for f in self.region.features_in(way.to) if f.kind == "town")
        where = next(towns, "") or titled(way.place.terrain)
        return f"{'Set out for' if halts else 'Enter'} {where}"

    def next(self) -> str:
        state = self.campaign.hex
        if self.target or (state.lost and state.check_due):
            return super().next()
        if not isinstance(self.offer("cheapest").refusal, DayOverError):
            return "enter"
        return "march" if state.marching(self.book.hex) else "camp"

    def finish(self, name: str, change: Change) -> Change:
        """A way ends once the party is off it. A barred hex is given up by any other step."""
        entered = any(isinstance(event, Entered) for event in change.entries[0].events)
        barred = self.target and self.target.refusal
        change = super().finish(name, change)
        self.desk.chosen.pop("way", None)
        ahead, at = change.campaign.road.ahead, change.campaign.bearings.at
        if entered or barred:
            self.desk.chosen.pop("tapped", None)
        if entered and not self.planned:
            spots = [place.at for place in ahead]
            ahead = ahead[spots.index(at) + 1 :] if at in spots else ()
        road = change.campaign.road._replace(ahead=ahead)
        return change._replace(campaign=replace(change.campaign, road=road))

    @property
    def plan(self) -> Plan:
        held = self.desk.chosen.get("way", {})
        goal = "" if self.campaign.hex.lost else "".join(held.get("goal", ()))
        return Plan(goal, tuple(held.get("stops", ())), "adding" in held) if goal else Plan()

    @property
    def question(self) -> Question:
        state = self.campaign.hex
        return Question(
            self.book, self.book.hex, self.party, state, self.region, self.here, self.plan
        )

    @cached_property
    def outcome(self) -> Outcome:
        return PLANNER.ask(self.question)


def touch(desk: Desk, edit: Edit) -> Change | None:
    """A neighbour is entered. Any other hex is planned for."""
    steps, spot, state = MapOffers(desk), edit.value, desk.campaign.hex
    if edit.name or steps.plan.adding or spot in steps.plan.stops or spot not in around(steps.here):
        if state.lost and spot != steps.here:
            raise RefusedError("", "A Lost party can only head for a hex next to it.")
        plan = Plan() if spot == steps.here else steps.plan.edited(edit)
        desk.chosen["way"] = {"goal": [plan.goal], "stops": [*plan.stops]}
        desk.chosen["way"] |= {"adding": []} if plan.adding else {}
        if not plan.goal:
            del desk.chosen["way"]
        desk.opened = ""
        return None
    if steps.plan.goal:  # the prices are not in view, so this tap only puts the plan away
        del desk.chosen["way"]
        return None
    if state.lost and state.check_due:
        raise RefusedError("", "Try to find the way first.", rule="hex/finding-your-way")
    if spot not in (way.to for way in steps.exits):
        raise RefusedError("", "That hex is not on the map.")
    if not steps.target or steps.target.to != spot:
        desk.chosen.pop("dice", None)
    desk.chosen["tapped"], desk.opened = {"between": [steps.here, spot]}, ""
    steps = MapOffers(desk)
    return None if steps.real_dice and not steps.offer("enter").refusal else steps.take("enter")


def follow(desk: Desk, how: str, _: str) -> Change:
    """Make the planned way's hexes the next ones, with the advice's options if `how` says so."""
    steps = MapOffers(desk) if desk.campaign.on_map else None
    if not steps or not steps.plan.goal:
        raise RefusedError("", "Tap a hex to plan a way first.")
    outcome = steps.outcome
    while outcome.working and (how == "advice" or not outcome.way):
        PLANNER.work()
        outcome = PLANNER.ask(steps.question)
    if not outcome.way:
        raise outcome.refusal or RefusedError("", "There is no way to follow.")
    trip = outcome.way.trip.with_options(advised_options(outcome) if how == "advice" else {})
    road = desk.campaign.road
    road = road._replace(ahead=trip.hexes, trips=road.trips + 1)
    label = f"Follow a way to {steps.plan.goal}"
    for chosen in ("way", "move", "tapped"):
        desk.chosen.pop(chosen, None)
    return Change(replace(desk.campaign, road=road), label)
