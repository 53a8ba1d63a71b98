/** A calculator's "Use my party" and "Save clock". Loaded when one is first tapped. */

import { exportCampaign } from "../campaign/backup.js";
import { ask, current } from "../campaign/store.js";
import { required } from "../site.js";

/** @typedef {import("../campaign/store.js").Reply} Reply */

/**
 * @param {HTMLElement} root
 * @param {string | undefined} message
 * @param {boolean} [unsaved] offers Export, since the browser would not store a change
 */
function note(root, message, unsaved = false) {
  const element = required(root, "[data-party-note]");
  element.hidden = false;
  required(element, "span").textContent = message ?? "";
  Object.assign(required(element, "button"), { hidden: !unsaved, onclick: exportCampaign });
}

/**
 * @param {HTMLElement} root
 * @returns {Promise<import("./session.js").Edit[]>} the taps that fill the calculator in
 */
export async function partyEdits(root) {
  /** @type {Reply & {edits?: import("./session.js").Edit[], note?: string}} */
  const reply = await ask("use_party", { calculator: root.dataset.calculator });
  note(root, reply.unreadable ?? reply.problem ?? reply.note);
  return reply.edits ?? [];
}

/**
 * @param {HTMLElement} root
 * @param {string[][]} pairs the calculator's inputs
 */
export async function saveClock(root, pairs) {
  const namer = required(root, "[data-clock-namer]");
  const input = /** @type {HTMLInputElement} */ (required(namer, "input"));
  const name = input.value;
  const reply = await ask("save_clock", { calculator: root.dataset.calculator, pairs, name });
  if (!reply.change) return note(root, reply.unreadable ?? reply.problem);
  const { trouble } = await current();
  note(root, trouble ?? `Saved “${name.trim()}”.`, Boolean(trouble));
  input.value = "";
  namer.hidden = true;
  required(root, "[data-save-clock]").focus();
}
