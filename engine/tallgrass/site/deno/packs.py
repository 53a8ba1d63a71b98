"""Runs in the browser, before anything else: imports modules from packs.

A pack is a marshalled pair of tables: each module's bytecode by name, and the code that
`dataclasses` would otherwise compile for them, by its source. The browser inflates a whole pack
natively, which is both smaller and quicker than a zip's files inflated one by one in Python.
"""

import marshal
import sys

TYPE_CHECKING = False  # nothing but what is built into Python can be imported yet
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType
    from typing import Any
else:
    from _frozen_importlib import ModuleSpec

# Imported as Python starts, but used only when something goes wrong, if at all. And Soup Sieve,
# which a table's edition can do without until its page is in view.
_LATE = frozenset({"codeop", "inspect", "ipaddress", "soupsieve", "traceback"})

_modules: dict[str, tuple[bool, bytes]] = {}
_compiled: dict[str, CodeType] = {}


def add(path: str) -> None:
    with open(path, "rb") as pack:  # noqa: PTH123 (pathlib is slow to import)
        modules, compiled = marshal.loads(pack.read())
    _modules.update(modules)
    _compiled.update(compiled)


def _run(module: ModuleType) -> None:
    exec(marshal.loads(_modules[module.__name__][1]), vars(module))


def _run_when_used(module: ModuleType) -> None:
    def first_use(name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        del vars(module)["__getattr__"]
        _run(module)
        return getattr(module, name)

    vars(module)["__getattr__"] = first_use


def _exec_compiled(text: str, *names: dict[str, Any]) -> None:
    exec(_compiled.get(text, text), *names)


class _Importer:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        found = _modules.get(name)
        return ModuleSpec(name, self, is_package=found[0]) if found else None  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        (_run_when_used if module.__name__ in _LATE else _run)(module)
        if module.__name__ == "dataclasses":
            vars(module)["exec"] = _exec_compiled


def install(*paths: str) -> None:
    for path in paths:
        add(path)
    sys.meta_path.insert(-1, _Importer())  # before the one that searches folders
