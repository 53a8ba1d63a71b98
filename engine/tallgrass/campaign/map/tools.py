"""What a tap or a stroke on the Map tab's map does, with each tool."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count as numbers
from typing import Any

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import (
    Bound,
    Draft,
    Sheet,
    blank,
    until_used,
)
from tallgrass.campaign.map import editing
from tallgrass.campaign.map import forms as map_forms
from tallgrass.campaign.party import members as party
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign, put
from tallgrass.forms.fields import Chip
from tallgrass.forms.form import Form
from tallgrass.notation import count, titled
from tallgrass.rules.grid import Spot, as_spots, spots_in, within
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Area, Feature, Place, Region, Reveal, Route
from tallgrass.rules.schema import DataError

GONE = "That is no longer on the map."
NAMES = {"route": "Route", "area": "area", "town": "town", "landmark": "Landmark", "note": "note"}


def _mapper(desk: Desk) -> "Mapper":
    return desk.once(Mapper)


def _tools(desk: Desk, _: str) -> Bound[Form]:
    return Bound(map_forms.tools_form(desk.campaign.game))


TOOL = Draft("tool", _tools, lives=until_used, closes=True)
KIND = Draft("kind", blank(map_forms.Kind), lives=until_used)
# Which Route and which area are in hand, and then the details of each thing in hand.
WHICH = {
    "route": Draft("routes", lambda d, _: _mapper(d).which("route"), lives=until_used, closes=True),
    "area": Draft("areas", lambda d, _: _mapper(d).which("area"), lives=until_used),
}
ROUTE = Sheet("route", lambda desk, _: _mapper(desk).details("route"))
AREA = Sheet("area", lambda desk, _: _mapper(desk).details("area"))
FEATURE = Sheet("feature", lambda desk, _: _mapper(desk).details("feature"))


class Mapper:
    def __init__(self, desk: Desk) -> None:
        if desk.campaign.region is None:
            raise RefusedError("", "This campaign has no map.")
        self.desk, self.campaign, self.region = desk, desk.campaign, desk.campaign.region
        self.use = map_forms.use_of(self.campaign.game)
        tools, opened = desk.form(TOOL).values, desk.opened
        self.tool: str = tools["tool"]
        self.terrain: str = tools["terrain"]
        self.mode: str = tools.get(self.tool, "")
        on_it = isinstance(opened, opens.Hex) and opened.id in self.region.frame and opened.id
        self.picked = on_it or ""

    @property
    def route(self) -> Route | None:
        which = self.desk.form(WHICH["route"]).values["which"]
        return next((route for route in self.region.routes if route.id == which), None)

    @property
    def area(self) -> Area | None:
        which = self.desk.form(WHICH["area"]).values["which"]
        return next((area for area in self.region.areas if area.id == which), None)

    @property
    def kind(self) -> Any:
        return self.desk.form(KIND).kind

    @property
    def feature(self) -> Feature | None:
        return next((f for f in self.region.features_in(self.picked) if f.kind == self.kind), None)

    def which(self, what: str) -> Bound[Form]:
        chips = tuple(Chip(each.id, each.name) for each in getattr(self.region, f"{what}s"))
        return Bound(map_forms.which_form(NAMES[what], chips))

    def details(self, what: str) -> Bound[Form]:
        """For the `route`, `area` or `feature` in hand."""
        if (record := getattr(self, what)) is None:
            raise RefusedError("", GONE)
        forms = {"route": map_forms.RouteForm, "area": map_forms.AreaForm}
        form = forms.get(what) or map_forms.FEATURE_FORMS[record.kind]
        owner = record.at if what == "feature" else record.name
        return Bound(form, record, lambda **v: self.swapped(what, record._replace(**v)), owner)

    def swapped(self, what: str, new: Route | Area | Feature | None) -> Campaign:
        """With another record, or none, in place of the `route`, `area` or `feature` in hand."""
        if (old := getattr(self, what)) is None:
            raise RefusedError("", GONE)
        records = (new if each is old else each for each in getattr(self.region, f"{what}s"))
        parts: dict[str, Any] = {f"{what}s": tuple(filter(None, records))}
        return replace(self.campaign, region=replace(self.region, **parts))

    def touch(self, stroke: Sequence[Spot]) -> Change | None:
        """Use the tool on one hex, or along several."""
        if not stroke or {*stroke} - {*self.region.frame}:
            raise RefusedError("", GONE)
        try:
            change: Change | None = getattr(self, f"_{self.tool}")(stroke)
        except DataError as error:
            raise RefusedError("", f"The map's {error.key} {error.problem}") from None
        return change

    def _change(self, label: str, region: Region | None = None, **parts: Any) -> Change | None:
        region = replace(region or self.region, **parts)
        return (
            None if region == self.region else Change(replace(self.campaign, region=region), label)
        )

    def _look(self, stroke: Sequence[Spot]) -> None:
        self.desk.open(opens.Hex(stroke[-1]))

    def _covered(self, stroke: Sequence[Spot]) -> set[Spot]:
        if self.mode == "fill":
            return editing.flooded(self.region, stroke[0])
        return {near for spot in stroke for near in within(spot, int(self.mode == "wide"))}

    def _land(self, stroke: Sequence[Spot]) -> Change | None:
        if self.mode != "erase":
            region = editing.painted(self.region, self._covered(stroke), self.terrain)
            return self._change(f"Paint {titled(self.terrain)}", region)
        if self.campaign.bearings.at in stroke:
            raise RefusedError("", "The party is in that hex. Move it before you erase there.")
        return self._change("Erase land", editing.painted(self.region, stroke, ""))

    def _line(self, stroke: Sequence[Spot]) -> list[Spot]:
        """A drag is a line by itself. A tap goes on from the last, until that is tapped again."""
        if len(stroke) > 1:
            self.desk.open(None)
        else:
            self.desk.open(None if stroke[0] == self.picked else opens.Hex(stroke[0]))
            stroke = [self.picked or stroke[0], stroke[0]]
        path = editing.traced(self.region, stroke)
        return path if len(path) > 1 else []

    def _river(self, stroke: Sequence[Spot]) -> Change | None:
        rivers, secret = self.region.rivers, self.region.secret_rivers
        bridges, spot = spots_in(self.region.bridges), stroke[0]
        if self.mode == "draw":
            path = self._line(stroke)
            return self._change("Draw a river", rivers=editing.with_path(rivers, path))
        if self.mode == "erase":
            return self._change(
                "Erase a river",
                rivers=editing.rubbed(rivers, {*stroke}),
                secret_rivers=editing.rubbed(secret, {*stroke}),
                bridges=as_spots(bridges - {*stroke}),
            )
        here = [river for river in (*rivers, *secret) if spot in river.split()]
        if self.mode == "secret":
            return self._river_secrecy(here)
        if spot not in bridges and not here:
            raise RefusedError("", "A bridge goes on a hex with a river.")
        verb = "Remove" if spot in bridges else "Add"
        return self._change(f"{verb} a bridge", bridges=as_spots(bridges ^ {spot}))

    def _river_secrecy(self, tapped: Sequence[str]) -> Change | None:
        if not tapped:
            raise RefusedError("", "Tap a hex with a river.")
        if len(tapped) > 1:
            raise RefusedError("", "Rivers meet there. Tap a hex that has only the one.")
        rivers, secret = self.region.rivers, self.region.secret_rivers
        label = "Reveal a river" if tapped[0] in secret else "Make a river secret"
        rivers, secret = (
            tuple(r for r in held if r != tapped[0]) if tapped[0] in held else (*held, tapped[0])
            for held in (rivers, secret)
        )
        return self._change(label, rivers=rivers, secret_rivers=secret)

    def _new(self, what: str) -> tuple[str, str]:
        """The id and name of a new Route or area, which is then the one in hand."""
        taken = {each.name for each in getattr(self.region, f"{what}s")}
        name = next(name for n in numbers(1) if (name := f"{titled(what)} {n}") not in taken)
        self.desk.write(WHICH[what], which=(new_id := party.new_id(self.desk.dice)))
        return new_id, name

    def _route(self, stroke: Sequence[Spot]) -> Change | None:
        route, routes, spots = self.route, self.region.routes, {*stroke}
        if self.mode == "erase":  # the Route in hand, or any if the stroke misses that one
            hit = [route] if route and spots & {*" ".join(route.paths).split()} else routes
            cut = (
                r._replace(paths=editing.rubbed(r.paths, spots)) if r in hit else r for r in routes
            )
            return self._change("Erase a Route", routes=tuple(cut))
        if not (path := self._line(stroke)):
            return None
        route = route or Route(*self._new("route"))
        route = route._replace(paths=editing.with_path(route.paths, path))
        return self._change(f"Draw {route.name}", routes=put(routes, route))

    def _area(self, stroke: Sequence[Spot]) -> Change | None:
        if self.mode == "erase" and not self.area:
            raise RefusedError("", "Pick the area to erase from.")
        area, spots = self.area or Area(*self._new("area")), self._covered(stroke)
        held = spots_in(area.hexes)
        area = area._replace(hexes=as_spots(held - spots if self.mode == "erase" else held | spots))
        return self._change(f"{titled(self.mode)} {area.name}", areas=put(self.region.areas, area))

    def _place(self, stroke: Sequence[Spot]) -> Change | None:
        """A hex that holds something opens that, and an empty one gets a new place."""
        self._look(stroke)
        if not (kinds := [feature.kind for feature in self.region.features_in(stroke[-1])]):
            return self.add_feature(stroke[-1])
        if self.kind not in kinds:
            self.desk.write(KIND, kind=kinds[0])
        return None

    def add_feature(self, spot: Spot, kind: Any = "") -> Change | None:
        """A note starts out secret, so that nothing is shown to the players by mistake."""
        kind = kind or self.kind
        if spot not in self.region.terrain:
            raise RefusedError("", "Paint some land there first.")
        if any(feature.kind == kind for feature in self.region.features_in(spot)):
            return None
        new = Feature(spot, kind, lodging=kind == "town", secret=kind == "note")
        region = editing.with_places(self.region, [new])
        self.desk.open(opens.Writing(new.id) if kind == "note" else opens.Hex(spot), fresh=True)
        return self._change(f"Add a {NAMES[kind]}", region)

    def _party(self, stroke: Sequence[Spot]) -> Change | None:
        if self.mode == "put":
            return self.put_party(stroke[-1])
        return self.reveal(stroke, shown=self.mode == "reveal")

    def put_party(self, spot: Spot) -> Change | None:
        if spot == self.campaign.bearings.at:
            return None
        return self.desk.offers.played(
            Place(spot), f"Party to {spot}" if spot else "Party off the map"
        )

    def reveal(self, spots: Collection[Spot], *, shown: bool) -> Change | None:
        if self.use.hidden:
            raise RefusedError("", "In this game the players have no map.")
        known = spots_in(self.campaign.bearings.known)
        if not shown:
            known |= spots_in(self.campaign.bearings.unplaced)
        if not (due := {s for s in spots if s in self.region.terrain and (s in known) != shown}):
            return None
        label = f"{'Reveal' if shown else 'Hide'} {count(len(due), 'hex', 'hexes')}"
        return self.desk.offers.played(Reveal(due, shown), label)
