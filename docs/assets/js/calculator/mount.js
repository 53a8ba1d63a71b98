/** Makes a built calculator live. */

import { copy } from "../clipboard.js";
import { drawnFor, keepDrawn } from "../drawn.js";
import { onAddress } from "../material.js";
import { recall, remember } from "../memory.js";
import { python, retry } from "../python/client.js";
import { required, ROOT } from "../site.js";
import { table, tables } from "../table/mirror.js";
import { say } from "../toast.js";
import { Address, addressedInputs } from "./address.js";
import { editOf, fill, showAdded } from "./controls.js";
import { followTrip, partyEdits, saveClock, starting } from "./party.js";
import { Session } from "./session.js";
import { step } from "./stepper.js";
import { View } from "./view.js";

/** @typedef {import("./session.js").Edit} Edit */

/**
 * A calculator as the reader left it: what the address held, its inputs, the taps that Python
 * had not yet applied, and whether it went by the reader's own rules.
 * @typedef {{addressed: string, pairs: string[][], edits: Edit[], follows: boolean}} Left
 */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal aborted when the reader leaves the page
 */
export function mountCalculator(root, signal) {
  const { calculator: id = "", game = "", pairs = "[]" } = root.dataset;
  const ownPage = "ownPage" in root.dataset;
  const path = location.pathname;
  const view = new View(root);
  const link = /** @type {HTMLAnchorElement} */ (required(root, "[data-address]"));
  let touched = false;
  const address = ownPage ? new Address(keep, signal) : undefined;
  let written = "";
  let follows = !address?.inputs;
  /** What the calculator opened on, and how often it has changed since. @type {unknown} */
  let origin;
  let changes = 0;
  /** @param {unknown} source */
  const underRules = (source) => [source, table().queries[game]];
  /** @type {() => Edit} */
  const ownRules = () => ["rules", "", table().queries[game] ?? ""];

  const session = new Session(id, JSON.parse(pairs), {
    waiting: view.waiting,
    advised: view.advised,
    failed: view.failed,
    answered({ parts, suffix, follows: own }) {
      follows = own;
      view.show(parts);
      link.href = new URL(`tools/${id}/${suffix}`, ROOT).href;
      written = suffix;
      if (touched) address?.write(suffix);
      keep();
      const sources = [addressedInputs(link), { pairs: session.pairs }, ...changes ? [] : [origin]];
      keepDrawn(id, sources.map(underRules), parts);
    },
  }, signal);

  /** Remember whatever the address does not hold. */
  function keep() {
    const edits = session.waiting();
    const ahead = touched && (!address || address.due !== undefined || edits.length);
    remember(
      path + id,
      ahead ? { addressed: address?.inputs ?? "", pairs: session.pairs, edits, follows } : null,
    );
  }

  /** @param {Edit[]} edits */
  function change(...edits) {
    touched = true;
    changes++;
    root.dataset.stale ??= "";
    session.send(...edits);
    keep();
  }

  /** @param {string} query */
  function load(query) {
    changes++;
    fill(root, query);
    root.dataset.stale = "all";
    session.send(["load", "", query]);
  }

  /** @param {HTMLElement} button */
  async function press(button) {
    const { dataset } = button;
    if (button.ariaDisabled === "true") return;
    if (dataset.edits) {
      if (button.matches(".tg-adder") && !("started" in root.dataset)) showAdded(button);
      // So that Back undoes the two taps that throw many inputs away.
      if (button.closest(".tg-calc__tools, .tg-rows__clear")) address?.addStep();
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
      change();
      session.sendLater(partyEdits(root));
    } else if ("followTrip" in dataset) {
      await session.settled();
      if (root.dataset.state === "live") await followTrip(root, session.pairs).catch(view.failed);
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

  let saving = false;
  root.addEventListener("submit", async (event) => {
    event.preventDefault();
    const elsewhere = document.activeElement?.matches("input[name]"); // Enter in another field
    if (saving || elsewhere || !root.querySelector("[data-clock-namer]:not([hidden])")) return;
    saving = true;
    try {
      await session.settled();
      if (root.dataset.state === "live") await saveClock(root, session.pairs);
    } catch (error) {
      view.failed(/** @type {Error} */ (error));
    } finally {
      saving = false;
    }
  });
  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name) change(editOf(target));
  });
  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) press(button);
  });
  python.addEventListener("retry", () => session.send(), { signal });
  tables.addEventListener("change", () => {
    changes++;
    root.dataset.stale ??= "";
    session.send(...follows ? [ownRules()] : []);
  }, { signal });
  view.followProgress(signal);

  root.addEventListener("keydown", ({ key, target }) => {
    const line = key === "Enter" && target instanceof HTMLInputElement &&
      target.closest(".tg-check");
    if (line) line.nextElementSibling?.querySelector("input")?.focus();
  });

  if (address) {
    const follow = () => {
      const query = addressedInputs();
      if (location.pathname !== path || query === address.inputs) return;
      // A link to a place in this page, such as Skip to content, must not take the inputs away.
      if (!query && location.hash) return address.write(written);
      [address.inputs, address.due] = [query, undefined];
      load(query || `${new URLSearchParams(JSON.parse(pairs))}`);
      if (!query) session.send(ownRules());
    };
    onAddress(follow, signal);
  }

  /** @returns {Promise<unknown>} all that the first answer comes from, but for the table's rules */
  async function open() {
    /** @type {Left | null} */
    const was = recall(path + id);
    if (was && was.addressed === (address?.inputs ?? "")) {
      required(root, ".tg-rest").toggleAttribute("open", true);
      load(`${new URLSearchParams(was.pairs)}`);
      change(...was.edits, ...was.follows ? [ownRules()] : []);
      return was.edits.length ? was : { pairs: was.pairs };
    }
    if (address?.inputs) {
      load(address.inputs);
      return address.inputs;
    }
    if (table().queries[id]) root.dataset.stale = "";
    const party = starting(root);
    session.sendLater(
      party.then(async ({ edits }) => {
        const filled = await edits;
        return [ownRules(), ...filled];
      }),
      true,
    );
    return { example: pairs, campaign: (await party).stamp };
  }

  const source = open().then((opened) => underRules(origin = opened), () => {});
  changes = 0;
  const recalled = drawnFor(id, source).then((parts) => {
    if (parts && !changes && !("started" in root.dataset)) view.recalled(parts);
  });
  for (const tap of tapped) {
    if (tap instanceof HTMLElement) press(tap);
    else change(tap);
  }
  return recalled;
}
