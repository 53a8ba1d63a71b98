/** The sample region, which is a campaign file like any other. */

import { guardTap } from "../double-tap.js";
import { call } from "../python/client.js";
import { ROOT } from "../site.js";
import { list } from "./database.js";

/**
 * Open it as a new campaign. A copy that nobody has played yet will do, so that asking twice, or
 * reloading halfway, leaves only one.
 * @param {(id?: string, content?: import("./database.js").Change) => Promise<void>} choose
 */
export async function openSample(choose) {
  guardTap(); // Play opens under a finger that may be about to tap again
  const response = await fetch(new URL("assets/sample-region.json", ROOT)).catch(() => undefined);
  if (!response?.ok) throw new Error("The sample could not be fetched. Are you offline?");
  /** @type {import("./store.js").Reply} */
  const { change, problem } = await call("campaigns.load", { file: await response.text() });
  if (!change) throw new Error(problem);
  const unplayed = (await list().catch(() => [])).find((head) =>
    !head.removed && head.text === change.text && head.length === change.entries.length
  );
  await (unplayed ? choose(unplayed.id) : choose(undefined, change));
  if (location.hash === "#sample") history.replaceState(history.state, "", location.pathname);
}
