"""What each button on the Map tab does, and what its screens would do."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import (
    Bound,
    Draft,
    blank,
    until_used,
    while_open,
)
from tallgrass.campaign.game import game_of
from tallgrass.campaign.house import filing
from tallgrass.campaign.house.deeds import CHART, mark_kind, typed_or
from tallgrass.campaign.map import editing
from tallgrass.campaign.map import forms as map_forms
from tallgrass.campaign.map.opening import check_map_text
from tallgrass.campaign.map.text_mapper import read_map
from tallgrass.campaign.map.text_mapper.reading import Imported
from tallgrass.campaign.map.tools import GONE, NAMES, TOOL, Mapper
from tallgrass.campaign.players.public import public
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign, Picture
from tallgrass.forms.form import Form, Pair
from tallgrass.render.map.shapes import ACROSS, DOWN
from tallgrass.rules.grid import Spot
from tallgrass.rules.hex.areas import Key, area_chart, check_area_chart
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Area, Bearings, Region
from tallgrass.rules.schema import DataError


def _size(desk: Desk, _: str) -> Bound[Form]:
    region = Mapper(desk).region
    frame = region.left, region.top, region.width, len(region.rows)
    return Bound(map_forms.size_form(desk.campaign.game, *frame))


def _words(desk: Desk, _: str) -> Bound[Form]:
    return Bound(map_forms.words_form(desk.campaign.game, _read(desk).unknown))


START = Draft("start", lambda d, _: Bound(map_forms.start_form(d.campaign.game)), lives=until_used)
SIZE = Draft("size", _size, lives=while_open)
IMPORT = Draft("import", blank(map_forms.MapText), lives=until_used)
WORDS = Draft("words", _words, lives=until_used)
VERSION = Draft("version", blank(map_forms.Version), lives=until_used)


def map_text(desk: Desk) -> str:
    return desk.text(IMPORT) or ""


def _read(desk: Desk, answers: tuple[Pair, ...] = (), *, secret: bool = True) -> Imported:
    return _read_text(map_text(desk), (*desk.play.palette(desk.book),), answers, secret)


@lru_cache(maxsize=2)
def _read_text(
    text: str, terrains: tuple[str, ...], answers: tuple[Pair, ...], secret: bool
) -> Imported:
    return read_map(text, terrains, dict(answers), secret_labels=secret)


def imported(desk: Desk) -> Imported:
    """The pasted map, with the answers so far. Raises RefusedError if it cannot be read."""
    given, asked = desk.form(WORDS).values, _read(desk).unknown
    secret = desk.form(IMPORT).labels == "secret"
    answers = ((each.word, given[map_forms.word_field(each)]) for each in asked)
    return _read(desk, tuple(answer for answer in answers if answer[1]), secret=secret)


def version(desk: Desk) -> tuple[Region | None, Bearings]:
    """The map as it is to leave the campaign. The players have none until they know a hex."""
    gms = desk.form(VERSION).whose == "gm" or game_of(desk.campaign.game).hides_map
    campaign = desk.campaign if gms else public(desk.base, desk.campaign).campaign
    return campaign.region, campaign.bearings


def afresh(
    campaign: Campaign, region: Region | None, bearings: Bearings, picture: Picture | None = None
) -> Campaign:
    """A trip through the old map's hexes cannot be followed any further."""
    ahead = () if any(place.at for place in campaign.road.ahead) else campaign.road.ahead
    road, steps = campaign.road._replace(ahead=ahead), campaign.steps + 1
    return replace(
        campaign, region=region, bearings=bearings, road=road, steps=steps, picture=picture
    )


def resized(desk: Desk) -> Campaign:
    """Raises RefusedError if the size is bad, or would leave the party out."""
    region, was = Mapper(desk).region, desk.campaign.bearings
    width, height, east, south, terrain = desk.good(SIZE).values.values()
    if east % 2:
        raise RefusedError(
            "", "Move it east by an even number, so that hexes keep their neighbours."
        )
    to = editing.renumbering(region, width, height, east, south)
    bearings = editing.carried(was, to)
    if (was.at and not bearings.at) or (was.thinks_at and not bearings.thinks_at):
        raise RefusedError("", "That would cut off the party's hex. Move the party first.")
    try:
        after = editing.resized(region, width, height, terrain, east, south)
    except DataError as error:
        raise RefusedError("", f"The map's {error.key} {error.problem}") from None
    road, state = desk.campaign.road, desk.campaign.hex
    way = editing.way_carried(road.ahead, to)
    (goal,) = editing.way_carried(filter(None, [state.saving_for]), to) or [state.saving_for]
    if picture := desk.campaign.picture:
        picture = picture._replace(
            left=picture.left + ACROSS * east, top=picture.top + DOWN * south
        )
    moved = afresh(desk.campaign, after, bearings, picture)
    return replace(moved, road=road._replace(ahead=way), hex=state._replace(saving_for=goal))


