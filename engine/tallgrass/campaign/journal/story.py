"""The journal as a story: each day's events, told by the games that they belong to."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from tallgrass.campaign.game import game_of
from tallgrass.campaign.journal.prose import Prose, Sentence, Story, alike, introduced, only, they
from tallgrass.campaign.store.journal import GAME_OF, Entry, Noted
from tallgrass.notation import number, titled
from tallgrass.rules.charts.notes import told_words
from tallgrass.rules.play import Adjusted, Event, Rolled
from tallgrass.rules.riding import Mounted

_PARAGRAPH = 1000  # characters, past which a long day takes another


class Day(NamedTuple):
    """If it is `cut`, it may have begun before these entries."""

    number: int
    entries: Sequence[Entry]
    cut: bool = False


def days(entries: Sequence[Entry]) -> list[Day]:
    return [Day(day, [*todays]) for day, todays in groupby(entries, lambda entry: entry.day)]


def last_days(entries: Sequence[Entry], *, more: bool) -> list[Day]:
    """The days in a journal's end. With `more` before it, the first may lack its start.

    That day is left out, unless it takes up most of the entries.
    """
    found = days(entries)
    if not (more and found):
        return found
    first, *rest = found
    return [first._replace(cut=True), *rest] if 2 * len(first.entries) > len(entries) else rest


def story_of(kind: type[Event]) -> Story:
    return game_of(game).play.story if (game := GAME_OF[kind]) else _ANY_GAME


def paragraphs(day: Day) -> list[list[Sentence]]:
    """Where one step ends and the next begins makes no difference, so it can betray nothing."""
    prose = Prose(day.number)
    events = (event for entry in day.entries for event in entry.events)
    kept = (event for event in events if type(event) not in story_of(type(event)).left_out)
    for story, run in groupby(kept, lambda event: story_of(type(event))):
        story.tell([*run], prose)
    found: list[list[Sentence]] = []
    room = 0
    for sentence in prose.sentences or [Sentence("Nothing of note happens.")]:
        if len(sentence.text) > room:
            found.append([])
            room = _PARAGRAPH
        found[-1].append(sentence)
        room -= len(sentence.text) + 1
    return found


def in_words(day: Day) -> list[str]:
    """The paragraphs of a day of the players' journal."""
    return [" ".join(s.text for s in each if not s.secret) for each in paragraphs(day)]


def _subject(event: Event) -> object:
    return (event.name, event.reason) if isinstance(event, Adjusted) else type(event)


def _tell(events: Sequence[Event], prose: Prose) -> None:
    for _, same in groupby(events, _subject):
        run = [*same]
        for note in only(Noted, run):
            prose.say(prose.quote(note.text, told_words), secret=note.secret)
        for roll in only(Rolled, run):
            lead = f"The GM rolls on {roll.table}" if roll.table else "The GM rolls"
            prose.say(introduced(lead, prose.quote(roll.text)), secret=roll.secret)
        if changes := only(Adjusted, run):
            _changed(changes, prose)
        _mounted(only(Mounted, run), prose)


def _changed(changes: Sequence[Adjusted], prose: Prose) -> None:
    last = changes[-1]
    if by := sum(change.by for change in changes):
        name = titled(last.name) if last.name.islower() else last.name  # a key, or a label
        way = f"{'raises' if by > 0 else 'lowers'} {name} from {number(last.now - by)}"
        why = prose.quote(last.reason, told_words)
        told = f"The GM {way} to {number(last.now)}{f' ({why})' if why else ''}"
        prose.say(told, secret=last.secret)


def _mounted(changes: Sequence[Mounted], prose: Prose) -> None:
    """Only where each rider ends up, since a table tries mounts out to compare their speeds."""
    began = {change.name: change.left for change in reversed(changes)}
    ended = {change.name: change.mount for change in changes}
    moves = (
        (name, ("mounts", "mount", mount) if mount else ("gets off", "get off", began[name]))
        for name, mount in ended.items()
        if mount != began[name]
    )
    for (does, do, mount), names in alike(moves):
        prose.say(f"{they(names, does, do)} {mount}")


_ANY_GAME = Story(_tell)
