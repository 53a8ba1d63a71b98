"""Watch travel's calculators' inputs, from a campaign. The dead count in none of them."""

from dataclasses import replace
from operator import attrgetter

from tallgrass.campaign.party.inputs import Filler, Filling, Parts, best
from tallgrass.campaign.party.members import of_kind
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.address import Writable
from tallgrass.games.watch.party import alive, survivors
from tallgrass.games.watch.trips.filling import trip_filling
from tallgrass.rules.book import Rulebook
from tallgrass.rules.riding import movers, on_the_road
from tallgrass.rules.watch.camping import by_night, due_by_night, rations_due, rest_of_day
from tallgrass.rules.watch.fatigue import slowed
from tallgrass.rules.watch.land import land_of
from tallgrass.rules.watch.legs import as_reckoned, on_its_leg
from tallgrass.rules.watch.on_map import believed_ground
from tallgrass.rules.watch.state import State, Tallies
from tallgrass.rules.watch.travelling import foragers, help_from


def _slowest(book: Rulebook, state: State, members: list[Member]) -> Member:
    """Among equals it is a Trainer, whom a forced march can slow further."""

    def slowness(member: Member) -> int:
        return -slowed(book.watch, getattr(member, state.gait), state.of(member.id).fatigue)

    return best(sorted(members, key=lambda member: member.kind != "trainer"), slowness)


def _terrain(book: Rulebook, state: State) -> str:
    """House rules may have dropped the one that the party stands in."""
    return state.terrain * (state.terrain in book.watch.terrain)


def _speed(book: Rulebook, state: State, member: Member) -> dict[str, Writable]:
    return {
        "capability": getattr(member, state.gait),
        "fatigue": state.of(member.id).fatigue,
        "terrain": (terrain := _terrain(book, state)),
        "terrain_factor": 1 if terrain else state.terrain_factor,
        "weather_factor": state.weather_factor if terrain else 1,
    }


def _rank(book: Rulebook, rank: int) -> tuple[int, str]:
    """The nearest Rank that this game has, and a warning if the member's is higher."""
    top = len(book.watch.check.ranks)
    return min(max(rank, 1), top), f" Rank {rank} counts as {top}, the highest here." * (rank > top)


def _pace(book: Rulebook, campaign: Campaign) -> Filling:
    state = campaign.watch
    m = _slowest(book, state, movers(survivors(book, campaign).members))
    inputs = _speed(book, state, m) | {"injured": state.of(m.id).injuries}
    return Filling({**inputs, "athletics": None, "acrobatics": None}, f"{m.name} sets the pace.")


def _march(book: Rulebook, campaign: Campaign) -> Filling:
    state, campaign = campaign.watch, survivors(book, campaign)
    leader, trainers = _slowest(book, state, movers(campaign.members)), of_kind(campaign, "trainer")
    m = _slowest(book, state, [m for m in trainers if not m.rides] or trainers)
    led, (rank, warning) = leader is not m, _rank(book, max(m.survival, m.athletics))
    inputs = _speed(book, state, leader) | {
        "rank": rank,
        "dc_modifier": state.dc_modifier,
        "led": led,
        "own_capability": getattr(m, state.gait) if led and not m.rides else None,
        "own_fatigue": state.of(m.id).fatigue * led,
    }
    if len(on_the_road(campaign.members)) == 1:
        warning += " Fatigue from standing every Watch alone is not counted."
    pace = f"and {leader.name} sets" if led else "and sets"
    return Filling({**inputs}, f"{m.name} makes the checks, {pace} the pace.{warning}")


def _forage(book: Rulebook, campaign: Campaign) -> Filling:
    forager = best(of_kind(survivors(book, campaign), "trainer"), attrgetter("survival"))
    helper = next(h for who, h in foragers(alive(book, campaign)) if who.id == forager.id)
    (rank, warning), dc = _rank(book, forager.survival), campaign.watch.forage_dc
    where: dict[str, Writable] = {"terrain": _terrain(book, campaign.watch)}
    where |= {"dc": dc} if dc and not where["terrain"] else {}
    helping = helper.name if helper else "no Pokémon out"
    return Filling(
        {"rank": rank, "helper": help_from(helper), **where},
        f"{forager.name} forages, with {helping} to help.{warning}",
    )


