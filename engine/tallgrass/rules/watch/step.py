"""The one step of Watch travel."""

from tallgrass.rules.play import UNROLLED, Adjust, Event, Turn
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch import camping, encounters, travelling
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.events import Fought
from tallgrass.rules.watch.health import living
from tallgrass.rules.watch.legs import resumed
from tallgrass.rules.watch.state import (
    SECRETS,
    Battle,
    Camp,
    Command,
    EndDay,
    Find,
    Force,
    Party,
    RollWeather,
    State,
    Travel,
)
from tallgrass.rules.watch.tallies import tally


def step(
    rules: WatchRules, party: Party, state: State, command: Command
) -> tuple[State, list[Event]]:
    turn = Turn(state, getattr(command, "dice", UNROLLED))
    if party and not (party := living(rules, party, state)) and not isinstance(command, Adjust):
        raise RefusedError("", "Nobody is left alive.", rule="watch/injuries")
    match command:
        case Travel():
            travelling.travel(rules, party, turn, command)
        case Camp():
            camping.camp(rules, party, turn, command.watchmen)
        case EndDay():
            camping.end_day(rules, party, turn, command.watchmen)
        case Battle():
            if not (fighters := [member for member in party if member.id in command.fighters]):
                raise RefusedError("fighters", "Pick the Pokémon that fought.")
            for member in fighters:
                tally(turn, member, battles=1)
            turn.tell(Fought(tuple(member.name for member in fighters)))
        case Find():
            encounters.find(rules, party, turn)
        case Force():
            encounters.force(rules, turn)
        case RollWeather():
            encounters.weather(rules, turn, at_dawn=False)
        case Adjust():
            turn.adjust(command, secret=command.name in SECRETS)
    if state.legs:
        turn.state = resumed(turn.state, command)
    return turn.result()
