/** Runs `pack.py` inside Pyodide, and copies out the npm files that the site serves. */

import { loadPyodide } from "pyodide";
import { STAND_INS } from "./stand-ins.js";

const [work] = Deno.args;

/**
 * Scripts are served as `.js`, because some hosts do not know the type of `.mjs`.
 * @type {Record<string, string>}
 */
const SERVED = {
  "pyodide/pyodide.mjs": "pyodide/pyodide.js",
  "pyodide/pyodide.asm.mjs": "pyodide/pyodide.asm.js",
  "pyodide/pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
  "minisearch": "vendor/minisearch.js",
  "morphdom/dist/morphdom-esm.js": "vendor/morphdom.js",
  "morphdom/LICENSE": "vendor/morphdom.txt",
};

for (const folder of ["pyodide", "vendor"]) {
  await Deno.mkdir(`${work}/out/${folder}`, { recursive: true });
}
for (const [from, to] of Object.entries(SERVED)) {
  await Deno.writeFile(
    `${work}/out/${to}`,
    await Deno.readFile(new URL(import.meta.resolve(from))),
  );
}

// The package does not export its licence, so that is found from its script.
await Deno.writeFile(
  `${work}/out/vendor/minisearch.txt`,
  await Deno.readFile(new URL("../../LICENSE.txt", import.meta.resolve("minisearch"))),
);

// Only the header of the lock file is needed: the site installs no package.
const lock = new URL("pyodide-lock.json", import.meta.resolve("pyodide/pyodide.mjs"));
const { info } = JSON.parse(await Deno.readTextFile(lock));
await Deno.writeTextFile(
  `${work}/out/pyodide/pyodide-lock.json`,
  JSON.stringify({ info, packages: {} }),
);

// A fixed hash seed keeps the bytecode the same from build to build, and so its address.
const python = await loadPyodide({
  env: { PYTHONHASHSEED: "0", PYTHONPATH: "/stand-ins", PYTHONDONTWRITEBYTECODE: "1" },
  fsInit(files) {
    for (const name of ["pyodide", "_pyodide"]) files.mkdirTree(`/stand-ins/${name}`);
    for (const [name, text] of Object.entries(STAND_INS)) {
      files.writeFile(`/stand-ins/${name}`, text);
    }
    return Promise.resolve();
  },
});
python.mountNodeFS("/pack", work);
python.pyimport("builtins").exec(
  await Deno.readTextFile(new URL("pack.py", import.meta.url)),
  python.globals,
);
