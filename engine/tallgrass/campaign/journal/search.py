"""The GM's search of their places, their notes and the journal."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from tallgrass.campaign.journal.story import Day, paragraphs
from tallgrass.folding import folded
from tallgrass.rules.region import MOST_FEATURES, Feature

_BEFORE, _SHOWN = 6, 24  # words

# By the identity of a day's entries, which is far quicker to take than their hash. It holds them,
# so that no others can come to have it.
_told: dict[tuple[int, ...], tuple[Day, str, str]] = {}


def terms_of(query: str) -> list[str]:
    return folded(query).replace('"', " ").split()


@lru_cache(maxsize=MOST_FEATURES)
def _searched(place: Feature) -> str:
    dotted = f"{place.at[:2]}.{place.at[2:]}"
    return folded(f"{place.at} {dotted} {place.text} {place.aloud} {place.gm}")


def places_with(terms: Sequence[str], places: Iterable[Feature]) -> list[Feature]:
    """Those that have every term, and first those that have them in their name."""
    found = (place for place in places if _has(terms, _searched(place)))
    return sorted(
        found, key=lambda place: (not _has(terms, folded(f"{place.at} {place.text}")), place)
    )


def days_with(terms: Sequence[str], days: Sequence[Day]) -> list[tuple[int, str]]:
    """The place among `days` of each that has every term, with its story. The newest is first."""
    keys = [tuple(map(id, day.entries)) for day in days]
    kept = {key: _told.get(key) or _story(day) for key, day in zip(keys, days, strict=True)}
    _told.clear()
    _told.update(kept)
    return [(n, kept[key][1]) for n, key in enumerate(keys) if _has(terms, kept[key][2])][::-1]


def _story(day: Day) -> tuple[Day, str, str]:
    text = " ".join(sentence.text for each in paragraphs(day) for sentence in each)
    return day, text, folded(text)


def _has(terms: Sequence[str], text: str) -> bool:
    return all(term in text for term in terms)


def is_sought(terms: Sequence[str], word: str) -> bool:
    plain = folded(word)
    return any(term in plain for term in terms)


def excerpt(terms: Sequence[str], text: str) -> str:
    """The words around the first that is sought."""
    words = text.split()
    first = next((n for n, word in enumerate(words) if is_sought(terms, word)), 0)
    start = max(first - _BEFORE, 0)
    shown = " ".join(words[start : start + _SHOWN])
    return "… " * bool(start) + shown + " …" * (start + _SHOWN < len(words))
