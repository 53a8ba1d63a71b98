/** Starts Pyodide, and answers calls to the engine. It imports nothing, to save a round trip. */

export const ROOT = new URL("../../../../", import.meta.url);

/** @param {string} name */
const address = (name) => new URL(FILES[name].url, ROOT).href;

/** @param {unknown} error */
const fail = (error) =>
  postMessage({
    failed: error instanceof Error ? error.message : `${error}`,
    crashed: error instanceof WebAssembly.RuntimeError,
  });

onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};

// What failed last time may be in the browser's cache, such as a Wi-Fi login page.
const cache = self.name === "retry" ? "reload" : "default";

// While Pyodide starts, the global one is a stand-in.
const { fetch } = globalThis;
/** How long an archive may take, once Python runs and is waiting for it. */
const PATIENCE_MS = 30_000;

let total = 0;
let received = 0;

/** It is sent even when nothing has arrived, so that the page can tell a stall from hard work. */
const report = () => total && postMessage({ progress: Math.min(received / total, 1) });
const reporting = setInterval(report, 100);

/** @param {string} name */
const unfetched = (name) => () => {
  throw new Error(`${name} could not be fetched. Are you offline?`);
};

/**
 * @param {string} name
 * @param {RequestInit} how
 */
async function fetched(name, how) {
  const response = await fetch(address(name), how).catch(unfetched(name));
  if (!response.ok) {
    throw new Error(`${name} is missing (error ${response.status}). Try reloading the page.`);
  }
  return response;
}

/**
 * Fetch a file, and count its bytes as they arrive.
 * @param {string} name
 */
async function download(name) {
  const response = await fetched(name, { cache });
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
  }
  if (bytes !== FILES[name].bytes) throw new Error(`${name} arrived damaged.`);
}

/**
 * @param {string} name
 * @param {Response} response
 */
async function inflated(name, response) {
  const stream = response.body?.pipeThrough(new DecompressionStream("deflate"));
  const content = await new Response(stream).arrayBuffer().catch(() => {
    throw new Error(`${name} arrived damaged.`);
  });
  return new Uint8Array(content);
}

/** @param {string} name */
async function script(name) {
  if (cache === "reload") await (await fetch(address(name), { cache })).blob();
  return import(address(name)).catch(unfetched(name));
}

/**
 * Python's memory, as it is once the whole engine is imported. It is made on the device, since it is
 * too large to download, and is named for this script, whose address changes with each release.
 */
const SNAPSHOT = { cacheName: `tallgrass:${ROOT.pathname}:snapshot`, key: import.meta.url };
const savedSnapshot = async () => await caches.match(SNAPSHOT.key, SNAPSHOT);

/**
 * Start Pyodide afresh, or from a snapshot.
 * @param {Response} [snapshot]
 */
