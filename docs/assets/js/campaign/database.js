/**
 * Campaigns in IndexedDB, with what Undo and Redo need. Nothing here reads their text.
 *
 * Each write names the revision that it started from, and happens only if that is still the stored
 * one. A transaction makes that check and the write one step, even across tabs.
 */

import { joined, split } from "./pieces.js";
import { blank, FIRST, open, STORES } from "./schema.js";

const MOST_UNDOS = 500;

/** @typedef {import("./pieces.js").Pieces} Pieces */
/** @typedef {import("./schema.js").Head} Head */
/** @typedef {import("./schema.js").Step} Step */
/** @typedef {import("./schema.js").Way} Way */
/** @typedef {{text: string, entries: string[], label: string, endsDay: boolean}} Change */
/** @typedef {import("./schema.js").Lineage} Lineage */
/** What an import brings: a whole campaign, or a change to its `base`. @typedef {Change & {lineage?: Lineage, base?: Head}} Arrival */
/** A journal's entries, with null for any that the browser has lost. @typedef {(string | null)[]} Entries */
/** Its `text` is whole. @typedef {Head & Partial<Record<Way, Step>> & {recent: Entries, kept: string[]}} Stored */
/** @typedef {import("idb").IDBPObjectStore<unknown, string[], string, "readwrite">} Store */
/** @typedef {Record<"state" | "campaigns" | "pieces" | "journal" | "steps", Store>} Stores */

/** A tap reads and then writes, so a read leaves its connection open for this long. */
const SPARE_MS = 50;
/** @typedef {Awaited<ReturnType<typeof open>>} Connection */
/** @type {Connection | undefined} */
let spare;

function takeSpare() {
  const taken = spare;
  spare = undefined;
  return taken;
}

/** @param {Connection} database */
function leaveSpare(database) {
  takeSpare()?.close();
  spare = database;
  setTimeout(() => spare === database && takeSpare()?.close(), SPARE_MS);
}

/**
 * Resolves once the work is on disk. If any of it fails, none of it happens.
 * @template T
 * @param {"readonly" | "readwrite"} mode
 * @param {(stores: Stores) => Promise<T>} work
 */
async function transact(mode, work) {
  const database = mode === "readwrite" && takeSpare() || await open();
  try {
    const transaction = database.transaction(STORES, mode, { durability: "strict" });
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
    const worked = work(/** @type {Stores} */ (stores)).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, transaction.done]))[0];
  } finally {
    if (mode === "readonly") leaveSpare(database);
    else database.close();
  }
}

/**
 * The keys that start with `prefix` and end in a number from `from` up to, but not, `to`.
 * @param {string[]} prefix
 */
const span = (prefix, from = -1, to = Infinity) =>
  IDBKeyRange.bound([...prefix, Math.min(from, to - 1)], [...prefix, to], false, true);

/** All the keys of one campaign. @param {string} id */
const allOf = (id) => IDBKeyRange.bound([id], [id, []]);

/** @type {(stores: Stores, id: string) => Promise<Head>} */
const headOf = async ({ campaigns }, id) => await campaigns.get(id) ?? blank(id);

/** @type {(stores: Stores, id: string, way: Way) => ReturnType<Store["openCursor"]>} */
const top = ({ steps }, id, way) => steps.openCursor(span([id, way]), "prev");

/** @type {(stores: Stores, id: string, from: number, to?: number) => Promise<string[][]>} */
const marksAt = ({ steps }, id, from, to) => steps.getAll(span([id, "marks"], from, to));

/** Differs whenever a campaign does. @param {Head} head */
export const stampOf = ({ id, revision, playedAt }) => `${id} ${revision} ${playedAt}`;

/** The last that was read or written. @type {{stamp?: string, pieces: Pieces}} */
let latest = { pieces: new Map() };

/** @type {(stores: Stores, head: Head) => Promise<Pieces>} */
async function piecesOf(stores, head) {
  if (latest.stamp === stampOf(head)) return latest.pieces;
  const stored = await stores.pieces.getAll(allOf(head.id));
  const pieces = new Map(
    stored.filter((pair) => Array.isArray(pair) && typeof pair[1] === "string"),
  );
  latest = { stamp: stampOf(head), pieces };
  return pieces;
}

/** @type {(stores: Stores, head: Head) => Promise<Head>} */
const withText = async (stores, head) => ({
  ...head,
  text: joined(head.text, await piecesOf(stores, head)).text,
});

/** @type {(stores: Stores, id: string, from: number, to: number) => Promise<Entries>} */
async function entriesOf({ journal }, id, from, to) {
  const due = to - Math.max(from, 0);
  const found = due ? await journal.getAll(span([id], from, to)) : [];
  const texts = found.map((entry) => typeof entry === "string" ? entry : JSON.stringify(entry));
  return Array(due - found.length).fill(null).concat(texts);
}

