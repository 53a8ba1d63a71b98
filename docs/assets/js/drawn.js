/**
 * What Python last drew on this device, to show on return while Python starts again.
 *
 * A drawing is kept with all that it was drawn from, and is given back only for just that.
 */

import { using } from "./copies.js";
import { lacksDatabase } from "./first-visit.js";
import { BUILD } from "./site.js";

const STORE = "drawings";
/** A run of taps is written once, after its last. */
const LULL_MS = 250;

/** @type {Map<string, number>} */
const due = new Map();

/**
 * @param {string} place a calculator's id, or a part of the campaign. Each holds one drawing.
 * @param {unknown[]} sources each of which leads to just this drawing
 * @param {unknown} drawing
 */
export function keepDrawn(place, sources, drawing) {
  const kept = () => ({ build: BUILD, sources: sources.map((s) => JSON.stringify(s)), drawing });
  clearTimeout(due.get(place));
  due.set(
    place,
    setTimeout(() => using(STORE, (database) => database.put(STORE, kept(), place)), LULL_MS),
  );
}

/**
 * @template T
 * @param {string} place
 * @param {unknown} source may still be on its way
 * @returns {Promise<T | undefined>}
 */
export async function drawnFor(place, source) {
  const read = async () =>
    await lacksDatabase(STORE) ? undefined : using(STORE, (database) => database.get(STORE, place));
  const [kept, from] = await Promise.all([read(), source]);
  if (kept?.build === BUILD && kept.sources.includes(JSON.stringify(from))) return kept.drawing;
}

/** The places that have been drawn on this device, in any release. */
export const placesDrawn = async () =>
  (await using(STORE, (database) => database.getAllKeys(STORE)) ?? []).map(String);
