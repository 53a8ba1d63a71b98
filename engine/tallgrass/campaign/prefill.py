"""“Use my party”: a calculator's inputs, worked out from the campaign.

They become ordinary inputs, so a shared address gives everyone the same answer.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from tallgrass.calculators import find_calculator
from tallgrass.calculators.base import Calculator
from tallgrass.calculators.hex._trip_inputs import hex_input, points_inputs
from tallgrass.campaign import party
from tallgrass.campaign.model import Campaign, Member
from tallgrass.forms.address import Writable, shared_pairs, written
from tallgrass.forms.form import Edit, Pair
from tallgrass.forms.rows import Row, Rows
from tallgrass.notation import titled
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.hex.encounters import weather_chart
from tallgrass.rules.hex.finding import known_dc
from tallgrass.rules.hex.food import ORDINARY_DIETS, Surroundings, portion
from tallgrass.rules.hex.moving import facing
from tallgrass.rules.hex.state import State
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.riding import movers
from tallgrass.rules.watch.fatigue import slowed
from tallgrass.rules.watch.travelling import foragers, help_from

Parts = dict[str, Writable | tuple[str, ...]]


_CAMPER_PARTS = ("action", "hp", "max_hp", "max_pp", "allocated_pp", "weary", "exposure")


class Filling(NamedTuple):
    """Inputs by name, and a sentence that says where they came from.

    `unknown` names the inputs that are about the party, but that the campaign cannot give.
    """

    inputs: dict[str, Writable | list[str] | list[Parts]]
    note: str
    unknown: tuple[str, ...] = ()


def _best(members: Iterable[Member], measure: Callable[[Member], int]) -> Member:
    best = max(members, key=measure, default=None)
    if best is None:
        raise RefusedError("", "Your party has no Trainer yet. Add one on the Campaign page.")
    return best


def _hex_move(book: Rulebook, campaign: Campaign) -> Filling:
    members = party.for_hex(campaign)
    inputs = {"mounted": members.mounted}
    walks = [terrain for terrain in book.hex.terrain if members.has_naturewalk(book.hex, terrain)]
    return Filling({**inputs, "naturewalk_in": walks}, "Filled in your mounts and Naturewalk.")


def _hex_party(book: Rulebook, campaign: Campaign) -> Filling:
    """What the trip planner and the food calculator both take."""
    special = [m for m in campaign.members if not set(m.diets) <= set(ORDINARY_DIETS)]
    rows: list[Parts] = [{"size": member.size, "diet": member.diets} for member in special]
    members, state = party.for_hex(campaign), campaign.hex
    inputs = _hex_move(book, campaign).inputs | {n: getattr(state, n) for n in Surroundings._fields}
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


def _hex_trip(book: Rulebook, campaign: Campaign) -> Filling:
    slowest, state = _best(movers(campaign.members), lambda m: -m.overland), campaign.hex
    inputs, note, _ = _hex_party(book, campaign)
    if ahead := campaign.road.ahead or tuple(filter(None, [state.saving_for])):
        state = facing(book.hex, party.for_hex(campaign), state, ahead[0])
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


def _hex_food(book: Rulebook, campaign: Campaign) -> Filling:
    inputs, note, _ = _hex_party(book, campaign)
    return Filling(inputs | {size: _ordinary_sizes(campaign)[size] for size in book.hex.size}, note)


def _hex_lost(book: Rulebook, campaign: Campaign) -> Filling:
    guide, state = _best(campaign.members, attrgetter("survival")), campaign.hex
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


def _hex_encounter(book: Rulebook, campaign: Campaign) -> Filling:
    state, mounted = campaign.hex, party.for_hex(campaign).mounted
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


def _slowest(book: Rulebook, campaign: Campaign) -> Member:
    def slowness(member: Member) -> int:
        speed = getattr(member, campaign.watch.gait)
        return -slowed(book.watch, speed, campaign.watch.of(member.id).fatigue)

    return _best(movers(campaign.members), slowness)


def _pace(campaign: Campaign, member: Member) -> dict[str, Writable]:
    return {
        "capability": getattr(member, campaign.watch.gait),
        "fatigue": campaign.watch.of(member.id).fatigue,
        "terrain_factor": campaign.watch.terrain_factor,
    }


def _watch_pace(book: Rulebook, campaign: Campaign) -> Filling:
    m = _slowest(book, campaign)
    inputs = _pace(campaign, m) | {"injured": campaign.watch.of(m.id).injuries}
    return Filling({**inputs, "athletics": None, "acrobatics": None}, f"{m.name} sets the pace.")


def _watch_march(book: Rulebook, campaign: Campaign) -> Filling:
    m = _slowest(book, campaign)
    rank = max(m.survival, m.athletics, 1)
    note = f"Filled in {m.name}, who sets the pace."
    return Filling({**_pace(campaign, m), "rank": min(rank, len(book.watch.check.ranks))}, note)


def _watch_forage(book: Rulebook, campaign: Campaign) -> Filling:
    forager = _best(party.of_kind(campaign, "trainer"), attrgetter("survival"))
    helper = next(h for who, h in foragers(party.for_watch(campaign)) if who.id == forager.id)
    rank, dc = min(max(forager.survival, 1), len(book.watch.check.ranks)), campaign.watch.forage_dc
    return Filling(
        {"rank": rank, "helper": help_from(helper), **({"dc": dc} if dc else {})},
        f"{forager.name} forages, with {helper.name if helper else 'no Pokémon out'} to help.",
    )


def _watch_rations(book: Rulebook, campaign: Campaign) -> Filling:
    pokemon = party.of_kind(campaign, "pokemon")
    rows: list[Parts] = [
        {
            "watches": (had := campaign.watch.of(m.id)).watches,
            "battles": had.battles,
            "name": m.name,
        }
        for m in pokemon
    ]
    inputs = {"trainers": len(campaign.members) - len(pokemon), "stock": campaign.watch.rations}
    return Filling({**inputs, "pokemon": rows}, "Filled in today's Watches and battles.")


def _bandage_worn(book: Rulebook, campaign: Campaign, member: Member) -> dict[str, Writable]:
    left = campaign.watch.of(member.id).bandage_left
    return {"bandage_left": left or None} if book.watch.reading.bandage_lasts else {}


def _watch_recovery(book: Rulebook, campaign: Campaign) -> Filling:
    m = _best(campaign.members, lambda member: campaign.watch.of(member.id).fatigue)
    fatigue = campaign.watch.of(m.id).fatigue
    note = f"{m.name} has the most Fatigue." if fatigue else "Nobody is Fatigued."
    inputs: dict[str, Writable] = {"fatigue": fatigue, "bandages": campaign.watch.bandages}
    return Filling({**inputs, **_bandage_worn(book, campaign, m)}, note)


def _watch_rota(book: Rulebook, campaign: Campaign) -> Filling:
    rows: list[Parts] = [
        {
            "name": m.name,
            "fatigue": (had := campaign.watch.of(m.id)).fatigue,
            "just_stood": had.in_a_row > 0,
            **_bandage_worn(book, campaign, m),
        }
        for m in party.of_kind(campaign, "trainer")
    ]
    return Filling({"person": rows}, "Filled in your Trainers.")


def _best_skill(campaign: Campaign, skill: str) -> Filling:
    m = _best(campaign.members, attrgetter(skill))
    if not getattr(m, skill):
        where = f"Enter it with {GAMES['downtime']} as your game."
        raise RefusedError("", f"Nobody in your party has a {skill.title()} skill yet. {where}")
    return Filling({"skill": getattr(m, skill)}, f"{m.name} has the best {skill.title()}.")


def _downtime_tutor(book: Rulebook, campaign: Campaign) -> Filling:
    return _best_skill(campaign, "teaching")


def _downtime_research(book: Rulebook, campaign: Campaign) -> Filling:
    return _best_skill(campaign, "research")


def _downtime_camp(book: Rulebook, campaign: Campaign) -> Filling:
    rows: list[Parts] = [
        {
            **{part: getattr(campaign.downtime.of(m.id), part) for part in _CAMPER_PARTS},
            "name": m.name,
            "scholar": m.scholar,
            "skill": m.hiding or None,
        }
        for m in campaign.members
    ]
    state = campaign.downtime
    site = {"place": "town" if state.town else "wild", "water": "yes" if state.water else "no"}
    at_hand = {
        name: getattr(state, name) for name in ("center", "boxes", "curry_hp", "hide_modifier")
    }
    note = "Filled in your party and its camp. Tap each one to pick an action."
    return Filling({"character": rows, **site, **at_hand}, note)


FILLERS = {
    "hex-move": _hex_move,
    "hex-trip": _hex_trip,
    "hex-food": _hex_food,
    "hex-lost": _hex_lost,
    "hex-encounter": _hex_encounter,
    "watch-pace": _watch_pace,
    "watch-march": _watch_march,
    "watch-forage": _watch_forage,
    "watch-rations": _watch_rations,
    "watch-recovery": _watch_recovery,
    "watch-rota": _watch_rota,
    "downtime-tutor": _downtime_tutor,
    "downtime-research": _downtime_research,
    "downtime-camp": _downtime_camp,
}


def party_edits(
    book: Rulebook, campaign: Campaign, kind: type[Calculator], *, example: bool = False
) -> tuple[list[Edit], str]:
    """The taps that fill a calculator in, and a sentence about them.

    If it shows its `example`, what is left of that party's situation is cleared.
    """
    if not campaign.members:
        raise RefusedError("", "No party is saved in this browser yet.")
    counted = party.survivors(book, campaign) if kind.game == "watch" else campaign
    inputs, note, unknown = FILLERS[kind.id](book, counted)
    if campaign.game != kind.game:
        note += f" Check the numbers: your party is entered for {GAMES[campaign.game]}."
    edits = [Edit("set", name) for name in unknown if example]
    for name, value in inputs.items():
        field = kind.fields[name]
        if not isinstance(value, list):
            edits.append(Edit("set", name, written(value)))
            continue
        edits.append(Edit("set", name))
        for item in value:
            text = (
                _row(book, field, item)
                if isinstance(field, Rows) and isinstance(item, dict)
                else str(item)
            )
            edits.append(Edit("add", name, text))
    return [
        *edits,
        *(Edit("open", name) for name in inputs if isinstance(kind.fields[name], Rows)),
    ], note


def trip_inputs(book: Rulebook, campaign: Campaign) -> list[Pair]:
    """The trip planner's inputs for the party where it stands."""
    kind = find_calculator("hex-trip")
    edits, _ = party_edits(book, campaign, kind)
    form = kind(book, [(edit.name, edit.value) for edit in edits if edit.value])
    return shared_pairs(form)


def _row(book: Rulebook, field: Rows[Row], parts: Parts) -> str:
    pairs = [
        (name, written(value))
        for name, given in parts.items()
        for value in (given if isinstance(given, tuple) else [given])
    ]
    return field.kind(book, pairs).written()
