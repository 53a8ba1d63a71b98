"""The Map tab's screens that take the map's place: starting, resizing, details, in and out."""

from collections.abc import Iterable, Sequence
from typing import cast, get_args

from htpy import Node, button, div, li, p, small, span, ul

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.game import game_of
from tallgrass.campaign.house.chart_editor import Editor, editor_html
from tallgrass.campaign.map import deeds
from tallgrass.campaign.map.picture import screens as picture
from tallgrass.campaign.map.text_mapper import write_map
from tallgrass.campaign.map.text_mapper.syntax import LONGEST_MAP
from tallgrass.campaign.map.tools import AREA, ROUTE, Mapper
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.form import Button, Edit
from tallgrass.notation import count, listing
from tallgrass.render.map import Overlay, map_html
from tallgrass.render.rule_words import dice_of
from tallgrass.render.widgets import action, alert, taps
from tallgrass.rules.charts.rows import ChartRow
from tallgrass.rules.hex.areas import Key, area_chart
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Area, Region


def opened(canvas: Canvas) -> Node:
    """None if the map itself is to show, as it does once Undo has taken back what was open."""
    desk = canvas.desk
    if desk.opened is opens.Page.IMPORT:
        return _import(canvas)
    if screen := picture.opened(canvas, _replaces):
        return screen
    if desk.campaign.region is None:
        return _start(canvas)
    mapper = desk.once(Mapper)
    match desk.opened:
        case opens.Page.ROUTE if mapper.route:
            buttons = [opener("Done"), do("Remove", "map.drop", "route")]
            details = canvas.controls(ROUTE)
            used = {*mapper.use.kept("route", details.form.fields)}
            return canvas.editor("route", "Route", details.all(among=used), buttons)
        case opens.Page.AREA if mapper.area:
            return _area(canvas, mapper.area)
        case opens.Chart(key) if mapper.area and key in deeds.CHARTS:
            return _chart(canvas, mapper.area, cast(Key, key))
        case opens.Page.MORE:
            return _more(canvas)
        case opens.Page.SHARE:
            return _share(canvas)
    return None


def _command(label: str, name: str, largest: int | None = None) -> Node:
    """A button that the page's script answers."""
    return button(".tg-button", type="button", data_do=name, data_largest=largest)[label]


def _lines(title: str, lines: Iterable[str]) -> Node:
    items = [li[line] for line in lines]
    return bool(items) and [p(".tg-label.tg-group")[title], ul(".tg-lines")[items]]


def _start(canvas: Canvas) -> Node:
    about = "Bring your region or paint it, and the party can travel on it in Play."
    ways = [
        picture.unfinished(canvas),
        _command("Use a picture", "map-picker", LONGEST_MAP),
        action(opener("Import a map", opens.Page.IMPORT)),
    ]
    form, start = canvas.controls(deeds.START).all(), do("Start the map", "map.start")
    return [
        p(".tg-empty.tg-group")[about],
        div(".tg-actions.tg-group")[ways],
        canvas.editor("start", "A new map", form, [start]),
    ]


def _more(canvas: Canvas) -> Node:
    before, resize = canvas.desk.campaign, Button("Resize", [])
    note: Node = None
    try:
        if not canvas.desk.form(deeds.SIZE).problems:
            after = deeds.resized(canvas.desk)
            if after.region != before.region:
                resize, note = do(resize.label, "map.resize"), p[_cut_off(before, after)]
    except RefusedError as problem:
        note = alert(problem, canvas.links, "size-problem")
    body = [
        canvas.controls(deeds.SIZE).all(),
        div(".tg-group.tg-map-screen__note", id="size-note")[note],
    ]
    return [
        div(".tg-actions.tg-group")[
            action(opener("Back")),
            action(opener("Save or print", opens.Page.SHARE)),
            action(opener("Import a map", opens.Page.IMPORT)),
        ],
        canvas.editor("size", "Size", body, [resize]),
        div(".tg-actions.tg-group")[
            before.picture and action(do("Remove the picture", "picture.remove")),
            action(do("Remove the map", "map.remove")),
        ],
        before.picture and p(".tg-empty.tg-group")[picture.KEPT],
    ]


def _cut_off(before: Campaign, after: Campaign) -> str:
    assert before.region and after.region
    places = len(before.region.features) - len(after.region.features)
    hexes = len(before.road.ahead) - len(after.road.ahead)
    lost = [count(places, "place or note", "places and notes")] * bool(places)
    lost += [f"the last {count(hexes, 'hex', 'hexes')} of the party's way"] * bool(hexes)
    lost += ["the party's destination"] * bool(before.bearings.goal and not after.bearings.goal)
    size = f"{after.region.width} by {len(after.region.rows)}"
    return f"The map will be {size}." + f" That cuts off {listing(lost)}." * bool(lost)


