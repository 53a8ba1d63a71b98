"""Runs inside Pyodide: see which modules each way in needs, and compile those to bytecode."""

import sys

BOOTED = set(sys.modules)

# ruff: disable[E402]
import ast
import marshal
import pkgutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from typing import Any

# ruff: enable[E402]

WORK = Path("/pack")
# What Python's own library imports late, on paths that running the examples does not take.
LATE_IMPORTS = ("encodings.utf_8_sig", "heapq", "traceback", "unicodedata")
OF_PICTURES = ("tallgrass.campaign.map.looks", "tallgrass.browser.pictures")
OF_PAGES = ("tallgrass.pages", "tallgrass.browser.edition", "tallgrass.render.own_rule")
# These wait for the parties' archive, which the worker fetches if a calculator misses them.
CHART_READER = "tallgrass.rules.charts.reader"
OF_CHARTS = (CHART_READER, "tallgrass.rules.charts.kinds", "tallgrass.cells")
# What Python imports before it can read a pack.
FIRST = ("encodings", "encodings.aliases", "encodings.utf_8", "_pyodide", "packs")
UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
(STDLIB,) = (zipfile.ZipFile(entry) for entry in sys.path if entry.endswith(".zip"))

# The source of each dataclass's methods, by the file that has the class.
generated: dict[str, list[str]] = {}


def _noting_exec(text: str, names: dict[str, Any], *more: Any) -> None:
    generated.setdefault(names.get("__file__", ""), []).append(text)
    exec(text, names, *more)


def loaded_files() -> set[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {spec.origin for spec in specs if spec and spec.has_location and spec.origin}


def imports_in_functions(file: str) -> Iterator[ast.stmt]:
    for function in ast.walk(ast.parse(Path(file).read_bytes())):
        if isinstance(function, ast.FunctionDef):
            yield from (n for n in ast.walk(function) if isinstance(n, ast.Import | ast.ImportFrom))


def _is_from(node: ast.stmt, packages: tuple[str, ...]) -> bool:
    return isinstance(node, ast.ImportFrom) and (node.module or "").startswith(packages)


def load(names: Iterable[str], known: set[str], but: tuple[str, ...] = ()) -> set[str]:
    """The files that these modules add, with all that the engine's functions import when called."""
    for name in names:
        import_module(name)
    added: set[str] = set()
    while fresh := loaded_files() - known - added:
        added |= fresh
        for file in fresh:
            if file.startswith(f"{WORK}/source/tallgrass/"):
                late = [n for n in imports_in_functions(file) if not _is_from(n, but)]
                exec(compile(ast.Module(late, []), file, "exec"), {})
    return added


def render_a_page(engine: Any) -> None:
    """The libraries that do it import some of their modules only as they run."""
    kind = import_module("tallgrass.browser.edition").Edition
    edition, rules = kind(engine.book, engine.links, WORK / "templates.json"), "hex.own.a=A%0A*B*"
    while not edition.work(rules, edition.pages(rules)["pages"][0])["done"]:
        pass


def needed_files() -> dict[str, set[str]]:
    """By archive. The campaigns' also gets whatever no way in is seen to import."""
    sys.path.insert(0, str(WORK / "source"))
    browser, calculators = (import_module(f"tallgrass.{n}") for n in ("browser", "calculators"))
    engine = browser.Engine((WORK / "handbook.json").read_text(), "/")
    for name in calculators.calculator_ids():
        example = calculators.find_calculator(name).about.example
        engine.way_in("calculators").calculate(name, [], None, [["load", "", example]])
    files: dict[str, set[str]] = {}
    every = pkgutil.walk_packages(import_module("tallgrass").__path__, "tallgrass.")
    for way, archive in browser.WAYS_IN.items():
        names = [*browser.modules_of(way), *LATE_IMPORTS]
        if way == "campaigns":
            names += [m.name for m in every if not m.name.startswith(OF_PICTURES + OF_PAGES)]
        elif way == "edition":
            render_a_page(engine)
        but = OF_CHARTS if way == "calculators" else ()
        names += [f"{CHART_READER}.found", f"{CHART_READER}.earlier"] * (way == "parties")
        files[archive] = load(names, set().union(*files.values()), but)
    # An edition does without the pictures' archive, so it needs any library that they share.
    files["edition.pack"] |= {file for file in files["pictures.pack"] if "/tallgrass/" not in file}
    # Libraries change seldom, so those that every page needs are kept apart, and stay cached.
    own = {file for file in files["engine.pack"] if file.startswith(f"{WORK}/source/tallgrass/")}
    return files | {"library.pack": files["engine.pack"] - own, "engine.pack": own}


def bytecode(file: str) -> tuple[str, bytes]:
    """A file's path within its folder or zip, and its code without docstrings."""
    root = next(entry for entry in sys.path if entry and file.startswith(entry))
    name = str(Path(file).relative_to(root))
    tree = ast.parse(STDLIB.read(name) if root == STDLIB.filename else Path(file).read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and node.decorator_list:
            # A dataclass without a docstring is given one, which takes longer than all the rest.
            node.body += ast.parse("__doc__ = ' '").body
    return name, marshal.dumps(compile(tree, name, "exec", dont_inherit=True, optimize=2))


def write(archives: dict[str, set[str]]) -> None:
    first = {str(sys.modules[name].__file__) for name in FIRST}
    with zipfile.ZipFile(WORK / "out/library.zip", "w") as archive:
        for name, code in map(bytecode, sorted(first)):
            archive.writestr(
                zipfile.ZipInfo(f"{name}c"), UNCHECKED_PYC + code, zipfile.ZIP_DEFLATED
            )
    for title, files in archives.items():
        modules: dict[str, tuple[bool, bytes]] = {}
        compiled: dict[str, CodeType] = {}
        for file in sorted(files - first):
            name, code = bytecode(file)
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            modules[module] = name.endswith("__init__.py"), code
            compiled |= {t: compile(t, "<string>", "exec") for t in generated.get(file, ())}
        packed = zlib.compress(marshal.dumps((modules, compiled)), 9)
        (WORK / "out" / title).write_bytes(packed)


# What only this script imported must not count as needed.
for ours in sys.modules.keys() - BOOTED:
    del sys.modules[ours]
vars(import_module("dataclasses"))["exec"] = _noting_exec
write(needed_files())
