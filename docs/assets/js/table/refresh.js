/** Holds the mirror of a table's rules against the campaign that it is a copy of. */

import { rulesIn } from "../campaign/glance.js";
import { ask, current, Deleted } from "../campaign/store.js";
import { BUILD } from "../site.js";
import { ownTable } from "./mirror.js";

/**
 * Has Python work the mirror out again if it was lost, damaged or made by another release.
 * @returns {Promise<import("../campaign/store.js").Current>} this tab's campaign, or a Refusal
 */
export async function refreshed() {
  const stored = await current();
  if (stored.removed) throw new Deleted(stored);
  const { source, build = BUILD } = ownTable();
  if (source !== rulesIn(stored.text) || build !== BUILD) await ask("rules", {});
  return stored;
}
