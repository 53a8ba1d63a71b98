/** Makes a built calculator live. */

import { drawnFor, keepDrawn } from "../drawn.js";
import { Display as View } from "../live/display.js";
import { onAddress } from "../material.js";
import { recall, remember } from "../memory.js";
import { python, retry } from "../python/client.js";
import { required } from "../site.js";
import { table, tables } from "../table/mirror.js";
import { Address, addressedInputs } from "./address.js";
import { drawnAhead } from "./ahead.js";
import { editOf, fill, showAdded } from "./controls.js";
import { followTrip, partyEdits, saveClock, starting } from "./party.js";
import { Session } from "./session.js";
import { Sharing } from "./sharing.js";
import { step } from "./stepper.js";

/** @typedef {import("./session.js").Edit} Edit */
/** @typedef {import("./session.js").Drawing} Drawing */

/**
 * A calculator as the reader left it: what the address held, its inputs, the taps that Python
 * had not yet applied, whether it went by the reader's own rules, and whether it was the example.
 * @typedef {{addressed: string, pairs: string[][], edits: Edit[], follows: boolean, example: boolean}} Left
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
  const sharing = new Sharing(root, () => session.settled());
  let touched = false;
  const address = ownPage ? new Address(keep, signal) : undefined;
  let written = "";
  let follows = !address?.inputs;
  /** What the calculator opened on, and how often it has changed since. @type {unknown} */
  let origin;
  let changes = 0;
  /** Whether the inputs are the built example's, with nothing of the reader's or a link's. */
  let example = true;
  /** @param {string | null} campaign the stamp of one whose party fills it in */
  const unaddressed = (campaign) => ({ example: pairs, campaign });
  /** @param {unknown} source */
  const underRules = (source) => [source, table().queries[game]];
  /** @type {() => Edit} */
  const ownRules = () => ["rules", "", table().queries[game] ?? ""];

  const session = new Session(id, JSON.parse(pairs), {
    waiting: view.waiting,
    advised: view.advised,
    failed: view.failed,
    answered({ parts, suffix, sentence, follows: own }) {
      const drawing = { parts, suffix, sentence };
      follows = own;
      sharing.follow(drawing, example);
      view.show(parts);
      written = suffix;
      if (touched) address?.write(suffix);
      keep();
      const sources = [addressedInputs(sharing.link), { pairs: session.pairs }];
      keepDrawn(id, [...sources, ...changes ? [] : [origin]].map(underRules), drawing);
    },
  }, signal);

  /** Remember whatever the address does not hold. */
  function keep() {
    const edits = session.waiting();
    const ahead = touched && (!address || address.due !== undefined || edits.length);
    const left = {
      addressed: address?.inputs ?? "",
      pairs: session.pairs,
      edits,
      follows,
      example,
    };
    remember(path + id, ahead ? left : null);
  }

  /**
   * Show what was drawn before, unless Python runs by now or the reader has gone on.
   * @param {Drawing | undefined} drawing
   * @param {number} after how many changes it is for
   */
  function showDrawn(drawing, after) {
    if (!drawing || changes !== after || "started" in root.dataset) return;
    sharing.follow(drawing, example);
    view.recalled(drawing.parts);
  }

  /** @param {Edit[]} edits */
  function change(...edits) {
    touched = true;
    changes++;
    example &&= edits.every(([verb]) => verb === "open" || verb === "rules");
    view.outdated();
    session.send(...edits);
    keep();
  }

  /** @param {Edit[]} edits one tap's */
  async function tapped(...edits) {
    change(...edits);
    if (changes !== 1 || "started" in root.dataset) return;
    await source;
    const asBuilt = JSON.stringify(origin) === JSON.stringify(unaddressed(null));
    if (asBuilt && !table().queries[game]) showDrawn(drawnAhead(root, edits), 1);
  }

  /**
   * @param {string} query
   * @param {boolean} isExample
   */
  function load(query, isExample) {
    changes++;
    example = isExample;
    fill(root, query);
    view.outdated("all");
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
      await tapped(...JSON.parse(dataset.edits));
    } else if ("step" in dataset) {
      step(button);
    } else if ("retry" in dataset) {
      await retry();
    } else if ("copyLink" in dataset) {
      await sharing.copyLink();
    } else if ("sentence" in dataset) {
      await sharing.copyAnswer();
    } else if ("useParty" in dataset) {
      change();
      session.sendLater(
        partyEdits(root).then((edits) => {
          example &&= !edits.length;
          return edits;
        }),
      );
    } else if ("followTrip" in dataset) {
      await session.settled();
      if (root.dataset.state === "live") await followTrip(root, session.pairs).catch(view.failed);
    } else if ("saveClock" in dataset) {
      const namer = required(root, "[data-clock-namer]");
      namer.hidden = !namer.hidden;
      required(namer, "input").focus();
    }
  }

  const earlyTaps = (globalThis.earlyTaps ?? []).filter((control) => root.contains(control))
    .map((control) => control instanceof HTMLInputElement ? editOf(control) : control);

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
    if (target instanceof HTMLInputElement && target.name) tapped(editOf(target));
  });
  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) press(button);
  });
  python.addEventListener("retry", () => session.send(), { signal });
  tables.addEventListener("change", () => {
    changes++;
    view.outdated();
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
      load(query || `${new URLSearchParams(JSON.parse(pairs))}`, !query);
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
      load(`${new URLSearchParams(was.pairs)}`, was.example);
      change(...was.edits, ...was.follows ? [ownRules()] : []);
      return was.edits.length ? was : { pairs: was.pairs };
    }
    if (address?.inputs) {
      load(address.inputs, false);
      return address.inputs;
    }
    if (table().queries[id]) view.outdated();
    const party = starting(root);
    session.sendLater(
      party.then(async ({ stamp, edits }) => {
        example &&= stamp === null;
        const filled = await edits;
        example ||= !filled.length && !changes; // the party has nothing for this calculator
        return [ownRules(), ...filled];
      }),
      true,
    );
    return unaddressed((await party).stamp);
  }

  const source = open().then((opened) => underRules(origin = opened), () => {});
  changes = 0;
  const recalled = /** @type {Promise<Drawing | undefined>} */ (drawnFor(id, source)).then((
    drawing,
  ) => showDrawn(drawing, 0));
  for (const tap of earlyTaps) {
    if (tap instanceof HTMLElement) press(tap);
    else tapped(tap);
  }
  return recalled;
}
