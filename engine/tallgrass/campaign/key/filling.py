"""What a pasted key would do to a map's places."""

from typing import Literal, NamedTuple

from tallgrass.campaign.key.reading import Key, Keyed
from tallgrass.folding import folded
from tallgrass.rules.grid import Spot
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import (
    LONGEST_NOTE,
    LONGEST_PASSAGE,
    Feature,
    Region,
)

Kind = Literal["town", "landmark", "note"]
_KINDS: tuple[Kind, ...] = ("town", "landmark", "note")


class Filled(NamedTuple):
    """A place as the key has it, and as the map has it, if it does."""

    new: Feature
    old: Feature | None

    @property
    def replaces(self) -> bool:
        """Whether anything that the GM has written or chosen would go."""
        if not (old := self.old):
            return False
        return any(was != now and was != "" for was, now in zip(old, self.new, strict=True))


class Filling(NamedTuple):
    """`joined` entries were for a place that an earlier one had filled, and follow its text."""

    places: list[Filled]
    off_map: list[Keyed]
    joined: list[Keyed]
    empty: list[Keyed]

    def changes(self, *, replacing: bool) -> list[Feature]:
        due = (each for each in self.places if replacing or not each.replaces)
        return [each.new for each in due if each.new != each.old]


def filling(region: Region, key: Key) -> Filling:
    """Raises RefusedError for an entry that is past a limit."""
    places: dict[tuple[Spot, Kind], Filled] = {}
    result = Filling([], [], [], [])
    for entry in key.entries:
        here = {place.kind: place for place in region.features_in(entry.at)}
        kind = _kind(entry, here)
        if entry.at not in region.terrain and kind not in here:
            result.off_map.append(entry)
            continue
        if not (entry.name or entry.tags or entry.aloud or entry.gm):
            result.empty.append(entry)
            continue
        if first := places.get((entry.at, kind)):
            result.joined.append(entry)
            new = _joined(first.new, entry)
        else:
            new = _filled(here.get(kind), entry, kind)
        if len(new.text) > LONGEST_NOTE or max(len(new.aloud), len(new.gm)) > LONGEST_PASSAGE:
            limit = f"{LONGEST_NOTE} characters of name, and {LONGEST_PASSAGE:,} in each part"
            raise RefusedError("", f"Line {entry.line}: a place can have up to {limit}.")
        places[entry.at, kind] = Filled(new, here.get(kind))
    return result._replace(places=[*places.values()])


def _kind(entry: Keyed, here: dict[Kind, Feature]) -> Kind:
    """Only a note plays no part in the rules, so that is what an entry is unless it says more."""
    tagged = (kind for kind in _KINDS if kind in entry.tags)
    named = (kind for kind, place in here.items() if _is_called(place, entry.name))
    only = [*here] if len(here) == 1 and not entry.name else []
    return next(iter([*tagged, *named, *only]), "note")


def _is_called(place: Feature, name: str) -> bool:
    one, other = (folded(text).removeprefix("the ").strip(" .") for text in (place.text, name))
    return bool(one) and one == other


def _filled(old: Feature | None, entry: Keyed, kind: Kind) -> Feature:
    """What is new is secret unless the key says `public`, and so is a note under a new name."""
    new = old or Feature(entry.at, kind, lodging=kind == "town", secret=True)
    if entry.name and not _is_called(new, entry.name):
        new = new._replace(text=entry.name, secret=new.secret or kind == "note")
    words = [text.split() for text in (entry.aloud, entry.gm)]
    if any(words) and words != [new.aloud.split(), new.gm.split()]:
        new = new._replace(aloud=entry.aloud, gm=entry.gm)
    if entry.tags & {"public", "secret"}:
        new = new._replace(secret="secret" in entry.tags)
    if kind == "town" and entry.tags & {"lodging", "no lodging"}:
        new = new._replace(lodging="lodging" in entry.tags)
    return new


def _joined(first: Feature, entry: Keyed) -> Feature:
    name = "" if _is_called(first, entry.name) else entry.name
    gm = ": ".join(filter(None, [name, entry.gm]))
    return first._replace(
        aloud=f"{first.aloud}\n\n{entry.aloud}".strip(), gm=f"{first.gm}\n\n{gm}".strip()
    )
