"""Hex travel's steps while the party stands on a map, and what a tap on a hex does."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import (
    Bound,
)
from tallgrass.campaign.play.offers import DICE
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.form import Edit, Form, Pair
from tallgrass.games.hex.fields import barred_options
from tallgrass.games.hex.forms import PATHS, TAPPED, WAY, MapMove
from tallgrass.games.hex.offers import MOVE, DayOverError, HexOffers
from tallgrass.games.hex.trips.ways import Outcome, Plan, Planner, Question, advised_options
from tallgrass.notation import titled
from tallgrass.rules.grid import DIRECTION_NAMES, Spot, around
from tallgrass.rules.hex.events import Halted
from tallgrass.rules.hex.exits import Exit, Go, exits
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

    @property
    def _picked(self) -> Spot | None:
        return self.desk.form(TAPPED).spot or None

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

    def move(self) -> Bound[Form]:
        return self._move(self._goal(self._picked))

    def _move(self, goal: Hex | None) -> Bound[Form]:
        return Bound(MapMove, goal or Hex("", self.campaign.road.option))

    def _how(self, goal: Hex | None) -> Go:
        """How a tap would enter the hex that is due, or else any other."""
        how = self._move(goal).form(self.book, self.desk.typed(MOVE)).values
        follows = goal.route is not None if goal else self.desk.form(PATHS).follow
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
            self.desk.good(MOVE)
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
        if self.target and self.target.refusal:  # a barred hex is given up by any other step
            self.desk.drop(TAPPED)
        return super().finish(name, change)

    def _ahead(self, arrived: Campaign) -> tuple[Hex, ...]:
        """A way ends once the party is off it."""
        ahead, at = self.campaign.road.ahead, arrived.bearings.at
        spots = [place.at for place in ahead]
        return ahead[spots.index(at) + 1 :] if at in spots else ()

    @property
    def plan(self) -> Plan:
        way = self.desk.form(WAY)
        return Plan(**way.values) if way.goal and not self.campaign.hex.lost else Plan()

    @property
    def question(self) -> Question:
        state = self.campaign.hex
        return Question(
            self.book, self.book.hex, self.party, state, self.region, self.here, self.plan
        )

    @cached_property
    def outcome(self) -> Outcome:
        return PLANNER.ask(self.question)

    @property
    def work(self) -> Callable[[], bool] | None:
        return PLANNER.work if self.plan.goal and self.outcome.working else None


def touch(desk: Desk, edit: Edit) -> Change | None:
    """A neighbour is entered. Any other hex is planned for."""
    steps, spot, state = desk.once(MapOffers), edit.value, desk.campaign.hex
    if edit.name or steps.plan.adding or spot in steps.plan.stops or spot not in around(steps.here):
        if state.lost and spot != steps.here:
            raise RefusedError("", "A Lost party can only head for a hex next to it.")
        plan = Plan() if spot == steps.here else steps.plan.edited(edit)
        desk.write(WAY, **plan._asdict())
        desk.open(None)
        return None
    if steps.plan.goal:  # the prices are not in view, so this tap only puts the plan away
        desk.drop(WAY)
        return None
    if state.lost and state.check_due:
        raise RefusedError("", "Try to find the way first.", rule="hex/finding-your-way")
    if spot not in (way.to for way in steps.exits):
        raise RefusedError("", "That hex is not on the map.")
    if not steps.target or steps.target.to != spot:
        desk.write(DICE)
    desk.write(TAPPED, spot=spot)
    desk.open(None)
    steps = desk.once(MapOffers)
    return None if steps.real_dice and not steps.offer("enter").refusal else steps.take("enter")


def follow(desk: Desk, how: str, _: str) -> Change:
    """Make the planned way's hexes the next ones, with the advice's options if `how` says so."""
    steps = desk.once(MapOffers) if desk.campaign.on_map else None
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
    after = replace(desk.campaign, road=road, steps=desk.campaign.steps + 1)
    return Change(after, f"Follow a way to {steps.plan.goal}")
