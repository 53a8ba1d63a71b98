/** Runs `pack.py` inside Pyodide, and copies out the npm files that the site serves unbundled. */

import { loadPyodide } from "pyodide";
import { CUT, STAND_INS } from "./stand-ins.js";

const [work] = Deno.args;

/**
 * Scripts are served as `.js`, because some hosts do not know the type of `.mjs`.
 * @type {Record<string, string>}
 */
const SERVED = {
  "pyodide/pyodide.mjs": "pyodide/pyodide.js",
  "pyodide/pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
  "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2": "vendor/fraunces.woff2",
};

/** @param {string} specifier */
const textOf = (specifier) => Deno.readTextFileSync(new URL(import.meta.resolve(specifier)));

const glue = textOf("pyodide/pyodide.asm.mjs").split(CUT);
if (glue.length !== 2) throw new Error(`This Pyodide does not have just one ${CUT}`);

/** d3-zoom, and all that it needs. */
const D3 = "color dispatch ease interpolate selection timer drag transition zoom".split(" ");
const d3Licences = D3.map((part) =>
  Deno.readTextFileSync(new URL("../LICENSE", import.meta.resolve(`d3-${part}`)))
);

/**
 * A package that does not export its licence has it found from its script.
 * @type {Record<string, string | URL>}
 */
const LICENCES = {
  "english-verbs-irregular": import.meta.resolve("english-verbs-irregular/LICENSE"),
  fraunces: import.meta.resolve("@fontsource/fraunces/LICENSE"),
  idb: new URL("../LICENSE", import.meta.resolve("idb")),
  "lean-qr": new URL("LICENSE", import.meta.resolve("lean-qr")),
  minisearch: new URL("../../LICENSE.txt", import.meta.resolve("minisearch")),
  morphdom: import.meta.resolve("morphdom/LICENSE"),
  porter2: import.meta.resolve("porter2/LICENSE"),
};

for (const folder of ["licences", "pyodide", "vendor"]) {
  await Deno.mkdir(`${work}/out/${folder}`, { recursive: true });
}
for (const [from, to] of Object.entries(SERVED)) {
  await Deno.writeFile(
    `${work}/out/${to}`,
    await Deno.readFile(new URL(import.meta.resolve(from))),
  );
}
await Deno.writeTextFile(`${work}/out/pyodide/pyodide.asm.js`, glue.join(""));
await Deno.writeTextFile(`${work}/out/licences/d3.txt`, d3Licences.join("\n"));
// Bundled as the CommonJS that it is, it would cost every page a request for the bundler's helpers.
await Deno.writeTextFile(
  `${work}/out/vendor/porter2.js`,
  `const exports = {};\n(() => {${textOf("porter2")}\n})();\nexport const { stem } = exports;`,
);
for (const [name, from] of Object.entries(LICENCES)) {
  await Deno.writeFile(`${work}/out/licences/${name}.txt`, await Deno.readFile(new URL(from)));
}

// Only the header of the lock file is needed: the site installs no package.
const lock = new URL("pyodide-lock.json", import.meta.resolve("pyodide/pyodide.mjs"));
const { info } = JSON.parse(await Deno.readTextFile(lock));
await Deno.writeTextFile(
  `${work}/out/pyodide/pyodide-lock.json`,
  JSON.stringify({ info, packages: {} }),
);

const importer = await Deno.readTextFile(new URL("packs.py", import.meta.url));
// A fixed hash seed keeps the bytecode the same from build to build, and so its address.
const python = await loadPyodide({
  env: { PYTHONHASHSEED: "0", PYTHONPATH: "/stand-ins", PYTHONDONTWRITEBYTECODE: "1" },
  args: ["-X", "no_debug_ranges"], // a traceback keeps its lines, and loses only its columns
  fsInit(files) {
    files.mkdirTree("/stand-ins");
    files.writeFile("/stand-ins/packs.py", importer);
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
