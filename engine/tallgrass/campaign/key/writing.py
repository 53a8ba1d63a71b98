"""A map's places as a key, which reads back as it was."""

import re
from collections import Counter
from collections.abc import Iterator

from tallgrass.campaign.key.reading import VERBATIM, Keyed, read_key
from tallgrass.rules.region import Feature, Region


def write_key(region: Region) -> str:
    held = Counter(place.at for place in region.features)
    entries = (_entry(place, alone=held[place.at] == 1) for place in sorted(region.features))
    return "\n\n".join(entries) + "\n"


def _entry(place: Feature, *, alone: bool) -> str:
    """As plainly as it can be written."""
    place = place._replace(aloud=_tidied(place.aloud), gm=_tidied(place.gm))
    tags = [place.kind, "secret" if place.secret else "public"]
    tags += ["lodging" if place.lodging else "no lodging"] * (place.kind == "town")
    name, listed = " ".join(place.text.split()), f"[{', '.join(tags)}]"
    usual = alone and tags == ["note", "secret"]
    head = " ".join(filter(None, [place.at, name, "" if usual else listed]))
    wanted = Keyed(1, place.at, name, frozenset(() if usual else tags), place.aloud, place.gm)
    aloud = [f"> {line}".rstrip() for line in place.aloud.splitlines()]
    gm = place.gm and f"GM: {place.gm}"
    plain = (
        "\n".join(filter(None, [head, *aloud, gm])) if aloud or not gm else f"{head}: {place.gm}"
    )
    key = read_key(plain, ())
    if key.entries == [wanted] and not key.doubtful:
        return plain
    body = [*_escaped(place.aloud, "> "), *_escaped(place.gm, "")]
    return "\n".join([f'{place.at} "{name}" {listed}', *body])


def _tidied(passage: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.strip, passage.splitlines())))


def _escaped(passage: str, lead: str) -> Iterator[str]:
    """Only those lines that would be taken for something else."""
    for line in passage.splitlines():
        key = read_key(f"0101\n{lead}{line}", ())
        wanted = Keyed(1, "0101", aloud=line) if lead else Keyed(1, "0101", gm=line)
        is_plain = key.entries == [wanted] and not key.doubtful and not line[:1].isdigit()
        yield f"{lead}{'' if is_plain else VERBATIM}{line}".rstrip()
