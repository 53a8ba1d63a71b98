/**
 * The browser's database, and bringing an earlier release's up to date.
 *
 * | Store       | Key               | Holds |
 * | ----------- | ----------------- | ----- |
 * | `campaigns` | id                | A Head |
 * | `pieces`    | [id, piece]       | [piece, text], for each piece of the campaign's present text |
 * | `journal`   | [id, n]           | One entry's text. Those past the head's `length` wait for Redo. |
 * | `steps`     | [id, way, n]      | A Step, for Undo or Redo |
 * |             | [id, "marks", n]  | The marks that came or went in a file at the depth n, that state's own last |
 * | `state`     | "current", "kept" | The id last opened, and texts that could not be read |
 *
 * A tab that still runs an earlier version cannot open this one, and so cannot harm it.
 */

import { openDB } from "idb";
import { scoped } from "../site.js";

/** @typedef {{exportedAt?: number, changedAt?: number, dayEnded?: boolean}} Backup */

/**
 * @typedef {object} Head
 * @property {string} id
 * @property {string | null} text all but the journal, as an outline (see `pieces.js`)
 * @property {number} length of the journal
 * @property {number} revision rises with every change
 * @property {number} [depth] rises with every change too, but falls with Undo
 * @property {string} [family] the id that it has in files, and on other devices
 * @property {number} [playedAt] when the last change was made
 * @property {Backup} backup `changedAt` is the first change that no export holds
 * @property {boolean} [removed]
 */

/**
 * The campaign on the other side of a change. Its outline's other pieces are on this side too.
 * @typedef {{text: string | null, pieces?: [string, string][], length: number, label: string, id: string}} Step
 */
/** @typedef {"undo" | "redo"} Way */
/** A family, and its marks up to one copy's own (see `lineage.js`). @typedef {{id: string, marks: string[]}} Lineage */

export const FIRST = "first";
export const STORES = ["state", "campaigns", "pieces", "journal", "steps"];

/**
 * @param {string} id
 * @returns {Head}
 */
export const blank = (id) => ({ id, text: null, length: 0, revision: 0, backup: {} });

const NAME = scoped("campaign");

/** Opening would make one, for a reader who has no campaign. An old Firefox cannot tell. */
export const exists = async () =>
  (await indexedDB.databases?.())?.some(({ name }) => name === NAME) ?? true;

/** No connection is kept for long, because iOS drops one in the background. */
export const open = () =>
  openDB(NAME, 3, {
    upgrade(database, from, _, transaction) {
      // Version 2 kept each text whole, which is an outline too. Its next change splits it.
      database.createObjectStore("pieces");
      if (from === 2) return;
      if (!from) database.createObjectStore("state");
      database.createObjectStore("campaigns", { keyPath: "id" });
      database.createObjectStore("journal");
      database.createObjectStore("steps");
      if (from) fromVersion1(database, transaction).catch(() => transaction.abort());
    },
  });

/**
 * The texts move as they are, journal and all. Python migrates each when it comes to be read.
 * @param {import("idb").IDBPDatabase} database
 * @param {import("idb").IDBPTransaction<unknown, string[], "versionchange">} transaction
 */
async function fromVersion1(database, transaction) {
  const [state, campaigns, steps] = ["state", "campaigns", "steps"].map((name) =>
    transaction.objectStore(name)
  );
  const stored = await state.get("campaign") ?? null;
  const text = stored === null || typeof stored === "string" ? stored : JSON.stringify(stored);
  await campaigns.put({ ...blank(FIRST), text, backup: { ...await state.get("backup") } });
  for (const way of ["undo", "redo"]) {
    for (const [n, { text, label }] of (await transaction.objectStore(way).getAll()).entries()) {
      await steps.put({ text, length: 0, label, id: `${way} ${n}` }, [FIRST, way, n]);
    }
    database.deleteObjectStore(way);
  }
  await Promise.all([state.delete("campaign"), state.delete("backup")]);
}
