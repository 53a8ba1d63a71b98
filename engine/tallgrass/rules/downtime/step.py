"""The one step of downtime and camping."""

from collections import Counter, defaultdict
from dataclasses import replace

from tallgrass.rules.downtime.camp import (
    CLOCK_ACTIONS,
    Ban,
    Site,
    action_ban,
    camp_spans,
    timed_actions,
    tm_ban,
)
from tallgrass.rules.downtime.checks import degrees
from tallgrass.rules.downtime.clocks import advance
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.events import Acted, ClockChanged, Hid, Rested, TimePassed
from tallgrass.rules.downtime.rest import after_center, after_rest, over_maximum
from tallgrass.rules.downtime.state import (
    MOST_CLOCKS,
    Camper,
    Character,
    Command,
    FinishCamp,
    HideCamp,
    MarkClock,
    Party,
    PassSpan,
    Project,
    Result,
    RollClock,
    StartClock,
    State,
)
from tallgrass.rules.play import UNROLLED, Adjust, Event, Turn
from tallgrass.rules.refusal import RefusedError

_BLANK = Camper("")[1:]


def step(
    rules: DowntimeRules, party: Party, state: State, command: Command
) -> tuple[State, list[Event]]:
    turn = Turn(state, getattr(command, "dice", UNROLLED))
    match command:
        case PassSpan():
            _pass(rules, turn, 1)
        case StartClock():
            if len(state.clocks) >= MOST_CLOCKS:
                raise RefusedError("", f"A campaign holds up to {MOST_CLOCKS} Clocks.")
            turn.change(clocks=(*state.clocks, command.project))
            _tell(turn, command.project, None)
        case RollClock():
            project = _open(rules, party, state, command.id)
            if roll := turn.roll("clock", rules.check.die):
                _mark(rules, turn, project, degrees(rules, project.target, roll), roll)
        case MarkClock():
            _mark(rules, turn, _open(rules, party, state, command.id), command.degrees, None)
        case HideCamp():
            _hide(rules, party, turn)
        case FinishCamp():
            _finish(rules, party, turn)
        case Adjust():
            turn.adjust(command)
    return turn.result()


def site(state: State) -> Site:
    return Site(state.town, state.water, state.boxes)


def _refuse(who: str, ban: Ban | None, row: int | None = None) -> None:
    if ban:
        raise RefusedError("", f"{who}: {ban.reason}", rule=ban.rule, row=row)


def _pass(rules: DowntimeRules, turn: Turn[State], spans: int) -> None:
    days, span = divmod(turn.state.span + spans, len(rules.day.spans))
    turn.change(day=turn.state.day + days, span=span)
    turn.tell(TimePassed(spans, turn.state.day, rules.day.spans[span]))


def _open(rules: DowntimeRules, party: Party, state: State, clock_id: str) -> Project:
    """The Clock, if the rules let it be worked on here and now."""
    if (project := next((c for c in state.clocks if c.id == clock_id), None)) is None:
        raise RefusedError("", "That Clock is no longer in the campaign.")
    if project.kind != "danger" and project.clock.done:
        raise RefusedError("", f"{project.name} is already full.")
    if project.student and all(who.id != project.student for who in party):
        message = f"{project.name}: its Student has left the party."
        raise RefusedError("", message, rule="downtime/tutoring")
    if project.kind == "research" and party:
        # With nobody named to roll, anyone in the party may.
        rollers = [who for who in party if who.id == project.roller]
        ban = action_ban(site(state), "research", scholar=any(w.scholar for w in rollers or party))
        _refuse(rollers[0].name if rollers else project.name, ban)
    if project.tm:
        others = [c for c in state.clocks if c.tm == project.tm and c.rolls and c is not project]
        _refuse(project.name, tm_ban(rules, len(others)))
    return project


def _mark(
    rules: DowntimeRules, turn: Turn[State], project: Project, result: int, roll: int | None
) -> None:
    if project.kind != "danger":
        after = advance(rules, project.clock, result)
    elif 0 <= project.filled + result <= project.size:
        after = project.clock._replace(filled=project.filled + result)
    else:
        raise RefusedError("", f"{project.name} is already {'full' if result > 0 else 'empty'}.")
    line = Result(result, after.filled, after.size, roll)
    moved = replace(
        project,
        size=after.size,
        filled=after.filled,
        carried=after.carried,
        history=(*project.history, line),
        rolls=project.rolls + (project.kind != "danger"),
    )
    turn.change(clocks=tuple(moved if c is project else c for c in turn.state.clocks))
    _tell(turn, moved, line)


