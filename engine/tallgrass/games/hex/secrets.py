"""What the players may know of hex travel: its state, its events, and their map."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tallgrass.calculators.reads import needed
from tallgrass.campaign.game import game_of
from tallgrass.campaign.house.rules import unseen_terrains
from tallgrass.campaign.party.inputs import party_pairs
from tallgrass.campaign.players.known import saved_for
from tallgrass.campaign.players.shown import (
    Shown,
    shown_map,
)
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.address import write_query
from tallgrass.games.hex import GAME
from tallgrass.notation import number, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.notes import told_part, told_words
from tallgrass.rules.hex.events import (
    Entered,
    Halted,
    Located,
    Met,
    Reached,
    RouteJoined,
    TownRecognised,
    Weather,
)
from tallgrass.rules.hex.state import State
from tallgrass.rules.play import Event

# What the GM alone knows. In the players' campaign these are as in a new one.
_SECRETS = ("lost_dc", "wandering", "false_north", "paid")
_UNNAMED = "strange_ground"


def known_state(campaign: Campaign, known: Campaign) -> State:
    """The party stands where it thinks it does, and saves up only for a hex that it knows."""
    state, region, at = campaign.hex, known.region, known.bearings.at
    goal = state.saving_for if state.saving_up and not state.lost else None
    unmapped = "" if campaign.region else state.terrain
    return state._replace(
        terrain=region.terrain.get(at, "") if region else unmapped,
        weather=told_part(state.weather),
        saving_for=goal if goal and region and goal == saved_for(region, at, goal.at) else None,
        **{name: getattr(State(), name) for name in _SECRETS},
    )


def with_position(book: Rulebook, known: Campaign, shown: Shown) -> Shown:
    """With the party's points, its map, and the trip planner's inputs to plan a way from there."""
    if shown.game != GAME.id:
        return shown
    state, at = known.hex, known.bearings.at
    standing = replace(known, hex=state._replace(saving_for=None))
    party = party_pairs(book, standing, "hex-trip")
    trip = write_query([*party, *needed("hex-trip", book.added)] if party else [])
    points = f"{number(state.points)} MP{' saved up' * state.saving_up}"
    shown = shown._replace(trip=trip, points=points)
    if not known.region:
        return shown._replace(place=titled(state.terrain) * (state.terrain in book.hex.terrain))
    toward = state.saving_for.at if state.saving_for else ""
    return shown._replace(map=shown_map(known.region, at, toward))


class Teller:
    """Tells a journal's events as the players may have them."""

    def __init__(self, book: Rulebook, whole: Campaign, known: Campaign) -> None:
        places, routes = (known.region.features, known.region.routes) if known.region else ((), ())
        self.places, self.routes = {(f.kind, f.text) for f in places}, {r.name for r in routes}
        self.terrains = unseen_terrains(book, whole)
        self.hides_map = game_of(whole.game).hides_map
        # A public place elsewhere may have a secret one's name.
        every = whole.region.features if whole.region else ()
        self.hidden = {(f.at, f.kind, told_words(f.text)) for f in every} - {f[:3] for f in places}

    def __call__(self, events: Sequence[Event]) -> Iterable[Event]:
        at = next((event.at for event in reversed(events) if isinstance(event, Located)), "")
        return filter(None, (self._event(event, at) for event in events))

    def _event(self, event: Event, at: str) -> Event | None:
        match event:
            case Located() | TownRecognised() if self.hides_map:
                return None
            case Reached():
                place = event.kind, told_words(event.text)
                shows = place in self.places and (at, *place) not in self.hidden
                return replace(event, text=place[1]) if shows else None
            case RouteJoined():
                name = told_words(event.name)
                return replace(event, name=name) if name in self.routes else None
            case Entered() if event.move.terrain in self.terrains:
                return replace(event, move=replace(event.move, terrain=_UNNAMED))
            case Halted() if event.terrain in self.terrains:
                return replace(event, terrain=_UNNAMED)
            case Met():
                return replace(event, text=told_part(event.text), mood=told_part(event.mood))
            case Weather():
                return replace(event, text=told_part(event.text))
        return event
