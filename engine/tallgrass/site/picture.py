"""The home page's picture: the sample region, drawn as any map is."""

from pathlib import Path

from htpy import fragment, g, rect, style, svg
from markupsafe import Markup

from tallgrass.campaign.players.known import known_region
from tallgrass.campaign.store.file import read_campaign
from tallgrass.render.map.land import land_layer
from tallgrass.render.map.overlay import Overlay, overlay_layer
from tallgrass.render.map.places import places_layer
from tallgrass.render.map.shapes import extent
from tallgrass.rules.grid import as_spots
from tallgrass.rules.region import Bearings

_SCHEMES = {"light": "default", "dark": "slate"}


def sample_pictures(assets: Path) -> dict[str, bytes]:
    """Each colour scheme's, by its address. They keep the sample's secrets."""
    campaign, _ = read_campaign((assets / "sample-hex.json").read_text("utf-8"))
    assert campaign.region
    region = known_region(campaign.region, Bearings(known=as_spots(campaign.region.terrain)))
    assert region
    inks = Markup((assets / "css/map/drawing.css").read_text("utf-8"))
    party = Markup(fragment[overlay_layer(region, Overlay(campaign.bearings.at))])
    drawing = g(class_="tg-drawing")[
        rect(width="100%", height="100%", style="fill:var(--paper)"),
        land_layer(region),
        places_layer(region),
        party,
    ]
    box = "0 0 {} {}".format(*extent(region))
    return {
        f"assets/sample-{name}.svg": str(
            svg(xmlns="http://www.w3.org/2000/svg", viewBox=box, data_md_color_scheme=scheme)[
                style[inks], g(class_="tg-map")[drawing]
            ]
        ).encode()
        for name, scheme in _SCHEMES.items()
    }
