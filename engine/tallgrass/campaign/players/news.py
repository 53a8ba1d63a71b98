"""What a players' link tells that the one before it did not."""

import re
from collections import Counter
from collections.abc import Iterator

from tallgrass.campaign.players.shown import CUT, Shown, ShownDay


def news(link: Shown, last: Shown) -> tuple[ShownDay, ...]:
    """From the last link's day on, or from this one's if the GM has gone back.

    Earlier days may be told in other words by now, as the map comes to light, and are no news.
    """
    told = {day.day: day for day in last.journal}
    start = min(last.day, link.day)
    days = (_untold(day, told.get(day.day)) for day in link.journal if day.day >= start)
    return tuple(day for day in days if day.lines)


def has_gap(link: Shown, last: Shown) -> bool:
    """Whether the link had no room for all that has happened since the last."""
    if not link.journal:
        return link.earlier
    day, lines = link.journal[0]
    is_cut = any(line.startswith(CUT) for line in lines[:1])
    return link.earlier and (day > last.day or (day == last.day and is_cut))


def _sentences(day: ShownDay) -> Iterator[tuple[int, str]]:
    """Each with the number of its paragraph."""
    for n, line in enumerate(day.lines):
        yield from ((n, text) for text in re.split(r"(?<=[.!?]) ", line.removeprefix(CUT)))


def _untold(day: ShownDay, before: ShownDay | None) -> ShownDay:
    if not (before and before.lines):
        return day
    now, told = [*_sentences(day)], [text for _, text in _sentences(before)]
    texts, left = [text for _, text in now], Counter(told)
    start = texts.index(told[0]) if before.lines[0].startswith(CUT) and told[0] in texts else 0
    while start < len(now) and left[texts[start]]:
        left[texts[start]] -= 1
        start += 1
    if start in (0, len(now)):
        return day._replace(lines=() if start else day.lines)
    paragraph = now[start][0]
    rest = " ".join(text for n, text in now[start:] if n == paragraph)
    return day._replace(lines=(CUT + rest, *day.lines[paragraph + 1 :]))
