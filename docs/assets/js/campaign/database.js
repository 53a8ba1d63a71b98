/**
 * The campaign's text in IndexedDB, with what Undo and Redo need. Nothing here reads the text.
 *
 * Each write names the text that it started from, and happens only if that is still the stored
 * one. A transaction makes that check and the write one step, even across tabs.
 */

import { scoped } from "../site.js";

const MOST_UNDOS = 500;

/** Changes with the same `typing` are one run of keystrokes, and are undone together. */
/** @typedef {{text: string, label: string, endsDay: boolean, typing?: string}} Change */
/** @typedef {{text: string | null, label: string, typing?: string}} Step */
/** @typedef {{exportedAt?: number, changedAt?: number, dayEnded?: boolean}} Backup */

/**
 * @typedef {object} Stored
 * @property {string | null} text
 * @property {string} [undo] what Undo would take back
 * @property {string} [redo]
 * @property {Backup} backup `changedAt` is the first change that no export holds
 * @property {string[]} kept texts that could not be read
 */

/** @typedef {Record<"state" | "undo" | "redo", IDBObjectStore>} Stores */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Resolves once the work is on disk. If any of it fails, none of it happens.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 */
async function transact(mode, work) {
  const opening = indexedDB.open(scoped("campaign"), 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("state");
    for (const name of ["undo", "redo"]) {
      opening.result.createObjectStore(name, { autoIncrement: true });
    }
  };
  const database = await result(opening);
  try {
    const transaction = database.transaction(["state", "undo", "redo"], mode, {
      durability: "strict",
    });
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [state, undo, redo] = ["state", "undo", "redo"].map((name) =>
      transaction.objectStore(name)
    );
    const worked = work({ state, undo, redo }).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, finished]))[0];
  } finally {
    database.close();
  }
}

/** @param {IDBObjectStore} stack */
const top = (stack) => result(stack.openCursor(null, "prev"));

/**
 * @param {IDBObjectStore} state
 * @returns {Promise<string | null>}
 */
async function storedText(state) {
  const value = await result(state.get("campaign")) ?? null;
  return value === null || typeof value === "string" ? value : JSON.stringify(value);
}

/**
 * @param {IDBObjectStore} state
 * @returns {Promise<Backup>}
 */
const storedBackup = async (state) => ({ ...await result(state.get("backup")) });

/**
 * @param {IDBObjectStore} state
 * @returns {Promise<string[]>}
 */
const storedKept = async (state) => [await result(state.get("kept")) ?? []].flat();

/**
 * @param {IDBObjectStore} state
 * @param {string | null} text
 * @param {boolean} endsDay
 */
async function replaceText(state, text, endsDay) {
  const backup = await storedBackup(state);
  backup.changedAt ??= Date.now();
  backup.dayEnded ||= endsDay;
  state.put(backup, "backup");
  state.put(text, "campaign");
}

/** @returns {Promise<Stored>} */
export const read = () =>
  transact("readonly", async ({ state, undo, redo }) => ({
    text: await storedText(state),
    undo: (await top(undo))?.value?.label,
    redo: (await top(redo))?.value?.label,
    backup: await storedBackup(state),
    kept: await storedKept(state),
  }));

/**
 * @param {string | null} base
 * @param {Change[]} changes in order
 * @returns {Promise<boolean>} false if the stored text is no longer `base`
 */
export const write = (base, changes) =>
  transact("readwrite", async ({ state, undo, redo }) => {
    if (await storedText(state) !== base) return false;
    let before = base;
    for (const { text, label, typing, endsDay } of changes) {
      const last = await top(undo);
      if (!typing || last?.value?.typing !== typing) undo.add({ text: before, label, typing });
      else if (last.value.text === text) last.delete(); // typed back to where it began
      await replaceText(state, before = text, endsDay);
    }
    redo.clear();
    for (const key of (await result(undo.getAllKeys())).slice(0, -MOST_UNDOS)) undo.delete(key);
    return true;
  });

/**
 * @param {"undo" | "redo"} way
 * @returns {Promise<string | undefined>} the label of the change, if there was one
 */
export const travel = (way) =>
  transact("readwrite", async (stores) => {
    const cursor = await top(stores[way]);
    /** @type {Step | undefined} */
    const step = cursor?.value;
    if (!cursor || step?.text === undefined) return;
    const back = stores[way === "undo" ? "redo" : "undo"];
    back.add({ text: await storedText(stores.state), label: step.label });
    cursor.delete();
    await replaceText(stores.state, step.text, false);
    return step.label;
  });

/**
 * Put aside, for good, a text that could not be read.
 * @param {string} text
 */
export const keep = (text) =>
  transact("readwrite", async ({ state }) => {
    state.put([...new Set([...await storedKept(state), text])], "kept");
  });

/** @param {string} text what was exported */
export const markExported = (text) =>
  transact("readwrite", async ({ state }) => {
    const since = await storedText(state) === text ? {} : await storedBackup(state);
    state.put({ ...since, exportedAt: Date.now() }, "backup");
  });
