"""Hex travel's calculators' inputs, from a campaign."""

from collections import Counter
from operator import attrgetter
from typing import TYPE_CHECKING

from tallgrass.campaign.party.inputs import Filling, Parts, best
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.address import Writable
from tallgrass.games.hex.party import creature, for_hex, size_caveat
from tallgrass.games.hex.trips.inputs import hex_input, points_inputs
from tallgrass.notation import number, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.weather import cost_apart
from tallgrass.rules.hex.encounters import weather_chart
from tallgrass.rules.hex.food import ORDINARY_DIETS, Surroundings, portion
from tallgrass.rules.hex.lost import difficulty
from tallgrass.rules.hex.moving import facing
from tallgrass.rules.hex.state import State
from tallgrass.rules.riding import movers

if TYPE_CHECKING:
    from tallgrass.games.hex.calculators.encounter import HexEncounter
    from tallgrass.games.hex.calculators.lost import HexLost


def _movers(book: Rulebook, campaign: Campaign) -> Filling:
    members = for_hex(campaign)
    inputs = {"mounted": members.mounted}
    walks = [terrain for terrain in book.hex.terrain if members.has_naturewalk(book.hex, terrain)]
    return Filling({**inputs, "naturewalk_in": walks}, "Filled in your mounts and Naturewalk.")


def _move(book: Rulebook, campaign: Campaign) -> Filling:
    inputs, note, *_ = _movers(book, campaign)
    adds = campaign.hex.weather_adds
    note += f" This phase's weather adds {number(adds)} MP." * bool(adds)
    return Filling(inputs | {"weather": adds}, note)


def _party(book: Rulebook, campaign: Campaign) -> Filling:
    """What the trip planner and the food calculator both take."""
    special = [m for m in campaign.members if not set(m.diets) <= set(ORDINARY_DIETS)]
    rows: list[Parts] = [{"size": creature(m).size, "diet": m.diets} for m in special]
    members, state = for_hex(campaign), campaign.hex
    inputs = _movers(book, campaign).inputs | {n: getattr(state, n) for n in Surroundings._fields}
    inputs |= {
        "speed": members.speeds["overland"] or None,
        "swim": members.speeds["swim"] or None,
        "fly": members.speeds["fly"] or None,
        "special": rows,
        "stock": campaign.hex.stock,
        "survival": members.survival,
    }
    caveat = size_caveat(book, campaign)
    return Filling(inputs, "Filled in your party." + f" {caveat}." * bool(caveat))


def _ordinary_sizes(campaign: Campaign) -> Counter[str]:
    ordinary = (m for m in campaign.members if set(m.diets) <= set(ORDINARY_DIETS))
    return Counter(creature(member).size for member in ordinary)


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
        "weather": state.weather_adds,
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

    def check(form: "HexLost") -> dict[str, Writable]:
        """Both are the GM's secrets, so neither is given unless it is on screen."""
        hidden, here = form.hidden(), form.terrain == state.terrain
        paid = state.cost_paid() if here and "paid" not in hidden else None
        cost = form.paid if form.texts["paid"] else paid
        tier = difficulty(form.book.hex, form.terrain, night=form.night, paid=cost)
        return {"paid": paid, "dc": None if "dc" in hidden else getattr(state.lost_dc, tier)}

    if state.terrain not in book.hex.terrain:
        return Filling({"rank": rank}, note, ("terrain",), worked_out=check)
    return Filling(
        {"terrain": state.terrain, "night": state.marching(book.hex), "rank": rank},
        f"{note} Your party is in {titled(state.terrain)}.",
        worked_out=check,
    )


def _encounter(book: Rulebook, campaign: Campaign) -> Filling:
    state, mounted = campaign.hex, for_hex(campaign).mounted
    inputs: dict[str, Writable] = {"mounted": mounted, "marked_route": campaign.road.marked_route}
    note = f"Your party is {'mounted' if mounted else 'on foot'}"
    if state.terrain not in book.hex.terrain:
        return Filling({**inputs}, f"{note}.", ("terrain", "option"))
    inputs |= {"terrain": state.terrain, "night": state.marching(book.hex)}
    note += f", in {titled(state.terrain)}." + f" Weather: {state.weather}." * bool(state.weather)
    if not (weather := _weather(book, state)):
        return Filling({**inputs}, note, ("option",))
    roll, rolled_in = weather

    def chart(form: "HexEncounter") -> dict[str, Writable]:
        elsewhere = form.weather == roll and form.terrain != rolled_in
        return {"weather_in": rolled_in if elsewhere else None}

    return Filling({**inputs, "weather": roll}, note, ("option",), worked_out=chart)


def _weather(book: Rulebook, state: State) -> tuple[int, str] | None:
    """A roll that gives the weather now, and on which terrain's chart: this one's, if it can."""
    for terrain in (state.terrain, *book.hex.terrain):
        for row in weather_chart(book.hex, terrain, night=state.marching(book.hex)).rows:
            if cost_apart(row.text) == (state.weather, state.weather_cost):
                return row.low, terrain
    return None


FILLERS = {
    "hex-move": _move,
    "hex-trip": _trip,
    "hex-food": _food,
    "hex-lost": _lost,
    "hex-encounter": _encounter,
}
