"""What happens on the GM's map, as lines and in a day's story."""

from collections.abc import Sequence

from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.journal.prose import Prose, only
from tallgrass.notation import titled
from tallgrass.rules.play import Event
from tallgrass.rules.watch.events import Passed, Positioned, Stopped, Veered

_STOPS = {
    "arrived": "You arrive at {}",
    "mistaken": "You stop where you think {} is, and it is not there",
    "searching": "You search in circles",
    "barred": "{} bars the way",
    "edge": "You stop at the edge of the map",
    "no_way": "You can find no way on",
}
_PLACES = {"town": "a town", "landmark": "a Landmark"}


def line(event: Event) -> Line | None:
    match event:
        case Positioned():
            return Line("place", f"{_position(event)}.")
        case Veered():
            return Line("navigation", f"{_veer(event)}.", "gm", weight="warn")
        case Passed():
            text = _passed(event)
            return Line(event.kind, text + "." * (text[-1] not in ".!?"), weight="news")
        case Stopped():
            return Line("stop", f"{_stop(event)}.", weight="warn")  # so that it comes first
    return None


def tell(stretch: Sequence[Event], prose: Prose) -> None:
    """Of the hexes, only the last."""
    for event in stretch:
        match event:
            case Veered():
                prose.say(_veer(event), secret=True)
            case Passed():
                prose.say(_passed(event).rstrip("."), secret=True)
            case Stopped():
                prose.say(_stop(event), secret=True)
    for last in only(Positioned, stretch)[-1:]:
        prose.say(_position(last), secret=True)


def _position(event: Positioned) -> str:
    if not event.at:
        return "You leave the map"
    astray = event.thinks_at not in ("", event.at)
    return (
        f"That puts you in hex {event.at}" + f", though you think it is {event.thinks_at}" * astray
    )


def _veer(event: Veered) -> str:
    return f"You veer {event.side}"


def _passed(event: Passed) -> str:
    if event.kind == "river":
        return "You cross a river"
    if event.kind == "note":
        return f"Note: {event.text}" if event.text else "The map has a note here"
    return f"You come near {event.text or _PLACES[event.kind]}"


def _stop(event: Stopped) -> str:
    return _STOPS[event.why].format(titled(event.what) if event.why == "barred" else event.what)