def _tell(turn: Turn[State], project: Project, result: Result | None) -> None:
    secret = project.kind == "danger" and not project.shown
    turn.tell(ClockChanged(project.name, project.kind, project.size, result, secret))


def taking(party: Party, state: State, action: str) -> list[Character]:
    ids = {camper.id for camper in state.campers if action in camper.actions}
    return [character for character in party if character.id in ids]


def yet_to_roll(party: Party, state: State) -> list[Character]:
    """Those whose Camp Action is for a Clock, with no roll on one that is theirs or may be."""
    rolled = [clock for clock in state.clocks if clock.rolls]
    if any(not (clock.roller or clock.student) for clock in rolled):
        return []
    anyones = {"learn" for clock in rolled if clock.kind == "tutor" and not clock.student}
    due, rolls = CLOCK_ACTIONS - anyones, rolls_made(state)
    ids = {c.id for c in state.campers if c.id not in rolls and not due.isdisjoint(c.actions)}
    return [character for character in party if character.id in ids]


def rolls_made(state: State) -> Counter[str]:
    """By id, this camp's rolls on the Clocks that each works on."""
    rolls: Counter[str] = Counter()
    for clock in (clock for clock in state.clocks if clock.rolls):
        rolls.update(dict.fromkeys({clock.roller, clock.student} - {""}, clock.rolls))
    return rolls


def hide_target(state: State, hider: Character) -> int:
    return hider.hiding + state.hide_modifier


def _hide(rules: DowntimeRules, party: Party, turn: Turn[State]) -> None:
    state, hidden = turn.state, None
    if state.hidden is not None or not (hiders := taking(party, state, "hide")):
        message = "Nobody is hiding the camp." if state.hidden is None else "That has been tried."
        raise RefusedError("", message, rule="downtime/hide-camp")
    for hider in hiders:
        if roll := turn.roll("hide", rules.check.die, hider.id):
            turn.tell(hid := Hid(hider.name, roll, hide_target(state, hider)))
            hidden = hidden or degrees(rules, hid.target, roll) > 0
    turn.change(hidden=hidden)


def busiest(party: Party, state: State) -> int:
    """The most Camp Actions that any one character has taken."""
    rolls = rolls_made(state)
    days = {(camper.actions, rolls.get(who.id, 0)) for who, camper in state.each(party)}
    return max([0, *(timed_actions(*day) for day in days), *(c.rolls for c in state.clocks)])


def _finish(rules: DowntimeRules, party: Party, turn: Turn[State]) -> None:
    """A refusal's `row` is the character's place in the party."""
    state, idle = turn.state, {who.id for who in yet_to_roll(party, turn.state)}
    here, campers = site(state), state.each(party)
    acted: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)
    for row, (who, camper) in enumerate(campers):
        if fault := over_maximum(camper):
            raise RefusedError("", f"{who.name}: {fault}", row=row)
        for action in dict.fromkeys(camper.actions):
            _refuse(who.name, action_ban(here, action, scholar=who.scholar), row)
            acted[action, who.id in idle and action in CLOCK_ACTIONS].append(who.name)
    for (action, unrolled), names in acted.items():
        turn.tell(Acted(action, tuple(names), unrolled))
    curry = state.curry_hp if ("cook", False) in acted and not state.center else 0
    rested = [
        after_center(camper) if state.center else after_rest(rules, camper, curry_hp=curry)
        for _, camper in campers
    ]
    weary = (who.name for who, camper in zip(party, rested, strict=True) if camper.weary)
    turn.tell(Rested(state.center, curry, tuple(weary)))
    _pass(rules, turn, camp_spans(rules, busiest(party, state)))
    turn.change(
        campers=tuple(camper for camper in rested if camper[1:] != _BLANK),
        clocks=tuple(replace(c, rolls=0) if c.rolls else c for c in state.clocks),
        hidden=None,
    )
