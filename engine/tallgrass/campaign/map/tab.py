"""The Map tab: the map, the tools under it, and the choices of the tool in hand."""

from htpy import Node, a, button, div, p

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.desk.tab import Tab
from tallgrass.campaign.game import every_game, game_of
from tallgrass.campaign.key.passages import is_read, passages
from tallgrass.campaign.map import screens as map_screens
from tallgrass.campaign.map.deeds import FILING, IMPORT, SIZE, START, VERSION, WORDS, act, touch
from tallgrass.campaign.map.picture import deeds as picture
from tallgrass.campaign.map.picture.screens import beneath
from tallgrass.campaign.map.tools import AREA, FEATURE, KIND, NAMES, ROUTE, TOOL, WHICH, Mapper
from tallgrass.forms.form import Button
from tallgrass.notation import listing
from tallgrass.render.map import Overlay, hex_text
from tallgrass.render.map.overlay import Brush
from tallgrass.render.widgets import action, icon, taps
from tallgrass.rules.book import GAMES
from tallgrass.rules.grid import spots_in

_KEY = opener("Paste a key", opens.Page.KEY)

# By tool and mode. Without a brush, a drag pans the map.
_BRUSHES = {
    ("river", "draw"): Brush("river"),
    ("route", "draw"): Brush("road"),
    ("area", "paint"): Brush("patch"),
    ("party", "reveal"): Brush("patch"),
    ("party", "hide"): Brush("rubber"),
}
_HINTS = {
    ("river", "draw"): "Drag along it from its source, or tap its ends and bends in turn.",
    ("river", "bridge"): "Tap a hex with a river, to add a bridge or take one away.",
    ("river", "secret"): "Tap a river to hide or reveal it. A secret one adds no cost.",
    ("river", "erase"): "Drag over rivers and bridges to erase them.",
    ("route", "draw"): "Drag along it, or tap its ends and bends in turn.",
    ("route", "erase"): "Drag over a Route to erase that stretch.",
    ("area", "paint"): "Paint the hexes that share charts of their own.",
    ("area", "fill"): "Tap a hex to add all of that terrain around it.",
    ("area", "erase"): "Drag over hexes to take them out of the area.",
    ("party", "put"): "Tap a hex to put the party there. It costs nothing.",
    ("party", "reveal"): "Paint over hazy hexes to put them on the players' map.",
    ("party", "hide"): "Paint over hexes to take them off the players' map.",
}


def _html(canvas: Canvas) -> Node:
    desk = canvas.desk
    if not game_of(desk.campaign.game).has_map:
        games = listing(GAMES[game.id] for game in every_game() if game.has_map)
        return p(".tg-empty.tg-group")[f"A map is for {games}. The Party tab sets the game."]
    if screen := map_screens.opened(canvas):
        return div(".tg-map-screen", id="map-screen", tabindex="-1")[screen]
    mapper = desk.once(Mapper)
    more = button(".tg-chip", taps([opens.opening(opens.Page.MORE)]))[icon("map-more"), "More"]
    return div(".tg-mapper", data_fills_window=True)[
        canvas.map(_overlay(mapper), "whole"),
        beneath(canvas),
        div(".tg-mapper__tools")[canvas.controls(TOOL).only("tool"), more],
        div(".tg-mapper__choices", id="map-choices", tabindex="-1", data_tool=mapper.tool)[
            _choices(canvas, mapper)
        ],
    ]


def _brush(mapper: Mapper) -> Brush | None:
    if mapper.mode in ("brush", "wide"):
        return Brush("terrain", mapper.terrain, wide=mapper.mode == "wide")
    return Brush("rubber") if mapper.mode == "erase" else _BRUSHES.get((mapper.tool, mapper.mode))


def _overlay(mapper: Mapper) -> Overlay:
    bearings, lit = mapper.campaign.bearings, ""
    if mapper.tool == "area" and (area := mapper.area):
        lit = area.hexes
    elif mapper.tool == "route" and (route := mapper.route):
        lit = " ".join(route.paths)
    return Overlay(
        bearings.at,
        bearings.thinks_at,
        known=bearings.known if mapper.tool == "party" and not mapper.use.hidden else None,
        picked=mapper.picked,
        lit=spots_in(lit),
        brush=_brush(mapper),
    )


