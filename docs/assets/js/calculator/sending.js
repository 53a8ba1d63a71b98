/** Sending a calculator's answer to the campaign, and saying what came of it. */

import { ask, Refusal } from "../campaign/store.js";
import { required, ROOT } from "../site.js";

/**
 * It stands in place of the note about the party, until it is emptied.
 * @param {HTMLElement} root
 * @param {string} text
 * @param {string} [tab] where in the campaign to look
 */
export function say(root, text, tab) {
  required(root, "[data-said]").textContent = text;
  required(root, "[data-party-note] a").setAttribute(
    "href",
    `${ROOT}campaign/${tab ? `#${tab}` : ""}`,
  );
}

/**
 * @param {HTMLElement} root
 * @param {string[][]} pairs the calculator's inputs
 */
export async function send(root, pairs) {
  const button = required(root, "[data-send]");
  const field = /** @type {HTMLInputElement | null} */ (root.querySelector("[data-namer] input"));
  /** @type {import("../campaign/store.js").Reply} */
  const reply = await ask("send", {
    calculator: root.dataset.calculator,
    pairs,
    name: field?.value,
  })
    .catch((error) => {
      if (error instanceof Refusal) return { problem: error.message };
      throw error;
    });
  say(root, reply.unreadable ?? reply.problem ?? reply.note ?? "", button.dataset.send);
  if (!field || !reply.change) return;
  field.value = "";
  required(root, "[data-namer]").hidden = true;
  button.focus();
}
