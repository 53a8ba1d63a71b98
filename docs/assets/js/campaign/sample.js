/** A game's sample, which is a campaign file like any other. */

import { guardTap } from "../double-tap.js";
import { call } from "../python/client.js";
import { ROOT } from "../site.js";
import { say } from "../toast.js";
import { list } from "./database.js";
import { LIBRARY } from "./library.js";
import { current } from "./store.js";

/**
 * Open it as a new campaign. A copy that nobody has played yet will do, so that asking twice, or
 * reloading halfway, leaves only one. The handbook follows the open campaign's rules, so the sample
 * starts with those of the one that it takes over from.
 * @param {(id?: string, content?: import("./database.js").Change) => Promise<void>} choose
 * @param {string} game Links that name none are to the first sample that there was.
 */
export async function openSample(choose, game = "hex") {
  guardTap(); // Play opens under a finger that may be about to tap again
  const address = new URL(`assets/sample-${encodeURIComponent(game.toLowerCase())}.json`, ROOT);
  const response = await fetch(address).catch(() => undefined);
  if (response?.status === 404) throw new Error("That link names no game that has a sample.");
  if (!response?.ok) throw new Error("The sample could not be fetched. Are you offline?");
  const [file, { text }] = await Promise.all([response.text(), current()]);
  /** @type {import("./store.js").Reply & {housed?: boolean}} */
  const { change, problem, housed } = await call("campaigns.load", { file, rules_of: text });
  if (!change) throw new Error(problem);
  const unplayed = (await list().catch(() => [])).find((head) =>
    !head.removed && head.text === change.text && head.length === change.entries.length
  );
  await (unplayed ? choose(unplayed.id) : choose(undefined, change));
  if (housed) {
    say(`The sample has a copy of your table's rules. Your campaign is under ${LIBRARY}.`);
  }
  if (location.hash.startsWith("#sample")) {
    history.replaceState(history.state, "", location.pathname);
  }
}
