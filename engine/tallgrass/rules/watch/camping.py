"""The steps that pass a Watch in camp and end a day, and how a day will go on."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction

from tallgrass.notation import listing
from tallgrass.rules.play import Turn
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.riding import on_the_road
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.encounters import encounter, weather
from tallgrass.rules.watch.events import Ate, Camped, Met
from tallgrass.rules.watch.food import days_of_food, pokemon_rations, trainer_rations
from tallgrass.rules.watch.pace import watches_a_day
from tallgrass.rules.watch.rota import Rota, Shifts, close_watch, fittest, hours_in_camp, stand
from tallgrass.rules.watch.state import Party, State, Walker
from tallgrass.rules.watch.tallies import keep


def _on_watch(party: Party, state: State) -> list[Walker]:
    """Those who began the Watch under way, and so see it out."""
    return [member for member in party if member.id in state.watchmen] if state.hour else []


def next_watchman(rules: WatchRules, party: Party, state: State) -> tuple[str, ...]:
    """Whose turn it is. A Pokémon out of its ball steps in only where one Trainer is not enough."""
    if begun := _on_watch(party, state):
        return tuple(member.id for member in begun)
    awake = [member for member in party if member.is_trainer]
    awake = awake if len(awake) > 1 else sorted(on_the_road(party), key=lambda m: not m.is_trainer)
    first = state.watches % len(awake) if awake and all(m.is_trainer for m in awake) else 0
    return fittest(rules, awake[first:] + awake[:first], state, Counter())


def standing(rules: WatchRules, party: Party, state: State, ids: Collection[str]) -> list[Walker]:
    """The Watchmen of the Watch now due. Raises RefusedError if `ids` cannot stand it."""
    if state.watches >= watches_a_day(rules):
        raise RefusedError("", "No Watch is left today.", rule="watch/watches")
    chosen = [member for member in party if member.id in ids]
    if begun := _on_watch(party, state):
        # A Pokémon that has gone back into its ball can no longer be picked, but still counts.
        if chosen not in (begun, [member for member in on_the_road(party) if member in begun]):
            message = f"{listing(m.name for m in begun)} began this Watch, and must see it out."
            raise RefusedError("watchmen", message, rule="watch/watchman")
        return begun
    if not chosen:
        raise RefusedError("watchmen", "Pick a Watchman first.", rule="watch/watchman")
    return chosen


def camp(rules: WatchRules, party: Party, turn: Turn[State], ids: Collection[str]) -> None:
    _rest(rules, party, turn, standing(rules, party, turn.state, ids))


def _rest(rules: WatchRules, party: Party, turn: Turn[State], watchmen: Party) -> None:
    state = turn.state
    turn.tell(Camped(state.watches + 1, tuple(member.name for member in watchmen)))
    if not state.hour:
        encounter(rules, party, turn, camp=True)
    stopped = state.hours_stopped + hours_in_camp(rules, state.hour)
    marched = 0 if stopped >= rules.march.reset_hours else state.hours_marched
    turn.change(hours_stopped=stopped, hours_marched=marched)
    close_watch(rules, party, turn, {member.id for member in watchmen}, travelling=False)


def rations_due(rules: WatchRules, party: Party, state: State) -> int:
    pokemon = state.each([member for member in party if not member.is_trainer])
    trainers = trainer_rations(rules, len(party) - len(pokemon))
    return trainers + sum(pokemon_rations(rules, had.watches, had.battles) for had in pokemon)


def rest_of_day(rules: WatchRules, state: State) -> Shifts:
    """A party on the road goes on to the end of its day's march. One in camp stays there."""
    hours = 0 if state.hours_stopped and state.watches else rules.march.hours - state.hours_marched
    left = max(watches_a_day(rules) - state.watches, 0)
    if hours <= 0:
        return Shifts(left, (), state.hour)
    whole, begun = divmod(state.hour + hours, rules.time.watch_hours)
    return Shifts(left, range(1, min(whole, left) + 1), begun)


def by_night(rules: WatchRules, party: Party, state: State) -> Rota:
    """The rest of the day, with each Watchman in their turn."""
    shifts = rest_of_day(rules, state)
    return stand(rules, party, state, shifts, lambda _, now: next_watchman(rules, party, now))


def due_by_night(rules: WatchRules, party: Party, state: State) -> int:
    return rations_due(rules, party, by_night(rules, party, state).state)


def days_fed(rules: WatchRules, party: Party, state: State) -> int | None:
    """How many days the Rations cover, today included, of a full march each. None if for ever."""
    return days_of_food(state.rations, *(due_by_night(rules, party, s) for s in (state, State())))


def overrun(rules: WatchRules, state: State) -> bool:
    """Whether the count of Watches, as it was set or brought in, is more than a day has."""
    return state.watches > watches_a_day(rules)


def _night_is_over(rules: WatchRules, state: State) -> bool:
    """An overrun count tells nothing of the night, so that day still ends with a full stop."""
    if overrun(rules, state):
        return state.hours_stopped >= rules.march.reset_hours
    return state.watches == watches_a_day(rules)


def end_day(rules: WatchRules, party: Party, turn: Turn[State], first: Collection[str]) -> None:
    while not _night_is_over(rules, turn.state):
        ids, first = first or next_watchman(rules, party, turn.state), ()
        if overrun(rules, turn.state):
            _rest(rules, party, turn, [member for member in party if member.id in ids])
        else:
            camp(rules, party, turn, ids)
        if any(isinstance(event, Met) and event.sort != "nothing" for event in turn.events):
            turn.change(turned_in=True)
            return
    state = turn.state
    eaten = min(due := rations_due(rules, party, state), state.rations)
    turn.tell(Ate(due, due - eaten, state.rations - eaten))
    for had in state.tallies:
        keep(turn, had._replace(watches=0, battles=0))
    turn.change(
        day=state.day + 1,
        watches=0,
        hour=0,
        turned_in=False,
        rations=state.rations - eaten,
        modes=(),
        hours_foraged=Fraction(0),
        forage_checks=0,
    )
    weather(rules, turn, at_dawn=True)