/** Names the step that leads back to a head. @param {{revision: number}} head */
export const stepTo = ({ revision }) => `${revision}`;

/**
 * Store a campaign's next revision.
 * @param {Stores} stores
 * @param {Head} head
 * @param {{outline: string | null, pieces: Pieces, length: number, endsDay?: boolean}} next
 * @param {[Way, string]} [back] the stack and the label of a step that leads back to `head`
 * @returns {Promise<Head>}
 */
async function revise(stores, head, { outline, pieces, length, endsDay = false }, back) {
  const { id, backup, revision, depth = 0 } = head;
  const [before, last] = await Promise.all([
    piecesOf(stores, head),
    back && top(stores, id, back[0]),
  ]);
  const gone = [...before].filter(([piece]) => !pieces.has(piece));
  const added = [...pieces].filter(([piece]) => !before.has(piece));
  const revised = {
    ...head,
    text: outline,
    length,
    revision: revision + 1,
    depth: back?.[0] === "redo" ? depth - 1 : depth + 1,
    playedAt: Date.now(),
    backup: {
      ...backup,
      changedAt: backup.changedAt ?? Date.now(),
      dayEnded: backup.dayEnded || endsDay,
    },
  };
  // Made all at once, since waiting for each takes a trip to the browser's storage.
  const requests = [
    () => stores.campaigns.put(revised),
    ...gone.map(([piece]) => () => stores.pieces.delete([id, piece])),
    ...added.map((piece) => () => stores.pieces.put(piece, [id, piece[0]])),
  ];
  if (back) {
    const [way, label] = back;
    const n = last ? /** @type {[string, Way, number]} */ (last.key)[2] + 1 : 0;
    const step = { text: head.text, pieces: gone, length: head.length, label, id: stepTo(head) };
    requests.push(
      () => stores.steps.put(step, [id, way, n]),
      () => stores.steps.delete(span([id, way], -Infinity, n + 1 - MOST_UNDOS)),
    );
  }
  await Promise.all(requests.map(async (request) => await request()));
  latest = { stamp: stampOf(revised), pieces };
  return revised;
}

/**
 * @param {Stores} stores
 * @param {Head} head
 * @param {Change} change
 * @param {[Way, string]} [back]
 */
async function apply(stores, head, { text, entries, endsDay }, back) {
  const { id, length, revision, depth = 0 } = head;
  const next = split(text, await piecesOf(stores, head), revision.toString(36));
  const [revised] = await Promise.all([
    revise(stores, head, { ...next, length: length + entries.length, endsDay }, back),
    stores.journal.delete(span([id], length)),
    stores.steps.delete(span([id, "redo"])),
    stores.steps.delete(span([id, "marks"], depth + 1)),
    ...entries.map(async (entry, n) => await stores.journal.put(entry, [id, length + n])),
  ]);
  return revised;
}

/**
 * @param {string | null} wanted a campaign's id. Without one, or if it is erased, the last opened.
 * @param {number} entries how many of the journal's last to bring
 * @returns {Promise<Stored>}
 */
export const read = (wanted, entries) =>
  transact("readonly", async (stores) => {
    /** @type {Head} */
    const head = (wanted && await stores.campaigns.get(wanted)) ||
      await headOf(stores, await stores.state.get("current") ?? FIRST);
    const [whole, undo, redo, recent, kept] = await Promise.all([
      withText(stores, head),
      top(stores, head.id, "undo"),
      top(stores, head.id, "redo"),
      entriesOf(stores, head.id, head.length - entries, head.length),
      stores.state.get("kept"),
    ]);
    return { ...whole, undo: undo?.value, redo: redo?.value, recent, kept: [kept ?? []].flat() };
  });

/** @type {(id: string, count: number) => Promise<Entries>} */
export const firstEntries = (id, count) =>
  transact("readonly", (stores) => entriesOf(stores, id, 0, count));

/**
 * @param {Head} base
 * @param {Change[]} changes in order
 * @returns {Promise<Head | false>} false if the stored campaign is no longer `base`
 */
export const write = (base, changes) =>
  transact("readwrite", async (stores) => {
    let head = await headOf(stores, base.id);
    if (head.revision !== base.revision || head.removed) return false;
    for (const change of changes) head = await apply(stores, head, change, ["undo", change.label]);
    stores.steps.transaction.commit();
    return head;
  });

/**
 * Undo or Redo, but only the very step that the reader was shown.
 * @param {string} id
 * @param {Way} way
 * @param {string} stepId
 */
