"""A campaign as JSON text.

The browser stores this very text, but for the journal, and Export puts the two together.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from tallgrass.campaign.store.journal import MOST_ENTRIES, Entry, read_entry
from tallgrass.campaign.store.json_text import FileError, check_counts, compact, parsed
from tallgrass.campaign.store.migration import from_version_1, from_version_2
from tallgrass.campaign.store.model import Campaign
from tallgrass.rules.region import Feature, Region
from tallgrass.rules.schema import DataError, Within, structure, unstructure

FORMAT = "tallgrass-campaign"
VERSION = 3
LARGEST_FILE = 50_000_000

# Export ends a file so, with a line for each entry between the two.
_JOURNAL = ',\n "journal": [\n', "\n ]\n}"


_Mark = Annotated[str, Within(1, 40)]


class _Lineage(NamedTuple):
    """Only a file has one. The page's `lineage.js` writes it, and tells copies apart by it."""

    id: _Mark
    marks: Annotated[tuple[_Mark, ...], Within(1, 1000)]
    check: Annotated[int, Within(-(2**31), 2**31)]


def read_campaign(text: str, aside: list[str] | None = None) -> tuple[Campaign, list[Entry]]:
    """The campaign in a text of any version, and the journal that the text itself holds.

    Given `aside`, a damaged entry goes there, and does not stop the rest.
    """
    if len(text.encode(errors="surrogatepass")) > LARGEST_FILE:
        raise FileError(f"It is larger than the limit of {LARGEST_FILE // 10**6} MB.")
    plain = _parsed(text.removeprefix("\ufeff").strip())
    if not isinstance(plain, dict) or plain.pop("format", None) != FORMAT:
        raise FileError("It is not a Tall Grass campaign.")
    version = plain.pop("version", None)
    if type(version) not in (int, float) or version < 1 or version % 1:
        raise FileError("It has no valid version number.")
    if version > VERSION:
        newest = f"This one reads up to version {VERSION}."
        raise FileError(f"It is version {version}, from a newer Tall Grass. {newest}")
    try:
        campaign, entries = from_version_1(plain) if version == 1 else _read(plain, aside)
        return from_version_2(campaign) if version == 2 else campaign, entries
    except DataError as error:
        raise FileError(f"It is damaged at {error}") from None


def _parsed(text: str) -> object:
    if not text:
        raise FileError("It is empty.")
    if not text.startswith("{"):
        raise FileError("It is not a Tall Grass campaign.")
    try:
        return parsed(text)
    except FileError:
        check_counts(text)  # a file past a limit is not read line by line either
        head, start, rest = text.replace("\r\n", "\n").partition(_JOURNAL[0])
        if not (start and rest.endswith(_JOURNAL[1])) or rest.count("\n") > MOST_ENTRIES + 2:
            raise
        lines = rest.removesuffix(_JOURNAL[1]).split("\n")
        if sum(line.startswith('  {"') for line in lines) * 2 < len(lines):  # laid out otherwise
            raise
    return {**structure(dict[str, Any], parsed(head + "}")), "journal": [*map(_line, lines)]}


def _line(line: str) -> object:
    """Version 2's Export wrote a damaged entry as it was, which left the whole file no JSON."""
    with suppress(FileError):
        return parsed(line.strip().removesuffix(","))
    return line.strip().removesuffix(",")


def _read(plain: dict[str, Any], aside: list[str] | None) -> tuple[Campaign, list[Entry]]:
    if "lineage" in plain:
        structure(_Lineage, plain.pop("lineage"), "lineage")
    journal = plain.pop("journal", [])
    if not isinstance(journal, list) or len(journal) > MOST_ENTRIES:
        raise DataError("journal", f"must be a list of up to {MOST_ENTRIES} entries.")
    campaign, entries = structure(Campaign, plain), []
    for n, entry in enumerate(journal, 1):
        try:
            entries.append(read_entry(entry, f"journal[{n}]"))
        except DataError:
            if aside is None:
                raise
            aside.append(entry if isinstance(entry, str) else compact(entry))
    return campaign, entries


def write_campaign(campaign: Campaign) -> str:
    """Raises DataError rather than write what could not be read back."""
    parts = {"format": compact(FORMAT), "version": compact(VERSION)}
    parts |= {name: _part(part, name) for name, part in vars(campaign).items()}
    return "{" + ",".join(f'"{name}":{text}' for name, text in parts.items()) + "}"


def _part(part: object, key: str) -> str:
    return _region(part) if isinstance(part, Region) else _written(part, key)


@lru_cache(maxsize=2)
def _region(region: Region) -> str:
    """A stroke of paint leaves the places as they were, and they may be most of the text."""
    land = _written(replace(region, features=()), "region")
    return land.replace('"features":[]', f'"features":{_places(region.features)}')


@lru_cache(maxsize=2)
def _places(places: tuple[Feature, ...]) -> str:
    plain = unstructure(places)
    structure(Region.__annotations__["features"], plain, "region.features")
    return compact(plain)


@lru_cache(maxsize=512, typed=True)
def _written(part: object, key: str) -> str:
    """A tap leaves most parts as they were, and each is checked and written once."""
    if key == "members" and isinstance(part, tuple):
        return "[" + ",".join(_written(member, "member") for member in part) + "]"
    plain = unstructure(part)
    structure(Campaign.__annotations__.get(key, type(part)), plain, key)
    return compact(plain)
