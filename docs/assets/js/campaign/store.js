/** The campaign as this tab knows it: what is stored, and any changes that the browser refused. */

import { recall, remember } from "../memory.js";
import { call } from "../python/client.js";
import { scoped } from "../site.js";
import { mirror } from "../table/mirror.js";
import * as database from "./database.js";
import { nameIn, rulesIn } from "./glance.js";
import { namedApart } from "./lineage.js";
import { forgetPictures } from "./pictures.js";
import { apart, together } from "./places.js";
import { blank, FIRST } from "./schema.js";

/**
 * What `tallgrass.browser.campaigns` answers.
 * @typedef {object} Reply
 * @property {database.Change} [change]
 * @property {string} [problem]
 * @property {string} [unreadable]
 * @property {string[]} [aside]
 * @property {boolean} [lacking]
 * @property {string} [note]
 * @property {import("../table/mirror.js").Table} [table]
 */

/**
 * With `trouble` it is not what is stored. It is `overtaken` if it can no longer be stored in its
 * own place, and `erased` if only this tab still has it.
 * @typedef {database.Stored & {trouble?: string, overtaken?: boolean, erased?: boolean}} Current
 */

/** Python answers these without the campaign page's code. */
const FROM_ANY_PAGE = ["send", "rules"];

const REFUSED = "This browser refused to store the campaign: its storage is full or blocked.";
const OVERTAKEN = "Another tab has changed the stored campaign, and it lacks this tab's changes.";
const ADVICE = "Changes here last only until you close this tab. Export them now.";

/** Storage is in the way, and nothing has changed. The message is for the reader. */
export class Refusal extends Error {}

/** A read that failed says nothing about what is stored, so it is never taken for "nothing". */
export class Unread extends Refusal {
  /** @param {unknown} cause */
  constructor(cause) {
    super(
      Object(cause).name === "VersionError"
        ? "A newer edition of the handbook has opened your campaign. Reload this page."
        : "This browser did not let the campaign be read. Nothing has been changed.",
    );
  }
}

/** The tab keeps to its campaign, so that no tap meant for that one can land in another. */
export class Deleted extends Refusal {
  /** @param {Current} stored */
  constructor(stored) {
    super(
      `“${nameIn(stored.text)}” was deleted in another tab${stored.erased ? ", for good" : ""}.`,
    );
    this.stored = stored;
  }
}

/** Gets a message whenever another tab changes a campaign. */
export const otherTabs = new BroadcastChannel(scoped("campaign"));

/** The last that was read or written. @type {database.Stored | undefined} */
let known;
/** @typedef {{base: database.Stored, changes: database.Change[]}} Unsaved */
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

/** Carry on from an empty campaign, in memory, where the browser allows no storage at all. */
export function playUnsaved() {
  known ??= { ...blank(FIRST), revision: -1, recent: [], kept: [] };
}

/** @type {(one: database.Entries, other: database.Entries) => database.Entries} */
const longer = (one, other) => one.length < other.length ? other : one;

/**
 * @param {number} entries
 * @returns {Promise<Current>}
 */
async function read(entries) {
  const wanted = recall("campaign");
  const attempt = () => database.read(wanted, entries);
  try {
    const stored = await attempt().catch(attempt); // a connection that iOS dropped fails only once
    if (known?.text && known.id === wanted && stored.id !== wanted) {
      return { ...known, removed: true, erased: true };
    }
    if (stored.text !== null) remember("campaign", stored.id);
    // What this tab has seen of the journal is all that it has, should storage stop answering.
    const same = known && database.stampOf(known) === database.stampOf(stored);
    known = same && known ? { ...stored, recent: longer(stored.recent, known.recent) } : stored;
    return stored;
  } catch (error) {
    if (!known || (!unsaved && Object(error).name === "VersionError")) throw new Unread(error);
    return { ...known, trouble: `${REFUSED} ${ADVICE}` };
  }
}

/**
 * @param {Unsaved} held
 * @returns {database.Stored}
 */
function after({ base, changes }) {
  const added = changes.flatMap((change) => change.entries);
  const { text, label } = changes[changes.length - 1];
  return {
    ...base,
    text,
    length: base.length + added.length,
    recent: [...base.recent, ...added],
    undo: { text: null, length: 0, label, id: `unsaved ${changes.length}` },
    redo: undefined,
  };
}

