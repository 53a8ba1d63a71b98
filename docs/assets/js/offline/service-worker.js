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

/** @param {string} path */
const address = (path) => new URL(path, ROOT).href;

async function missingPython() {
  const kept = (await (await caches.open(PYTHON)).keys()).map((request) => request.url);
  // The hash stops a login page, or half a file, from being kept for good.
  return Object.entries(RELEASE.python)
    .map(([path, integrity]) => new Request(address(path), { integrity }))
    .filter((request) => !kept.includes(request.url));
}

async function keepPython() {
  await (await caches.open(PYTHON)).addAll(await missingPython());
}

async function install() {
  const requests = RELEASE.pages.map((path) => new Request(address(path), { cache: "no-cache" }));
  await (await caches.open(PAGES)).addAll(requests);
  // Whoever had calculators offline must have them in this release before it takes over.
  if ((await (await caches.open(PYTHON)).keys()).length) await keepPython();
  await scope.skipWaiting();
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

// A page sends "keep" or "check", and is told whether the calculators now work offline.
scope.addEventListener("message", (event) => {
  const kept = event.data === "keep" ? keepPython() : Promise.resolve();
  const reply = async () => event.ports[0].postMessage(!(await missingPython()).length);
  event.waitUntil(kept.then(reply, reply));
});
