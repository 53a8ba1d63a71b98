"""A region as Text Mapper text, and what that text cannot carry."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tallgrass.campaign.map.text_mapper import tiles
from tallgrass.campaign.map.text_mapper.reading import MOST_LINE_HEXES
from tallgrass.campaign.map.text_mapper.syntax import as_label
from tallgrass.notation import count, listing, number, quoted, titled
from tallgrass.rules.grid import Spot, spots_in
from tallgrass.rules.region import MOST_LINES, Feature, Region, Route
from tallgrass.rules.schema import word

# Text Mapper draws these, and passes over our own name after them, which reads back exactly.
_LOOKS = {
    "grassland": "light-green grass",
    "wetlands": "blue-green swamp",
    "desert": "dust",
    "forest": "green",
    "caves": "dark-grey",
    "ocean": "water",
    "mountain": "grey",
}
_ENDING = (
    "include gnomeyland.txt",
    'sky attributes fill="#e3f2fd"',
    'road path attributes stroke="#6d4c41" stroke-width="8" fill="none"',
    'landmark path attributes fill="#37474f"',
    "landmark path M 0,-40 L 16,24 L -16,24 Z",
)


class Exported(NamedTuple):
    """`left_out` has a sentence for each thing that the text cannot carry."""

    text: str
    left_out: tuple[str, ...]


def write_map(region: Region) -> Exported:
    """All of the region is written, secrets too. For the players, pass the region they know."""
    features: defaultdict[Spot, list[str]] = defaultdict(list)
    for feature in region.features:
        features[feature.at].append(_feature(feature))
    lines = []
    for spot, terrain in sorted(region.terrain.items()):
        bridge = tiles.BRIDGE * (spot in spots_in(region.bridges))
        first, *others = features[spot] or [""]
        name = word(terrain).replace("_", "-")
        lines.append(_joined(spot, _LOOKS.get(terrain, ""), name, bridge, first))
        lines += [_joined(spot, other) for other in others]
    for rivers, secret in ((region.rivers, ""), (region.secret_rivers, tiles.SECRET)):
        lines += [_joined(_points(path), "river", secret) for path in rivers if path.split()]
    for route in region.routes:
        words = _kind(route), tiles.SECRET * route.secret, as_label(route.name)
        lines += [_joined(_points(path), *words) for path in _steps(route)]
    return Exported("\n".join([*lines, *_ENDING, ""]), tuple(_left_out(region)))


def _joined(*words: str) -> str:
    return " ".join(filter(None, words))


def _feature(feature: Feature) -> str:
    text = feature.text.strip()
    kind = "" if text and feature.kind == "note" else feature.kind
    lodging = tiles.LODGING * (feature.lodging and kind == "town")
    whose = tiles.SECRET if feature.secret else tiles.PUBLIC * (feature.kind == "note")
    return _joined(kind, lodging, whose, text and as_label(text))


def _points(path: str) -> str:
    spots = path.split()
    return "-".join(spots * 2 if len(spots) == 1 else spots)


def _steps(route: Route) -> list[str]:
    return [path for path in route.paths if len(path.split()) > 1]


def _kind(route: Route) -> str:
    return next(name for name, kind in tiles.ROUTES.items() if kind.marked == route.marked)


def _left_out(region: Region) -> Iterator[str]:
    for route in region.routes:
        if not _steps(route):
            yield f"The Route {quoted(route.name)}, which joins no two hexes."
            continue
        parts = {
            f"speed of {number(route.speed)}": route.speed != tiles.ROUTES[_kind(route)].speed,
            "Difficulty": route.difficulty,
            "Hazards": route.hazards,
            "lone hexes": len(_steps(route)) < len(route.paths),
        }
        if any(parts.values()):
            yield f"{quoted(route.name)}: its {listing(p for p, held in parts.items() if held)}."
    for (name, *_), alike in Counter((r.name, r.marked, r.secret) for r in region.routes).items():
        if alike > 1:
            yield f"That {alike} Routes are named {quoted(name)}: they read back as one."
    for area in region.areas:
        yield f"The area {quoted(area.name)}, and its charts."
    for at, kind, text, *_ in region.features:
        if at not in region.terrain:
            name = f"{kind} {quoted(text)}" if text else kind
            yield f"The {name} at {at}, which has no terrain."
    if stray := spots_in(region.bridges) - region.terrain.keys():
        yield f"{count(len(stray), 'bridge')} on hexes with no terrain."
    if region.terrain and region.with_terrain(region.terrain).frame != region.frame:
        yield "The empty hexes around the edge of the map."
    secrets = sum(f.secret for f in region.features if f.at in region.terrain)
    if secrets := secrets + len(region.secret_rivers) + sum(r.secret for r in region.routes):
        yield f"Secrecy: other programs show {count(secrets, 'secret')} to anyone."
    paths = [*region.rivers, *region.secret_rivers, *(p for r in region.routes for p in _steps(r))]
    if len(paths) > MOST_LINES or sum(path.count(" ") or 1 for path in paths) > MOST_LINE_HEXES:
        yield "A way back in: its rivers and Routes are too many for an import here."
    if own := sorted({*region.terrain.values()} - {*_LOOKS, "sky"}):
        yield f"A look for {listing(map(titled, own))}: other programs leave those hexes plain."
