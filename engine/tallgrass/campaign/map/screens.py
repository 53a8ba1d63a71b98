"""The Map tab's screens that take the map's place: starting, resizing, details, in and out."""

from collections.abc import Iterable
from typing import cast, get_args

from htpy import Node, button, div, li, p, small, span, ul

from tallgrass.campaign.desk.canvas import View, do, opener
from tallgrass.campaign.house.chart_editor import chart_box, chart_table
from tallgrass.campaign.map import actions as map_actions
from tallgrass.campaign.map.text_mapper import write_map
from tallgrass.campaign.map.text_mapper.syntax import LONGEST_MAP
from tallgrass.campaign.map.tools import Mapper
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.form import Button, Edit
from tallgrass.notation import count, listing
from tallgrass.render.map import Overlay, map_html
from tallgrass.render.rule_words import dice_of
from tallgrass.render.widgets import action, alert, taps
from tallgrass.rules.hex.areas import Key, area_chart
from tallgrass.rules.hex.region import Area, Region
from tallgrass.rules.refusal import RefusedError

_CHARTS = {"encounter": "Encounters", "night_encounter": "Night Encounters", "weather": "Weather"}


def opened(view: View) -> Node:
    """None if the map itself is to show, as it does once Undo has taken back what was open."""
    name, _, key = view.desk.opened.partition(":")
    if name == "import":
        return _import(view)
    if view.desk.campaign.region is None:
        return _start(view)
    mapper = Mapper(view.desk)
    if name == "route" and mapper.route:
        buttons = [opener("Done"), do("Remove", "map.drop", "route")]
        return view.editor("route", "Route", view.controls("route").all(), buttons)
    if name == "area" and (area := mapper.area):
        return _chart(view, area, cast(Key, key)) if key in _CHARTS else _area(view, area)
    return {"more": _more, "share": _share}[name](view) if name in ("more", "share") else None


def _command(label: str, name: str, largest: int | None = None) -> Node:
    """A button that the page's script answers."""
    return button(".tg-button", type="button", data_do=name, data_largest=largest)[label]


def _lines(title: str, lines: Iterable[str]) -> Node:
    items = [li[line] for line in lines]
    return bool(items) and [p(".tg-label.tg-group")[title], ul(".tg-lines")[items]]


def _start(view: View) -> Node:
    buttons = [do("Start the map", "map.start"), opener("Import a map", "import")]
    about = p(".tg-empty.tg-group")["Paint your region, and the party can travel on it in Play."]
    return [about, view.editor("start", "A new map", view.controls("start").all(), buttons)]


def _more(view: View) -> Node:
    before, resize = view.desk.campaign, Button("Resize", [])
    note: Node = None
    try:
        if not view.desk.form("size").problems:
            after = map_actions.resized(view.desk)
            if after.region != before.region:
                resize, note = do(resize.label, "map.resize"), p[_cut_off(before, after)]
    except RefusedError as problem:
        note = alert(problem, view.links, "size-problem")
    body = [view.controls("size").all(), div(".tg-group.tg-map-screen__note", id="size-note")[note]]
    return [
        div(".tg-actions.tg-group")[
            action(opener("Back")),
            action(opener("Save or print", "share")),
            action(opener("Import a map", "import")),
        ],
        view.editor("size", "Size", body, [resize]),
        div(".tg-group")[action(do("Remove the map", "map.remove"))],
    ]


def _cut_off(before: Campaign, after: Campaign) -> str:
    assert before.region and after.region
    places = len(before.region.features) - len(after.region.features)
    hexes = len(before.road.ahead) - len(after.road.ahead)
    lost = [count(places, "place or note", "places and notes")] * bool(places)
    lost += [f"the last {count(hexes, 'hex', 'hexes')} of the party's way"] * bool(hexes)
    size = f"{after.region.width} by {len(after.region.rows)}"
    return f"The map will be {size}." + f" That cuts off {listing(lost)}." * bool(lost)


