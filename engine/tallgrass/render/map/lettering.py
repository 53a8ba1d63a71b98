"""How wide words are, in ems, and how they break into lines.

The map's font differs from one device to the next, so each line is drawn at the width given here.
"""

import unicodedata
from functools import cache, lru_cache
from textwrap import wrap

_WIDTHS = {
    letter: ems
    for letters, ems in (
        ("ijlI .,:;'’!|", 0.28),
        ('frt-()[]/"J', 0.36),
        ("csz?", 0.43),
        ("mw%&", 0.8),
        ("MW@…—", 0.92),
    )
    for letter in letters
}
_JOINER = "\u200d"


@cache
def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf", "Cc", "Sk"):  # accents, and skin tones
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25 if unicodedata.category(letter) == "So" else 1
    return _WIDTHS.get(unicodedata.normalize("NFD", letter)[0], 0.66 if letter.isupper() else 0.53)


@lru_cache(maxsize=8192)
def ems(words: str) -> float:
    """Emoji that are joined are drawn as one."""
    first, *joined = words.split(_JOINER)
    letters = first + "".join(part[part[:1] >= "\u2600" :] for part in joined)
    return max(sum(map(_letter_width, letters)), 0.3)


def shortened(words: str, longest: int) -> str:
    return words if len(words) <= longest else f"{words[: longest - 1].rstrip()}…"


def halved(words: str) -> tuple[str, ...]:
    """In two lines as even as can be, or in one if it has no place to break."""
    breaks = [
        n
        for n in range(2, len(words) - 1)
        if words[n - 1] in " -" or _letter_width(words[n - 1]) == _letter_width(words[n]) == 1
    ]
    if not breaks:
        return (words,)
    n = min(breaks, key=lambda n: abs(2 * n - len(words)))
    return words[:n].rstrip(), words[n:].lstrip()


def wrapped(words: str, widest: float) -> list[str]:
    """In lines of about so many ems at most."""
    return wrap(words, max(int(len(words) * widest / ems(words)), 1))
