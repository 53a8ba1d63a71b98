"""The one step of downtime and camping."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from tallgrass.rules.downtime.camp import (
    CLOCK_ACTIONS,
    Ban,
    Site,
    action_ban,
    camp_spans,
    evening,
    timed_actions,
    tm_ban,
)
from tallgrass.rules.downtime.checks import degrees
from tallgrass.rules.downtime.clocks import advance
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.events import (
    Acted,
    ClockChanged,
    Exposed,
    Hid,
    Rested,
    TimePassed,
    Trained,
)
from tallgrass.rules.downtime.rest import after_center, after_rest, over_maximum
from tallgrass.rules.downtime.reveals import reveals
from tallgrass.rules.downtime.state import (
    MOST_CLOCKS,
    Camper,
    CampTonight,
    Character,
    Command,
    FinishCamp,
    HideCamp,
    MarkClock,
    Party,
    PassSpan,
    Project,
    Recipe,
    RepeatCamp,
    Result,
    RollClock,
    RollDue,
    StartClock,
    State,
)
from tallgrass.rules.downtime.super_training import average_level, level_gap, trainees, training_exp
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
        case CampTonight():
            if state.span >= evening(rules):
                raise RefusedError("", "It is already time to camp.", rule="downtime/camping")
            _pass(rules, turn, evening(rules) - state.span)
        case RepeatCamp():
            if not (again := repeatable(party, state)):
                raise RefusedError("", "Nobody has an action from the last camp left to take.")
            _assign(turn, again)
        case RollDue():
            _roll_due(rules, party, turn)
        case StartClock():
            _start(turn, command)
        case RollClock():
            project = _open(rules, party, state, command.id)
            if roll := turn.roll("clock", rules.check.die):
                _mark(rules, turn, project, degrees(rules, project.target, roll), roll)
        case MarkClock():
            _mark(rules, turn, _open(rules, party, state, command.id), command.degrees, None)
        case HideCamp():
            _hide(rules, party, turn)
        case FinishCamp():
            _finish(rules, party, turn, command.hazards)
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


def repeatable(party: Party, state: State) -> dict[str, tuple[str, ...]]:
    """By id, the last camp's actions of those who have done and chosen nothing in this one."""
    busy = rolls_made(state)
    free = (c for _, c in state.each(party) if c.last and not c.actions and c.id not in busy)
    return {camper.id: camper.last for camper in free}


def _assign(turn: Turn[State], actions: Mapping[str, Sequence[str]]) -> None:
    """Whoever has chosen already keeps their choice."""
    campers = {camper.id: camper for camper in turn.state.campers}
    for who, (first, *further) in actions.items():
        if not (camper := campers.get(who, Camper(who))).actions:
            campers[who] = camper._replace(action=first, further=tuple(further))
    turn.change(campers=tuple(campers.values()))


def _start(turn: Turn[State], command: StartClock) -> None:
    if len(turn.state.clocks) >= MOST_CLOCKS:
        raise RefusedError("", f"A campaign holds up to {MOST_CLOCKS} Clocks.")
    turn.change(clocks=(*turn.state.clocks, command.project))
    if command.this_camp:
        _assign(turn, {who: [action] for who, action in command.project.parts.items()})
    _tell(turn, command.project, None)


def _open(
    rules: DowntimeRules, party: Party, state: State, clock_id: str, besides: Sequence[Project] = ()
) -> Project:
    """The Clock, if the rules let it be worked on here and now, and `besides` too."""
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
        others = [*(c for c in state.clocks if c.rolls and c is not project), *besides]
        _refuse(project.name, tm_ban(rules, project.tm, (clock.tm for clock in others)))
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
    turn.events += reveals(project, moved)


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


def _has_time(state: State, who: str, action: str) -> bool:
    """Whether they chose this action, or none that takes time."""
    actions = state.of(who).actions
    return action in actions or not timed_actions(actions)


