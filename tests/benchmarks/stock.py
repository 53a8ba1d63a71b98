"""The yardstick: a bare page that starts stock Pyodide and imports the same engine from source."""

import shutil
import subprocess
import zipfile
from pathlib import Path

from deno import find_deno_bin

from tallgrass.site import runtime

PYODIDE = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
]

PAGE = """<!doctype html><meta charset="utf-8"><title>Stock</title><link rel="icon" href="data:,">
<div data-calculator data-state="loading"></div>
<script>
  const worker = new Worker("worker.js", { type: "module" });
  worker.postMessage(location.search.slice(1));
  worker.onmessage = ({ data }) => {
    const root = document.querySelector("div");
    root.innerHTML = Object.values(JSON.parse(data).parts).join("");
    root.dataset.state = "live";
  };
</script>"""

WORKER = """import { loadPyodide } from "./pyodide.mjs";
onmessage = async ({ data }) => {
  const [pyodide, source, handbook] = await Promise.all([
    loadPyodide(),
    fetch("source.zip").then((response) => response.arrayBuffer()),
    fetch("handbook.json").then((response) => response.text()),
  ]);
  pyodide.unpackArchive(source, "zip");
  const engine = pyodide.pyimport("tallgrass.browser").Engine(handbook, "/");
  const [calculator, ...query] = data.split("&");
  const call = { calculator, example: [], layers: null, edits: [["load", "", query.join("&")]] };
  postMessage(engine.call("calculators.calculate", JSON.stringify(call)));
};"""


def build_stock(site, out):
    out.mkdir()
    config = Path(runtime.__file__).parent / "deno" / "deno.json"
    find = 'console.log(new URL(".", import.meta.resolve("pyodide/pyodide.mjs")).pathname)'
    command = [find_deno_bin(), "eval", "--config", config, find]
    package = Path(subprocess.check_output(command, text=True).strip())
    for name in PYODIDE:
        shutil.copy(package / name, out)
    shutil.copy(next(site.glob("assets/python/*/handbook.json")), out)
    with zipfile.ZipFile(out / "source.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, path in runtime.browser_sources().items():
            archive.write(path, name)
    (out / "index.html").write_text(PAGE)
    (out / "worker.js").write_text(WORKER)
