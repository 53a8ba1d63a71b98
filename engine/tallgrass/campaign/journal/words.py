"""Events in words, for a button's preview, the result, the journal and a chat alike."""

from collections.abc import Iterable

from tallgrass.campaign.game import game_of
from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.journal.prose import ended
from tallgrass.campaign.store.journal import GAME_OF, Noted
from tallgrass.notation import number, signed, titled
from tallgrass.rules.play import Adjusted, DiceDue, Event, Rolled
from tallgrass.rules.riding import Mounted

_RUN_ON = frozenset({"watchman", "injury", "action", "mount"})


def told(events: Iterable[Event]) -> list[Line]:
    """Like events that follow each other may share a line."""
    lines: list[Line] = []
    for event in events:
        if isinstance(event, DiceDue):
            continue
        line = _line(event)
        line = line._replace(rule=line.rule or event.rule, secret=event.is_secret())
        if lines and line.kind in _RUN_ON and lines[-1]._replace(text=line.text) == line:
            line = line._replace(text=f"{lines.pop().text} {line.text}")
        lines.append(line)
    return lines


def _line(event: Event) -> Line:
    match event:
        case Noted():
            return Line("note", event.text)
        case Adjusted():
            why = f" ({event.reason})" if event.reason else ""
            name = titled(event.name) if event.name.islower() else event.name  # a key, or a label
            return Line("adjusted", f"{name} {signed(event.by)}{why}, now {number(event.now)}.")
        case Rolled():
            return Line(
                "rolled", f"{event.table} ({event.roll}): {ended(event.text)}", weight="news"
            )
        case Mounted():
            what = f"mounts {event.mount}" if event.mount else f"gets off {event.left}"
            return Line("mount", f"{event.name} {what}.")
    line = game_of(GAME_OF[type(event)]).play.line(event)
    assert line, event
    return line
