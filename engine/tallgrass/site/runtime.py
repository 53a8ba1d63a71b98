"""Pack Python for the browser: Pyodide, and only the modules that the engine imports.

Deno fetches Pyodide and runs `deno/pack.js` in it, since bytecode must be compiled by the
Python that will run it. The result is cached in a folder whose name has two hashes: of all that
went into it, to find it by, and of all that it holds, to tell that it is still whole.
"""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from deno import find_deno_bin
from mkdocs.exceptions import PluginError
from platformdirs import user_cache_path

LIBRARIES = {
    "bs4": "beautifulsoup4",
    "htpy": "htpy",
    "icepool": "icepool",
    "jinja2": "jinja2",
    "markdown": "markdown",
    "markupsafe": "markupsafe",
    "soupsieve": "soupsieve",
    "typing_extensions": "typing_extensions",
}
"""Each package's name, by that of its module."""

_ENGINE = Path(__file__).parents[1]
_DENO = Path(__file__).parent / "deno"
_NOT_FOR_BROWSERS = (
    "__main__.py",
    "site",
    "handbook",
    "cli.py",
    "rules/loading.py",
    "render/text.py",
)
_PACKS_KEPT = 12


def digest(chunks: Iterable[bytes]) -> str:
    """A short name that changes when any of the content does."""
    total = hashlib.sha256()
    for chunk in chunks:
        total.update(hashlib.sha256(chunk).digest())
    return total.hexdigest()[:12]


def browser_sources() -> dict[str, Path]:
    """The engine's and its libraries' source files, by their path in an archive."""
    sources = {
        f"tallgrass/{name}": path
        for path in _ENGINE.rglob("*.py")
        if not (name := path.relative_to(_ENGINE).as_posix()).startswith(_NOT_FOR_BROWSERS)
    }
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin, library
        top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
        paths = top.rglob("*.py") if top.is_dir() else [top]
        sources |= {path.relative_to(top.parent).as_posix(): path for path in paths}
    return dict(sorted(sources.items()))


def packed_runtime(sample: dict[str, bytes]) -> Path:
    """The folder with `pyodide/`, `vendor/`, Python's library and a pack for each way in.

    Every calculator is run once on the `sample` data, and a page rendered, to see what they import.
    """
    sources = browser_sources()
    scripts = sorted(path for path in _DENO.iterdir() if path.is_file())
    contents = (path.read_bytes() for path in (*sources.values(), *scripts))
    cache = user_cache_path("tallgrass", ensure_exists=True)
    stem = f"pack-{digest([str(list(sources)).encode(), *contents])}"
    for packed in cache.glob(f"{stem}-*"):
        if _is_whole(packed):
            packed.touch()
            return packed
        shutil.rmtree(packed)
    with tempfile.TemporaryDirectory(dir=cache) as temporary:
        work = Path(temporary)
        for name, path in sources.items():
            (work / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, work / "source" / name)
        for name, content in sample.items():
            (work / name).write_bytes(content)
        _run_deno(work)
        packed = cache / f"{stem}-{_seal(work / 'out')}"
        try:
            (work / "out").rename(packed)
        except OSError:
            if not _is_whole(packed):  # otherwise a build running beside this one got there first
                raise
    for old in sorted(cache.glob("pack-*"), key=os.path.getmtime)[:-_PACKS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return packed


def _seal(folder: Path) -> str:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    names = [path.relative_to(folder).as_posix() for path in paths]
    return digest([str(names).encode(), *(path.read_bytes() for path in paths)])


def _is_whole(packed: Path) -> bool:
    return packed.name.endswith(_seal(packed))


def _run_deno(work: Path) -> None:
    how = ["--frozen", "--config", str(_DENO / "deno.json")]
    how += ["--allow-read", "--allow-env", f"--allow-write={work}"]
    failure = "Python could not be packed for the browser"
    run_deno(failure, "run", *how, str(_DENO / "pack.js"), str(work))


def run_deno(failure: str, verb: str, *arguments: str, cwd: Path | None = None) -> None:
    run = subprocess.run(
        [find_deno_bin(), verb, "--quiet", *arguments],
        capture_output=True,
        encoding="utf-8",
        check=False,
        cwd=cwd,
        env=os.environ | {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
    )
    if run.returncode:
        advice = "The first build needs a network, to fetch Pyodide and the bundler."
        raise PluginError(f"{failure}. {advice} Deno said:\n{run.stderr[-3000:]}")
