"""What a change to the whole map would lose, said before it is made."""

from htpy import Node, p

from tallgrass.campaign.store.model import Campaign
from tallgrass.notation import count, listing
from tallgrass.rules.region import Region


def cut_off(before: Campaign, after: Campaign) -> str:
    assert before.region and after.region
    places = len(before.region.features) - len(after.region.features)
    hexes = len(before.road.ahead) - len(after.road.ahead)
    lost = [count(places, "place or note", "places and notes")] * bool(places)
    lost += [f"the last {count(hexes, 'hex', 'hexes')} of the party's way"] * bool(hexes)
    lost += ["the party's hex"] * bool(before.bearings.at and not after.bearings.at)
    lost += ["the party's destination"] * bool(before.bearings.goal and not after.bearings.goal)
    return listing(lost) if lost else ""


def replaced(region: Region) -> Node:
    areas = [count(len(region.areas), "area")] if region.areas else []
    key = ["its key"] * any(place.has_passages for place in region.features)
    lost = listing(["your map", *key, *areas, "the party's place", "what it has seen"])
    return p(".tg-group", data_weight="warn")[f"This replaces {lost}. Undo brings them back."]
