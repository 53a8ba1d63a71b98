"""A script of the campaign's by itself, for a test that calls it directly."""

from pathlib import Path

from tallgrass.site.assets import bundle
from tallgrass.site.runtime import packed_runtime

ASSETS = Path(__file__).parents[2] / "docs/assets"


def serve_sources(page, name="database.js"):
    """At `assets/app/source/NAME`. The site must have been built."""
    (script,) = bundle(ASSETS, packed_runtime("") / "vendor", f"campaign/{name}").values()
    page.route(
        f"**/assets/app/source/{name}*",
        lambda route: route.fulfill(body=script, content_type="text/javascript"),
    )
