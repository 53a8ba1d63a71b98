/** Starts the parts of a page that need Python, if it has any. */

import { mountCalculator } from "../calculator/mount.js";
import { mountCampaign } from "../campaign/mount.js";
import { mountPlayers } from "../players/mount.js";
import { forgetFailure, prepare, startAfter } from "../python/client.js";

/**
 * Each such part, the engine's way in that it calls, and what runs it. That may give
 * a promise of having drawn it from memory.
 */
const PARTS = /** @type {const} */ ([
  ["[data-calculator]", "calculators", mountCalculator],
  ["[data-campaign]", "campaigns", mountCampaign],
  ["[data-players]", "players", mountPlayers],
]);

/** @param {AbortSignal} signal aborted when the reader leaves the page */
export function mountLive(signal) {
  forgetFailure();
  const recalled = [];
  for (const [selector, way, mount] of PARTS) {
    for (const root of document.querySelectorAll(selector)) {
      recalled.push(mount(/** @type {HTMLElement} */ (root), signal));
      prepare(way);
    }
  }
  startAfter(Promise.all(recalled));
}
