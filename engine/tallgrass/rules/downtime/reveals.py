"""What a Research Clock tells as it fills."""

from collections.abc import Iterable, Iterator

from tallgrass.rules.downtime.events import Revealed, Withheld
from tallgrass.rules.downtime.state import Project
from tallgrass.rules.play import Event


def reveals(before: Project, after: Project) -> Iterator[Event]:
    was, now = before.revealed, after.revealed
    for span in sorted(was.keys() | now.keys()):
        if span in was and was[span] != now.get(span):
            yield Withheld(after.id, after.name, span)
        if span in now and now[span] != was.get(span):
            yield Revealed(after.id, after.name, span, now[span])


def standing(events: Iterable[Event]) -> set[Event]:
    """The reveals that have not been taken back since, even if their Clock has been put away."""
    last = {(e.clock, e.span): e for e in events if isinstance(e, Revealed | Withheld)}
    return {event for event in last.values() if isinstance(event, Revealed)}
