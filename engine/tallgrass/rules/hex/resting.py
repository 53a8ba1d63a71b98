"""The step that ends a day: the night's rolls, the meal, and what going without does."""

from collections import defaultdict
from collections.abc import Collection
from fractions import Fraction

from tallgrass.rules.hex import rolling
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.events import Meal, Sleepless, Unfed
from tallgrass.rules.hex.food import (
    Feeding,
    appetite,
    feeding,
    gives_ground,
    gives_sun,
    nibbles,
    supply,
)
from tallgrass.rules.hex.hardship import blows
from tallgrass.rules.hex.moving import end_phase
from tallgrass.rules.hex.party import Party, Traveller
from tallgrass.rules.hex.state import EndDay, Harm, State
from tallgrass.rules.play import Turn
from tallgrass.rules.refusal import RefusedError


def meal(rules: HexRules, party: Party, state: State) -> Fraction:
    """The Resources that a camp here would take tonight."""
    around = state.surroundings()
    return sum((n * appetite(rules, kind, around) for kind, n in party.kinds.items()), Fraction(0))


def eaters(party: Party, state: State) -> list[Traveller]:
    """Those who live on Resources tonight."""
    return _that(party, state, "resources")


def _that(party: Party, state: State, how: Feeding) -> list[Traveller]:
    around = state.surroundings()
    kinds = {kind for kind in party.kinds if feeding(kind, around) == how}
    return [member for member in party.members if member.creature in kinds] if kinds else []


def left_hungry(
    rules: HexRules, party: Party, state: State, fasting: Collection[str] = ()
) -> list[Traveller]:
    """Who goes without in camp: those `fasting`, if food is short, and any that it cannot reach."""
    around, left = state.surroundings(), state.stock
    short = meal(rules, party, state) > left
    if left and not short:
        return []
    hungry = []
    for member in eaters(party, state):
        need = member.heads * appetite(rules, member.creature, around)
        crumbless = not state.stock and nibbles(rules, member.creature, around)
        if need > left or crumbless or (short and member.id in fasting):
            hungry.append(member)
        else:
            left -= need
    return hungry


def end_day(rules: HexRules, party: Party, turn: Turn[State], command: EndDay) -> None:
    stay = command.stay
    if turn.state.marching(rules) and stay != "march":
        raise RefusedError("", "The night has gone on marching.", rule="hex/night-march")
    end_phase(rules, turn)
    if stay != "march":
        rolling.weather(rules, turn, turn.state.terrain, "night", night=True)
    if stay == "camp":
        rolling.night_encounters(rules, turn, command.watchers)
    state = turn.state
    food = supply(meal(rules, party, state) if stay == "camp" else Fraction(0), state.stock)
    turn.tell(Meal(stay, food.total, food.short, food.left, state.points))
    _suffer(rules, party, turn, command)
    turn.change(
        day=state.day + 1,
        phase=0,
        stock=food.left,
        weather="",
        weather_cost=Fraction(0),
        sunless=not gives_sun(state.terrain),
        groundless=not gives_ground(state.terrain),
    )


def _suffer(rules: HexRules, party: Party, turn: Turn[State], command: EndDay) -> None:
    state = turn.state
    hungry: list[Traveller] = []
    if command.stay == "march":
        hungry = eaters(party, state)
    elif command.stay == "camp":
        hungry = left_hungry(rules, party, state, command.fasting)
    awake = state.days_awake + 1 if command.stay == "march" else 0
    mind = rules.hardship.mind_damage * blows(rules, awake)
    if awake:
        turn.tell(Sleepless(mind))
    before, without = {harm.id: harm for harm in state.harm}, {member.id for member in hungry}
    sourceless = {member.id for member in _that(party, state, "starves")}
    harms = []
    alike: defaultdict[tuple[int, bool], list[str]] = defaultdict(list)
    for member in party.members:
        starves = member.id in sourceless
        if not (mind or starves or member.id in without or member.id in before):
            continue
        was = before.get(member.id) or Harm(member.id)
        unfed = was.days_unfed + 1 if starves or member.id in without else 0
        body = rules.hardship.body_damage * blows(rules, unfed) if unfed else 0
        if unfed:
            alike[body, starves].append(member.name)
        harms.append(Harm(member.id, was.mind_damage + mind, was.body_damage + body, unfed))
    for (damage, starving), names in alike.items():
        turn.tell(Unfed(tuple(names), damage, starving))
    turn.change(days_awake=awake, harm=tuple(harm for harm in harms if any(harm[1:])))
