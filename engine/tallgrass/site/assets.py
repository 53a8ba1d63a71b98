"""The site's scripts, styles and Python, each at an address that changes with its content.

A page names the exact files that it was built with, so no cache can pair it with others.
"""

import json
import re
import shutil
from dataclasses import dataclass
from importlib.resources import files
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from tallgrass.browser import FOR_EDITIONS, SELDOM, WAYS_IN
from tallgrass.site.licences import licence_files
from tallgrass.site.runtime import digest, packed_runtime, run_deno

_PACKAGES = Path(__file__).parent / "deno" / "deno.json"
_ICON = re.compile(r'url\("icon:([a-z0-9-]+)"\)')
_IMPORTED = re.compile(r'(?:from|import)"\./([\w-]+\.js)"')
# Inlined in pages, or run in workers. They import nothing.
_STAND_ALONE = (
    "early.js",
    "chrome/not-found.js",
    "offline/install-offer.js",
    "offline/service-worker.js",
    "python/worker.js",
    "rule/unfold.js",
)


@dataclass(frozen=True)
class Assets:
    """`files` holds the content by address. `python` lists what only calculators need."""

    app: str
    files: dict[str, bytes]
    python: dict[str, str]

    @property
    def first_scripts(self) -> list[str]:
        """`main.js`, and what it cannot run without."""
        return ["main.js", *_IMPORTED.findall(self.files[f"{self.app}main.js"].decode())]

    @property
    def for_calculators(self) -> list[str]:
        return [address for name, address in self.python.items() if name not in FOR_EDITIONS]

    @property
    def python_megabytes(self) -> int:
        return ceil(sum(len(self.files[address]) for address in self.for_calculators) / 1e6)


def assemble(source: Path, data: dict[str, bytes], extras: dict[str, bytes]) -> Assets:
    """Join the styles and scripts under `source`, and `extras`, with the packed runtime.

    `data` has the files that Python reads.
    """
    packed = packed_runtime(data)
    pyodide = _contents(packed / "pyodide")
    archives = {
        name: (packed / name).read_bytes()
        for name in ("library.zip", "library.pack", *WAYS_IN.values())
    }
    folder = f"assets/python/{digest(pyodide.values())}/"
    content = {folder + name: data for name, data in pyodide.items()}
    python = {name: folder + name for name in pyodide}
    for name, held in (archives | data).items():
        python[name] = f"assets/python/{digest([held])}/{name}"
        content[python[name]] = held

    sizes = {name: {"url": url, "bytes": len(content[url])} for name, url in python.items()}
    app = bundle(source, packed / "vendor") | extras
    app |= {name: (source / "js" / name).read_bytes() for name in _STAND_ALONE}
    app["vendor/fraunces.woff2"] = (packed / "vendor/fraunces.woff2").read_bytes()
    app["style.css"] = _style_sheet(source / "css").encode()
    tables = {"FILES": sizes, "WAYS_IN": WAYS_IN, "SELDOM": SELDOM}
    lists = "".join(f"const {name} = {json.dumps(table)};\n" for name, table in tables.items())
    app["python/worker.js"] = lists.encode() + app["python/worker.js"]
    address = f"assets/app/{digest(app.values())}/"
    content |= {address + name: data for name, data in app.items()}
    return Assets(address, content | licence_files(packed), python)


def bundle(assets: Path, vendor: Path, entry: str = "main.js") -> dict[str, bytes]:
    """Forty small requests take a phone far longer than a few. Late imports stay apart."""
    with TemporaryDirectory() as temporary:
        source, out = Path(temporary, "source"), Path(temporary, "out")
        shutil.copytree(assets / "js", source)
        styles = json.dumps(_style_sheet(assets / "css" / "map"))
        (source / "map" / "styles.js").write_text(f"export const STYLES = {styles};")
        shutil.copytree(vendor, source / "vendor", dirs_exist_ok=True)
        how = ["--frozen", f"--config={_PACKAGES}"]
        how += ["--platform=browser", "--code-splitting", "--minify"]
        run_deno(
            "The scripts could not be bundled",
            "bundle",
            *how,
            f"--outdir={out}",
            entry,
            cwd=source,
        )
        return _contents(out)


def _contents(folder: Path) -> dict[str, bytes]:
    paths = sorted(p for p in folder.rglob("*") if p.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _style_sheet(folder: Path) -> str:
    """A folder's style sheets as one, with each `url("icon:NAME")` replaced by Material's icon."""

    def inline(match: re.Match[str]) -> str:
        icon = files("material") / "templates" / ".icons" / "material" / f"{match[1]}.svg"
        return f'url("data:image/svg+xml,{quote(icon.read_text("utf-8"), safe=" /:=,")}")'

    sheets = (path.read_bytes() for path in sorted(folder.glob("*.css")))
    return _ICON.sub(inline, b"\n".join(sheets).decode())
