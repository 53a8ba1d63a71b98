"""What the players may know of Watch travel's state and events. Never whether they are lost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tallgrass.rules.charts.notes import told_part
from tallgrass.rules.play import Event
from tallgrass.rules.watch.events import Met, Quiet, Weather
from tallgrass.rules.watch.state import SECRETS, State


def known_state(state: State) -> State:
    unknown = {name: getattr(State(), name) for name in SECRETS}
    weather = told_part(state.weather) if state.terrain else ""  # the GM's own ground has none
    return state._replace(weather=weather, **unknown)


def known_events(events: Sequence[Event]) -> Iterator[Event]:
    """A Watch that brought nothing leaves no trace, so that it reads like one that led astray."""
    for event in events:
        match event:
            case Quiet() | Met(sort="nothing"):
                continue
            case Met() | Weather():
                yield replace(event, text=told_part(event.text))
            case _:
                yield event
