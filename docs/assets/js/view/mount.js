/** Runs the players' page. It stores nothing, and reads only its address or a picked file. */

import { View } from "../calculator/view.js";
import { textOf } from "../campaign/picker.js";
import { onAddress } from "../material.js";
import { moment } from "../moment.js";
import { call, python, retry } from "../python/client.js";
import { required } from "../site.js";

/** @typedef {import("../calculator/session.js").Edit} Edit */

/**
 * What `tallgrass.browser.players` answers. `working` says that a way is still being looked for.
 * @typedef {{parts: Record<string, string>, game?: string, plan?: unknown, working?: boolean}} Page
 */

/** A larger file, which Python would refuse, is not even read. */
const LARGEST_FILE = 500_000;

/**
 * What was last open, so that Back from the trip planner finds the same map and way.
 * @type {{hash: string, text: string, plan: unknown} | undefined}
 */
let last;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal aborted when the reader leaves the page
 */
export function mountView(root, signal) {
  const view = new View(root);
  const picker = /** @type {HTMLInputElement} */ (required(root, "[type=file]"));
  const path = location.pathname;
  /** @type {import("../map/hex-map.js").HexMap | undefined} */
  let map;
  let [hash, problem, turns] = [location.hash, "", 0];
  let { text, plan } = last?.hash === hash ? last : { text: hash, plan: null };
  let queue = Promise.resolve();

  /** @param {Edit[]} edits */
  function tap(...edits) {
    const turn = ++turns;
    const latest = () => turn === turns && !signal.aborted;
    view.waiting();
    queue = queue.then(async () => {
      /** @type {Page} */
      const page = await call("players.page", {
        text,
        problem,
        plan,
        edits,
        land: map?.land ?? "",
      });
      plan = page.plan ?? null;
      last = { hash, text, plan };
      if (!map && page.parts.body.includes(" data-land=")) {
        map = new (await import("../map/hex-map.js")).HexMap((spot) => tap(["hex", "", spot]));
      }
      if (!latest()) return;
      draw(page);
      if (page.working) work(latest).catch(view.failed);
    }).catch(view.failed);
  }

  /**
   * A slice at a time, so that a tap never waits for more than one.
   * @param {() => boolean} wanted
   */
  async function work(wanted) {
    while (wanted()) if (await call("players.work", {}) && wanted()) tap();
  }

  /** @param {Page} page */
  function draw({ parts, game }) {
    root.dataset.game = game ?? "";
    view.show(parts);
    map?.show(root);
    // Only the browser knows the reader's time zone.
    for (const time of root.querySelectorAll("time")) {
      const made = new Date(Number(time.dataset.minutes) * 60_000);
      time.dateTime = made.toISOString();
      time.textContent = moment(made.getTime());
    }
  }

  /**
   * @param {string} content a link or a file
   * @param {string} [refusal] why there is none
   */
  function open(content, refusal = "") {
    queue = queue.then(() => void ([text, problem, plan] = [content, refusal, null]));
    scrollTo(0, 0);
    tap();
  }

  /** A link within the page, such as "Skip to content", must not take the data's place. */
  function followLink() {
    if (location.pathname !== path || location.hash === hash) return;
    if (document.getElementById(location.hash.slice(1))) {
      history.replaceState(history.state, "", path + hash);
    } else open(hash = location.hash);
  }

  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (!button || button.ariaDisabled === "true") return;
    if (button.dataset.edits) tap(...JSON.parse(button.dataset.edits));
    else if ("open" in button.dataset) picker.click();
    else if ("retry" in button.dataset) retry();
  });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    history.replaceState(history.state, "", path + (hash = "")); // it names an older link
    textOf(file, LARGEST_FILE).then(
      (content) => open(content || "{"),
      ({ message }) => open("", message),
    );
  });
  addEventListener("hashchange", followLink, { signal });
  onAddress(() => setTimeout(followLink), signal);
  python.addEventListener("retry", () => tap(), { signal });
  view.followProgress(signal);
  tap();
}
