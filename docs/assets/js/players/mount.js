/** Runs the players' page. It stores nothing, and reads only its address or a picked file. */

import { LivePage } from "../live/page.js";
import { filePicker, textOf } from "../live/picker.js";
import { onAddress } from "../material.js";
import { moment } from "../moment.js";
import { call } from "../python/client.js";

/** @typedef {import("../live/page.js").Edit} Edit */

/**
 * What `tallgrass.browser.players` answers.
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
export function mountPlayers(root, signal) {
  const live = new LivePage(root, signal, { way: "players", ask, draw, tap });
  const path = location.pathname;
  let [hash, problem] = [location.hash, ""];
  let { text, plan } = last?.hash === hash ? last : { text: hash, plan: null };

  /**
   * @param {Edit[]} edits
   * @returns {Promise<Page>}
   */
  async function ask(edits = []) {
    /** @type {Page} */
    const page = await call("players.page", { text, problem, plan, edits, land: live.land });
    plan = page.plan ?? null;
    last = { hash, text, plan };
    return page;
  }

  /** @param {Edit[]} edits */
  function tap(edits) {
    live.run(() => ask(edits));
  }

  /** @param {Page} page */
  function draw({ parts, game }) {
    root.dataset.game = game ?? "";
    live.display.show(parts);
    live.map?.show(root);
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
    live.settled.then(() => void ([text, problem, plan] = [content, refusal, null]));
    scrollTo(0, 0);
    live.run();
  }

  /** A link within the page, such as "Skip to content", must not take the data's place. */
  function followLink() {
    if (location.pathname !== path || location.hash === hash) return;
    if (document.getElementById(location.hash.slice(1))) {
      history.replaceState(history.state, "", path + hash);
    } else open(hash = location.hash);
  }

  const pick = filePicker(root, (file) => {
    history.replaceState(history.state, "", path + (hash = "")); // it names an older link
    textOf(file, LARGEST_FILE).then(
      (content) => open(content || "{"),
      ({ message }) => open("", message),
    );
  });
  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (!button || button.ariaDisabled === "true") return;
    if (button.dataset.edits) tap(JSON.parse(button.dataset.edits));
    else if ("open" in button.dataset) pick();
  });
  addEventListener("hashchange", followLink, { signal });
  onAddress(() => setTimeout(followLink), signal);
  live.run();
}
