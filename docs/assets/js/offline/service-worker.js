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
const AS_SAVED = "Tallgrass-Hash";
/** On a signal this weak, the saved copy is the better answer. */
const PATIENCE_MS = 2500;
/** By now, the page that brought an update has most likely stopped asking for files. */
const SETTLED_MS = 3000;

/** @param {string} path */
const address = (path) => new URL(path, ROOT).href;

/** @param {string} path */
const cacheFor = (path) => RELEASE.python.includes(path) ? PYTHON : PAGES;

/** @param {ArrayBuffer} content */
async function hashOf(content) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/**
 * A file's saved copy. One that is damaged is thrown away.
 * @param {string} path
 */
async function savedWhole(path) {
  const cache = await caches.open(cacheFor(path));
  const saved = await cache.match(address(path), { ignoreVary: true });
  if (!saved) return;
  const hash = await saved.clone().arrayBuffer().then(hashOf, () => "unreadable");
  if (hash === (RELEASE.hashes[path] ?? saved.headers.get(AS_SAVED))) return saved;
  await cache.delete(address(path), { ignoreVary: true });
}

/**
 * A host may rewrite a page, so its hash is taken as it is saved.
 * @param {Response} response
 */
async function withHash(response) {
  const content = await response.arrayBuffer();
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(content, {
    headers: { "Content-Type": type, [AS_SAVED]: await hashOf(content) },
  });
}

/**
 * The browser may clear a cache at any time, so nothing counts as kept without a look.
 * @param {string} cacheName
 * @param {string[]} paths
 */
async function missing(cacheName, paths) {
  const kept = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return paths.filter((path) => !kept.has(address(path)));
}

/** @type {Record<OfflinePart, () => Promise<string[]>>} */
const MISSING = {
  rules: () => missing(PAGES, RELEASE.pages),
  calculators: () => missing(PYTHON, RELEASE.calculators),
  edition: () => missing(PYTHON, RELEASE.python),
};

/**
 * The hash stops a login page, or half a file, from being kept for good. Such a thing may be in the
 * browser's own cache too.
 * @param {string} path
 */
function fetchWhole(path) {
  const integrity = RELEASE.hashes[path];
  if (!integrity) return fetch(address(path), { cache: "no-cache" });
  return fetch(address(path), { integrity })
    .catch(() => fetch(address(path), { integrity, cache: "reload" }));
}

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

/**
 * Each file is kept as it arrives, so an attempt that is cut off leaves less for the next.
 * @param {string[]} paths
 */
async function keepAll(paths) {
  const attempts = paths.map(async (path) => {
    const response = await fetchWhole(path);
    if (!response.ok || await isOfAnotherBuild(response)) throw new Error(`${path} is not there`);
    const kept = RELEASE.hashes[path] ? response : await withHash(response);
    await (await caches.open(cacheFor(path))).put(address(path), kept);
  });
  await Promise.allSettled(attempts);
  await Promise.all(attempts);
}

/** @param {OfflinePart} part */
const keepPart = async (part) => keepAll(await MISSING[part]());

async function install() {
  await keepPart("rules");
  // Whoever had calculators offline must have them in this release before it takes over.
  const had = await (await caches.open(PYTHON)).keys();
  const hadEdition = had.some(({ url }) => url.endsWith("/edition.pack"));
  if (had.length) await keepPart(hadEdition ? "edition" : "calculators");
  await scope.skipWaiting();
  // Chromium 156 drops that wish if a request wakes the old worker as it stops. It heeds one more.
  setTimeout(() => scope.skipWaiting(), SETTLED_MS);
}

/** Pages take turns, so that two of them never fetch the same file. */
let keeping = Promise.resolve();

/**
 * Fetch the parts that a page of this build asks for, and say what is kept then. With `check`,
 * each saved file is read through first.
 * @param {{build: string, keep: OfflinePart[], check?: boolean}} question
 * @returns {Promise<OfflineCopy>}
 */
async function answer({ build, keep, check }) {
  for (const path of check ? [...RELEASE.pages, ...RELEASE.python] : []) await savedWhole(path);
  for (const part of build === RELEASE.build ? keep : []) {
    await (keeping = keeping.then(() => keepPart(part)).catch(console.warn));
  }
  return {
    build: RELEASE.build,
    rules: !(await MISSING.rules()).length,
    calculators: !(await MISSING.calculators()).length,
    edition: !(await MISSING.edition()).length,
  };
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${PREFIX}pages:`) && name !== PAGES) await caches.delete(name);
  }
  const python = await caches.open(PYTHON);
  for (const request of await python.keys()) {
    if (!RELEASE.python.map(address).includes(request.url)) {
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
  const saved = await savedWhole(page);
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
  return await savedWhole(path).catch(() => {}) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));

scope.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const path = url.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  const page = [path, `${path}/`].find((candidate) => RELEASE.pages.includes(candidate));
  if (Object.hasOwn(RELEASE.hashes, path)) event.respondWith(savedOrFresh(event.request, path));
  else if (page !== undefined) event.respondWith(freshOrSaved(event.request, page));
});

scope.addEventListener("message", (event) => {
  event.waitUntil(answer(event.data).then((value) => event.ports[0].postMessage(value)));
});
