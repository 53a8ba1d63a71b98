/** Makes a built calculator live. */

import { drawnFor, keepDrawn } from "../drawn.js";
import { plays } from "../game.js";
import { Display } from "../live/display.js";
import { onAddress } from "../material.js";
import { recall, remember } from "../memory.js";
import { python, retry } from "../python/client.js";
import { required } from "../site.js";
import { table, tables } from "../table/mirror.js";
import { Address, addressedInputs, noteAddress, notedState } from "./address.js";
import { drawnAhead } from "./ahead.js";
import { editOf, fill, showAdded } from "./controls.js";
import { partyOf } from "./party.js";
import { say, send } from "./sending.js";
import { AS_BUILT, Session } from "./session.js";
import { Sharing } from "./sharing.js";
import { step } from "./stepper.js";

/** @typedef {import("./session.js").Edit} Edit */
/** @typedef {import("./session.js").Drawing} Drawing */
/** @typedef {import("./session.js").State} State */

/**
 * A calculator as the reader left it: what the address held, the inputs as a query, what they were
 * made of, and the taps that Python had not yet applied.
 * @typedef {{addressed: string, shown: string, state: State, edits: Edit[]}} Left
 */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal aborted when the reader leaves the page
 */
export function mountCalculator(root, signal) {
  const { calculator: id = "", game = "", pairs = "[]" } = root.dataset;
  const ownPage = "ownPage" in root.dataset;
  const path = location.pathname;
  const place = `left:${path}${id}`;
  const example = `${new URLSearchParams(JSON.parse(pairs))}`;
  const display = new Display(root);
  const sharing = new Sharing(root, () => session.settled());
  const party = partyOf(signal);
  const address = ownPage ? new Address(keep, signal) : undefined;
  let touched = false;
  let shown = address?.inputs || example;
  /** What the calculator opened on, and how often it has changed since. @type {State | string} */
  let origin = AS_BUILT;
  let changes = 0;
  let resumesTaps = false;

  /** @param {State} state */
  function stampUnder(state) {
    const campaign = party.seenFrom(game);
    return state.party === "asked" || (state.party === "playing" && campaign?.playing)
      ? campaign?.stamp
      : undefined;
  }

  /** All that a drawing comes from. @param {State | string} from or a link's inputs */
  const sourceOf = (from) => [
    typeof from === "string" ? from : [from.layers || example, stampUnder(from)],
    table().queries[game],
  ];

  const session = new Session(id, JSON.parse(pairs), party, {
    waiting: display.waiting,
    advised: display.advised,
    failed: display.failed,
    answered({ parts, suffix, sentence, example: isExample }) {
      const { state } = session;
      const drawing = { parts, suffix, sentence, example: isExample };
      sharing.follow(drawing);
      display.show(parts);
      shown = addressedInputs(sharing.link);
      address?.write(isExample && !table().queries[id] ? "" : suffix, state);
      keep();
      const asLink = !isExample && !parts.party;
      const asOpened = !changes && !resumesTaps &&
        (typeof origin !== "string" || state.party === "no");
      const sources = [state, ...asLink ? [shown] : [], ...asOpened ? [origin] : []];
      keepDrawn(id, sources.map(sourceOf), drawing);
    },
  }, signal);

  /** Remember whatever the address does not hold. */
  function keep() {
    const edits = session.waiting();
    const ahead = touched && (!address || address.due || edits.length);
    const left = { addressed: address?.inputs ?? "", shown, state: session.state, edits };
    remember(place, ahead ? left : null);
  }

  /**
   * Show what was drawn before, unless Python runs by now or the reader has gone on.
   * @param {Drawing | undefined} drawing
   * @param {number} after how many changes it is for
   */
  function showDrawn(drawing, after) {
    if (!drawing || changes !== after || "started" in root.dataset) return;
    sharing.follow(drawing);
    display.recalled(drawing.parts);
  }

  /** @param {Edit[]} edits */
  function change(...edits) {
    touched = true;
    changes++;
    display.outdated();
    session.send(...edits);
    keep();
  }

  /** What lies beneath the reader's inputs has changed. */
  function redo() {
    changes++;
    display.outdated();
    session.send();
  }

  /** @param {Edit[]} edits one tap's */
  async function tapped(...edits) {
    change(...edits);
    if (changes !== 1 || "started" in root.dataset) return;
    await source;
    const asBuilt = origin === AS_BUILT && !stampUnder(origin);
    if (asBuilt && !table().queries[game]) showDrawn(drawnAhead(root, edits), 1);
  }

  /**
   * @param {string} query the inputs, for the controls to show meanwhile
   * @param {Edit[]} edits
   */
  function load(query, ...edits) {
    changes++;
    fill(root, shown = query);
    display.outdated("all");
    session.send(...edits);
  }

  /** @returns {Edit} what brings the address's inputs */
  function addressed() {
    const state = address?.inputs ? notedState() : AS_BUILT;
    return state ? ["resume", "", state.layers] : ["load", "", address?.inputs ?? ""];
  }

  let sending = false;
  async function sendToCampaign() {
    if (sending) return;
    sending = true;
    try {
      await session.settled();
      if (root.dataset.state === "live") await send(root, session.pairs);
    } catch (error) {
      display.failed(/** @type {Error} */ (error));
    } finally {
      sending = false;
    }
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
      const read = party.reread();
      change(["party", "", ""]);
      await read;
      say(root, party.problem);
    } else if ("send" in dataset) {
      const namer = root.querySelector("[data-namer]");
      if (!namer) return await sendToCampaign();
      namer.toggleAttribute("hidden");
      required(namer, "input").focus();
    }
  }

  const earlyTaps = (globalThis.earlyTaps ?? []).filter((control) => root.contains(control))
    .map((control) => control instanceof HTMLInputElement ? editOf(control) : control);

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const elsewhere = document.activeElement?.matches("input[name]"); // Enter in another field
    if (!elsewhere && root.querySelector("[data-namer]:not([hidden])")) sendToCampaign();
  });
  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name) tapped(editOf(target));
  });
  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) press(button);
  });
  python.addEventListener("retry", () => session.send(), { signal });
  tables.addEventListener("change", redo, { signal });
  party.addEventListener("change", () => session.state.party === "no" || redo(), { signal });
  sharing.link.addEventListener("click", () => {
    if (stampUnder(session.state)) noteAddress(sharing.link, session.state);
  });
  display.followProgress(signal);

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
      if (!query && location.hash) return address.restore(session.state);
      address.follow();
      load(query || example, addressed());
    };
    onAddress(follow, signal);
  }

  /** @returns {Promise<unknown>} all that the first answer comes from */
  async function open() {
    /** @type {Left | null} */
    const found = recall(place);
    const left = found?.addressed === (address?.inputs ?? "") ? found : null;
    const state = left?.state ?? (address?.inputs ? notedState() : AS_BUILT);
    origin = state ?? shown;
    session.state = state ?? { layers: "", party: "no" };
    if (state === AS_BUILT) {
      if (table().queries[id] || plays(game)) display.outdated();
      session.send();
    } else {
      if (left) required(root, ".tg-rest").toggleAttribute("open", true);
      load(left?.shown ?? shown, ...state ? left?.edits ?? [] : [addressed()]);
      [touched, resumesTaps] = [Boolean(left), Boolean(left?.edits.length)];
    }
    if (session.state.party !== "no") await party.ready;
    if (state === AS_BUILT && !changes && !("started" in root.dataset)) {
      root.toggleAttribute("data-stale", Boolean(table().queries[id] || stampUnder(state)));
    }
    return resumesTaps ? left : sourceOf(origin);
  }

  const source = open().catch(() => {});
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
