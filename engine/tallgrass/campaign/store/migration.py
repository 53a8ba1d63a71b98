"""Bring what an earlier release stored up to the present format."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from tallgrass.campaign.store.journal import Entry, Noted
from tallgrass.campaign.store.model import Campaign, Game, HouseRule
from tallgrass.rules.riding import movers
from tallgrass.rules.schema import structure

# What version 1 kept with each member, and the list in a game's state that holds it now.
_TALLIES = {
    ("hex", "harm"): ("mind_damage", "body_damage", "days_unfed"),
    ("watch", "tallies"): (
        "fatigue",
        "injuries",
        "exp",
        "watches",
        "battles",
        "in_a_row",
        "rested_hours",
    ),
    ("downtime", "campers"): ("weary",),
}


class _Version1(NamedTuple):
    game: Game
    members: tuple[dict[str, Any], ...]
    hex: dict[str, Any]
    watch: dict[str, Any]
    clocks: tuple[dict[str, Any], ...]
    journal: tuple[str, ...]


class _Moved(NamedTuple):
    pace: Literal["overland", "swim", "fly"] = "overland"
    in_cave: bool = False
    all_phases: bool = False
    round_up: bool = False


def from_version_1(plain: object) -> tuple[Campaign, list[Entry]]:
    """Raises DataError for the first value that is wrong."""
    old = structure(_Version1, plain)
    moved = {name: old.hex.pop(name) for name in _Moved._fields if name in old.hex}
    pace, in_cave, *switches = structure(_Moved, moved, "hex")
    readings = (name for name, on in zip(_Moved._fields[2:], switches, strict=True) if on)
    house_rules = tuple(HouseRule(f"hex.reading.{name}", "yes") for name in readings)
    states: dict[str, Any] = {"hex": old.hex, "watch": old.watch}
    states["downtime"] = {"clocks": list(old.clocks)}
    for (game, name), keys in _TALLIES.items():
        each = [(m.get("id"), {key: m.pop(key) for key in keys if key in m}) for m in old.members]
        states[game][name] = [{"id": whose, **kept} for whose, kept in each if any(kept.values())]
    campaign = structure(Campaign, {"game": old.game, "members": list(old.members), **states})
    where = campaign.hex._replace(
        earned_at=Fraction(min((getattr(m, pace) for m in movers(campaign.members)), default=0)),
        terrain="caves" if in_cave else "",
        sunless=in_cave and not campaign.hex.phase,
    )
    return replace(campaign, hex=where, house_rules=house_rules), [
        _note(old.game, line) for line in old.journal
    ]


def from_version_2(campaign: Campaign) -> Campaign:
    """Version 3 adds keys that have defaults, and reads more into an area's charts."""
    if not (campaign.region and campaign.region.areas):
        return campaign
    from tallgrass.rules.charts.reader.earlier import upgraded  # noqa: PLC0415 (rare)

    areas = (
        area._replace(
            encounter=upgraded(area.encounter, encounters=True),
            night_encounter=upgraded(area.night_encounter, encounters=True),
            weather=upgraded(area.weather, encounters=False),
        )
        for area in campaign.region.areas
    )
    return replace(campaign, region=replace(campaign.region, areas=tuple(areas)))


def _note(game: Game, line: str) -> Entry:
    day = re.match(r"Day ([1-9][0-9]{0,5}): ", line)
    return Entry(game, int(day[1]) if day else 1, (Noted(line[day.end() if day else 0 :]),))
