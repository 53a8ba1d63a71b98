/** The campaign as this tab knows it: what is stored, and any changes that the browser refused. */

import { call } from "../python/client.js";
import { scoped } from "../site.js";
import * as database from "./database.js";

/**
 * What `tallgrass.browser_campaign` answers.
 * @typedef {object} Reply
 * @property {database.Change} [change]
 * @property {string} [problem]
 * @property {string} [unreadable]
 */

const REFUSED = "This browser refused to store the campaign: its storage is full or blocked.";
const OVERTAKEN =
  "Another tab has changed the stored campaign, so this tab's changes cannot be saved.";
const ADVICE = "Changes here last only until you close this tab. Export them now.";

/** Gets a message whenever another tab changes the campaign. */
export const otherTabs = new BroadcastChannel(scoped("campaign"));

/** @typedef {{base: string | null, changes: database.Change[], cause: string}} Unsaved */

/** @type {Unsaved | undefined} */
let unsaved;

/** @param {Event} event */
const warn = (event) => event.preventDefault();

/** @param {Unsaved | undefined} state */
function setUnsaved(state) {
  unsaved = state?.changes.length ? state : undefined;
  if (unsaved) addEventListener("beforeunload", warn);
  else removeEventListener("beforeunload", warn);
}

/** @returns {Promise<database.Stored & {trouble?: string}>} */
export async function current() {
  const stored = await database.read().catch(() => ({
    text: null,
    backup: {},
    kept: [],
    trouble: `${REFUSED} ${ADVICE}`,
  }));
  const last = unsaved?.changes.at(-1);
  if (!last) return stored;
  return {
    ...stored,
    text: last.text,
    undo: last.label,
    redo: undefined,
    trouble: `${unsaved?.cause} ${ADVICE}`,
  };
}

/**
 * Ask Python about the campaign, and store any change that it makes. If another tab stores one
 * first, Python is asked again, about that newer campaign.
 * @template {Reply} R
 * @param {string} method
 * @param {object} args
 * @param {string} [typing] names the run of keystrokes, if it is one
 * @returns {Promise<R>}
 */
export async function ask(method, args, typing) {
  for (;;) {
    const { text } = await current();
    /** @type {R} */
    const reply = await call(`campaigns.${method}`, { text, ...args });
    // If this fails, so does any write that would replace the text.
    if (reply.unreadable && text !== null) await database.keep(text).catch(console.error);
    if (!reply.change || await save(text, { ...reply.change, typing })) return reply;
  }
}

/**
 * @param {string | null} text
 * @param {database.Change} change
 * @returns {Promise<boolean>} false if the change must be worked out again
 */
async function save(text, change) {
  const base = unsaved ? unsaved.base : text;
  const changes = [...unsaved?.changes ?? [], change];
  const written = await database.write(base, changes).catch(console.error);
  if (written === false && !unsaved) return false;
  setUnsaved(
    written ? undefined : { base, changes, cause: written === false ? OVERTAKEN : REFUSED },
  );
  if (written) {
    otherTabs.postMessage("changed");
    askToKeep();
  }
  return true;
}

let asked = false;

/** A browser may clear storage that it has not been asked to keep, and some ask the reader. */
function askToKeep() {
  if (!asked) navigator.storage?.persist?.().catch(console.error);
  asked = true;
}

/**
 * @param {"undo" | "redo"} way
 * @returns {Promise<string | undefined>} the label of the change, if there was one
 */
export async function travel(way) {
  if (unsaved) {
    const label = way === "undo" ? unsaved.changes.pop()?.label : undefined;
    setUnsaved(unsaved);
    return label;
  }
  const label = await database.travel(way).catch(() => {
    throw new Error(`${REFUSED} Nothing has changed.`);
  });
  otherTabs.postMessage("changed");
  return label;
}
