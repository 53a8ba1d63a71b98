"""The Play screen while the party stands on a map."""

from dataclasses import replace
from functools import lru_cache

from htpy import Node, div, span

from tallgrass.campaign.desk.canvas import do
from tallgrass.campaign.key.passages import is_read
from tallgrass.campaign.party.inputs import party_pairs
from tallgrass.campaign.play.forms import MODE
from tallgrass.forms.form import Button
from tallgrass.games.hex.forms import PATHS
from tallgrass.games.hex.map_offers import MapOffers
from tallgrass.games.hex.offers import MOVE
from tallgrass.games.hex.screen import HexScreen
from tallgrass.games.hex.trips.way_panel import way_overlay, way_parts
from tallgrass.games.hex.trips.ways import advised_options
from tallgrass.notation import count, number, titled
from tallgrass.render.map import Overlay, Tag, hex_text, map_html
from tallgrass.render.widgets import action
from tallgrass.rules.hex.events import Reached
from tallgrass.rules.hex.exits import Exit
from tallgrass.rules.play import Event
from tallgrass.rules.region import Feature

_party_pairs = lru_cache(maxsize=1)(party_pairs)


class MapScreen(HexScreen):
    offers: MapOffers

    def html(self) -> Node:
        steps = self.offers
        if not steps.plan.goal or self.desk.opened:
            return super().html()
        asked, outcome = steps.question, steps.outcome
        advised = do("Follow the advice", "follow.advice")
        follow = do("Follow this way", "follow") if outcome.way else Button("Follow this way", [])
        inputs = _party_pairs(self.book, self.campaign, "hex-trip")
        sentence, buttons, details = way_parts(asked, outcome, inputs, self.canvas.links)
        answer = div(
            ".tg-play__result.tg-way", id="way", tabindex="0", role="group", aria_label="The way"
        )[self.canvas.refusal(), sentence, details]
        rest = [
            self.card(answer),
            div(".tg-way.tg-planning__buttons", id="way-buttons", tabindex="-1")[
                buttons,
                div(".tg-actions")[
                    action(follow, "way-follow"), bool(advised_options(outcome)) and action(advised)
                ],
            ],
        ]
        drawn = self._map(way_overlay(asked, outcome, self._token()))
        return self.framed(drawn, rest, data_planning=True, data_working=outcome.working)

    def picture(self) -> Node:
        steps, ahead = self.offers, self.campaign.road.ahead
        way = [steps.here, *(place.at for place in ahead)] if steps.planned else []
        tags = {way.to: self._price(way) for way in steps.exits}
        picked = steps.target.to if steps.target else ""
        return self._map(replace(self._token(), tags=tags, picked=picked, way=way))

    def keyed(self) -> list[Feature]:
        return [*filter(is_read, self.offers.region.features_in(self.campaign.bearings.at))]

    def is_keyed(self, event: Event) -> bool:
        return isinstance(event, Reached) and any(
            (event.kind, event.text) == (place.kind, place.text) for place in self.keyed()
        )

    def _token(self) -> Overlay:
        bearings = self.campaign.bearings
        return Overlay(bearings.at, bearings.thinks_at, bearings.known)

    def _map(self, overlay: Overlay) -> Node:
        return map_html(self.offers.region, overlay, has=self.canvas.land)

    def _price(self, way: Exit) -> Tag:
        if way.refusal:
            return Tag("✕", "barred", way.refusal.message)
        if way.cost is None:
            return Tag("d6", "dear", "The party cannot go there, and rolls its direction again")
        state = self.campaign.hex
        today = state.phase < self.book.hex.day_phases or way.cost <= state.points
        title = f"Costs {number(way.cost)} MP"
        if state.weather_adds and way.place and way.place.cost is None:
            title += f" in this phase, with +{number(state.weather_adds)} for your table's weather"
        return Tag(number(way.cost), "plain" if today else "dear", title)

    def whereabouts(self) -> list[Node]:
        steps, ahead = self.offers, self.campaign.road.ahead
        return [
            bool(steps.planned) and span[f"{count(len(ahead), 'hex', 'hexes')} to go"],
            span[hex_text(steps.region, self.campaign.bearings.at, without=self.keyed())],
        ]

    def retries(self) -> dict[str, str]:
        return {"compass": "Compass"}  # the map knows its Landmarks

    def moves(self) -> Node:
        return None  # the map has the hexes

    def manner(self) -> Node:
        move = self.canvas.controls(MOVE, barred=self.offers.barred())
        option = titled(move.form.values["option"] or "")
        return self.unfolding("Movement option", option, move.only("option"))

    def road(self) -> Node:
        controls = self.canvas.controls
        flags = controls(MODE).only("real"), controls(PATHS).only("follow")
        return div(".tg-play__flags.tg-group")[flags]

    def state_fields(self) -> set[str]:
        return super().state_fields() - {"terrain"}
