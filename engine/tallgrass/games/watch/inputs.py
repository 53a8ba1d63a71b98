"""Watch travel's calculators' inputs, from a campaign."""

from operator import attrgetter

from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.inputs import Filler, Filling, Parts, best
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.address import Writable
from tallgrass.games.watch.party import for_watch, survivors
from tallgrass.rules.book import Rulebook
from tallgrass.rules.riding import movers
from tallgrass.rules.watch.fatigue import slowed
from tallgrass.rules.watch.travelling import foragers, help_from


def _slowest(book: Rulebook, campaign: Campaign) -> Member:
    def slowness(member: Member) -> int:
        speed = getattr(member, campaign.watch.gait)
        return -slowed(book.watch, speed, campaign.watch.of(member.id).fatigue)

    return best(movers(campaign.members), slowness)


def _speed(campaign: Campaign, member: Member) -> dict[str, Writable]:
    return {
        "capability": getattr(member, campaign.watch.gait),
        "fatigue": campaign.watch.of(member.id).fatigue,
        "terrain_factor": campaign.watch.terrain_factor,
    }


def _pace(book: Rulebook, campaign: Campaign) -> Filling:
    m = _slowest(book, campaign)
    inputs = _speed(campaign, m) | {"injured": campaign.watch.of(m.id).injuries}
    return Filling({**inputs, "athletics": None, "acrobatics": None}, f"{m.name} sets the pace.")


def _march(book: Rulebook, campaign: Campaign) -> Filling:
    m = _slowest(book, campaign)
    rank = max(m.survival, m.athletics, 1)
    note = f"Filled in {m.name}, who sets the pace."
    return Filling({**_speed(campaign, m), "rank": min(rank, len(book.watch.check.ranks))}, note)


def _forage(book: Rulebook, campaign: Campaign) -> Filling:
    forager = best(party.of_kind(campaign, "trainer"), attrgetter("survival"))
    helper = next(h for who, h in foragers(for_watch(campaign)) if who.id == forager.id)
    rank, dc = min(max(forager.survival, 1), len(book.watch.check.ranks)), campaign.watch.forage_dc
    return Filling(
        {"rank": rank, "helper": help_from(helper), **({"dc": dc} if dc else {})},
        f"{forager.name} forages, with {helper.name if helper else 'no Pokémon out'} to help.",
    )


def _rations(book: Rulebook, campaign: Campaign) -> Filling:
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


def _recovery(book: Rulebook, campaign: Campaign) -> Filling:
    m = best(campaign.members, lambda member: campaign.watch.of(member.id).fatigue)
    fatigue = campaign.watch.of(m.id).fatigue
    note = f"{m.name} has the most Fatigue." if fatigue else "Nobody is Fatigued."
    inputs: dict[str, Writable] = {"fatigue": fatigue, "bandages": campaign.watch.bandages}
    return Filling({**inputs, **_bandage_worn(book, campaign, m)}, note)


def _rota(book: Rulebook, campaign: Campaign) -> Filling:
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


def _of_the_living(fill: Filler) -> Filler:
    return lambda book, campaign: fill(book, survivors(book, campaign))


FILLERS = {
    "watch-pace": _of_the_living(_pace),
    "watch-march": _of_the_living(_march),
    "watch-forage": _of_the_living(_forage),
    "watch-rations": _of_the_living(_rations),
    "watch-recovery": _of_the_living(_recovery),
    "watch-rota": _of_the_living(_rota),
}
