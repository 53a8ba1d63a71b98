"""Hex travel's forms on the campaign page. A saved field is named as the value that it edits."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import (
    Bound,
    Draft,
    Sheet,
    blank,
    changed_in,
    kept_for_each,
    part_sheet,
    this_step,
    until_used,
)
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.forms import form_of, member_chips, name_field, tally, travel_fields
from tallgrass.campaign.play.forms import day_field, dc_field, picks_form
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.fields import Chip, Choice, Flag, Repeated, Text, amount, whole
from tallgrass.forms.form import Edit, Form
from tallgrass.games.hex.diets import diet_field, size_chips
from tallgrass.games.hex.fields import (
    naturewalk_field,
    own_cost_field,
    route_field,
    terrain_chips,
    weather_cost_field,
)
from tallgrass.games.hex.party import for_hex
from tallgrass.notation import number, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.grid import SIDE
from tallgrass.rules.hex.lost import TIERS
from tallgrass.rules.hex.resting import eaters, left_hungry
from tallgrass.rules.hex.state import Harm
from tallgrass.rules.schema import MOST_TALLY

MEMBER_FIELDS = {
    "name": name_field(),
    "size": Choice("Size", size_chips, default=""),
    **travel_fields(lambda book: len(book.hex.check.ranks)),
    "diets": diet_field(hint="none: eats Resources", more=True),
    "naturewalk": naturewalk_field("Naturewalk"),
}


class HarmForm(Form):
    mind_damage = tally("Mind Damage", more=True)
    body_damage = tally("Body Damage", more=True)
    days_unfed = tally("Days unfed", more=True)


def _place_chips(book: Rulebook) -> Iterable[Chip]:
    return [Chip("", "Not set"), *(chip._replace(hint="") for chip in terrain_chips(book))]


class HexForm(Form):
    day = day_field()
    phase = whole("Phase", 0, lambda book: book.hex.day.phases)
    points = amount("Movement Points", 0, MOST_TALLY)
    stock = amount("Stock", 0, MOST_TALLY, hint="Resources")
    days_awake = tally("Days without rest")
    earned_at = amount("Points count at speed", 0, 1000)
    weather_cost = weather_cost_field(hint="MP, this phase")
    weather = Text("Weather", longest=200)
    terrain = Choice("The party stands in", _place_chips)
    lost = Flag("Lost", heading="On the road")
    saving_up = Flag("Saving up", hint="past the cap")
    sun = Flag("Sunlight", on=True, heading="Within reach, for special diets")
    ground = Flag("Earth or rock", on=True)
    current = Flag("Natural current")
    sun_in_caves = Flag("Sun in Caves")
    ground_at_sea = Flag("Ground at sea", hint="or in the Sky")


LostDCs = form_of({tier: dc_field(f"{titled(tier)} DC", "when Lost") for tier in TIERS})


class RoadForm(Form):
    marked_route = Flag("Marked Route")
    route = route_field(hint="until you leave it")


def _short_options(book: Rulebook) -> Iterable[Chip]:
    return (Chip(name, titled(name), f"×{number(o.cost)}") for name, o in book.hex.option.items())


class NextHex(Form):
    terrain = Choice("The next hex", terrain_chips, default="grassland")
    option = Choice("Movement option", _short_options)
    river = Flag("River")
    naturewalk = Flag("Naturewalk", hint="besides the party's")
    cost = own_cost_field(hint="for the next hex")

    def implied(self, edit: Edit) -> Sequence[Edit]:
        """What was said of one hex does not hold for another."""
        other = edit.name == "terrain" and edit.value != self.terrain
        return [Edit("set", name) for name in ("river", "naturewalk", "cost") if other]


class MapMove(Form):
    fields = {n: NextHex.fields[n] for n in ("option", "naturewalk", "cost")}  # noqa: RUF012


class Paths(Form):
    follow = Flag("Follow Routes", on=True)


class WayForm(Form):
    """The hexes that have been tapped on the map, to plan a way by."""

    goal = Text("Goal")
    stops = Repeated("Stops", Text("Stop"), most=SIDE * SIDE)
    adding = Flag("Adding a stop")


class TappedForm(Form):
    spot = Text("A neighbour that was tapped, but not yet entered")


@lru_cache(maxsize=4)
def check_form(guides: tuple[Chip, ...]) -> type[Form]:
    guide = Choice("Who makes the check", guides or [Chip("", "Nobody")])
    return form_of({"guide": guide, "dc": dc_field("DC"), "bonus": whole("Bonus", -100, 100)})


@lru_cache(maxsize=4)
def watchers_form(watches: int, chips: tuple[Chip, ...]) -> type[Form]:
    choices = [Chip("", "In turn"), *chips]
    return form_of({f"watch_{n}": Choice(f"Watch {n}", choices) for n in range(1, watches + 1)})


def _state(desk: Desk, _: str) -> Bound[Form]:
    def store(**values: Any) -> Campaign:
        """With all that goes with being somewhere else, or with being Lost."""
        state = desk.campaign.hex
        if (terrain := values.get("terrain", state.terrain)) != state.terrain:
            state = state.put_in(terrain)
        if (lost := values.get("lost", state.lost)) != state.lost:
            state = state.with_lost(lost)
        return replace(desk.campaign, hex=state._replace(**values))

    told = ("day", "phase", "points", "stock", "days_awake")
    return Bound(HexForm, desk.campaign.hex, store, told=told)


def _dcs(desk: Desk, _: str) -> Bound[Form]:
    dcs = desk.campaign.hex.lost_dc
    return Bound(
        LostDCs, dcs, lambda **v: changed_in(desk.campaign, "hex", lost_dc=replace(dcs, **v))
    )


def _watchers(desk: Desk, _: str) -> Bound[Form]:
    campaign, chips = desk.campaign, member_chips(party.of_kind(desk.campaign, "trainer"))
    kind = watchers_form(desk.book.hex.rest.watches, chips)
    named = dict.fromkeys(kind.fields, "")
    named |= zip(kind.fields, campaign.road.watchers, strict=False)
    return Bound(
        kind,
        SimpleNamespace(**named),
        lambda **v: changed_in(campaign, "road", watchers=tuple((named | v).values())),
    )


def _check(desk: Desk, _: str) -> Bound[Form]:
    skilled = [m for m in desk.campaign.members if m.survival or m.kind == "trainer"]
    best_first = sorted(skilled, key=lambda member: -member.survival)
    die = desk.book.hex.check.die
    chips = (Chip(m.id, m.name, f"{max(m.survival, 1)}d{die}") for m in best_first)
    return Bound(check_form(tuple(chips)))


def _meal(desk: Desk, _: str) -> Bound[Form]:
    members, state = for_hex(desk.campaign), desk.campaign.hex
    eating = {member.id for member in eaters(members, state)}
    chips = member_chips(m for m in desk.campaign.members if m.id in eating)
    last = SimpleNamespace(fasting=[m.id for m in left_hungry(desk.book.hex, members, state)])
    return Bound(picks_form("fasting", "Who goes without?", chips), last)


def this_hex(desk: Desk) -> object:
    """Until the party enters a hex, is put in one, or follows another trip."""
    campaign = desk.campaign
    return campaign.road.trips, campaign.road.hexes, campaign.bearings.believed


def _this_check(desk: Desk) -> object:
    """A DC that is given elsewhere takes the place of one typed here, whose field then goes."""
    return this_step(desk), desk.book.hex.lost.dc, desk.campaign.hex.lost_dc


STATE = Sheet("hex", _state)
ROAD = part_sheet("road", RoadForm)
DCS = Sheet("dcs", _dcs)
WATCHERS = Sheet("watchers", _watchers)
HARM = Sheet("harm", kept_for_each(HarmForm, "hex", "harm", Harm))

PATHS = Draft("paths", blank(Paths), lives=until_used)
CHECK = Draft("check", _check, lives=_this_check, lasting=("guide", "bonus"))
MEAL = Draft("meal", _meal, lives=this_step)
WAY = Draft("way", blank(WayForm), lives=this_step)
TAPPED = Draft("tapped", blank(TappedForm), lives=this_hex)

SHEETS = (STATE, ROAD, DCS, WATCHERS, HARM, PATHS, CHECK, MEAL, WAY, TAPPED)
