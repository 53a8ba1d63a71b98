"""A region from Text Mapper text, with a report of what was read, asked and skipped."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count as numbers
from itertools import groupby, islice
from typing import Any, NamedTuple

from tallgrass.campaign.map.text_mapper import tiles
from tallgrass.campaign.map.text_mapper.syntax import Line, refusal, scan
from tallgrass.notation import count, listing, quoted, titled
from tallgrass.rules.grid import SIDE, Spot, as_spots, spot_at
from tallgrass.rules.region import (
    BLANK,
    LONGEST_NOTE,
    LONGEST_PASSAGE,
    MOST_FEATURES,
    MOST_LINES,
    Feature,
    Region,
    Route,
)
from tallgrass.rules.schema import LONGEST_TITLE, word

MOST_LINE_HEXES = 50_000
MOST_UNKNOWN = 50
# The parts of a place that a passage's line may hold, and how long each can be.
PARTS = {"text": LONGEST_NOTE, "aloud": LONGEST_PASSAGE, "gm": LONGEST_PASSAGE}
_MOST_NAMED = 8
_DRAWING = re.compile(
    r"<|(text|glow|label|license|other|url|option)\s|\S+\s+(attributes|lib|xml|path)\s", re.I
)
_OTHER_GRID = re.compile(r"option\s+(horizontal|swap-even-odd)", re.I)


class Unknown(NamedTuple):
    """A word to ask about: how many hexes wait on it, and the first of them with its words."""

    word: str
    hexes: int
    example: str

    @property
    def question(self) -> str:
        what = "a hex that names none" if self.word == tiles.NO_WORD else quoted(self.word)
        return f"Which terrain is {what}?"


class Report(NamedTuple):
    """Each part is a list of sentences. None of them repeats a skipped line.

    `labels` counts the notes whose line does not say whether they are secret.
    """

    read: tuple[str, ...]
    asked: tuple[str, ...]
    skipped: tuple[str, ...]
    labels: int


class Imported(NamedTuple):
    """There is no `region` until every `unknown` word has been given a terrain."""

    region: Region | None
    unknown: tuple[Unknown, ...]
    report: Report


def read_map(
    text: str, terrains: Collection[str], words: Mapping[str, str], *, secret_labels: bool = True
) -> Imported:
    """`words` gives the terrain for words of the map. Raises RefusedError, naming the line."""
    answers = {word(tile): _terrain(terrains, tile, terrain) for tile, terrain in words.items()}
    legend = tiles.Legend(terrains, answers)
    reader, waiting = _Reader(terrains, legend, scan(text), secret_labels), defaultdict(list)
    for spot, ground in reader.grounds.items():
        if not ground.terrain:
            waiting[ground.word].append(spot)
    if len(waiting) > MOST_UNKNOWN:
        raise refusal(f"More than {MOST_UNKNOWN} words name no terrain. Is this a Text Mapper map?")
    unknown = tuple(
        Unknown(_spelt(tile), len(spots), " ".join([spots[0], *_shown(reader.tiles[spots[0]])]))
        for tile, spots in waiting.items()
    )
    region = reader.region()
    used = {ground.word for ground in reader.grounds.values()}
    asked = (f"{quoted(_spelt(w))} is {titled(t)}." for w, t in answers.items() if w in used)
    seen = {tile for held in reader.tiles.values() for tile in held}
    unused = [quoted(_spelt(w)) for w in legend.strange(sorted(seen - used))]
    skipped = [*reader.skips(), *[f"Words with no meaning here: {_few(unused)}."] * bool(unused)]
    if idle := [quoted(_spelt(w)) for w in answers if w in seen - used]:
        skipped.append(f"The terrain for {_few(idle)}, since other words decide those hexes.")
    report = Report(tuple(_summary(region)), tuple(asked), tuple(skipped), reader.labels)
    return Imported(None if unknown else region, unknown, report)


def _terrain(terrains: Collection[str], tile: str, typed: str) -> str:
    if (terrain := word(typed)) not in terrains:
        choices = listing(terrains, "or")
        raise refusal(f"{quoted(tile)} cannot be {quoted(typed)}. Choose {choices}.")
    return terrain


class _Reader:
    def __init__(
        self,
        terrains: Collection[str],
        legend: tiles.Legend,
        lines: Iterable[Line],
        secret_labels: bool,
    ) -> None:
        self._terrains, self._secret_labels, self.labels = terrains, secret_labels, 0
        self.tiles: dict[Spot, list[str]] = {}
        self._features: dict[tuple[Spot, str], Feature] = {}
        self._bridges: set[Spot] = set()
        self._secret_hexes: set[Spot] = set()
        self._drawn: list[Line] = []
        self._skipped: defaultdict[str, list[Line]] = defaultdict(list)
        self._passages: list[Line] = []
        hexes = []
        for line in lines:
            if why := _why_skipped(line):
                self._skipped[why].append(line)
            elif line.passage:
                self._passages.append(line)
            elif len(line.points) == 1:
                hexes.append(line)
                self.tiles.setdefault(_spot(line), []).extend(line.words)
            else:
                self._drawn.append(line)
        if not self.tiles:
            raise refusal("There is no hex in this text. A hex's line reads: 0101 forest")
        if len(self._drawn) > MOST_LINES:
            raise refusal(f"A map can have up to {MOST_LINES:,} rivers, roads and trails.")
        steps = (cell for line in self._drawn for cell in islice(line.cells(), 1, None))
        if any(islice(steps, MOST_LINE_HEXES, None)):
            raise refusal(f"Rivers, roads and trails can run for {MOST_LINE_HEXES:,} hexes in all.")
        self.grounds = {spot: legend.ground(held) for spot, held in self.tiles.items()}
        for line in hexes:
            self._hex(line)

    def _hex(self, line: Line) -> None:
        spot = _spot(line)
        land = tiles.CAVES.keys() & {self.grounds[spot].word}
        own = [tile for tile in line.words if tile not in self._terrains and tile not in land]
        labels, secret = list(line.labels), _is_secret(own)
        names = tiles.NOTE in own or any(map(tiles.feature_kind, own))
        if tiles.BRIDGE in own:
            # An export has a hex's terrain, its bridge and its secret note on one line.
            of_a_note = labels and not all(map(tiles.is_feature, line.words))
            if secret and not (names or of_a_note):  # it would show in the hex's price
                labels.append("A secret bridge")
            else:
                self._bridges.add(spot)
        if secret and not (names or labels):
            self._secret_hexes.add(spot)
        for kind in ("town", "landmark"):
            if named := [tile for tile in own if tiles.feature_kind(tile) == kind]:
                plain = "" if named[0] == kind else titled(named[0].removesuffix("_small_scale"))
                lodging = tiles.LODGING in named
                text = labels.pop(0) if labels else plain
                self._put(line, Feature(spot, kind, text, lodging, secret))
        for text in labels or [""] * (tiles.NOTE in own):
            self._note(line, spot, text, own)

    def _note(self, line: Line, spot: Spot, text: str, words: Sequence[str]) -> None:
        unsaid = not _is_secret(words) and tiles.PUBLIC not in words
        self.labels += unsaid
        secret = self._secret_labels if unsaid else _is_secret(words)
        self._put(line, Feature(spot, "note", text, secret=secret))

    def _put(self, line: Line, new: Feature) -> None:
        """Two of a kind in one hex become one, with both texts."""
        old = self._features.get((new.at, new.kind), new)
        text = "; ".join(dict.fromkeys(filter(None, [old.text, new.text])))
        if len(text) > LONGEST_NOTE:
            raise refusal(f"a hex's label can have up to {LONGEST_NOTE} characters.", line.number)
        lodging, secret = old.lodging or new.lodging, old.secret or new.secret
        self._features[new.at, new.kind] = Feature(new.at, new.kind, text, lodging, secret)
        if len(self._features) > MOST_FEATURES:
            raise refusal(f"a map can have up to {MOST_FEATURES:,} places and labels.", line.number)

    def _passage(self, line: Line) -> None:
        (kind, part), (text,) = line.words, line.labels
        place = self._features.get((_spot(line), kind))
        if place is None or part not in PARTS:
            self._skipped["passage"].append(line)
            return
        whole: dict[str, Any] = {part: "\n\n".join(filter(None, [getattr(place, part), text]))}
        if len(whole[part]) > PARTS[part]:
            raise refusal(f"this text can have up to {PARTS[part]:,} characters.", line.number)
        self._features[place.at, kind] = place._replace(**whole)

    def region(self) -> Region:
        terrain = {spot: ground.terrain for spot, ground in self.grounds.items()}
        land = Region((BLANK,)).with_terrain(terrain)
        frame = set(land.frame)
        rivers: dict[bool, list[str]] = {False: [], True: []}
        routes: dict[tuple[str, str, bool], Route] = {}
        taken = {label for line in self._drawn for label in line.labels}
        names = {kind: _free_names(titled(kind), taken) for kind in tiles.ROUTES}
        for line in self._drawn:
            kind, secret = tiles.line_kind(line.words), _is_secret(line.words)
            labels = list(line.labels)
            runs = [run for run in _runs(line, frame) if kind == "river" or len(run) > 1]
            if not (spots := [spot for run in runs for spot in run if spot in terrain]):
                self._skipped["off"].append(line)
                continue
            paths = tuple(map(" ".join, runs))
            if kind == "river":
                rivers[secret] += paths
            else:
                name = labels[0] if labels else next(names[kind])
                fresh = Route(f"r{len(routes) + 1}", _cut(name), (), *tiles.ROUTES[kind])
                route = routes.get((kind, name, secret), fresh)
                routes[kind, name, secret] = route._replace(
                    paths=route.paths + paths, secret=secret
                )
                labels = [label for label in labels if label != route.name]
            for label in labels:  # a river has no name of its own, and a Route only a short one
                self._note(line, spots[len(spots) // 2], label, line.words)
        for line in self._passages:
            self._passage(line)
        lines = [*rivers.values(), *(route.paths for route in routes.values())]
        if sum(map(len, lines)) > MOST_LINES:
            raise refusal(f"A map can have up to {MOST_LINES:,} rivers, roads and trails.")
        return replace(
            land,
            rivers=tuple(rivers[False]),
            secret_rivers=tuple(rivers[True]),
            bridges=as_spots(self._bridges),
            routes=tuple(routes.values()),
            features=tuple(
                f._replace(secret=f.secret or f.at in self._secret_hexes)
                for f in self._features.values()
            ),
        )

    def skips(self) -> Iterator[str]:
        for why, lines in self._skipped.items():
            labels = sum(len(line.labels) for line in lines if not line.passage)
            lost = f", with {count(labels, 'label')}" if labels else ""
            where = f"line{'s' * (len(lines) > 1)} {_few([str(line.number) for line in lines])}"
            one, many = _SKIPS[why]
            yield f"{count(len(lines), one, many)}{lost} ({where})."


_SKIPS = {
    "include": ("include, which is never followed", "includes, which are never followed"),
    "grid": (
        "option that lays hexes out another way, so neighbours may differ here",
        "options that lay hexes out another way, so neighbours may differ here",
    ),
    "drawing": ("drawing instruction or piece of markup", "drawing instructions and markup"),
    "level": ("line for another level of the map", "lines for other levels of the map"),
    "kind": ("line that is no river, road or trail", "lines that are no river, road or trail"),
    "off": ("line that lies off the map", "lines that lie off the map"),
    "passage": ("passage that belongs to no place", "passages that belong to no place"),
    "text": ("line that was not understood", "lines that were not understood"),
}


def _why_skipped(line: Line) -> str:
    if line.points:
        known = len(line.points) == 1 or tiles.line_kind(line.words)
        return "level" if line.level else "" if known else "kind"
    if line.text.lower().startswith("include"):
        return "include"
    if _OTHER_GRID.match(line.text):
        return "grid"
    return "drawing" if _DRAWING.match(line.text) else "text"


def _is_secret(words: Iterable[str]) -> bool:
    return not tiles.SECRETS.isdisjoint(words)


def _spot(line: Line) -> Spot:
    if not (spot := spot_at(*line.points[0])):
        raise refusal(f"columns and rows run from 00 to {SIDE - 1}.", line.number)
    return spot


def _runs(line: Line, frame: set[Spot]) -> list[list[Spot]]:
    """Each stretch of a line that lies within the map's rectangle."""
    spots = (spot_at(*cell) or "" for cell in line.cells())
    runs = [list(run) for inside, run in groupby(spots, frame.__contains__) if inside]
    if any(len(run) > SIDE * SIDE for run in runs):
        raise refusal(f"one line can run for up to {SIDE * SIDE:,} hexes.", line.number)
    return runs


