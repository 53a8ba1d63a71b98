/** The aids to reading and finding rules. */

import { mountDrawer } from "./chrome/drawer.js";
import { mountScrollers } from "./chrome/scrollers.js";
import "./chrome/search-box.js";
import { mountGame } from "./game.js";
import { mountWhose } from "./players/whose.js";
import "./preview/links.js";
import { arrive } from "./rule/arrival.js";
import "./rule/buttons.js";
import { mountTable } from "./table/mount.js";

/** @param {AbortSignal} signal aborted when the reader leaves the page */
export function mountReading(signal) {
  mountTable();
  mountGame(signal);
  mountWhose();
  mountDrawer();
  mountScrollers(signal);
  arrive(signal);
}
