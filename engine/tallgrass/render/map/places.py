"""Towns, Landmarks and notes, and every name on the map."""

from functools import lru_cache
from math import ceil

from htpy import Node, circle, g, path, svg, text
from markupsafe import Markup

from tallgrass.render.map.lettering import ems, shortened, wrapped
from tallgrass.render.map.names import LEADING, Name, Symbol, lay_out, symbols
from tallgrass.render.map.shapes import border, extent, layer, placed
from tallgrass.render.widgets import remembered
from tallgrass.rules.grid import Spot, Spots, spots_in
from tallgrass.rules.region import Region

_LONGEST_LISTED = 120
# The list of names under a picture: a column's width, a row's height, and the room for a number.
_COLUMN, _ROW, _INDENT, _LISTED_SIZE = 280, 18, 52, 13
# Each symbol's paths by their pen, from the back to the front.
_SYMBOLS = {
    "town": (
        ("wall", "M1 7v-13h12v13z"),
        ("roof", "M-1-6l8-9 8 9z"),
        ("wall", "M-13 11v-10h16v10z"),
        ("roof", "M-16 1l5-8h12l5 8z"),
        ("door", "M-7 11v-6h4v6zM7-2h3v3h-3z"),
    ),
    "landmark": (
        ("wall", "M-9-9l9 4 9-4-4 9 4 9-9-4-9 4 4-9z"),
        ("wall", "M0-15l3.5 11.5 11.5 3.5-11.5 3.5-3.5 11.5-3.5-11.5-11.5-3.5 11.5-3.5z"),
        ("roof", "M0 0v-15l3.5 11.5zh15l-11.5 3.5zv15l-3.5-11.5zh-15l11.5-3.5z"),
    ),
    "note": (("wall", "M-6-8h8l4 4v12h-12z"), ("writing", "M-3-2h6M-3 1h6M-3 4h4")),
}


@lru_cache(maxsize=2)
def places_layer(region: Region) -> Markup:
    names, unwritten = lay_out(region)
    drawn = layer(region, "places")[
        g[(_area(area.hexes) for area in region.areas)],
        g[map(_symbol, symbols(region), (place.secret for place in region.features))],
        g(data_names="")[map(_name, names)],
        _listed(unwritten, extent(region)[0]) if unwritten else None,
    ]
    return Markup(drawn)


@remembered
def _area(hexes: Spots) -> Node:
    return path(data_pen="area", d=border(spots_in(hexes))) if hexes else None


@remembered
def _symbol(symbol: Symbol, secret: bool) -> Node:
    return g(transform=placed(symbol.at) + " scale(.75)" * symbol.aside)[
        g(data_symbol=symbol.kind)[
            circle(data_pen="secret" if secret else "clearing", r=14 if symbol.aside else 19),
            (path(data_pen=pen, d=d) for pen, d in _SYMBOLS[symbol.kind]),
        ]
    ]


def _line(words: str, x: float, y: float, width: float, size: float, **marks: str) -> Node:
    measures = {"x": x, "y": y, "textLength": width, "font-size": size}
    rounded = {key: f"{round(value, 1):g}" for key, value in measures.items()}
    return text(rounded | marks, lengthAdjust="spacingAndGlyphs")[words]


@remembered
def _name(name: Name) -> Node:
    _, lines, size, at, middle, turn, room = name
    foot = middle.imag - name.block.imag / 2 + size  # of the first line's letters
    pen = {"data-label": name.pen}
    return g(transform=f"{placed(at)} rotate({turn})", style=f"--room:{room:g}")[
        (
            _line(line, middle.real, foot + n * size * LEADING, name.width(line), size, **pen)
            for n, line in enumerate(lines)
        )
    ]


@lru_cache(maxsize=2)
def _listed(unwritten: tuple[tuple[Spot, str], ...], width: int) -> Markup:
    """Not shown on screen, where a tap tells them. `picture.js` puts it under the map."""
    columns, widest = max(width // _COLUMN, 1), _COLUMN - _INDENT - 8
    entries = [
        (spot, wrapped(shortened(words, _LONGEST_LISTED), widest / _LISTED_SIZE))
        for spot, words in unwritten
    ]
    depth = ceil(sum(len(lines) for _, lines in entries) / columns)
    drawn, left, row, rows = [], 0, 0, 0
    for spot, lines in entries:
        if row >= depth:
            left, row = left + _COLUMN, 0
        drawn.append(_line(spot, left + 16, (row + 1) * _ROW, 29, _LISTED_SIZE))
        for line in lines:
            row += 1
            length = min(ems(line) * _LISTED_SIZE, widest)
            drawn.append(_line(line, left + _INDENT, row * _ROW, length, _LISTED_SIZE))
        rows = max(rows, row)
    return Markup(svg(data_listed="", width=columns * _COLUMN, height=(rows + 1) * _ROW)[drawn])
