"""The steps that start a phase and enter a hex."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from tallgrass.notation import listing, number, titled
from tallgrass.rules.hex import rolling
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.events import (
    CheckOffered,
    Entered,
    Foraged,
    Halted,
    PhaseStarted,
    PointsChanged,
    Surveyed,
)
from tallgrass.rules.hex.food import gives_ground, gives_sun
from tallgrass.rules.hex.movement import Move, ban, cost, option_in, surveyed_hexes
from tallgrass.rules.hex.party import Party
from tallgrass.rules.hex.points import gait_for, most_held, rescaled, saved
from tallgrass.rules.hex.state import Hex, Paid, StartPhase, State
from tallgrass.rules.play import Turn
from tallgrass.rules.refusal import RefusedError


class ImpassableError(RefusedError):
    """The table lets nobody save past the cap, and the hex costs more than the cap allows."""


class Toll(NamedTuple):
    """A hex's price, and the move that it pays for."""

    cost: Fraction
    move: Move


def move_into(rules: HexRules, party: Party, state: State, place: Hex) -> Move:
    """The move as this party would make it by day, from where it stands."""
    return Move(
        terrain=place.terrain,
        option=place.option,
        route=place.route,
        river=place.river,
        cave_mouth=(state.terrain == "caves") != (place.terrain == "caves"),
        naturewalk=place.naturewalk or party.has_naturewalk(rules, place.terrain),
        mounted=party.mounted,
        round_up=rules.reading.round_up,
        weather=state.weather_adds,
    )


def toll(rules: HexRules, party: Party, state: State, place: Hex) -> Toll:
    """An option that only the night bars is dropped. Any other barred one raises RefusedError."""
    move = move_into(rules, party, state, place)
    by_the_rules = cost(rules, move)
    if state.marching(rules):
        move = replace(move, night=True)
        move = replace(move, option="normal") if ban(rules, move) else move
        by_the_rules = cost(rules, move)
    return Toll(by_the_rules if place.cost is None else place.cost, move)


def impassable(rules: HexRules, party: Party, state: State, place: Hex) -> bool:
    """Whether a strict cap bars the hex. If only night or weather makes it too dear, it can wait.

    Raises RefusedError if its option is barred.
    """
    if not rules.reading.strict_cap or not (speed := party.speeds[gait_for(place.terrain)]):
        return False
    prices = (toll(rules, party, at, place).cost for at in (state, state._replace(phase=0)))
    return min(prices) > most_held(rules, speed)


def facing(rules: HexRules, party: Party, state: State, place: Hex) -> State:
    """A party that was saving up, once it has kept to its hex or turned to this other one."""
    turn = Turn(state)
    if state.saving_up:
        _face(rules, party, turn, place)
    return turn.state


def _goal(place: Hex) -> Hex:
    return place._replace(marked_route=False)  # a mark changes no price


def _face(rules: HexRules, party: Party, turn: Turn[State], place: Hex) -> Toll:
    due = toll(rules, party, turn.state, place)
    most = most_held(rules, _take_speed(party, turn, place.terrain))
    state = turn.state
    turned = _goal(place) != state.saving_for if state.saving_for else due.cost <= most
    # A strict cap may be switched on while the party is saving up.
    if state.saving_up and (turned or rules.reading.strict_cap):
        _change_points(turn, "turned" if turned else "cap", min(state.points, most))
        turn.change(saving_up=False, saving_for=None)
    return due


def enter(rules: HexRules, party: Party, turn: Turn[State], place: Hex) -> None:
    price, move = _face(rules, party, turn, place)
    speed = turn.state.earned_at
    most = most_held(rules, speed)
    while not turn.state.phase or turn.state.points < price:
        out_of_reach = price > most
        if out_of_reach and impassable(rules, party, turn.state, place):
            message = (
                f"{titled(place.terrain)} is impassable by your table's reading: it costs "
                f"{number(price)} MP, and at speed {number(speed)} you can hold only "
                f"{number(most)}."
            )
            raise ImpassableError("", message, rule="hex/saving-points")
        if turn.state.phase and out_of_reach and not rules.reading.strict_cap:
            turn.change(saving_up=True, saving_for=_goal(place))
        if turn.state.phase >= rules.day_phases:
            turn.tell(Halted(place.terrain, price, turn.state.points, turn.state.saving_up))
            return
        _begin(rules, turn, turn.state.phase + 1, place.terrain)
        if turn.state.weather_cost != move.weather:
            price, move = toll(rules, party, turn.state, place)
    _arrive(rules, party, turn, place, Toll(price, move))