CHARTS = {"encounter": "Encounters", "night_encounter": "Night Encounters", "weather": "Weather"}


def chart_box(area: Area, key: str) -> Draft[Form]:
    return CHART.of(f"{area.id}.{key}")


def chart_text(desk: Desk, area: Area, key: str) -> str:
    return typed_or(desk, chart_box(area, key), getattr(area, key))


def chart_paste(desk: Desk, key: str) -> filing.Paste:
    if (area := Mapper(desk).area) is None or key not in CHARTS:
        raise RefusedError("", GONE)
    local = {each: f"{label} in {area.name}" for each, label in CHARTS.items()}
    like = f"hex.charts.{key.replace('weather', 'other_weather')}"
    return filing.Paste(chart_box(area, key), chart_text(desk, area, key), key, like, local)


FILING = filing.filing_draft("area_filing", chart_paste)


def _filed(desk: Desk, area: Area, key: str) -> Campaign:
    after, local = filing.with_filed(desk, chart_paste(desk, key), FILING.of(key))
    area = area._replace(**cast(Any, local))
    for each in cast(list[Key], [*local]):
        check_area_chart(desk.book.tables, each, area_chart(area, each, stored=False))
    return replace(Mapper(desk).swapped("area", area), house_rules=after.house_rules)


def with_chart(desk: Desk, area: Area, key: Key) -> Area:
    """With the chart as it is typed. Raises RefusedError if that cannot be read."""
    text = chart_text(desk, area, key)
    typed: dict[str, Any] = {key: text if text.strip() else ""}
    rows = area_chart(area := area._replace(**typed), key, stored=False)
    check_area_chart(desk.book.tables, key, rows)
    return area


def touch(desk: Desk, *stroke: Spot) -> Change | None:
    """On the tab's other screens, a map is only there to be looked at."""
    tools = desk.campaign.region and isinstance(desk.opened, opens.Hex | None)
    return Mapper(desk).touch(stroke) if tools else None


def act(desk: Desk, verb: str, value: str) -> Change | None:
    campaign = desk.campaign
    match verb:
        case "stroke":
            return touch(desk, *value.split()) if desk.tab == "map" else None
        case "start":
            if campaign.region:
                raise RefusedError("", "This campaign has a map already.")
            region = editing.new_region(**desk.good(START).values)
            desk.write(TOOL, tool="land")
            change = Change(afresh(campaign, region, Bearings()), "Start a map")
        case "text" | "long-text":
            check_map_text(value, whole=verb == "text")
            desk.write(IMPORT, text=value)
            desk.open(opens.Page.IMPORT, "map")
            return None
        case "import":
            if (read := imported(desk).region) is None:
                raise RefusedError("", "Choose a terrain for each word first.")
            change = Change(afresh(campaign, read, Bearings()), "Import a map")
            desk.drop(IMPORT)
            desk.drop(WORDS)
        case "resize":
            change = Change(resized(desk), "Resize the map")
        case "remove":
            change = Change(afresh(campaign, None, Bearings()), "Remove the map")
        case "drop":
            mapper = Mapper(desk)
            after, gone = mapper.swapped(value, None), getattr(mapper, value)
            name = f"a {NAMES[gone.kind]}" if value == "feature" else gone.name
            change = Change(after, f"Remove {name}")
        case _:
            return _with_tool(Mapper(desk), verb, value)
    desk.open(None)
    return change


def _with_tool(mapper: Mapper, verb: str, value: str) -> Change | None:
    desk = mapper.desk
    match verb:
        case "add":
            return mapper.add_feature(value)
        case "lift":
            return mapper.put_party("")
        case "reveal" | "hide":
            return mapper.reveal(mapper.region.frame, shown=verb == "reveal")
    if (area := mapper.area) is None:
        raise RefusedError("", GONE)
    if verb == "kind":
        key, *mark = value.split()
        mark_kind(desk, chart_box(area, key), chart_text(desk, area, key), *mark)
        return None
    if verb == "join":
        filing.join(desk, chart_paste(desk, value))
        return None
    if verb == "file":
        after = _filed(desk, area, value)
    else:
        after = mapper.swapped("area", with_chart(desk, area, cast(Key, value)))
    desk.drop(chart_box(area, value))
    desk.open(opens.Page.AREA)
    return None if after == desk.campaign else Change(after, f"A chart for {area.name}")