def clocks_due(rules: DowntimeRules, party: Party, state: State) -> list[Project]:
    """Those that the chosen Camp Actions are for, and that can all be rolled with nobody twice.

    None takes someone from another job, which would make the camp longer unasked. A Clock that all
    of its people have chosen comes before one that only some have, and then the newest comes first.
    """
    chosen = {(who.id, a) for who in yet_to_roll(party, state) for a in state.of(who.id).actions}
    wanted = [c for c in state.clocks if c.kind != "danger" and chosen & c.parts.items()]
    busy = set(rolls_made(state))
    due: list[Project] = []
    for clock in sorted(wanted, key=lambda c: chosen >= c.parts.items())[::-1]:
        if busy.isdisjoint(clock.parts) and all(_has_time(state, *p) for p in clock.parts.items()):
            with suppress(RefusedError):
                _open(rules, party, state, clock.id, due)
                due.append(clock)
                busy.update(clock.parts)
    return [clock for clock in wanted if clock in due]


def hiding_due(party: Party, state: State) -> bool:
    return state.hidden is None and bool(taking(party, state, "hide"))


def _roll_due(rules: DowntimeRules, party: Party, turn: Turn[State]) -> None:
    clocks, hiding = clocks_due(rules, party, turn.state), hiding_due(party, turn.state)
    if not (clocks or hiding):
        raise RefusedError("", "No roll is due.")
    for project in clocks:
        if roll := turn.roll("clock", rules.check.die, project.id, counts=project.name):
            _mark(rules, turn, project, degrees(rules, project.target, roll), roll)
    if hiding:
        _hide(rules, party, turn)


def is_exposed(state: State) -> bool:
    return not (state.hidden or state.center)


def hazards_near(state: State) -> list[Project]:
    """The Danger Clocks that this camp does not hold off."""
    near = (c for c in state.clocks if c.kind == "danger" and c.wandering and not c.clock.done)
    return [*near] if is_exposed(state) else []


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


def _train(rules: DowntimeRules, party: Party, turn: Turn[State]) -> None:
    if coaches := taking(party, turn.state, "train"):
        gap = turn.state.exp_gap
        gap = level_gap(rules, average_level(party)) if gap is None else gap
        names = tuple(who.name for who, _ in trainees(rules, party, coaches))
        turn.tell(Trained(names, training_exp(rules, gap), gap))


def _brave(rules: DowntimeRules, party: Party, turn: Turn[State], hazards: Sequence[str]) -> None:
    near = [clock for clock in hazards_near(turn.state) if clock.id in hazards]
    if len(near) < len({*hazards}):
        raise RefusedError("", "That hazard cannot reach this camp.", rule="downtime/hide-camp")
    if is_exposed(turn.state):
        turn.tell(Exposed(tuple(who.name for who in taking(party, turn.state, "watch"))))
    for clock in near:
        _mark(rules, turn, clock, 1, None)


def _worth_repeating(party: Party, state: State) -> dict[str, tuple[str, ...]]:
    """By id, this camp's actions. A roll counts as one, unless it finished the work."""
    if not (rolled := [c for c in state.clocks if c.rolls]) and not any(
        c.actions for c in state.campers
    ):
        return {camper.id: camper.last for camper in state.campers}
    going = [part for c in rolled if not c.clock.done for part in c.parts.items()]
    over = {part for c in rolled for part in c.parts.items()}.difference(going)
    last = {
        c.id: tuple(a for a in c.actions if (c.id, a) not in over) for _, c in state.each(party)
    }
    return last | {who: (action,) for who, action in going if not last.get(who)}


def _finish(rules: DowntimeRules, party: Party, turn: Turn[State], hazards: Sequence[str]) -> None:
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
    _train(rules, party, turn)
    _brave(rules, party, turn, hazards)
    meal = state.meal if ("cook", False) in acted else Recipe("", "")
    curry, last = 0 if state.center else meal.hp, _worth_repeating(party, state)
    rested = [
        after_center(camper) if state.center else after_rest(rules, camper, curry_hp=curry)
        for _, camper in campers
    ]
    weary = (who.name for who, camper in zip(party, rested, strict=True) if camper.weary)
    turn.tell(Rested(state.center, curry, tuple(weary), meal.name, meal.buff))
    _pass(rules, turn, camp_spans(rules, busiest(party, state)))
    woken = (camper._replace(last=last.get(camper.id, ())) for camper in rested)
    turn.change(
        campers=tuple(camper for camper in woken if camper[1:] != _BLANK),
        clocks=tuple(replace(c, rolls=0) if c.rolls else c for c in turn.state.clocks),
        hidden=None,
        buff=meal.buff,
    )
