"""The scripts as they are written, for a test that calls one directly."""

from pathlib import Path
from urllib.parse import urlsplit

from tallgrass.site.runtime import packed_runtime

SCRIPTS = Path(__file__).parents[2] / "docs/assets/js"


def serve_sources(page):
    """At `assets/app/source/`. The site must have been built, which packs the npm scripts."""

    def answer(route):
        name = urlsplit(route.request.url).path.partition("/app/source/")[2]
        folder = packed_runtime("") if name.startswith("vendor/") else SCRIPTS
        route.fulfill(path=folder / name, content_type="text/javascript")

    page.route("**/assets/app/source/**", answer)