def _area(view: View, area: Area) -> Node:
    def chip(key: Key) -> Node:
        try:
            rows = area_chart(area, key)
            state = (
                f"its own: {dice_of(rows)}, {count(len(rows), 'row')}" if rows else "the table's"
            )
        except RefusedError:
            state = "cannot be read"
        opens = taps([Edit("open", "", f"area:{key}")])
        return button(".tg-chip", opens)[span[_CHARTS[key], " ", small[state]]]

    body = [
        view.controls("area").all(),
        div(".tg-group")[div(".tg-chips")[map(chip, get_args(Key))]],
    ]
    return view.editor("area", "Area", body, [opener("Done"), do("Remove", "map.drop", "area")])


def _chart(view: View, area: Area, key: Key) -> Node:
    path, save = map_actions.chart_path(area, key), Button("Save the chart", [])
    text = "".join(view.desk.chosen.get(path, {}).get("text", [getattr(area, key)]))
    preview: Node = p(".tg-empty")["Left empty, the table's chart is used here."]
    try:
        if rows := area_chart(map_actions.with_chart(view.desk, area, key), key):
            preview = chart_table(view, rows, "map.kind", key)
        save = do(save.label, "map.chart", key)
    except RefusedError as problem:
        preview = alert(problem, view.links, "chart-problem")
    title, body = f"{_CHARTS[key]} in {area.name}", chart_box(view, path, text, preview)
    return view.editor("chart", title, body, [save, opener("Back", "area")])


def _import(view: View) -> Node:
    campaign, text = view.desk.campaign, map_actions.map_text(view.desk)
    confirm = Button("Replace my map" if campaign.region else "Use this map", [])
    preview: Node = None
    try:
        if text.strip():
            region, _, report = map_actions.imported(view.desk)
            confirm = do(confirm.label, "map.import") if region else confirm
            preview = [
                view.controls("words").all(),
                bool(report.labels) and view.controls("import").only("labels"),
                _lines("Read", report.read),
                _lines("As you chose", report.asked),
                _lines("Skipped", report.skipped),
                map_html(region, Overlay(), has=view.land, view="import") if region else None,
                _replaces(campaign.region) if region and campaign.region else None,
            ]
    except RefusedError as problem:
        preview = alert(problem, view.links, "import-problem")
    example = '0101 grassland town "Millbrook"\n0201 forest\n0101-0201 road'
    body = [
        div(".tg-group")[_command("Open a file", "map-picker", LONGEST_MAP)],
        view.text_box("import", "Or paste Text Mapper text", text, example=example),
        div(id="import-preview")[preview],
    ]
    cancel = Button("Cancel", [Edit("set", "import.text"), Edit("open", "")])
    return view.editor("import", "Import a map", body, [confirm, cancel])


def _replaces(region: Region) -> Node:
    areas = [count(len(region.areas), "area")] if region.areas else []
    lost = listing(["your map", *areas, "the party's place", "what it has seen"])
    return p(".tg-group", data_weight="warn")[f"This replaces {lost}. Undo brings them back."]


def _share(view: View) -> Node:
    region, bearings = map_actions.version(view.desk)
    body: Node = p(".tg-empty.tg-group")["The players know no hex yet. Use the Party tool first."]
    if region:
        overlay = Overlay(bearings.at, bearings.thinks_at)
        left_out = [*write_map(region).left_out]
        left_out += ["Where the party is, and what it has seen."] * bool(bearings.known)
        body = [
            map_html(region, overlay, has=view.land, view="share"),
            div(".tg-actions.tg-group")[
                _command("Save as an image", "map-image"), _command("Print", "map-print")
            ],
            p(".tg-label.tg-group")["As Text Mapper text"],
            div(".tg-actions")[_command("Download", "map-file"), _command("Copy", "map-text")],
            _lines("That text cannot carry", left_out),
        ]
    return view.editor(
        "share", "Save or print", [view.controls("version").all(), body], [opener("Done")]
    )
