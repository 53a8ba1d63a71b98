/** A table's rules as `house-rules.toml`. */

import { save } from "./files.js";
import { ask } from "./store.js";

/** @param {boolean} players whether it is to be without the GM's notes */
export async function downloadRules(players) {
  /** @type {import("./store.js").Reply & {text?: string}} */
  const { text, problem, unreadable } = await ask("rules_file", { players });
  if (!text) throw new Error(problem ?? unreadable);
  await save(text, "house-rules.toml", "application/toml");
}

/**
 * The taps that show what a file or a link would change.
 * @param {string} text
 * @returns {import("./taps.js").Edit[]}
 */
export const adopting = (text) => [["open", "rules", "adopt"], ["set", "adopt.text", text]];
