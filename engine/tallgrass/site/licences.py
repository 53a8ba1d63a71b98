"""The licence texts that the site's software carries with it, and that software's versions.

Those that no package of ours carries are copies, in `docs/licences/`.
"""

import json
from importlib import metadata, resources
from pathlib import Path

from tallgrass.site.runtime import LIBRARIES

_DENO = Path(__file__).parent / "deno"
# Material's style sheet holds icons from each of these sets.
_ICON_SETS = {
    "material-design-icons": "material/LICENSE",
    "octicons": "octicons/LICENSE",
    "font-awesome": "fontawesome/LICENSE.txt",
}


def licence_files(packed: Path) -> dict[str, bytes]:
    """Each text by its address. `packed` is the runtime, which has those of the npm packages."""
    icons = resources.files("material") / "templates" / ".icons"
    texts = {path.stem: path.read_bytes() for path in (packed / "licences").iterdir()}
    texts |= {package: _carried_by(package) for package in (*LIBRARIES.values(), "mkdocs-material")}
    texts |= {name: (icons / path).read_bytes() for name, path in _ICON_SETS.items()}
    # Pyodide's licence asks that whoever changes it offers the source of the change.
    texts["pyodide-stand-ins"] = b"\n".join(
        (_DENO / n).read_bytes() for n in ("stand-ins.js", "packs.py")
    )
    return {f"licences/{name}.txt": text for name, text in texts.items()}


def _carried_by(package: str) -> bytes:
    files = metadata.files(package) or ()
    return b"\n".join(file.read_binary() for file in files if file.parent.name == "licenses")


def npm_version(package: str) -> str:
    config = json.loads((_DENO / "deno.json").read_text("utf-8"))
    return str(config["imports"][package]).rpartition("@")[2]
