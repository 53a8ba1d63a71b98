/** The pages that lead to calculators: the way back to a table or a campaign, and having Python ready. */

import { glance } from "./campaign/glance.js";
import { ask, current } from "./campaign/store.js";
import { placesDrawn } from "./drawn.js";
import { mountKept } from "./players/home.js";
import { call } from "./python/client.js";

/** @param {AbortSignal} signal aborted when the reader leaves the page */
export async function mountHome(signal) {
  mountKept(signal);
  const [stored, used] = await Promise.all([current().catch(() => undefined), placesDrawn()]);
  const { name, members } = glance(stored && !stored.removed ? stored.text : null);
  const button = document.querySelector("[data-continue]");
  if (button && members?.length) {
    button.setAttribute("data-continue", "saved");
    button.children[1].textContent = `${name ?? ""}`;
  }
  // Only a device that has used Python before starts it unasked.
  if (!used.length || signal.aborted) return;
  if (members?.length) await ask("rules", {});
  while (!signal.aborted && await call("calculators.warm", { first: used }));
}