def _hint(words: Node) -> Node:
    return p(".tg-mapper__hint", id="map-hint", role="status")[words]


def _choices(canvas: Canvas, mapper: Mapper) -> Node:
    tool, tools = mapper.tool, canvas.controls(TOOL)
    hint = _HINTS.get((tool, mapper.mode))
    if mapper.picked and mapper.mode == "draw":
        hint = f"Tap where it goes from {mapper.picked}, or tap that hex again to end it."
    match tool:
        case "look":
            return _look(canvas, mapper)
        case "land":
            return [tools.only("land"), tools.only("terrain")]
        case "place":
            return [canvas.controls(KIND).all(), _place(canvas, mapper)]
        case "route" | "area":
            label = "Details" if tool == "route" else "Charts"
            details = (
                opener(label, opens.Page(tool)) if getattr(mapper, tool) else Button(label, [])
            )
            return [
                div(".tg-mapper__row")[tools.only(tool), action(details, "map-details")],
                div(".tg-mapper__list")[canvas.controls(WHICH[tool]).all()],
                _hint(hint),
            ]
        case "party":
            lift = do("Take it off", "map.lift")
            buttons = [lift if mapper.campaign.bearings.at else Button(lift.label, [])]
            modes = mapper.use.kept(tool, ["reveal", "hide"])
            buttons += (do(f"{mode.title()} all", f"map.{mode}") for mode in modes)
            row = div(".tg-mapper__row")[map(action, buttons)]
            return [bool(modes) and tools.only(tool), row, _hint(hint)]
    return [tools.only(tool), _hint(hint)]


def _look(canvas: Canvas, mapper: Mapper) -> Node:
    spot, buttons = mapper.picked, [_KEY, opener("Search", tab="journal")]
    if spot:
        hint = _hint(hex_text(mapper.region, spot))
        buttons.insert(0, opener(f"Open {spot}", opens.Places(spot)))
    else:
        manual = a(href=f"{canvas.links.base}about/the-map/")["how to make a map"]
        hint = _hint(["Tap a hex to read it. Pick a tool to change the map, or see ", manual, "."])
    places = map(passages, filter(is_read, mapper.region.features_in(spot)))
    return [div(".tg-mapper__row")[map(action, buttons)], hint, places]


def _place(canvas: Canvas, mapper: Mapper) -> Node:
    name, spot = NAMES[mapper.kind], mapper.picked
    if not (feature := mapper.feature):
        here = do(f"Add a {name} at {spot}", "map.add", spot) if spot else _KEY
        return [
            _hint(f"Tap an empty hex to add a {name}, or any place to change it."),
            action(here),
        ]
    controls = canvas.controls(FEATURE)
    flags = mapper.use.kept("place", ["lodging"] * (feature.kind == "town") + ["secret"])
    write = opener("Edit text" if is_read(feature) else "Add text", opens.Writing(feature.id))
    buttons = [write, do("Remove", "map.drop", "feature")]
    return div(".tg-mapper__place", data_fresh=canvas.desk.fresh)[
        p(".tg-mapper__note")[feature.text or "A note with no name"]
        if feature.kind == "note"
        else controls.only("text"),
        div(".tg-mapper__row")[controls.only(*flags), map(action, buttons)],
    ]


MAP = Tab(
    _html,
    [
        TOOL,
        KIND,
        *WHICH.values(),
        ROUTE,
        AREA,
        FEATURE,
        START,
        SIZE,
        IMPORT,
        WORDS,
        VERSION,
        FILING,
        *picture.DRAFTS,
    ],
    {"map": act, "picture": picture.act},
    touch=lambda desk, edit: touch(desk, edit.value),
    headline=lambda desk: "" if desk.campaign.members else "Your map",
)
