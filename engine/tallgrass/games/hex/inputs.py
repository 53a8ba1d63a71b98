"""Hex travel's calculators' inputs, from a campaign."""

from collections import Counter
from operator import attrgetter

from tallgrass.calculators import find_calculator
from tallgrass.campaign.party.inputs import Filling, Parts, best, party_edits
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.address import Writable, shared_pairs
from tallgrass.forms.form import Pair
from tallgrass.games.hex.party import for_hex
from tallgrass.games.hex.trips.inputs import hex_input, points_inputs
from tallgrass.notation import titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.hex.encounters import weather_chart
from tallgrass.rules.hex.finding import known_dc
from tallgrass.rules.hex.food import ORDINARY_DIETS, Surroundings, portion
from tallgrass.rules.hex.moving import facing
from tallgrass.rules.hex.state import State
from tallgrass.rules.riding import movers


def _move(book: Rulebook, campaign: Campaign) -> Filling:
    members = for_hex(campaign)
    inputs = {"mounted": members.mounted}
    walks = [terrain for terrain in book.hex.terrain if members.has_naturewalk(book.hex, terrain)]
    return Filling({**inputs, "naturewalk_in": walks}, "Filled in your mounts and Naturewalk.")


def _party(book: Rulebook, campaign: Campaign) -> Filling:
    """What the trip planner and the food calculator both take."""
    special = [m for m in campaign.members if not set(m.diets) <= set(ORDINARY_DIETS)]
    rows: list[Parts] = [{"size": member.size, "diet": member.diets} for member in special]
    members, state = for_hex(campaign), campaign.hex
    inputs = _move(book, campaign).inputs | {n: getattr(state, n) for n in Surroundings._fields}
    inputs |= {
        "speed": members.speeds["overland"] or None,
        "swim": members.speeds["swim"] or None,
        "fly": members.speeds["fly"] or None,
        "special": rows,
        "stock": campaign.hex.stock,
        "survival": members.survival,
    }
    return Filling(inputs, "Filled in your party.")


def _ordinary_sizes(campaign: Campaign) -> Counter[str]:
    return Counter(m.size for m in campaign.members if set(m.diets) <= set(ORDINARY_DIETS))


def _trip(book: Rulebook, campaign: Campaign) -> Filling:
    slowest, state = best(movers(campaign.members), lambda m: -m.overland), campaign.hex
    inputs, note, *_ = _party(book, campaign)
    if ahead := campaign.road.ahead or tuple(filter(None, [state.saving_for])):
        state = facing(book.hex, for_hex(campaign), state, ahead[0])
    inputs |= points_inputs(state) | {
        "speed": slowest.overland,
        "eats": sum(n * portion(book.hex, size) for size, n in _ordinary_sizes(campaign).items()),
        "sun_in_caves": state.sun_in_caves,
        "ground_at_sea": state.ground_at_sea,
        "start_day": state.day,
        "start_phase": state.phase,
        "days_awake": state.days_awake,
        "start_in": state.terrain if state.terrain in book.hex.terrain else None,
        "arrived_today": bool(state.terrain) and not (state.sunless or state.groundless),
    }
    if ahead:
        inputs |= {"hex": [hex_input(book, place) for place in ahead]}
    note += f" {slowest.name} sets the pace, and you start from where you stand on day {state.day}."
    return Filling(inputs, note, () if ahead else ("hex",))


def _food(book: Rulebook, campaign: Campaign) -> Filling:
    inputs, note, *_ = _party(book, campaign)
    return Filling(inputs | {size: _ordinary_sizes(campaign)[size] for size in book.hex.size}, note)


def _lost(book: Rulebook, campaign: Campaign) -> Filling:
    guide, state = best(campaign.members, attrgetter("survival")), campaign.hex
    rank, note = max(guide.survival, 1), f"{guide.name} has the best Survival."
    if state.terrain not in book.hex.terrain:
        return Filling({"rank": rank}, note, ("terrain",))
    paid = state.cost_paid() if book.hex.reading.lost_by_cost_paid else None
    place = {"terrain": state.terrain, "paid": paid, "night": state.marching(book.hex)}
    dc = known_dc(book.hex, state)
    return Filling(
        {**place, "rank": rank, **({"dc": dc} if dc else {})},
        f"{note} The hex is the one that you stand in.",
    )


def _encounter(book: Rulebook, campaign: Campaign) -> Filling:
    state, mounted = campaign.hex, for_hex(campaign).mounted
    inputs = {"mounted": mounted, "marked_route": campaign.road.marked_route}
    note = f"Your party is {'mounted' if mounted else 'on foot'}"
    if state.terrain not in book.hex.terrain:
        return Filling({**inputs}, f"{note}.", ("terrain", "option"))
    place: dict[str, Writable] = {"terrain": state.terrain, "night": state.marching(book.hex)}
    note += f", in {titled(state.terrain)}." + f" Weather: {state.weather}." * bool(state.weather)
    return Filling({**inputs, **place, **_weather(book, state)}, note, ("option",))


def _weather(book: Rulebook, state: State) -> dict[str, Writable]:
    """A roll that gives the weather now, on this terrain's chart if it has such a row."""
    for terrain in (state.terrain, *book.hex.terrain):
        for row in weather_chart(book.hex, terrain, night=state.marching(book.hex)).rows:
            if row.text == state.weather:
                return {
                    "weather": row.low,
                    "weather_in": None if terrain == state.terrain else terrain,
                }
    return {}


FILLERS = {
    "hex-move": _move,
    "hex-trip": _trip,
    "hex-food": _food,
    "hex-lost": _lost,
    "hex-encounter": _encounter,
}


def trip_inputs(book: Rulebook, campaign: Campaign) -> list[Pair]:
    """The trip planner's inputs for the party where it stands."""
    kind = find_calculator("hex-trip")
    edits, _ = party_edits(book, campaign, kind)
    form = kind(book, [(edit.name, edit.value) for edit in edits if edit.value])
    return shared_pairs(form)
