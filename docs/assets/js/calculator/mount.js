/** Makes a built calculator live. */

import { copy } from "../clipboard.js";
import { python, retry } from "../python/client.js";
import { required, ROOT } from "../site.js";
import { say } from "../toast.js";
import { addressedInputs, writeAddress } from "./address.js";
import { editOf, fill, showAdded, step } from "./controls.js";
import { Session } from "./session.js";
import { View } from "./view.js";

/** The inputs of calculators inside rule pages, so that Back finds them as they were left. */
const left = /** @type {Map<string, string>} */ (new Map());

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal aborted when the reader leaves the page
 */
export function mountCalculator(root, signal) {
  const { calculator: id = "", pairs = "[]" } = root.dataset;
  const ownPage = "ownPage" in root.dataset;
  const path = location.pathname;
  const view = new View(root);
  const link = /** @type {HTMLAnchorElement} */ (required(root, "[data-address]"));
  let touched = false;
  let addressed = ownPage ? addressedInputs() : left.get(path + id) ?? "";

  const session = new Session(id, JSON.parse(pairs), {
    waiting: view.waiting,
    advised: view.advised,
    failed: view.failed,
    answered({ parts, suffix }) {
      view.show(parts);
      link.href = new URL(`tools/${id}/${suffix}`, ROOT).href;
      if (!touched || location.pathname !== path) return;
      if (ownPage) {
        writeAddress(suffix);
        addressed = addressedInputs();
      } else left.set(path + id, suffix.slice(1));
    },
  }, signal);

  /** @param {import("./session.js").Edit[]} edits */
  function change(...edits) {
    touched = true;
    root.dataset.stale ??= "";
    session.send(...edits);
  }

  /** @param {string} query */
  function load(query) {
    fill(root, query);
    root.dataset.stale = "all";
    session.send(["load", "", query]);
  }

  /** @param {HTMLElement} button */
  async function press(button) {
    const { dataset } = button;
    if (dataset.edits) {
      if (button.matches(".tg-adder") && !("started" in root.dataset)) showAdded(button);
      change(...JSON.parse(dataset.edits));
    } else if ("step" in dataset) {
      step(button);
    } else if ("retry" in dataset) {
      await retry();
    } else if ("copyLink" in dataset) {
      if ("stale" in root.dataset) await session.settled();
      if ("stale" in root.dataset) say("There is no link until the calculator runs.");
      else await copy(link.href, "Link copied");
    } else if ("useParty" in dataset) {
      const edits = import("./party.js").then(({ partyEdits }) => partyEdits(root));
      touched = true;
      root.dataset.stale ??= "";
      session.sendLater(edits);
    } else if ("saveClock" in dataset) {
      const namer = required(root, "[data-clock-namer]");
      namer.hidden = !namer.hidden;
      required(namer, "input").focus();
    }
  }

  const taps = (globalThis.earlyTaps ?? []).filter((control) => root.contains(control));
  const tapped = taps.map((control) =>
    control instanceof HTMLInputElement ? editOf(control) : control
  );

  root.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!root.querySelector("[data-clock-namer]:not([hidden])")) return;
    const [{ saveClock }] = await Promise.all([import("./party.js"), session.settled()]);
    if (root.dataset.state === "live") await saveClock(root, session.pairs).catch(view.failed);
  });
  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name) change(editOf(target));
  });
  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) press(button);
  });
  python.addEventListener("retry", () => session.send(), { signal });
  view.followProgress(signal);

  if (ownPage) {
    const follow = () => {
      const query = addressedInputs();
      if (location.pathname === path && query && query !== addressed) load(addressed = query);
    };
    const subscription = location$.subscribe(follow);
    signal.addEventListener("abort", () => subscription.unsubscribe());
  }

  if (addressed) load(addressed);
  else session.send();
  for (const tap of tapped) {
    if (tap instanceof HTMLElement) press(tap);
    else change(tap);
  }
}