def _rations(book: Rulebook, campaign: Campaign) -> Filling:
    rules, party = book.watch, alive(book, campaign)
    night, later = by_night(rules, party, campaign.watch).state, due_by_night(rules, party, State())
    rows: list[Parts] = [
        {"watches": had.watches, "battles": had.battles, "name": m.name}
        for m, had in zip(party, night.each(party), strict=True)
        if not m.is_trainer
    ]
    return Filling(
        {
            "trainers": len(party) - len(rows),
            "stock": night.rations,
            "pokemon": rows,
            "later": None if later == rations_due(rules, party, night) else later,
        },
        "Filled in today as it will stand by night.",
    )


def _bandages(state: State) -> int:
    return state.bandages * state.use_bandages


def _tiredness(book: Rulebook, state: State, had: Tallies) -> dict[str, Writable]:
    """Rest so far is lost once the party has set out."""
    worn = {"bandage_left": had.bandage_left or None} if book.watch.reading.bandage_lasts else {}
    return {"fatigue": had.fatigue, "rested": 0 if state.hour else had.rested_hours, **worn}


def _recovery(book: Rulebook, campaign: Campaign) -> Filling:
    state = campaign.watch
    m = best(survivors(book, campaign).members, lambda member: state.of(member.id).fatigue)
    had = state.of(m.id)
    note = f"{m.name} has the most Fatigue." if had.fatigue else "Nobody is Fatigued."
    return Filling({**_tiredness(book, state, had), "bandages": _bandages(state)}, note)


def _rota(book: Rulebook, campaign: Campaign) -> Filling:
    """A Pokémon is listed if it stands a Watch, or is Fatigued and so may take a Bandage."""
    rules, party, state, day = book.watch, alive(book, campaign), campaign.watch, "today"
    if not rest_of_day(rules, state).watches:
        state, day = state._replace(watches=0, hour=0), "tomorrow"
    shifts, rota = rest_of_day(rules, state), by_night(rules, party, state)
    rows: list[Parts] = [
        {
            "name": m.name,
            "just_stood": had.in_a_row > 0,
            "earlier": max(had.in_a_row - 1, 0),
            "stands": tuple(map(str, stands)),
            **_tiredness(book, state, had),
        }
        for m, had in zip(party, state.each(party), strict=True)
        if (stands := rota.stood_by(m.id)) or m.is_trainer or had.fatigue
    ]
    return Filling(
        {
            "person": rows,
            "bandages": _bandages(state),
            "watches": shifts.watches,
            "travel": [*map(str, shifts.travel)],
            "begun": shifts.begun,
        },
        f"Filled in your party, and the Watches still to come {day}.",
        guessed=("person.stands", "watches", "travel", "begun"),
    )


def _as_believed(filler: Filler) -> Filler:
    """The ground that a lost party is really on would give it away, in the calculator's link."""

    def fill(book: Rulebook, campaign: Campaign) -> Filling:
        state = campaign.watch
        if not state.lost:
            return filler(book, campaign)
        if campaign.region and campaign.on_map:
            land = land_of(book.watch, campaign.region, state.gait)
            state = state._replace(terrain=believed_ground(land, campaign.bearings))
        else:
            state = on_its_leg(as_reckoned(state))
        filling = filler(book, replace(campaign, watch=state))
        return filling._replace(note=f"{filling.note} The ground is where the party thinks it is.")

    return fill


FILLERS = {
    "watch-trip": trip_filling,
    "watch-pace": _as_believed(_pace),
    "watch-march": _as_believed(_march),
    "watch-forage": _as_believed(_forage),
    "watch-rations": _rations,
    "watch-recovery": _recovery,
    "watch-rota": _rota,
}
