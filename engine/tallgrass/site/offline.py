"""Write the service worker, with the list of what it keeps."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from bs4 import BeautifulSoup

from tallgrass.site.assets import Assets
from tallgrass.site.runtime import digest

# Python is kept only once it is wanted. No page asks for the rest.
_NOT_KEPT = ("assets/python/", "licences/", "sitemap.", "404.html", "sw.js")
# The addresses of these hold a hash. Hosts rewrite pages, but not these.
_UNCHANGING = ("assets/app/", "assets/python/", "assets/javascripts/", "assets/stylesheets/")


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _build_id(site: Path) -> str:
    """The name by which a page asks whether the saved copy is of its own release."""
    home = BeautifulSoup((site / "index.html").read_bytes(), "html.parser")
    (tag,) = home.select("meta[name=tallgrass-build]")
    return str(tag["content"])


def write_service_worker(site: Path, assets: Assets) -> None:
    """The list holds a hash of every file, so any change makes browsers install a new copy."""
    files = {
        name: path
        for path in sorted(site.rglob("*"))
        if path.is_file() and not (name := path.relative_to(site).as_posix()).startswith(_NOT_KEPT)
    }
    release = {
        "id": digest(path.read_bytes() for path in files.values()),
        "build": _build_id(site),
        "pages": [name.removesuffix("index.html") for name in files],
        "python": [*assets.python.values()],
        "calculators": assets.for_calculators,
        "hashes": {
            name: _integrity((site / name).read_bytes())
            for name in (*files, *assets.python.values())
            if name.startswith(_UNCHANGING)
        },
    }
    script = assets.files[f"{assets.app}offline/service-worker.js"].decode()
    (site / "sw.js").write_text(f"const RELEASE = {json.dumps(release)};\n{script}", "utf-8")