def _arrive(rules: HexRules, party: Party, turn: Turn[State], place: Hex, paid: Toll) -> None:
    state, move = turn.state, paid.move
    left = Fraction(0) if state.saving_up else state.points - paid.cost
    turn.tell(Entered(move, place.option, paid.cost, place.cost is not None, state.saving_up, left))
    turn.change(
        points=left,
        saving_up=False,
        saving_for=None,
        terrain=place.terrain,
        paid=Paid(place.terrain, paid.cost),
        sunless=state.sunless and not gives_sun(place.terrain),
        groundless=state.groundless and not gives_ground(place.terrain),
        compass_tried=False,
        wandering=state.false_bearing,
    )
    if move.option == "forage":
        turn.change(stock=state.stock + party.survival)
        turn.tell(Foraged(party.survival))
    elif move.option == "survey":
        turn.tell(Surveyed(surveyed_hexes(rules, place.terrain)))
    prefers = option_in(rules, move.terrain, move.option).prefers
    rolling.hex_encounter(rules, turn, prefers, marked_route=place.marked_route)
    if state.lost and place.terrain != state.terrain:
        offer_check(turn, CheckOffered("terrain"))


def offer_check(turn: Turn[State], offer: CheckOffered) -> None:
    """One step offers one check, for its first cause."""
    if not any(isinstance(event, CheckOffered) for event in turn.events):
        turn.change(check_due=True)
        turn.tell(offer)


def start_phase(rules: HexRules, party: Party, turn: Turn[State], command: StartPhase) -> None:
    state, by_day = turn.state, rules.day_phases
    if state.phase >= (rules.day.phases if command.night else by_day):
        raise RefusedError("", "No phase is left today.", rule="hex/phases-per-day")
    if command.night and rules.reading.all_phases:
        message = f"Moving in all {by_day} phases by day leaves none for a night march."
        raise RefusedError("march", message, rule="hex/phases-per-day")
    if not state.phase or not state.earned_at:  # else the party goes on at the speed that it had
        _take_speed(party, turn, (state.saving_for or state).terrain or command.terrain)
    _begin(rules, turn, by_day + 1 if command.night else state.phase + 1, command.terrain)


def _begin(rules: HexRules, turn: Turn[State], phase: int, terrain: str) -> None:
    end_phase(rules, turn)
    state = turn.state
    turn.change(phase=phase, points=state.points + state.earned_at)
    night = turn.state.marching(rules)
    turn.tell(PhaseStarted(phase, state.points, state.earned_at, night, phase - state.phase - 1))
    rolling.weather(rules, turn, state.terrain or terrain, phase, night=night)


def end_phase(rules: HexRules, turn: Turn[State]) -> None:
    if rules.reading.strict_cap and turn.state.saving_up:
        turn.change(saving_up=False, saving_for=None)
    state = turn.state
    if state.earned_at and not state.saving_up:
        _change_points(turn, "cap", saved(rules, state.points, state.earned_at))


def adventure(turn: Turn[State]) -> None:
    turn.tell(PointsChanged("adventure", turn.state.points, Fraction(0)))
    turn.change(points=Fraction(0), saving_up=False, saving_for=None)


def speed_in(party: Party, terrain: str) -> Fraction:
    """Raises RefusedError if anyone lacks the speed that a terrain needs."""
    gait = gait_for(terrain)
    if not (speed := party.speeds[gait]):
        stuck = listing(member.name for member in party.movers if not getattr(member, gait))
        message = f"No {titled(gait)} speed for {stuck}." if stuck else "Add a Trainer first."
        raise RefusedError(gait, message, rule="hex/party-speed")
    return speed


def _take_speed(party: Party, turn: Turn[State], terrain: str) -> Fraction:
    """Count the points in the speed that a terrain needs, and give that speed."""
    speed = speed_in(party, terrain)
    if speed != turn.state.earned_at:
        points = rescaled(turn.state.points, turn.state.earned_at or speed, speed)
        _change_points(turn, "speed", points)
        turn.change(earned_at=speed)
    return speed


def _change_points(
    turn: Turn[State], cause: Literal["cap", "turned", "speed"], points: Fraction
) -> None:
    if points != turn.state.points:
        turn.tell(PointsChanged(cause, turn.state.points, points))
        turn.change(points=points)
