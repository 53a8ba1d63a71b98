/** Starts Pyodide, and answers calls to the engine. It imports nothing, to save a round trip. */

export const ROOT = new URL("../../../../", import.meta.url);

/** @param {string} name */
const address = (name) => new URL(FILES[name].url, ROOT).href;

/** @param {unknown} error */
const fail = (error) =>
  postMessage({ failed: error instanceof Error ? error.message : `${error}` });

onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};

// What failed last time may be in the browser's cache, such as a Wi-Fi login page.
const cache = self.name === "retry" ? "reload" : "default";

const DOWNLOADS = [
  "pyodide.asm.wasm",
  "library.zip",
  "engine.zip",
  "handbook.json",
  "pyodide-lock.json",
];
const total = DOWNLOADS.reduce((sum, name) => sum + FILES[name].bytes, 0);
let received = 0;
let reported = 0;

/**
 * Fetch a file, and count its bytes as they arrive.
 * @param {string} name
 */
async function download(name) {
  const response = await fetch(address(name), { cache }).catch(() => {
    throw new Error(`${name} could not be fetched. Are you offline?`);
  });
  if (!response.ok) {
    throw new Error(`${name} is missing (error ${response.status}). Try reloading the page.`);
  }
  return { response, counted: count(name, response.clone()) };
}

/**
 * @param {string} name
 * @param {Response} response
 */
async function count(name, response) {
  const reader = response.body?.getReader();
  let bytes = 0;
  for (let chunk; reader && (chunk = (await reader.read()).value);) {
    bytes += chunk.length;
    received += chunk.length;
    if (performance.now() - reported < 100) continue;
    reported = performance.now();
    postMessage({ progress: Math.min(received / total, 0.99) });
  }
  if (bytes !== FILES[name].bytes) throw new Error(`${name} arrived damaged.`);
}

/** @param {string} name */
async function script(name) {
  if (cache === "reload") await (await fetch(address(name), { cache })).blob();
  return import(address(name));
}

async function boot() {
  const downloads = DOWNLOADS.map(download);
  const [wasm, library, engine, handbook, lock] = downloads.map(async (d) => (await d).response);
  const scripts = Promise.all(["pyodide.js", "pyodide.asm.js"].map(script));
  Promise.all([scripts, ...downloads.map(async (d) => (await d).counted)])
    .then(() => postMessage({ progress: 1 }), fail);

  // Compile while the scripts load. Streaming needs the right type, which some hosts omit.
  const compiled = wasm.then(async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer())
  );
  const [[{ loadPyodide }, { default: createPyodideModule }], module] = await Promise.all([
    scripts,
    compiled,
  ]);

  // Pyodide would fetch these two itself, and wait for ever if either failed.
  globalThis.fetch = (url) => `${url}`.endsWith(".zip") ? library : Promise.resolve(new Response());
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };

  const pyodide = await loadPyodide({
    indexURL: new URL(".", address("pyodide.js")).href,
    stdLibURL: address("library.zip"),
    lockFileContents: await (await lock).json(),
    createPyodideModule,
    args: ["-S"],
    env: { PYTHONPATH: "/engine.zip" },
    /** @param {{writeFile(path: string, data: Uint8Array): void}} files */
    fsInit: async (files) =>
      files.writeFile("/engine.zip", new Uint8Array(await (await engine).arrayBuffer())),
  });
  const gc = pyodide.pyimport("gc");
  setTimeout(() => {
    gc.freeze(); // so that no later collection has to walk the modules
    gc.enable();
  }, 2000);
  return pyodide.pyimport("tallgrass.browser").Engine(await (await handbook).text(), ROOT.href);
}

boot().then((engine) => {
  onmessage = ({ data: { id, method, args } }) => {
    try {
      postMessage({ id, result: engine.call(method, args) });
    } catch (error) {
      console.error(error);
      if (Object(error).pyodide_fatal_error) return fail(error);
      postMessage({ id, error: `${error}`.trim().split("\n").at(-1) });
    }
  };
  postMessage({ ready: true });
}, fail);
