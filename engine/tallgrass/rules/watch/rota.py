"""Who stands which Watch, and what a Watch does to everyone. Watches are numbered from 1."""

from collections import Counter
from collections.abc import Callable, Collection
from fractions import Fraction
from typing import NamedTuple

from tallgrass.notation import Exact
from tallgrass.rules.play import Event, Turn
from tallgrass.rules.riding import on_the_road
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.events import Bandaged, Recovered, Tired
from tallgrass.rules.watch.fatigue import rest
from tallgrass.rules.watch.state import Party, State, Tallies

Picker = Callable[[int, State], Collection[str]]
"""Given a Watch's number and the state as it begins, the ids of its Watchmen."""


class Shifts(NamedTuple):
    """The next `watches`, all in camp but for those in `travel`.

    The first of them in camp starts with `begun` hours on the road.
    """

    watches: int
    travel: Collection[int] = ()
    begun: int = 0


class Rota(NamedTuple):
    """The ids of each Watch's Watchmen, and what came of it."""

    watchmen: list[Collection[str]]
    state: State
    events: list[Event]

    def stood_by(self, member_id: str) -> list[int]:
        return [watch for watch, ids in enumerate(self.watchmen, 1) if member_id in ids]


def standing_cost(rules: WatchRules, had: Tallies) -> int:
    """The levels of Fatigue for standing the next Watch."""
    return rules.watchman.fatigue if had.in_a_row + 1 >= rules.watchman.in_a_row else 0


def hours_in_camp(rules: WatchRules, begun: int) -> int:
    """What is left of a Watch whose first `begun` hours were spent on the road."""
    return max(rules.time.watch_hours - begun, 0)


def close_watch(
    rules: WatchRules, party: Party, turn: Turn[State], ids: Collection[str], *, travelling: bool
) -> None:
    """End the Watch that `ids` stood. Rest adds up through a camp, and is lost on the road.

    A Pokémon is active in a Watch if it stands it, or spends any of it on the road. Each member
    in turn spends their own Bandages, and then the party's. One that lasts runs down regardless.
    """
    state, lasting = turn.state, rules.reading.bandage_lasts
    moved, camped = travelling or state.hour, 0 if travelling else hours_in_camp(rules, state.hour)
    outside = {member.id for member in on_the_road(party)} if moved else ()
    tallies, stock = {had.id: had for had in state.tallies}, state.bandages
    for member in party:
        stands = member.id in ids
        active = not member.is_trainer and (stands or member.id in outside)
        if not (stands or active or member.id in tallies):
            continue
        had = tallies.get(member.id) or Tallies(member.id)
        fatigue, used, hours = had.fatigue, 0, 0 if stands else camped
        spare = 0 if moved else _quick(had.rested_hours)
        worn = max(_quick(had.bandage_left) - (rules.time.watch_hours - hours), 0)
        if stands:
            fatigue += standing_cost(rules, had)
        elif not travelling:
            held = (had.bandages + stock) * state.use_bandages
            fatigue, left, spare, worn = rest(rules, fatigue, held, hours, spare=spare, worn=worn)
            used = held - left
        own = min(used, had.bandages)
        stock -= used - own
        tallies[member.id] = had._replace(
            fatigue=fatigue,
            watches=had.watches + active,
            in_a_row=had.in_a_row + 1 if stands else 0,
            rested_hours=Fraction(spare),
            bandage_left=Fraction(worn),
            bandages=had.bandages - own,
        )
        if used and lasting:
            turn.tell(Bandaged(member.name, used, Fraction(worn)))
        if fatigue > had.fatigue:
            turn.tell(Tired(member.name, fatigue))
        if fatigue < had.fatigue:
            turn.tell(Recovered(member.name, fatigue, 0 if lasting else used))
    turn.change(
        tallies=tuple(had for had in tallies.values() if any(had[1:])),
        bandages=stock,
        watches=state.watches + 1,
        hour=0,
        watchmen=(),
        hustled=False,
    )


def _quick(hours: Fraction) -> Exact:
    """Sums of whole numbers are many times quicker than those of Fractions."""
    return hours.numerator if hours.denominator == 1 else hours


def stand(rules: WatchRules, party: Party, state: State, shifts: Shifts, pick: Picker) -> Rota:
    """Close each of these Watches in turn."""
    turn, watchmen, begun = Turn(state), [], shifts.begun
    for watch in range(1, shifts.watches + 1):
        watchmen.append(pick(watch, turn.state))
        if not (travelling := watch in shifts.travel) and begun:
            turn.change(hour=begun)
            begun = 0
        close_watch(rules, party, turn, watchmen[-1], travelling=travelling)
    return Rota(watchmen, *turn.result())


def fittest(
    rules: WatchRules, awake: Party, state: State, turns: Counter[str], *, travelling: bool = False
) -> tuple[str, ...]:
    """Whoever a Watch tires least, and then has had the fewest `turns`.

    Among equals, the Fatigued take their turns on the road, so that they can rest in camp.
    """

    def burden(had: Tallies) -> tuple[int, int, int]:
        fatigue = -had.fatigue if travelling else had.fatigue
        return standing_cost(rules, had), turns.get(had.id, 0), fatigue

    return (min(state.each(awake), key=burden).id,) if awake else ()


def fair_rota(rules: WatchRules, party: Party, state: State, shifts: Shifts) -> Rota:
    """The Watches shared evenly, and tiring nobody where that can be done."""
    turns: Counter[str] = Counter()

    def pick(watch: int, now: State) -> Collection[str]:
        turns.update(ids := fittest(rules, party, now, turns, travelling=watch in shifts.travel))
        return ids

    return stand(rules, party, state, shifts, pick)
