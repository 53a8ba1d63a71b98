/**
 * Keeps one whole release for use offline. The build serves this as `sw.js`, after `RELEASE`.
 *
 * Pages come from the network when it answers, so a new release shows at once. Files whose
 * address holds a hash never change, and come from the cache. Python has a cache of its own,
 * which outlives releases.
 */

const scope = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (globalThis));
const ROOT = new URL(scope.registration.scope);
const PREFIX = `tallgrass:${ROOT.pathname}:`;
const PAGES = `${PREFIX}pages:${RELEASE.id}`;
const PYTHON = `${PREFIX}python`;
const HASHED = /^assets\/(app|python|javascripts|stylesheets)\//;
/** On a signal this weak, the saved copy is the better answer. */
const PATIENCE_MS = 2500;
/** By now, the page that brought an update has most likely stopped asking for files. */
const SETTLED_MS = 3000;

/** @param {string} path */
const address = (path) => new URL(path, ROOT).href;

/**
 * The browser may clear a cache at any time, so nothing counts as kept without a look.
 * @param {string} cacheName
 * @param {string[]} paths
 */
async function missing(cacheName, paths) {
  const kept = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return paths.filter((path) => !kept.has(address(path)));
}

const missingRules = () => missing(PAGES, RELEASE.pages);
const missingPython = () => missing(PYTHON, Object.keys(RELEASE.python));

/**
 * A host that is changing releases may serve some pages of each. Hosts also rewrite pages, so
 * one is known by the build that it names, and not by its hash.
 * @param {Response} response
 */
async function isOfAnotherBuild(response) {
  if (!response.headers.get("Content-Type")?.includes("html")) return false;
  const page = await response.clone().text();
  return page.includes("tallgrass-build") && !page.includes(RELEASE.build);
}

/** Each file is kept as it arrives, so an attempt that is cut off leaves less for the next. */
async function keepRules() {
  const cache = await caches.open(PAGES);
  const attempts = (await missingRules()).map(async (path) => {
    const response = await fetch(address(path), { cache: "no-cache" });
    if (!response.ok || await isOfAnotherBuild(response)) throw new Error(`${path} is not there`);
    await cache.put(address(path), response);
  });
  await Promise.allSettled(attempts);
  await Promise.all(attempts);
}

async function keepPython() {
  // The hash stops a login page, or half a file, from being kept for good.
  const requests = (await missingPython())
    .map((path) => new Request(address(path), { integrity: RELEASE.python[path] }));
  await (await caches.open(PYTHON)).addAll(requests);
}

async function install() {
  await keepRules();
  // Whoever had calculators offline must have them in this release before it takes over.
  if ((await (await caches.open(PYTHON)).keys()).length) await keepPython();
  await scope.skipWaiting();
  // Chromium 156 drops that wish if a request wakes the old worker as it stops. It heeds one more.
  setTimeout(() => scope.skipWaiting(), SETTLED_MS);
}

/** Pages take turns, so that two of them never fetch the same file. */
let keeping = Promise.resolve();

/**
 * Fetch the parts that a page of this build asks for, and say what is kept then.
 * @param {{build: string, keep: OfflinePart[]}} question
 * @returns {Promise<OfflineCopy>}
 */
async function answer({ build, keep }) {
  for (const part of build === RELEASE.build ? keep : []) {
    await (keeping = keeping.then(part === "rules" ? keepRules : keepPython).catch(console.warn));
  }
  return {
    build: RELEASE.build,
    rules: !(await missingRules()).length,
    calculators: !(await missingPython()).length,
  };
}

/**
 * A tab left open since version 0.1.0 sends a word, and expects a yes or a no.
 * @param {string} word
 */
async function answerOldTab(word) {
  const copy = await answer({ build: RELEASE.build, keep: word === "keep" ? ["calculators"] : [] });
  return copy.rules && copy.calculators;
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${PREFIX}pages:`) && name !== PAGES) await caches.delete(name);
  }
  const python = await caches.open(PYTHON);
  for (const request of await python.keys()) {
    if (!Object.keys(RELEASE.python).map(address).includes(request.url)) {
      await python.delete(request);
    }
  }
  await scope.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} page
 */
async function freshOrSaved(request, page) {
  const fresh = fetch(request, { cache: "no-cache" });
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => {}), patience]);
  if (response instanceof Response && response.status < 500) return response;
  const saved = await caches.match(address(page), { cacheName: PAGES, ignoreVary: true });
  const needsSlash = page.endsWith("/") && !/\/(index\.html)?$/.test(new URL(request.url).pathname);
  if (saved && needsSlash) return Response.redirect(address(page) + new URL(request.url).search);
  return saved ?? fresh;
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function savedOrFresh(request, path) {
  // The browser keeps the machine code that it compiled beside its own copy of the wasm, which
  // makes a second visit much quicker.
  if (path.endsWith(".wasm") && request.cache === "default") {
    const own = await fetch(request, { cache: "only-if-cached", mode: "same-origin" }).catch(
      () => {},
    );
    if (own?.ok && own.headers.get("Content-Type") === "application/wasm") return own;
  }
  const cacheName = path.startsWith("assets/python/") ? PYTHON : PAGES;
  return await caches.match(address(path), { cacheName, ignoreVary: true }) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));

scope.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const path = url.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  const page = [path, `${path}/`].find((candidate) => RELEASE.pages.includes(candidate));
  if (HASHED.test(path)) event.respondWith(savedOrFresh(event.request, path));
  else if (page !== undefined) event.respondWith(freshOrSaved(event.request, page));
});

scope.addEventListener("message", (event) => {
  const reply = typeof event.data === "string" ? answerOldTab(event.data) : answer(event.data);
  event.waitUntil(reply.then((value) => event.ports[0].postMessage(value)));
});
