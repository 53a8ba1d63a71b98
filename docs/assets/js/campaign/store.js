/** The campaign as this tab knows it: what is stored, and any changes that the browser refused. */

import { recall, remember } from "../memory.js";
import { call } from "../python/client.js";
import { scoped } from "../site.js";
import { mirror } from "../table/mirror.js";
import * as database from "./database.js";
import { rulesIn } from "./glance.js";
import { blank, FIRST } from "./schema.js";

/**
 * What `tallgrass.browser.campaigns` answers.
 * @typedef {object} Reply
 * @property {database.Change} [change]
 * @property {string} [problem]
 * @property {string} [unreadable]
 * @property {string} [note]
 * @property {import("../table/mirror.js").Table} [table]
 */

/** @typedef {database.Stored & {trouble?: string}} Current */

/** Python answers these without the campaign page's code. */
const FROM_ANY_PAGE = ["use_party", "save_clock", "follow_trip", "rules"];

const REFUSED = "This browser refused to store the campaign: its storage is full or blocked.";
const OVERTAKEN =
  "Another tab has changed the stored campaign, so this tab's changes cannot be saved.";
const ADVICE = "Changes here last only until you close this tab. Export them now.";

/** A read that failed says nothing about what is stored, so it is never taken for "nothing". */
export class Unread extends Error {
  constructor() {
    super("This browser did not let the campaign be read. Nothing has been changed.");
  }
}

/** Gets a message whenever another tab changes a campaign. */
export const otherTabs = new BroadcastChannel(scoped("campaign"));

/** The last that was read. @type {database.Stored | undefined} */
let known;
/** @typedef {{base: database.Stored, changes: database.Change[], cause: string}} Unsaved */
/** @type {Unsaved | undefined} */
let unsaved;

/** The text of this tab's campaign, if another tab has deleted it. @type {string | null} */
let deleted = null;

/** Gives that text once, so that the reader is told once. */
export function newlyDeleted() {
  const text = deleted;
  deleted = null;
  return text;
}

/** @param {Event} event */
const warn = (event) => event.preventDefault();

/** @param {Unsaved | undefined} state */
function setUnsaved(state) {
  unsaved = state?.changes.length ? state : undefined;
  if (unsaved) addEventListener("beforeunload", warn);
  else removeEventListener("beforeunload", warn);
}

/** Carry on from an empty campaign, in memory, where the browser allows no storage at all. */
export function playUnsaved() {
  known ??= { ...blank(FIRST), revision: -1, recent: [], kept: [] };
}

/**
 * @param {number} entries how many of the journal's last to bring
 * @returns {Promise<Current>} rejected with Unread if storage has never answered this tab
 */
export async function current(entries = 0) {
  const [wanted, before] = [recall("campaign"), known];
  const read = () => database.read(wanted, entries);
  /** @type {Current} */
  let stored;
  try {
    stored = known = await read().catch(read); // a connection that iOS dropped fails only once
    if (before && before.id === wanted && stored.id !== wanted) deleted = before.text;
    if (stored.text !== null) remember("campaign", stored.id);
  } catch {
    if (!known) throw new Unread();
    stored = { ...known, trouble: `${REFUSED} ${ADVICE}` };
  }
  const last = unsaved?.changes.at(-1);
  if (!unsaved || !last) return stored;
  const base = stored.revision === unsaved.base.revision ? stored : unsaved.base;
  const added = unsaved.changes.flatMap((change) => change.entries);
  return {
    ...base,
    text: last.text,
    length: base.length + added.length,
    recent: [...base.recent, ...added],
    undo: { text: null, length: 0, label: last.label, id: `unsaved ${unsaved.changes.length}` },
    redo: undefined,
    trouble: `${unsaved.cause} ${ADVICE}`,
  };
}

/**
 * Ask Python about the campaign, and store any change that it makes. If another tab stores one
 * first, Python is asked again, about that newer campaign.
 * @template {Reply} R
 * @param {string} method
 * @param {object} args
 * @param {number} [entries] how many of the journal's last it needs
 * @returns {Promise<R>}
 */
export async function ask(method, args, entries = 0) {
  const way = FROM_ANY_PAGE.includes(method) ? "parties" : "campaigns";
  for (;;) {
    const base = await current(entries);
    const { text, length, recent } = base;
    /** @type {R} */
    const reply = await call(`${way}.${method}`, { stored: { text, length, recent }, ...args });
    if (reply.unreadable && text !== null) await database.keep(text).catch(console.error);
    if (reply.change && !await save(base, reply.change)) continue;
    if (reply.table) mirror(base.id, reply.table, rulesIn(reply.change?.text ?? text));
    return reply;
  }
}

/**
 * @param {database.Stored} stored
 * @param {database.Change} change
 * @returns {Promise<boolean>} false if the change must be worked out again
 */
async function save(stored, change) {
  const base = unsaved?.base ?? stored;
  const changes = [...unsaved?.changes ?? [], change];
  const written = await database.write(base, changes).catch(console.error);
  if (written === false && !unsaved && base.revision >= 0) return false;
  setUnsaved(
    written ? undefined : { base, changes, cause: written === false ? OVERTAKEN : REFUSED },
  );
  if (written) changed();
  return true;
}

let asked = false;

function changed() {
  otherTabs.postMessage("changed");
  // A browser may clear storage that it has not been asked to keep, and some ask the reader.
  if (!asked) navigator.storage?.persist?.().catch(console.error);
  asked = true;
}

/**
 * @param {import("./schema.js").Way} way
 * @param {string} stepId the step that the button named
 * @returns {Promise<boolean>} false if that is no longer the step to take
 */
export async function undo(way, stepId) {
  const stored = await current();
  if (stored[way]?.id !== stepId) return false;
  if (unsaved) {
    setUnsaved({ ...unsaved, changes: unsaved.changes.slice(0, -1) });
    return true;
  }
  return await changing(() => database.restore(stored.id, way, stepId));
}

/**
 * Open another campaign in this tab.
 * @param {string} [id] without one, a new campaign
 * @param {database.Change} [content] what an import brings
 * @returns {Promise<Current>} the one that was open
 */
export async function choose(id, content) {
  if (unsaved) throw new Error("This campaign has changes that are not stored. Export it first.");
  const here = await current();
  const chosen = id ?? (here.text === null && !here.redo ? here.id : Date.now().toString(36));
  await changing(() => database.choose(chosen, content));
  remember("campaign", chosen);
  return here;
}

/**
 * @param {string} id
 * @param {boolean} forGood
 */
export async function remove(id, forGood) {
  if (id === (await current()).id) {
    const other = (await database.list()).find((head) => head.id !== id && !head.removed);
    await choose(other?.id ?? Date.now().toString(36));
  }
  await changing(() => database.remove(id, forGood));
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
async function changing(work) {
  const result = await work().catch(() => {
    throw new Error(`${REFUSED} Nothing has changed.`);
  });
  changed();
  return result;
}
