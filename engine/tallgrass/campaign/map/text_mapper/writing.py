"""A region as Text Mapper text, and what that text cannot carry."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tallgrass.campaign.map.text_mapper import tiles
from tallgrass.campaign.map.text_mapper.reading import MOST_LINE_HEXES, PARTS
from tallgrass.campaign.map.text_mapper.syntax import LONGEST_MAP, PASSAGE, as_label
from tallgrass.notation import count, listing, number, quoted, titled
from tallgrass.rules.grid import Spot, spots_in
from tallgrass.rules.region import MOST_LINES, Feature, Region, Route
from tallgrass.rules.schema import LONGEST_TITLE, word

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
# Its tile set has none of these. A hex is 200 wide, and only the terrain or a town has its middle.
_ICONS = {
    "caves": ("#263238", "M-44,30 Q-44,-40 0,-40 T44,30 H20 Q20,-10 0,-10 T-20,30 Z"),
    "landmark": ("#b71c1c", "M66,-24 L72,-6 L88,0 L72,6 L66,24 L60,6 L44,0 L60,-6 Z"),
    "note": ("#4a148c", "M-80,-15 H-65 L-57,-7 V15 H-80 Z"),
    "bridge": ("#4e342e", "M8,48 V30 Q39,14 70,30 V48 H58 Q39,20 20,48 Z"),
}
# Every label of a hex is drawn at its foot, unless it is moved.
_LABEL_MOVES = ("", "translate(0,-26)", "translate(0,40)")
_ENDING = (
    "include gnomeyland.txt",
    'sky attributes fill="#e3f2fd"',
    'road path attributes stroke="#6d4c41" stroke-width="8" fill="none"',
    *(f'{tile} path attributes fill="{fill}"' for tile, (fill, _) in _ICONS.items()),
    *(f"{tile} path {outline}" for tile, (_, outline) in _ICONS.items()),
)


class Exported(NamedTuple):
    """`left_out` has a sentence for each thing that the text cannot carry."""

    text: str
    left_out: tuple[str, ...]


def write_map(region: Region) -> Exported:
    """All of the region is written, secrets too. For the players, pass the region they know."""
    places: defaultdict[Spot, list[Feature]] = defaultdict(list)
    for place in region.features:
        places[place.at].append(place)
    lines = []
    for spot, terrain in sorted(region.terrain.items()):
        bridge = tiles.BRIDGE * (spot in spots_in(region.bridges))
        first, *others = [*_places(places[spot])] or [""]
        name = word(terrain).replace("_", "-")
        lines.append(_joined(spot, _LOOKS.get(terrain, ""), name, bridge, first))
        lines += [_joined(spot, other) for other in others]
        lines += [line for place in places[spot] for line in _passages(place)]
    for rivers, secret in ((region.rivers, ""), (region.secret_rivers, tiles.SECRET)):
        lines += [_joined(_points(path), "river", secret) for path in rivers if path.split()]
    for route in region.routes:
        # Text Mapper finds a line's label only straight after its kind.
        words = _kind(route), as_label(route.name), tiles.SECRET * route.secret
        lines += [_joined(_points(path), *words) for path in _steps(route)]
    text = "\n".join([*lines, *_ENDING, ""])
    return Exported(text, tuple(_left_out(region, len(text))))


def _joined(*words: str) -> str:
    return " ".join(filter(None, words))


def _label(place: Feature) -> str:
    """Text Mapper would write a long note in one line, across the map."""
    return "" if place.kind == "note" and len(place.text) > LONGEST_TITLE else place.text.strip()


def _places(places: Sequence[Feature]) -> Iterator[str]:
    moves = iter(_LABEL_MOVES)
    for place in places:
        lodging = tiles.LODGING * (place.lodging and place.kind == "town")
        whose = tiles.SECRET if place.secret else tiles.PUBLIC * (place.kind == "note")
        label = _label(place)
        yield _joined(
            place.kind, lodging, whose, *[as_label(label), next(moves, "")] if label else []
        )


def _passages(place: Feature) -> Iterator[str]:
    unwritten = place._replace(text="" if _label(place) else place.text.strip())
    for part in PARTS:
        if text := getattr(unwritten, part):
            yield _joined(PASSAGE, place.at, place.kind, part, as_label(text))


def _points(path: str) -> str:
    spots = path.split()
    return "-".join(spots * 2 if len(spots) == 1 else spots)


def _steps(route: Route) -> list[str]:
    return [path for path in route.paths if len(path.split()) > 1]


def _kind(route: Route) -> str:
    return next(name for name, kind in tiles.ROUTES.items() if kind.marked == route.marked)


def _left_out(region: Region, length: int) -> Iterator[str]:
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
        yield f"Secrecy: Text Mapper shows {count(secrets, 'secret')} to anyone."
    if unseen := sum(len([*_passages(f)]) for f in region.features if f.at in region.terrain):
        held = count(unseen, "passage or long note", "passages and long notes")
        yield f"A look for {held}: Text Mapper draws none, but anyone with the text can read them."
    paths = [*region.rivers, *region.secret_rivers, *(p for r in region.routes for p in _steps(r))]
    if len(paths) > MOST_LINES or sum(path.count(" ") or 1 for path in paths) > MOST_LINE_HEXES:
        yield "A way back in: its rivers and Routes are too many for an import here."
    elif length > LONGEST_MAP:
        yield f"A way back in: it is over the {LONGEST_MAP:,} characters of an import here."
    if own := sorted({*region.terrain.values()} - {*_LOOKS, "sky"}):
        yield f"A look for {listing(map(titled, own))}: Text Mapper leaves those hexes plain."