async function boot(snapshot) {
  const packs = snapshot ? [] : ["library.pack", "engine.pack"];
  const names = ["pyodide.asm.wasm", "library.zip", "handbook.json", "pyodide-lock.json", ...packs];
  total += names.reduce((sum, name) => sum + FILES[name].bytes, 0);
  const downloads = names.map(download);
  const [wasm, library, handbook, lock, ...rest] = downloads.map(async (d) => (await d).response);
  const inflating = rest.map(async (response, n) => inflated(packs[n], await response));
  const scripts = Promise.all(["pyodide.js", "pyodide.asm.js"].map(script));
  Promise.all(downloads.map(async (d) => (await d).counted)).then(report, fail);

  // Compile while the scripts load. Streaming needs the right type, which some hosts omit.
  const compiled = wasm.then(async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer())
  );
  const memory = snapshot?.arrayBuffer();
  memory?.catch(() => {}); // Pyodide reports it
  const [{ loadPyodide }, { default: create }] = await scripts;

  // Pyodide would fetch these two itself, and wait for ever if either failed.
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = (url) => `${url}`.endsWith(".zip") ? library : Promise.resolve(new Response());
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = compiled.then((module) => WebAssembly.instantiate(module, imports));
    instance.catch(fail);
    return { module: await compiled, instance: await instance };
  };
  try {
    const pyodide = await loadPyodide({
      indexURL: new URL(".", address("pyodide.js")).href,
      stdLibURL: address("library.zip"),
      lockFileContents: await (await lock).json(),
      args: ["-S"],
      _loadSnapshot: memory,
      _makeSnapshot: self.name === "snapshot",
      /** @param {object} settings */
      async createPyodideModule(settings) {
        // With our stand-ins, Pyodide sets only the first three of the values that it looks for.
        const module = await create(settings);
        const { getExpectedKeys } = module.API;
        module.API.getExpectedKeys = () => getExpectedKeys().slice(0, 3);
        // Pyodide would copy a snapshot into memory of the size that it starts with, which may be less.
        const saved = (await memory)?.byteLength ?? 0;
        if (saved > module.HEAP8.length) module.growMemory(saved);
        return module;
      },
      /** @param {{writeFile(path: string, data: Uint8Array): void}} files */
      async fsInit(files) {
        for (const [n, pack] of inflating.entries()) files.writeFile(`/${packs[n]}`, await pack);
      },
    });
    return { pyodide, handbook: await (await handbook).text(), restored: Boolean(snapshot) };
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @param {Awaited<ReturnType<boot>>} started */
function withEngine({ pyodide, handbook, restored }) {
  const gc = pyodide.pyimport("gc");
  setTimeout(() => {
    gc.freeze(); // so that no later collection has to walk the modules
    gc.set_threshold(50_000); // a tap makes thousands of objects, and hardly any cycles
    gc.enable();
  }, 2000);
  const engine = pyodide.pyimport("tallgrass.browser").Engine(handbook, ROOT.href);
  return { pyodide, engine, restored };
}

async function start() {
  const snapshot = self.name !== "retry" && await savedSnapshot().catch(() => {});
  try {
    if (snapshot) return withEngine(await boot(snapshot));
  } catch (error) {
    console.warn(error);
  }
  if (snapshot || self.name === "retry") {
    await globalThis.caches?.delete(SNAPSHOT.cacheName).catch(() => {});
  }
  return withEngine(await boot());
}

/** The archives that come after the first, up to those that few need. */
const USUAL = Object.keys(WAYS_IN).filter((way) => !(way in SELDOM)).map((way) => WAYS_IN[way])
  .slice(1);

/** No Engine is made, so the snapshot holds nothing of the reader's, and no dice. */
async function keepSnapshot() {
  if (await savedSnapshot()) return;
  const { pyodide } = await boot();
  for (const name of USUAL) {
    add(pyodide, name, await inflated(name, await fetched(name, {})));
  }
  pyodide.pyimport("tallgrass.browser").import_all();
  await caches.delete(SNAPSHOT.cacheName);
  const kept = await caches.open(SNAPSHOT.cacheName);
  await kept.put(SNAPSHOT.key, new Response(pyodide.makeMemorySnapshot()));
}

/**
 * @param {Awaited<ReturnType<boot>>["pyodide"]} pyodide
 * @param {string} name a pack's, or that of a file for Python to read
 * @param {Uint8Array} content
 */
function add(pyodide, name, content) {
  pyodide.FS.writeFile(`/${name}`, content);
  if (name.endsWith(".pack")) pyodide.pyimport("packs").add(`/${name}`);
}

/** @type {ReturnType<start>} */
const booted = self.name === "snapshot"
  ? new Promise(() => keepSnapshot().catch(console.warn).finally(close))
  : start();
booted.then(({ restored }) => postMessage({ ready: true, restored }), fail)
  .then(() => clearInterval(reporting));

/** Each later archive, from when it is first wanted. @type {Map<string, Promise<void>>} */
const archives = new Map();
/** @type {Set<string>} */
const failedOnce = new Set();

/** @param {string} name */
async function addArchive(name) {
  const inSnapshot = USUAL.includes(name) && await savedSnapshot().catch(() => {});
  if (inSnapshot && (await booted).restored) return;
  const patience = new AbortController();
  booted.then(() => setTimeout(() => patience.abort(), PATIENCE_MS), () => {});
  const how = { cache: failedOnce.has(name) ? "reload" : cache, signal: patience.signal };
  const response = await fetched(name, /** @type {RequestInit} */ (how));
  const content = name.endsWith(".pack")
    ? await inflated(name, response)
    : new Uint8Array(await response.arrayBuffer());
  add((await booted).pyodide, name, content);
}

/**
 * Fetch what a way in needs. One that fails is tried again by the next call.
 * @param {string} way
 */
function prepare(way) {
  const names = [...USUAL.slice(0, Object.keys(WAYS_IN).indexOf(way)), ...SELDOM[way] ?? []];
  for (const name of names.filter((name) => !archives.has(name))) {
    const adding = addArchive(name);
    archives.set(name, adding);
    adding.catch(() => failedOnce.add(name) && archives.delete(name));
  }
  return Promise.all(names.map((name) => archives.get(name)));
}

onmessage = async ({ data: { id, method, args } }) => {
  const prepared = prepare(method.split(".")[0]);
  if (!id) return prepared.catch(() => {});
  try {
    const [{ engine }] = await Promise.all([booted, prepared]);
    const call = () => postMessage({ id, result: engine.call(method, args) });
    try {
      call();
    } catch (error) {
      // The reader of charts is in the next archive, since few calculators are given one.
      if (Object(error).type !== "ModuleNotFoundError") throw error;
      await prepare("parties");
      call();
    }
  } catch (error) {
    console.error(error);
    if (Object(error).pyodide_fatal_error) return fail(error);
    postMessage({ id, error: `${Object(error).message}`.trim().split("\n").at(-1) });
  }
};