/**
 * @param {number} entries how many of the journal's last to bring. With trouble there may be fewer.
 * @returns {Promise<Current>} rejected with Unread if storage has never answered this tab
 */
export async function current(entries = 0) {
  const stored = await read(entries);
  const base = unsaved?.base;
  // Another tab may rewrite the journal that these changes follow, so this one takes a copy.
  const lacking = base ? base.length - base.recent.length : 0;
  if (base && lacking) {
    const first = await database.firstEntries(base.id, lacking).catch(() => []);
    if (base.recent.length < base.length) base.recent = [...first, ...base.recent];
  }
  if (!unsaved) return stored;
  const own = after(unsaved);
  const overtaken = stored.removed || database.stampOf(stored) !== database.stampOf(own);
  return {
    ...own,
    recent: entries ? own.recent.slice(-entries) : [],
    overtaken,
    trouble: `${overtaken ? OVERTAKEN : REFUSED} ${ADVICE}`,
  };
}

/** The last question, with its answer. Nothing comes of one until it is stored. */
/** @type {{question: string, reply: Promise<any>} | undefined} */
let lastPut;

/** @type {(method: string, args: object, from: database.Stored, entries: number) => Promise<any>} */
function put(method, args, { text: whole, length, recent }, entries) {
  const { text, places, name } = apart(whole);
  const game = text === null ? document.documentElement.dataset.reader : undefined;
  const stored = { text, length, recent: entries ? recent.slice(-entries) : [], named: name, game };
  const question = JSON.stringify([method, stored, args]);
  if (lastPut?.question !== question) {
    const way = FROM_ANY_PAGE.includes(method) ? "parties" : "campaigns";
    /** @type {(more?: object) => Promise<Reply & {lacksPlaces?: true, samePlaces?: true}>} */
    const asked = (more) => call(`${way}.${method}`, { stored: { ...stored, ...more }, ...args });
    const reply = asked().then(async (first) => {
      const { samePlaces, ...reply } = first.lacksPlaces ? await asked({ places }) : first;
      if (samePlaces && reply.change) reply.change.text = together(reply.change.text, places);
      return reply;
    });
    lastPut = { question, reply };
    reply.catch(() => lastPut = undefined);
  }
  return lastPut.reply;
}

/**
 * Have Python start on what is likely to be asked, for the campaign as this tab last saw it.
 * @param {string} method
 * @param {object} args
 * @param {number} entries
 */
export function foresee(method, args, entries) {
  const whole = known && known.recent.length >= Math.min(entries, known.length);
  if (known && whole && !unsaved) put(method, args, known, entries);
}

/**
 * Ask Python about the campaign, and store any change that it makes. If another tab stores one
 * first, Python is asked again, about that newer campaign.
 *
 * Only the campaign page, which goes on saying so, holds a change that the browser refuses.
 * @template {Reply} R
 * @param {string} method
 * @param {object} args
 * @param {number} [entries] how many of the journal's last it needs
 * @returns {Promise<R & {stored: Current}>} with the campaign as it then is, or rejected with a Refusal
 */
export async function ask(method, args, entries = 0) {
  for (;;) {
    foresee(method, args, entries); // while storage is asked whether what this tab saw still holds
    const base = await current(entries);
    if (base.removed) throw new Deleted(base);
    const { text } = base;
    /** @type {R} */
    const reply = await put(method, args, base, entries);
    lastPut = undefined;
    const damaged = reply.unreadable && text !== null ? [text] : reply.aside ?? [];
    if (damaged.some((each) => !base.kept.includes(each))) {
      await database.keep(damaged).catch(console.error);
    }
    const written = reply.change && await save(base, reply.change, !FROM_ANY_PAGE.includes(method));
    if (written === false) continue;
    if (reply.table) mirror(base.id, reply.table, rulesIn(reply.change?.text ?? text), !unsaved);
    const plain = !unsaved && !damaged.length && !base.trouble;
    return { ...reply, stored: plain ? written ?? base : await current() };
  }
}

