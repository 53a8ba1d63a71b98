"""The step that takes the party along the road."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from tallgrass.notation import listing, titled
from tallgrass.rules.play import Turn
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.riding import movers, on_the_road
from tallgrass.rules.watch.camping import standing
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.encounters import encounter
from tallgrass.rules.watch.events import (
    Foraged,
    ForcedMarch,
    Hustled,
    JourneyEnded,
    MarchChecked,
    Marched,
    Navigated,
)
from tallgrass.rules.watch.fatigue import slowed
from tallgrass.rules.watch.food import foraged
from tallgrass.rules.watch.ground import cover, underfoot
from tallgrass.rules.watch.health import condition, living
from tallgrass.rules.watch.legs import ahead, along_legs, foraging, walked
from tallgrass.rules.watch.march import dc_of
from tallgrass.rules.watch.pace import Pace, hustle_injuries, mph, navigation
from tallgrass.rules.watch.rota import close_watch
from tallgrass.rules.watch.state import Party, State, Stretch, Tallies, Travel, Walker, Way
from tallgrass.rules.watch.tallies import tally


def party_mph(rules: WatchRules, party: Party, state: State, modes: tuple[str, ...]) -> Fraction:
    """The speed of the slowest who moves itself."""
    walking = movers(party)
    if not walking or (stuck := [m.name for m in walking if not getattr(m, state.gait)]):
        message = f"No {titled(state.gait)} speed for {listing(stuck)}." if walking else ""
        raise RefusedError("", message or "Add a Trainer first.", rule="watch/travel-speed")
    each = zip(walking, state.each(walking), strict=True)
    slowest = min(slowed(rules, getattr(m, state.gait), had.fatigue) for m, had in each)
    return mph(rules, Pace(slowest, 0, modes, underfoot(rules, state).speed))


def travel(rules: WatchRules, party: Party, turn: Turn[State], command: Travel) -> None:
    state, modes = turn.state, command.modes
    watchmen = standing(rules, party, state, command.watchmen)
    if "forage" in modes and underfoot(rules, state).forage_dc is None:
        raise RefusedError("forage_dc", "Give the DC for foraging here.", rule="watch/foraging")
    free = rules.march.hours - state.hours_marched
    most = max(min(rules.time.watch_hours - state.hour, free, command.hours or free), 1)
    settled = free > 0 or _forced_hour(rules, party, turn)
    turn.change(modes=modes, watchmen=tuple(member.id for member in watchmen), turned_in=False)
    setting_out = len(turn.events)
    if not state.hour:
        _navigate(rules, turn, watchmen)
        encounter(rules, party, turn, camp=False)
    before, way = turn.state, command.way or (along_legs if any(ahead(state)) else _straight_on)
    hours, miles, terrains = _walk(rules, party, turn, way, most)
    if legs := [*walked(before, miles)] if way is along_legs else []:
        modes = tuple(mode for mode in rules.mode if any(mode in leg.modes for leg in legs))
    names = tuple(member.name for member in watchmen)
    gone = miles if settled else None
    marched = Marched(state.watches + 1, hours, gone, turn.state.miles, modes, names, terrains)
    turn.events.insert(setting_out, marched)
    if state.to_go and not turn.state.to_go and not command.way:
        turn.change(to_go=None)
        turn.tell(JourneyEnded(turn.state.miles))
    if "hustle" in modes and not state.hustled:
        _hustle(rules, party, turn, hours)
        party = living(rules, party, turn.state)
    if "forage" in modes:
        here = Fraction(hours), underfoot(rules, turn.state).forage_dc
        _forage(rules, party, turn, *(foraging(rules, before, legs, hours) if legs else here))
    if turn.state.hour >= rules.time.watch_hours:
        close_watch(rules, party, turn, turn.state.watchmen, travelling=True)


def _straight_on(turn: Turn[State]) -> list[Stretch]:
    state = turn.state
    return [Stretch(state.terrain, None if state.lost else state.to_go or None)]


def _walk(
    rules: WatchRules, party: Party, turn: Turn[State], way: Way, most: int
) -> tuple[int, Fraction, tuple[str, ...]]:
    """Gives the hours that it took, the miles, and the named terrains that they crossed."""

    def speed(terrain: str) -> Fraction:
        turn.change(terrain=terrain)
        return party_mph(rules, party, turn.state, turn.state.modes)

    covered = cover(way(turn), most, speed)
    state, hours = turn.state, max(ceil(covered.hours), 1)
    miles = Fraction(sum(stretch.miles or 0 for stretch in covered.stretches))
    turn.change(
        miles=state.miles + miles,
        hour=state.hour + hours,
        hours_marched=state.hours_marched + hours,
        hours_stopped=0,
    )
    turn.change(astray=state.astray + miles if state.lost and state.to_go else Fraction(0))
    if state.to_go is not None and not state.lost:
        turn.change(to_go=max(state.to_go - miles, Fraction(0)))
    return hours, miles, (*dict.fromkeys(s.terrain for s in covered.stretches if s.terrain),)


def _check(
    rules: WatchRules, turn: Turn[State], purpose: str, who: Walker, rank: int
) -> int | None:
    return turn.roll(purpose, rules.check.die, who.id, count=max(rank, 1))


def _forced_hour(rules: WatchRules, party: Party, turn: Turn[State]) -> bool:
    """Each Trainer checks the better of two Skills. Gives False while any is unrolled."""
    hour = turn.state.hours_marched + 1
    dc = dc_of(rules, hour) + turn.state.dc_modifier
    turn.tell(ForcedMarch(hour, dc))
    settled = True
    for member in (member for member in party if member.is_trainer):
        total = _check(rules, turn, "march", member, max(member.survival, member.athletics))
        if total is None:
            settled = False
            continue
        was = turn.state.of(member.id)
        now = was if total >= dc else fail_march(rules, turn, member)
        turn.tell(MarchChecked(member.name, total, total >= dc, now.ticks - was.ticks, now.fatigue))
    return settled


def fail_march(rules: WatchRules, turn: Turn[State], member: Walker) -> Tallies:
    return tally(turn, member, ticks=rules.march.ticks, fatigue=rules.march.fatigue)


def _hustle(rules: WatchRules, party: Party, turn: Turn[State], hours: int) -> None:
    turn.change(hustled=True)
    for member in movers(party):
        now = tally(turn, member, injuries=hustle_injuries(rules, hours))
        turn.tell(Hustled(member.name, now.injuries, condition(rules, now.injuries)))


def _navigate(rules: WatchRules, turn: Turn[State], watchmen: Party) -> None:
    state = turn.state
    guide = max(watchmen, key=lambda member: getattr(member, state.navigation_skill))
    if roll := _check(rules, turn, "navigation", guide, getattr(guide, state.navigation_skill)):
        total = roll + navigation(rules, state.modes)
        turn.tell(Navigated(guide.name, total, dc := underfoot(rules, state).navigation_dc))
        if dc is not None:
            turn.change(lost=total < dc)


def _forage(
    rules: WatchRules, party: Party, turn: Turn[State], hours: Fraction, dc: int | None
) -> None:
    state = turn.state
    turn.change(hours_foraged=state.hours_foraged + hours)
    due = turn.state.hours_foraged >= rules.forage.hours
    if dc is None or not due or state.forage_checks >= rules.forage.checks_a_day:
        return
    turn.change(hours_foraged=Fraction(0), forage_checks=state.forage_checks + 1)
    for member, helper in foragers(party):
        if roll := _check(rules, turn, "forage", member, member.survival):
            total = roll + help_from(helper)
            found = foraged(rules, total, dc)
            turn.change(rations=turn.state.rations + found)
            turn.tell(Foraged(member.name, helper.name if helper else "", total, dc, found))


def foragers(party: Party) -> Iterator[tuple[Walker, Walker | None]]:
    """Each Trainer, with the best of their own Pokémon on the road for a helper."""
    free = [m for m in on_the_road(party) if not m.is_trainer and help_from(m)]
    for member in (member for member in party if member.is_trainer):
        helper = max((m for m in free if m.owner in ("", member.id)), key=help_from, default=None)
        free = [other for other in free if other is not helper]
        yield member, helper


def help_from(helper: Walker | None) -> int:
    return max(helper.athletics, helper.perception) if helper else 0
