"""A region's map, as SVG.

Put `map_html(region, Overlay(...))` anywhere in a page's HTML, and give its `.tg-map` a height.
`js/map/hex-map.js` then shows it there. For the players, pass the region as they know it.

The land is large and seldom changes, so it is left out when `has` says that the page holds it
already. All that a move changes is in the `Overlay`.
"""

from htpy import Node, div, template

from tallgrass.render.map.dots import undotted
from tallgrass.render.map.land import land_layer
from tallgrass.render.map.overlay import Overlay, Tag, fog_layer, overlay_layer
from tallgrass.render.map.places import places_layer
from tallgrass.render.map.words import hex_text
from tallgrass.rules.region import Region

__all__ = ["Overlay", "Tag", "hex_text", "map_html"]


def map_html(region: Region, overlay: Overlay, *, has: str = "", camera: str = "near") -> Node:
    """Each `camera` keeps its own pan and zoom. `near` opens on the party, and others on it all."""
    key = f"{hash(region):x}"
    return div(
        ".tg-map",
        id="map",
        data_map=camera,
        data_land=key,
        data_frame=f"{region.left} {region.top} {region.width} {len(region.rows)}",
        data_follows=overlay.focus or overlay.party,
        data_brush=overlay.brush and overlay.brush.kind,
        data_wide=overlay.brush and overlay.brush.wide,
    )[
        div(id="map-holder", data_holder=True),
        div(hidden=True)[
            # In a template, a browser does not build each hex's copy of its tile for nothing.
            key != has
            and [template(id=f"land-{key}")[land_layer(region)], places_layer(undotted(region))],
            fog_layer(region, overlay.known),
            overlay_layer(region, overlay),
        ],
    ]