def _free_names(kind: str, taken: set[str]) -> Iterator[str]:
    return (name for n in numbers(1) if (name := f"{kind} {n}") not in taken)


def _cut(name: str) -> str:
    return name if len(name) <= LONGEST_TITLE else name[: LONGEST_TITLE - 1] + "…"


def _spelt(tile: str) -> str:
    return tile.replace("_", "-")


def _shown(held: Sequence[str]) -> list[str]:
    return [_spelt(tile)[:LONGEST_TITLE] for tile in held[:_MOST_NAMED]]


def _few(items: Sequence[str]) -> str:
    more = len(items) - _MOST_NAMED
    return listing([*items[:_MOST_NAMED], *[f"{more:,} more"] * (more > 0)])


def _summary(region: Region) -> Iterator[str]:
    hexes = Counter(region.terrain.values())
    kinds = listing(f"{n} {titled(name) or 'still to name'}" for name, n in hexes.most_common())
    yield f"{count(hexes.total(), 'hex', 'hexes')}, {region.width} by {len(region.rows)}: {kinds}."
    secret = replace(
        region,
        rivers=(),
        bridges="",
        routes=tuple(route for route in region.routes if route.secret),
        features=tuple(Feature(f.at, f.kind) for f in region.features if f.secret),
    )
    for opening, part in (("", region), ("Kept from the players: ", secret)):
        if things := _things(part):
            yield f"{opening}{things}."


def _things(region: Region) -> str:
    features = Counter(feature.kind for feature in region.features)
    things = {
        "town": features["town"],
        "Landmark": features["landmark"],
        "note": features["note"],
        "river": len(region.rivers + region.secret_rivers),
        "bridge": len(region.bridges.split()),
        "Route": len(region.routes),
        "passage": sum(bool(place.aloud) + bool(place.gm) for place in region.features),
    }
    return listing(count(n, thing) for thing, n in things.items() if n)
