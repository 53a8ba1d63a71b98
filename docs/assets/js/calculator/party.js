/** What joins a calculator to the campaign. */

import { stampOf } from "../campaign/database.js";
import { glance } from "../campaign/glance.js";
import { ask, Refusal } from "../campaign/store.js";
import { lacksDatabase } from "../first-visit.js";
import { required, ROOT } from "../site.js";
import { table } from "../table/mirror.js";
import { refreshed } from "../table/refresh.js";

/** @typedef {import("../campaign/store.js").Reply & {edits?: import("./session.js").Edit[]}} Reply */

/**
 * Ask about the campaign, and say what came of it.
 * @param {HTMLElement} root
 * @param {string} method
 * @param {object} args
 * @param {boolean} [quiet] keeps a refusal to itself
 */
async function asked(root, method, args, quiet = false) {
  /** @type {Reply} */
  const reply = await ask(method, { calculator: root.dataset.calculator, ...args }).catch(
    (error) => {
      if (error instanceof Refusal) return { problem: error.message };
      throw error;
    },
  );
  const element = required(root, "[data-party-note]");
  element.hidden = quiet && !reply.note;
  required(element, "span").textContent = reply.unreadable ?? reply.problem ?? reply.note ?? "";
  if (method === "save_clock") {
    required(element, "a").setAttribute("href", `${ROOT}campaign/#clocks`);
  }
  return reply;
}

/**
 * The taps that fill the calculator in.
 * @param {HTMLElement} root
 */
export const partyEdits = async (root) => (await asked(root, "use_party", {})).edits ?? [];

/**
 * The same for a calculator that has just opened, if a party is saved for its game, and the `stamp`
 * of the campaign that they come from.
 * @param {HTMLElement} root
 */
export async function starting(root) {
  const unused = !table().notes.length && await lacksDatabase("campaign");
  const stored = unused ? undefined : await refreshed();
  const { game, members } = glance(stored?.text ?? null);
  if (!stored || game !== root.dataset.game || !members?.length) return { stamp: null, edits: [] };
  root.dataset.stale ??= "";
  return {
    stamp: stored.trouble ? stored.text : stampOf(stored),
    edits: asked(root, "use_party", { example: true }, true).then(({ edits = [] }) => edits),
  };
}

/**
 * @param {HTMLElement} root
 * @param {string[][]} pairs the calculator's inputs
 */
export const followTrip = (root, pairs) => asked(root, "follow_trip", { pairs });

/**
 * @param {HTMLElement} root
 * @param {string[][]} pairs the calculator's inputs
 */
export async function saveClock(root, pairs) {
  const namer = required(root, "[data-clock-namer]");
  const input = /** @type {HTMLInputElement} */ (required(namer, "input"));
  if (!(await asked(root, "save_clock", { pairs, name: input.value })).change) return;
  input.value = "";
  namer.hidden = true;
  required(root, "[data-save-clock]").focus();
}
