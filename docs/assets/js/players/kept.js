/** The table that a player keeps, where a page can read it at once. `early.js` reads it too. */

import { scoped } from "../site.js";

/**
 * @typedef {object} KeptTable
 * @property {string[]} kept the link, the one before it and the player's Trainer, for Python
 * @property {string} name
 * @property {string} game
 * @property {number} made in minutes since 1970
 * @property {string} home what Python drew of it for the home page
 * @property {string} source its rules, as the mirror has them
 * @property {string | null} build the release that worked those out
 */

/** Its id in the mirror, which no campaign can have. */
export const KEPT = "kept table";
/** The second holds its game, for as long as the handbook follows it. */
export const KEPT_KEYS = [scoped("kept"), scoped("follows")];
const [TABLE, FOLLOWS] = KEPT_KEYS;

/** The stored text that was last read, and what it says. @type {[string | null, KeptTable?]} */
let read = [null];

export function keptTable() {
  try {
    const text = localStorage.getItem(TABLE);
    if (text !== read[0]) {
      read = [text];
      const found = JSON.parse(text ?? "{}");
      const texts = [...found.kept, found.name, found.game, found.home, found.source];
      const whole = texts.length === 7 && texts.every((each) => typeof each === "string");
      if (whole && Number.isFinite(found.made)) read = [text, found];
    }
  } catch { /* Storage is blocked, or holds no table. */ }
  return read[1];
}

/** The kept table, if the handbook follows it and not the reader's own campaign. */
export function followed() {
  const kept = keptTable();
  return kept && localStorage.getItem(FOLLOWS) ? kept : undefined;
}

/**
 * Throws if the browser refuses.
 * @param {KeptTable | undefined} table
 * @param {boolean} follows
 */
export function storeKept(table, follows) {
  if (table) localStorage.setItem(TABLE, JSON.stringify(table));
  else localStorage.removeItem(TABLE);
  if (table && follows) localStorage.setItem(FOLLOWS, table.game);
  else localStorage.removeItem(FOLLOWS);
}