/**
 * The same, for an answer that rests on the journal. It never rests on just a part of that.
 * @template {Reply} R
 * @param {string} method
 * @param {object} args
 * @param {number} entries how many of the last are nearly always enough
 * @returns {Promise<R>} or rejected with the reason why there is none
 */
export async function askOfJournal(method, args, entries) {
  /** @type {R} */
  let reply = await ask(method, args, entries);
  if (reply.lacking && entries < Infinity) reply = await ask(method, args, Infinity);
  const problem = reply.lacking
    ? "This browser did not let the whole journal be read. Try again."
    : reply.problem ?? reply.unreadable;
  if (problem) throw new Refusal(problem);
  return reply;
}

/**
 * @param {database.Stored} stored
 * @param {database.Change} change
 * @param {boolean} hold whether to keep it in memory if it cannot be stored
 * @returns {Promise<database.Stored | false | undefined>} the campaign as it is stored, or false if
 *   the change must be worked out again
 */
async function save(stored, change, hold) {
  const due = { base: unsaved?.base ?? stored, changes: [...unsaved?.changes ?? [], change] };
  const written = await write(due);
  if (written === false && !unsaved && due.base.revision >= 0) return false;
  if (!written && !hold) throw new Refusal(written === false ? OVERTAKEN : REFUSED);
  if (!written) setUnsaved(due);
  return written || undefined;
}

/**
 * @param {Unsaved} due
 * @returns {Promise<database.Stored | false | undefined>} false if it was overtaken, and nothing if it was refused
 */
async function write(due) {
  const head = await database.write(due.base, due.changes).catch(console.error);
  if (!head) return head ?? undefined;
  const own = after(due);
  known = { ...own, ...head, text: own.text, undo: undefined };
  setUnsaved(undefined);
  changed();
  const id = database.stepTo({ revision: head.revision - 1 });
  return { ...known, undo: own.undo && { ...own.undo, id } };
}

/**
 * Store the changes that this tab holds.
 * @returns {Promise<boolean>} whether that took a new campaign, beside the one that overtook them
 */
export async function saveHeld() {
  const { text, length, recent } = await current(Infinity);
  const written = !unsaved || await write(unsaved);
  if (written) return false;
  if (written === undefined || text === null || recent.length < length) throw new Refusal(REFUSED);
  const entries = recent.filter((entry) => entry !== null);
  const copy = namedApart(text, "copy", await database.list().catch(() => []));
  await open(newId(), { text: copy, entries, label: "", endsDay: true });
  setUnsaved(undefined);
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

const newId = () => Date.now().toString(36);

/** @type {(id: string, content?: database.Arrival) => Promise<void>} */
async function open(id, content) {
  if (!await changing(() => database.choose(id, content))) {
    throw new Refusal("Another tab has just changed that campaign. Import the file again.");
  }
  remember("campaign", id);
}

/**
 * Open another campaign in this tab.
 * @param {string} [id] without one, a new campaign
 * @param {database.Arrival} [content]
 * @returns {Promise<Current>} the one that was open
 */
export async function choose(id, content) {
  if (unsaved) {
    throw new Refusal("Some changes are not stored. Save them, or export them and reload, first.");
  }
  const here = await current();
  await open(id ?? (here.text === null && !here.redo ? here.id : newId()), content);
  return here;
}

/** The id of the campaign to open in place of this one: the last played, or a new one.
 * @param {string} id */
export async function heirTo(id) {
  const others = (await database.list()).filter((head) => head.id !== id && !head.removed);
  return others.sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0))[0]?.id ?? newId();
}

/** @param {string} id */
export async function remove(id) {
  const here = await current();
  const heir = id === here.id || here.removed ? await heirTo(id) : here.id;
  if (id === here.id) await choose(heir);
  await changing(() => database.remove(id, heir));
}

/** @param {database.Head} shown */
export async function erase(shown) {
  if (!await changing(() => database.erase(shown))) {
    throw new Refusal("Another tab has changed that campaign, so it was not deleted.");
  }
  mirror(shown.id);
  await forgetPictures(shown.id);
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
async function changing(work) {
  const result = await work().catch(() => {
    throw new Refusal(`${REFUSED} Nothing has changed.`);
  });
  changed();
  return result;
}
