/**
 * Which campaign a file is a copy of, and which of the two came from the other. No clock is asked.
 *
 * Each state of a campaign that goes out in a file gets a random mark. A file lists the marks of
 * the states that led to it, then its own. One copy replaces another only if it has that one's mark.
 */

import { checksum } from "../checksum.js";
import { firstEntries, list, markSent, marksOf } from "./database.js";
import { glance, nameIn } from "./glance.js";

/** @typedef {import("./database.js").Arrival} Arrival */
/** @typedef {import("./schema.js").Head} Head */
/** @typedef {import("./schema.js").Lineage} Lineage */
/** Of a file, to a campaign here. @typedef {"same" | "earlier" | "later" | "parted"} Relation */

/** A copy from longer ago than this many files is kept beside the other. */
const MOST_MARKS = 1000;
const LONGEST_NAME = 40;

const random = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The same, however the JSON was laid out. @param {unknown} plain */
const canonical = (plain) =>
  JSON.stringify(
    plain,
    (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.keys(value).sort().map((key) => [key, value[key]]))
        : value,
  );

/**
 * A file's `lineage`. One that is not just what is stored claims to come from no other copy.
 * @param {Head} head
 * @param {object} content the rest of the file
 * @param {boolean} whole whether that is all of `head`, and nothing more
 */
export async function lineageFor(head, content, whole) {
  const fresh = { id: head.family ?? random(), marks: [random()] };
  const { id, marks } = whole && await markSent(head, fresh).catch(console.error) || fresh;
  const lineage = { id, marks: marks.slice(-MOST_MARKS) };
  return { ...lineage, check: checksum(canonical({ ...content, lineage })) };
}

/**
 * Nobody can tell where a file that was edited or damaged stands, so it comes from no other copy.
 * @param {string} file which Python has found to be a campaign
 * @returns {Lineage | undefined}
 */
function lineageIn(file) {
  const plain = glance(file);
  if (!plain.lineage) return;
  const { check, ...lineage } = plain.lineage;
  const found = checksum(canonical({ ...plain, lineage }));
  return found === check ? lineage : { id: lineage.id, marks: [`${found}`] };
}

/**
 * Whether the stored journal is whole, and is how these entries begin.
 * @param {Head} head
 * @param {string[]} entries
 */
async function begins({ id, length }, entries) {
  const same = (/** @type {string | null} */ entry, /** @type {number} */ n) =>
    entry === entries[n] || canonical(glance(entry)) === canonical(glance(entries[n]));
  return length <= entries.length && (await firstEntries(id, length)).every(same);
}

/** @type {(head: Head, change: Arrival, marks: string[]) => Promise<Relation>} */
async function relationTo(head, { text, entries }, marks) {
  const [{ past, own, undone }, mark] = [await marksOf(head), marks[marks.length - 1]];
  if (mark !== own && past.includes(mark)) return "earlier";
  const isLater = mark !== own && (undone.includes(mark) || (own && marks.includes(own)));
  const isSame = (mark === own || text === head.text) && entries.length === head.length;
  if (!(isLater || isSame) || !await begins(head, entries)) return "parted";
  return isLater ? "later" : "same";
}

/**
 * A campaign's text, under a name such as "Johto (copy 2)".
 * @param {string} text
 * @param {"copy" | "imported"} word
 * @param {Head[]} others whose names it must not have
 */
export function namedApart(text, word, others) {
  const taken = others.map((head) => nameIn(head.text));
  const stem = [...nameIn(text).replace(/ \((copy|imported)( \d+)?\)$/, "")];
  for (let n = 1;; n++) {
    const ending = n === 1 ? ` (${word})` : ` (${word} ${n})`;
    const name = stem.slice(0, LONGEST_NAME - ending.length).join("").trimEnd() + ending;
    if (!taken.includes(name)) return named(text, name);
  }
}

/** @type {(text: string, name: string) => string} */
const named = (text, name) => JSON.stringify({ ...glance(text), name });

/**
 * What a file is to the campaigns here, and what there is to store of it. Nothing is stored yet.
 *
 * A name that we give, to tell two copies apart, counts as no change. So the next file from the
 * other device updates that copy, and makes no third.
 * @param {string} file
 * @param {import("./database.js").Change} change what Python read in it
 * @param {string[]} unreadable stored texts that a file must never be turned away for
 * @returns {Promise<{relation?: Relation, head?: Head, content?: Arrival}>}
 */
export async function recognise(file, change, unreadable) {
  const lineage = lineageIn(file);
  if (!lineage) return { content: change };
  const heads = await list();
  const kin = heads.filter(({ family, text }) =>
    family === lineage.id && glance(text).name && !unreadable.includes(text ?? "")
  );
  const relations = await Promise.all(kin.map((head) => relationTo(head, change, lineage.marks)));
  /** @type {(relation: Relation, removed?: boolean) => {relation: Relation, head: Head}[]} */
  const those = (relation, removed = false) =>
    kin.filter((head, n) => relations[n] === relation && !head.removed === !removed)
      .sort((a, b) => b.length - a.length).map((head) => ({ relation, head }));
  // A deleted campaign comes back for a file that has all of it, and stands in no other's way.
  const [found] = [
    those("same"),
    those("earlier"),
    those("later"),
    those("same", true),
    those("later", true),
    those("parted"),
  ].flat();
  if (!found) return { content: { ...change, lineage } };
  const { relation, head } = found;
  if (relation === "same" || relation === "earlier") return found;

  const isUpdate = relation === "later";
  const beside = kin.filter((other) => !other.removed && !(isUpdate && other === head));
  let { text, entries } = change;
  if (beside.some((other) => nameIn(other.text) === nameIn(text))) {
    text = namedApart(text, "imported", isUpdate ? beside : heads);
    if (isUpdate && beside.every((other) => nameIn(other.text) !== nameIn(head.text))) {
      text = named(text, nameIn(head.text));
    }
  }
  const update = isUpdate && { base: head, entries: entries.slice(head.length) };
  return { ...found, content: { ...change, text, lineage, ...update } };
}