export const restore = (id, way, stepId) =>
  transact("readwrite", async (stores) => {
    const [head, cursor] = await Promise.all([headOf(stores, id), top(stores, id, way)]);
    /** @type {Step | undefined} */
    const step = cursor?.value;
    if (!cursor || step?.id !== stepId || head.removed) return false;
    await cursor.delete();
    const among = new Map([...await piecesOf(stores, head), ...step.pieces ?? []]);
    const next = {
      outline: step.text,
      pieces: joined(step.text, among).pieces,
      length: step.length,
    };
    await revise(stores, head, next, [way === "undo" ? "redo" : "undo", step.label]);
    return true;
  });

/** Each with its whole text. @returns {Promise<Head[]>} */
export const list = () =>
  transact("readonly", async (stores) => {
    const heads = await stores.campaigns.getAll();
    return Promise.all(heads.map((head) => withText(stores, head)));
  });

/**
 * Make a campaign the one that opens, storing it first if it is new.
 * @param {string} id
 * @param {Arrival} [content]
 * @returns {Promise<boolean>} false if the stored campaign is no longer the content's `base`
 */
export const choose = (id, content) =>
  transact("readwrite", async (stores) => {
    const head = { ...await headOf(stores, id), removed: false };
    const { base, lineage } = content ?? {};
    if (base && stampOf(base) !== stampOf(head)) return false;
    if (lineage) head.family = lineage.id;
    if (content) {
      const had = new Set((await marksAt(stores, id, -Infinity, (head.depth ?? 0) + 1)).flat());
      const { depth = 0 } = await apply(stores, head, content, base && ["undo", content.label]);
      const marks = lineage?.marks.filter((mark) => !had.has(mark));
      if (marks) await stores.steps.put(marks, [id, "marks", depth]);
    } else await stores.campaigns.put(head);
    await stores.state.put(id, "current");
    return true;
  });

/**
 * The marks of the states that led to a campaign, its own if it has one, and those that Redo leads to.
 * @param {Head} head
 */
export const marksOf = ({ id, depth = 0 }) =>
  transact("readonly", async (stores) => ({
    past: (await marksAt(stores, id, -Infinity, depth + 1)).flat(),
    own: (await marksAt(stores, id, depth, depth + 1)).flat().at(-1),
    undone: (await marksAt(stores, id, depth + 1)).map((marks) => marks.at(-1)),
  }));

/**
 * Note that a campaign goes out in a file.
 * @param {Head} sent
 * @param {Lineage} fresh an id and a mark, for whichever it lacks
 * @returns {Promise<Lineage | false>} false if the stored campaign is no longer `sent`
 */
export const markSent = (sent, fresh) =>
  transact("readwrite", async (stores) => {
    const head = await headOf(stores, sent.id);
    if (stampOf(head) !== stampOf(sent)) return false;
    const { id, family = fresh.id, depth = 0 } = head;
    if (!head.family) await stores.campaigns.put({ ...head, family });
    const key = [id, "marks", depth];
    if (!await stores.steps.count(key)) await stores.steps.put(fresh.marks, key);
    return { id: family, marks: (await marksAt(stores, id, -Infinity, depth + 1)).flat() };
  });

/**
 * Put a campaign out of sight.
 * @param {string} id
 * @param {string} heir the one that opens in its place
 */
export const remove = (id, heir) =>
  transact("readwrite", async (stores) => {
    const head = await stores.campaigns.get(id);
    if (head) await stores.campaigns.put({ ...head, removed: true });
    if (await stores.state.get("current") === id) await stores.state.put(heir, "current");
  });

/**
 * Erase a campaign, if it is still as the reader was told. It needs no room, so it can make some.
 * @param {Head} shown
 */
export const erase = (shown) =>
  transact("readwrite", async (stores) => {
    const head = await headOf(stores, shown.id);
    if (head.removed !== shown.removed || head.revision !== shown.revision) return false;
    await stores.campaigns.delete(head.id);
    for (const store of [stores.pieces, stores.journal, stores.steps]) {
      await store.delete(allOf(head.id));
    }
    return true;
  });

/**
 * Put aside, for good, texts that could not be read.
 * @param {string[]} texts
 */
export const keep = (texts) =>
  transact("readwrite", async ({ state }) => {
    await state.put([...new Set([...[await state.get("kept") ?? []].flat(), ...texts])], "kept");
  });

/** @param {Head} exported the campaign as it was when it was exported */
export const markExported = (exported) =>
  transact("readwrite", async (stores) => {
    const head = await headOf(stores, exported.id);
    const since = head.revision === exported.revision ? {} : head.backup;
    await stores.campaigns.put({ ...head, backup: { ...since, exportedAt: Date.now() } });
  });
