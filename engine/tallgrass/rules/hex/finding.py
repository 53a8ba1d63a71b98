"""The steps of a Lost party."""

from dataclasses import replace

from tallgrass.notation import titled
from tallgrass.rules.grid import DIRECTIONS
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.events import CheckOffered, Wandered, WayChecked
from tallgrass.rules.hex.lost import difficulty, modifier, tier_dc
from tallgrass.rules.hex.party import Party
from tallgrass.rules.hex.state import FindWay, State
from tallgrass.rules.play import Turn
from tallgrass.rules.refusal import RefusedError


def tier(rules: HexRules, state: State) -> str:
    if state.terrain not in rules.terrain:
        raise RefusedError("", "Set the terrain that the party is in.", rule="hex/lost-difficulty")
    return difficulty(rules, state.terrain, night=state.marching(rules), paid=state.cost_paid())


def known_dc(rules: HexRules, state: State) -> int | None:
    """The DC that the GM gave this tier earlier, or else that of the house rules."""
    name = tier(rules, state)
    return getattr(state.lost_dc, name) or tier_dc(rules, name)


def find_way(rules: HexRules, party: Party, turn: Turn[State], command: FindWay) -> None:
    state = turn.state
    _must_be_lost(state)
    if command.compass and state.compass_tried:
        raise RefusedError("", "A compass gives one try a move.", rule="hex/compass")
    if not (command.compass or state.check_due):
        message = "The next try comes in new terrain, or at a Landmark."
        raise RefusedError("", message, rule="hex/lost-retries")
    if (guide := next((m for m in party.members if m.id == command.guide), None)) is None:
        raise RefusedError("", "Pick who makes the check.")
    if (dc := command.dc or known_dc(rules, state)) is None:
        message = f"Give the DC for {titled(tier(rules, state))}. It is asked only once."
        raise RefusedError("dc", message, rule="hex/lost-difficulty")
    if command.dc:
        turn.change(lost_dc=replace(state.lost_dc, **{tier(rules, state): command.dc}))
    if (roll := turn.roll("check", rules.check.die, count=max(guide.survival, 1))) is None:
        return
    total = roll + modifier(rules, command.bonus, compass=command.compass)
    turn.tell(check := WayChecked(guide.name, total, dc, command.compass))
    turn.change(**{"compass_tried": True} if command.compass else {"check_due": False})
    if check.found:
        turn.change(lost=False, check_due=False, wandering=0, false_north=False)
    else:
        wander(turn, compass=command.compass)


def wander(turn: Turn[State], which: object = "", *, compass: bool) -> int | None:
    """Roll the d6 for a Lost party's course."""
    if d6 := turn.roll("direction", len(DIRECTIONS), which):
        turn.change(wandering=d6, false_north=compass)
        turn.tell(Wandered(d6, compass))
    return d6


def sight_landmark(turn: Turn[State]) -> None:
    _must_be_lost(turn.state)
    turn.change(check_due=True)
    turn.tell(CheckOffered("landmark"))


def _must_be_lost(state: State) -> None:
    if not state.lost:
        raise RefusedError("", "The party is not Lost.", rule="hex/getting-lost")
