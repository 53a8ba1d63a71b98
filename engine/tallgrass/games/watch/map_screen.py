"""The Play screen while the party stands on the GM's map."""

from functools import cached_property

from htpy import Node, div, span

from tallgrass.calculators.answer import Figure
from tallgrass.campaign.key.passages import is_read
from tallgrass.campaign.play.forms import MODE
from tallgrass.campaign.play.result import last_steps
from tallgrass.games.watch.forms import MODES, Modes
from tallgrass.games.watch.map_offers import MapOffers
from tallgrass.games.watch.screen import WatchScreen
from tallgrass.notation import number, titled
from tallgrass.render.map import Overlay, Tag
from tallgrass.rules.grid import DIRECTION_NAMES, DIRECTIONS, Spot, around
from tallgrass.rules.play import Event
from tallgrass.rules.region import Feature
from tallgrass.rules.watch.events import Passed
from tallgrass.rules.watch.on_map import legs_to_go, miles_to_go
from tallgrass.rules.watch.state import Leg

_HEADING_HEXES = 3  # that its line is drawn for


class MapScreen(WatchScreen):
    offers: MapOffers

    def picture(self) -> Node:
        bearings, way = self.offers.bearings, self._way()
        headings = self.offers.headings.items()
        tags = {to: self._tag(to, side) for to, side in headings if to != bearings.at}
        return self.canvas.map(
            Overlay(
                bearings.at,
                bearings.thinks_at,
                tags=tags,
                way=way if len(way) > 1 else (),
                stops=[*filter(None, [bearings.goal])],
            )
        )

    def keyed(self) -> list[Feature]:
        return self._keyed

    @cached_property
    def _keyed(self) -> list[Feature]:
        """A Watch may pass several hexes. Those stay until the next step."""
        events = (event for step in last_steps(self.canvas)[-1:] for event in step.events)
        passed = [event.at for event in events if isinstance(event, Passed)]
        spots = dict.fromkeys([self.offers.bearings.at, *passed])
        return [f for spot in spots for f in self.offers.region.features_in(spot) if is_read(f)]

    def is_keyed(self, event: Event) -> bool:
        return isinstance(event, Passed) and any(
            (event.at, event.kind) == (place.at, place.kind) for place in self._keyed
        )

    def to_go(self) -> Figure:
        """The map has it, so it is not for changing by hand."""
        bearings = self.offers.bearings
        miles = miles_to_go(self.book.watch, self.offers.land, bearings) if bearings.goal else 0
        return Figure("way", "To go", miles, number(miles) if miles else "–")

    def legs(self) -> list[Leg]:
        bearings = self.offers.bearings
        return legs_to_go(self.book.watch, self.offers.land, bearings) if bearings.goal else []

    def whereabouts(self) -> Node:
        offers, ground = self.offers, titled(self.campaign.watch.terrain)
        course = offers.course and f", heading {offers.course}"
        return span(id="whereabouts")[f"{ground} at {offers.bearings.at}{course}"]

    def ground(self) -> Node:
        return None  # the map has it

    def flags(self) -> Node:
        return None  # the map takes their room

    def manner(self) -> Node:
        modes = ", ".join(Modes.fields[mode].label for mode in self.offers.modes)
        return self.unfolding("Travel modes", modes or "Normal", self.canvas.controls(MODES).all())

    def more(self) -> Node:
        real = div(".tg-play__flags.tg-group")[self.canvas.controls(MODE).only("real")]
        return [real, super().more()]

    def state_fields(self) -> set[str]:
        return super().state_fields() - {"to_go"}

    def _tag(self, to: Spot, side: int) -> Tag:
        name = DIRECTION_NAMES[DIRECTIONS[side]]
        if self.offers.land.is_open(self.offers.bearings.believed, to):
            return Tag(DIRECTIONS[side].upper(), says=f"Head {name}")
        return Tag("✕", "barred", f"The party cannot go {name}")

    def _way(self) -> list[Spot]:
        """As the party means to go, from where it thinks it is."""
        bearings, land = self.offers.bearings, self.offers.land
        way = [bearings.believed]
        if bearings.goal:
            return [*way, *land.way(way[0], bearings.goal)]
        while bearings.heading is not None and len(way) <= _HEADING_HEXES:
            if not (to := around(way[-1])[bearings.heading]) or not land.is_open(way[-1], to):
                break
            way.append(to)
        return way
