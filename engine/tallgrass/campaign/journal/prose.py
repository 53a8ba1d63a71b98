"""What a day's story is written with."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from tallgrass.notation import listing
from tallgrass.rules.charts.notes import UNTOLD, told_part
from tallgrass.rules.play import Event

E = TypeVar("E", bound=Event)
K = TypeVar("K", bound=Hashable)

_MOST_NAMED = 6
_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# A full stop would become part of a web address.
_ENDED = re.compile(r"(?:[.!?…][\"'”’)\]*_]*|(?:://|\bwww\.)\S+)$")
_PHRASE = re.compile(r"[^.,;:!?(]{1,40}")
_COMMON_START = re.compile(r"(?:An?|The|Some(?:thing|one)?|You|Your) ")
_ASIDE = re.compile(r"\([GD]M: (.+)\)|[GD]M: (.+)")


class Sentence(NamedTuple):
    text: str
    secret: bool = False


class Prose:
    """A day's sentences so far. In `known`, a game keeps what it need not say twice that day."""

    def __init__(self, day: int) -> None:
        self.day = day
        self.sentences: list[Sentence] = []
        self.known: dict[str, object] = {}
        self._asides: list[str] = []

    def say(self, text: str, *, secret: bool = False) -> None:
        """Without any text, only the asides that are waiting."""
        said = [(text.strip(), secret), *((aside, True) for aside in self._asides)]
        self.sentences += (Sentence(ended(words), gms) for words, gms in said if words)
        self._asides = []

    def quote(self, text: str, public: Callable[[str], str] = told_part) -> str:
        """The GM's words, less any aside in them. That follows the next sentence, as a secret."""
        told = "" if (part := public(text)) == UNTOLD else part
        if told != text != UNTOLD:
            aside = text.removeprefix(told).lstrip(" ,;/-–—")
            bare = _ASIDE.fullmatch(aside)
            self._asides.append(bare[1] or bare[2] if bare else aside)
        return told.strip()

    def is_news(self, topic: str, fact: object) -> bool:
        """Whether it differs from what was last said of this today. It then counts as said."""
        was, self.known[topic] = self.known.get(topic), fact
        return fact != was


class Story(NamedTuple):
    """How a game tells a run of its own events, and the kinds that are only its arithmetic."""

    tell: Callable[[Sequence[Event], Prose], None]
    left_out: tuple[type[Event], ...] = ()


def only(kind: type[E], events: Iterable[Event]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def ended(text: str) -> str:
    return text if _ENDED.search(text) else f"{text}."


def is_phrase(text: str) -> bool:
    """Whether someone's own words are few and plain enough to stand inside a sentence."""
    return bool(_PHRASE.fullmatch(text))


def introduced(lead: str, text: str) -> str:
    """After a colon, a chart's row reads well whether it is a name, a list or a sentence."""
    if not text:
        return lead
    return (
        f"{lead}: {text[0].lower()}{text[1:]}" if _COMMON_START.match(text) else f"{lead}: {text}"
    )


def spelled(n: int, one: str = "", many: str = "") -> str:
    """`one hour`, `two hours`, `12 hours`, or without a noun just `two`."""
    word = _SMALL[n] if 0 <= n < len(_SMALL) else str(n)
    return f"{word} {one if n == 1 else many or one + 's'}" if one else word


def they(names: Sequence[str], does: str, do: str) -> str:
    """A subject, and the verb that agrees with it."""
    who = listing(names) if len(names) <= _MOST_NAMED else f"{len(names)} of you"
    return f"{who} {does if len(names) == 1 else do}"


def alike(facts: Iterable[tuple[str, K]]) -> Iterable[tuple[K, list[str]]]:
    """The last fact about each name, with all the names that share it."""
    names: dict[K, list[str]] = {}
    for name, fact in dict(facts).items():
        names.setdefault(fact, []).append(name)
    return names.items()
