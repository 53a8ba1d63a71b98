/** Runs the players' page. It stores nothing for a reader who keeps no table. */

import { LivePage } from "../live/page.js";
import { filePicker, textOf } from "../live/picker.js";
import { onAddress } from "../material.js";
import { moment, showTimes } from "../moment.js";
import { call } from "../python/client.js";
import { required } from "../site.js";
import { tables } from "../table/mirror.js";
import { say } from "../toast.js";
import { follow, keepLink, pickTrainer } from "./keeping.js";
import { keptTable } from "./kept.js";

/** @typedef {import("../live/page.js").Edit} Edit */

/**
 * What `tallgrass.browser.players` answers. A link that is `newer` updates the kept table.
 * @typedef {{parts: Record<string, string>, game?: string, plan?: unknown, working?: boolean, newer?: boolean}} Page
 */

/** A larger file, which Python would refuse, is not even read. */
const LARGEST_FILE = 500_000;

/**
 * What was last open, so that Back from the trip planner finds the same map and way.
 * @type {{hash: string, text: string, plan: unknown} | undefined}
 */
let last;
/** The data in the address. It outlives the page, which Material may start afresh for a `#` link. */
let hash = "";

/** A link within the page, such as "Skip to content", must not take the data's place. */
const isWithinPage = () => document.getElementById(location.hash.slice(1));

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal aborted when the reader leaves the page
 */
export function mountPlayers(root, signal) {
  const live = new LivePage(root, signal, { way: "players", ask, draw, tap });
  const path = location.pathname;
  if (!isWithinPage()) hash = location.hash;
  let problem = "";
  let { text, plan } = last?.hash === hash ? last : { text: hash, plan: null };
  /** A link that could not be kept, which is not tried again unasked. @type {string | undefined} */
  let refused;

  /**
   * @param {Edit[]} edits
   * @returns {Promise<Page>}
   */
  async function ask(edits = []) {
    const { kept } = keptTable() ?? {};
    /** @type {Page} */
    const page = await call("players.page", { text, problem, plan, edits, land: live.land, kept });
    plan = page.plan ?? null;
    last = { hash, text, plan };
    if (!page.newer || refused === text || kept?.[0] !== keptTable()?.kept[0]) return page;
    if (await keep(true)) say("Your table is up to date");
    return ask();
  }

  /** @param {boolean} [unasked] */
  async function keep(unasked) {
    const problem = await keepLink(text, unasked);
    if (problem) {
      refused = text;
      say(problem);
    }
    return !problem;
  }

  async function keepAndFollow() {
    if (!await keep()) return;
    follow(true);
    say("Kept. The handbook now follows this table.");
    navigator.storage?.persist?.().catch(console.error);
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
    showTimes(root, moment);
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

  function followLink() {
    if (signal.aborted || location.pathname !== path || location.hash === hash) return;
    if (isWithinPage()) history.replaceState(history.state, "", path + hash);
    else open(hash = location.hash);
  }

  /** The address names another link. */
  const clearAddress = () => history.replaceState(history.state, "", path + (hash = ""));

  // A link from a chat never opens in an app on an iPhone's Home Screen.
  required(root, "[data-paste]").addEventListener("submit", (event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (required(root, "[data-paste] input"));
    if (!field.value.trim()) return field.focus();
    clearAddress();
    open(field.value, field.value.includes("#") ? "" : "That is not a players' link.");
    field.value = "";
  });
  const pick = filePicker(root, (file) => {
    clearAddress();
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
    else if ("keep" in button.dataset) live.run(keepAndFollow);
    else if (button.dataset.trainer) live.run(() => pickTrainer(button));
  });
  tables.addEventListener("change", () => live.run(), { signal });
  addEventListener("hashchange", followLink, { signal });
  onAddress(() => setTimeout(followLink), signal);
  followLink();
  live.run();
}
