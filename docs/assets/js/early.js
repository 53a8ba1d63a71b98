/** Inlined in every page's head: what cannot wait for the modules to arrive. */
{
  const { root = "", pages = "", worker, inRule, calculates } = document.currentScript?.dataset ??
    {};

  // Python takes longest, so it starts first, and `python/client.js` takes the worker over. But on
  // two cores it would hold back the answer that a returning reader is shown from memory, and on a
  // first visit to a rule it would hold back the text, and the tap that is drawn ahead.
  const returning = navigator.serviceWorker?.controller;
  const waits = returning ? navigator.hardwareConcurrency <= 2 : inRule !== undefined;
  if (worker && !waits) {
    const early = {
      worker: new Worker(worker, { type: "module" }),
      events: /** @type {Event[]} */ ([]),
    };
    early.worker.onmessage = early.worker.onerror = (/** @type {Event} */ event) =>
      early.events.push(event);
    globalThis.earlyPython = early;
  }

  // Each question to the browser's storage waits its turn behind a page that is still loading, so
  // `first-visit.js` has its one asked now.
  try {
    if (worker) globalThis.earlyDatabases = indexedDB.databases().catch(() => undefined);
  } catch { /* Storage is blocked, or this is an old Firefox. */ }

  // A shared address asks for other inputs than the page was built with.
  document.documentElement.toggleAttribute("data-shared", /[?#].*=/.test(location.href));

  // So do a table's own rules, of which `table/mirror.js` keeps a copy, and a campaign of the same
  // game. `game.js` keeps that, and the reader's game, which lists put first.
  document.documentElement.dataset.reader = "";
  const linked = inRule !== undefined && /[?&]\w+\.[\w.]+=/.test(location.href);
  document.documentElement.toggleAttribute("data-housed", linked);
  try {
    const scope = `tallgrass:${new URL(root, location.href).pathname}`;
    const housed = linked || /"rule"/.test(localStorage[`${scope}:tables`]);
    document.documentElement.toggleAttribute("data-housed", housed);
    const follows = localStorage[`${scope}:follows`]; // a kept table's game: `players/kept.js`
    document.documentElement.toggleAttribute("data-follows-table", Boolean(follows));
    const played = Boolean(calculates) &&
      (follows ?? localStorage[`${scope}:played`]) === calculates;
    document.documentElement.toggleAttribute("data-played", played);
    document.documentElement.dataset.reader = localStorage[`${scope}:game`] ?? "";
  } catch { /* Storage is blocked, so it holds no rules and no game. */ }

  /** @param {Event} event */
  const keep = ({ type, target }) => {
    const control = /** @type {Element} */ (target).closest?.(
      "[data-state=static] :is(input, button):not([aria-disabled])",
    );
    if (!control || (type === "click") !== (control.tagName === "BUTTON")) return;
    control.closest("[data-part]")?.closest("[data-calculator]")?.setAttribute("data-stale", "");
    (globalThis.earlyTaps ??= []).push(/** @type {HTMLElement} */ (control));
  };
  addEventListener("input", keep);
  addEventListener("click", keep);

  addEventListener("tallgrass:broken", () => {
    for (const section of document.querySelectorAll("[data-section]")) {
      section.setAttribute("data-edition", "behind");
    }
    for (const calculator of document.querySelectorAll("[data-calculator]")) {
      calculator.setAttribute("data-state", "failed");
      calculator.querySelector("[data-failure]")?.removeAttribute("hidden");
      calculator.querySelector("[data-retry]")?.addEventListener("click", () => location.reload());
    }
  });

  // Material navigates in place, which keeps Python running, only to addresses in the sitemap.
  // Answer its one request for that with the addresses where this copy really stands.
  const { open } = XMLHttpRequest.prototype;
  /** @type {(this: XMLHttpRequest, method: string, url: string | URL) => void} */
  XMLHttpRequest.prototype.open = function (method, url) {
    if (`${url}`.endsWith("/sitemap.xml")) {
      XMLHttpRequest.prototype.open = open;
      const places = ["", ...pages.split(" ")].map((page) => new URL(root + page, location.href));
      const entries = places.map(({ href }) =>
        `<url><loc>${href.replaceAll("&", "&amp;")}</loc></url>`
      );
      url = URL.createObjectURL(new Blob([`<urlset>${entries.join("")}</urlset>`]));
    }
    open.call(this, method, url, true);
  };
}