def _area(canvas: Canvas, area: Area) -> Node:
    def chip(key: Key) -> Node:
        try:
            rows = area_chart(area, key, stored=False)
            state = (
                f"its own: {dice_of(rows)}, {count(len(rows), 'row')}" if rows else "the table's"
            )
        except RefusedError:
            state = "needs mending"
        tap = taps([opens.opening(opens.Chart(key))])
        return button(".tg-chip", tap)[span[deeds.CHARTS[key], " ", small[state]]]

    body = [
        canvas.controls(AREA).all(),
        div(".tg-group")[div(".tg-chips")[map(chip, get_args(Key))]],
    ]
    return canvas.editor("area", "Area", body, [opener("Done"), do("Remove", "map.drop", "area")])


def _chart(canvas: Canvas, area: Area, key: Key) -> Node:
    def rows() -> Sequence[ChartRow]:
        return area_chart(deeds.with_chart(canvas.desk, area, key), key)

    editor = Editor("map", key, deeds.chart_box(area, key), deeds.chart_paste, deeds.FILING, rows)
    title, back = f"{deeds.CHARTS[key]} in {area.name}", opener("Back", opens.Page.AREA)
    return editor_html(canvas, editor, title, back, if_empty="the table's chart is used here")


def _import(canvas: Canvas) -> Node:
    campaign, text = canvas.desk.campaign, deeds.map_text(canvas.desk)
    hidden = game_of(campaign.game).hides_map
    confirm = Button("Replace my map" if campaign.region else "Use this map", [])
    preview: Node = None
    try:
        if text.strip():
            region, _, report = deeds.imported(canvas.desk)
            confirm = do(confirm.label, "map.import") if region else confirm
            preview = [
                canvas.controls(deeds.WORDS).all(),
                bool(report.labels) and not hidden and canvas.controls(deeds.IMPORT).only("labels"),
                _lines("Read", report.read),
                _lines("As you chose", report.asked),
                _lines("Skipped", report.skipped),
                map_html(region, Overlay(), has=canvas.land, camera="import") if region else None,
                _replaces(campaign.region) if region else None,
            ]
    except RefusedError as problem:
        preview = alert(problem, canvas.links, "import-problem")
    example = '0101 grassland town "Millbrook"\n0201 forest\n0101-0201 road'
    body = [
        div(".tg-actions.tg-group")[
            _command("Open a file", "map-picker", LONGEST_MAP), picture.unfinished(canvas)
        ],
        p(".tg-empty.tg-group")[
            "A PNG, JPEG or WebP picture of any map, or Text Mapper text. ", picture.KEPT
        ],
        canvas.text_box(deeds.IMPORT, "Or paste Text Mapper text", text, example=example),
        div(id="import-preview")[preview],
    ]
    cancel = Button("Cancel", [Edit("set", "import.text"), opens.opening()])
    return canvas.editor("import", "Import a map", body, [confirm, cancel])


def _replaces(region: Region | None) -> Node:
    if not region:
        return None
    areas = [count(len(region.areas), "area")] if region.areas else []
    key = ["its key"] * any(place.has_passages for place in region.features)
    lost = listing(["your map", *key, *areas, "the party's place", "what it has seen"])
    return p(".tg-group", data_weight="warn")[f"This replaces {lost}. Undo brings them back."]


def _share(canvas: Canvas) -> Node:
    region, bearings = deeds.version(canvas.desk)
    body: Node = p(".tg-empty.tg-group")["The players know no hex yet. Use the Party tool first."]
    if region:
        overlay = Overlay(bearings.at, bearings.thinks_at)
        left_out = [*write_map(region).left_out]
        left_out += ["Where the party is, and what it has seen."] * bool(
            bearings.known or bearings.at
        )
        body = [
            map_html(region, overlay, has=canvas.land, camera="share"),
            div(".tg-actions.tg-group")[
                _command("Save as an image", "map-image"), _command("Print", "map-print")
            ],
            p(".tg-label.tg-group")["As Text Mapper text"],
            div(".tg-actions")[_command("Download", "map-file"), _command("Copy", "map-text")],
            _lines("That text cannot carry", left_out),
        ]
    whose = (
        p(".tg-group", data_weight="warn")["For the GM only: the players never see this map."]
        if game_of(canvas.desk.campaign.game).hides_map
        else canvas.controls(deeds.VERSION).all()
    )
    return canvas.editor("share", "Save or print", [whose, body], [opener("Done")])
