"""Packing takes seconds, so it is cached. A damaged copy must never reach a site."""

import shutil

import pytest

from tallgrass.site import runtime
from tests.serving import contents, write_files

PACK = {"engine.zip": "engine", "pyodide/pyodide.js": "script", "pyodide/pyodide.asm.wasm": "wasm"}


@pytest.fixture
def packings(tmp_path, monkeypatch):
    """One entry for each time that Deno would have run."""
    runs = []

    def run_deno(work):
        runs.append(write_files(work / "out", PACK))

    monkeypatch.setattr(runtime, "user_cache_path", lambda *args, **how: tmp_path)
    monkeypatch.setattr(runtime, "_run_deno", run_deno)
    return runs


def test_a_whole_pack_is_used_again(packings):
    assert runtime.packed_runtime({}) == runtime.packed_runtime({})
    assert len(packings) == 1


DAMAGE = {
    "missing file": lambda pack: (pack / "pyodide/pyodide.asm.wasm").unlink(),
    "missing folder": lambda pack: shutil.rmtree(pack / "pyodide"),
    "empty file": lambda pack: write_files(pack, {"engine.zip": ""}),
    "altered file": lambda pack: write_files(pack, {"engine.zip": "enigne"}),
    "renamed file": lambda pack: (pack / "engine.zip").rename(pack / "engine.zip.bad"),
    "stray file": lambda pack: write_files(pack, {"pyodide/.DS_Store": "x"}),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_pack_is_packed_again(packings, damage):
    DAMAGE[damage](runtime.packed_runtime({}))
    assert contents(runtime.packed_runtime({})) == PACK
    assert len(packings) == 2
