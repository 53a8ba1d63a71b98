/**
 * What a table's rules change on the pages, as Python last worked it out. It is only a copy of what
 * a campaign or a kept table holds, put where a page can read it at once. `early.js` reads it too.
 */

import { checksum } from "../checksum.js";
import { linkedRules } from "../edition/linked.js";
import { recall } from "../memory.js";
import { followed, KEPT, KEPT_KEYS } from "../players/kept.js";
import { BUILD, scoped } from "../site.js";

/**
 * @typedef {object} Table
 * @property {{rule: string, text: string}[]} notes each house rule, in a sentence
 * @property {string} [edition] the rules that the pages follow, as a query
 * @property {Record<string, string>} switches what each changed switch is set to
 * @property {Record<string, string>} queries by game or calculator, the rules that bear on it
 * @property {string | null} [build]
 * @property {string} [source] the stored rules that it was worked out from
 */

/** @typedef {{last?: string, tables?: Record<string, Table | undefined>}} Mirror */

const KEY = scoped("tables");
/** @type {Table} */
const BY_THE_BOOK = { notes: [], switches: {}, queries: {}, source: "[]" };

/** Gets a `change` event when this tab or another changes the rules, or whose they are. */
export const tables = new EventTarget();

/** What is not in storage, for a browser that refuses it. @type {Mirror | undefined} */
let held;
/** The stored text that was last read, and what it says. @type {[string | null, Mirror]} */
let read = [null, {}];

/** One that is damaged in any way counts as none, and `refresh.js` has it made again. */
function stored() {
  try {
    const text = localStorage.getItem(KEY);
    if (text !== read[0]) {
      read = [text, {}];
      const { sum, ...mirror } = JSON.parse(text ?? "{}");
      if (sum === checksum(JSON.stringify(mirror))) read = [text, mirror];
    }
  } catch { /* Storage is blocked, or holds no JSON. */ }
  return read[1];
}

/** The rules of this tab's campaign, or else of the one last used. */
export const ownTable = () => tableOf(recall("campaign") ?? (held ?? stored()).last ?? "");

/** @param {string} id a campaign's, or `KEPT` */
export const tableOf = (id) => (held ?? stored()).tables?.[id] ?? BY_THE_BOOK;

/** The rules that the reader follows. A campaign's own page always plays by that campaign's. */
export const readersTable = () =>
  followed() && !document.querySelector("[data-campaign]") ? tableOf(KEPT) : ownTable();

/** A link's rules, unless the reader has them all, as when it comes from their own table. */
export function strangeRules() {
  const linked = linkedRules();
  if (!linked) return "";
  const own = new URLSearchParams(readersTable().edition);
  return [...new URLSearchParams(linked)].every(([key, text]) => own.get(key) === text)
    ? ""
    : linked;
}

/** The rules that this page follows. @returns {Table} */
export function table() {
  const linked = strangeRules();
  if (!linked) return readersTable();
  // Only Python knows which of them bear on which calculator.
  return { ...BY_THE_BOOK, queries: new Proxy({}, { get: () => linked }) };
}

/** @param {string} scope a rule's id, or a game's */
export const notesOn = (scope) =>
  table().notes.filter(({ rule }) => `${rule}/`.startsWith(`${scope}/`));

/**
 * @param {string} id a campaign's, or `KEPT`
 * @param {Table} [worked] without it, the campaign is forgotten
 * @param {string} [source]
 * @param {boolean} [saved] whether the campaign is stored with these rules
 */
export function mirror(id, worked, source, saved = true) {
  const [before, shown] = [stored(), JSON.stringify(readersTable())];
  const own = worked && source !== BY_THE_BOOK.source
    ? { ...worked, source, build: BUILD }
    : undefined;
  const last = worked && id !== KEPT ? id : before.last;
  held = { last, tables: { ...before.tables, [id]: own } };
  const json = JSON.stringify(held);
  try {
    const idle = json === JSON.stringify(before) || (read[0] === null && !own);
    if (saved && !idle) localStorage.setItem(KEY, JSON.stringify({ ...held, sum: checksum(json) }));
    if (saved) held = undefined;
  } catch (error) {
    console.warn(error);
  }
  if (JSON.stringify(readersTable()) !== shown) tables.dispatchEvent(new Event("change"));
}

addEventListener("storage", ({ key }) => {
  if ([KEY, ...KEPT_KEYS].includes(key ?? KEY)) tables.dispatchEvent(new Event("change"));
});
