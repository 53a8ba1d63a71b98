"""The campaign's database as a script by itself, for a test that calls it directly."""

from pathlib import Path

from tallgrass.site.assets import bundle
from tallgrass.site.runtime import packed_runtime

ASSETS = Path(__file__).parents[2] / "docs/assets"


def serve_sources(page):
    """At `assets/app/source/database.js`. The site must have been built."""
    (script,) = bundle(ASSETS, packed_runtime("") / "vendor", "campaign/database.js").values()
    page.route(
        "**/assets/app/source/database.js*",
        lambda route: route.fulfill(body=script, content_type="text/javascript"),
    )
