/** The map as it leaves the campaign: as a picture, on paper, or as Text Mapper text. */

import { save } from "./files.js";
import { ask } from "./store.js";

/** @param {object} desk what is open, which says whose map is wanted */
export const mapText = (desk) => written("map_file", { desk });

export const keyText = () => written("key_file", {});

/** @type {(method: string, args: object) => Promise<string>} */
async function written(method, args) {
  /** @type {import("./store.js").Reply & {text?: string}} */
  const { text, problem, unreadable } = await ask(method, args);
  if (!text) throw new Error(problem ?? unreadable);
  return text;
}

/**
 * Call it once the page is drawn, since a picture is of the map on screen.
 * @param {string} how
 * @param {HTMLElement} root
 * @param {object} desk
 * @param {AbortSignal} signal aborted when the reader leaves the page
 */
export async function saveMap(how, root, desk, signal) {
  const whose = root.querySelector("[name='version.whose']:checked")?.getAttribute("value");
  if (root.dataset.state !== "live" || !whose) throw new Error("The map is not ready. Try again.");
  const name = `tallgrass-map-${whose}`;
  if (how === "map-file") {
    return save(await mapText(desk), `${name}.txt`, "text/plain");
  }
  const { png, printMap } = await import("../map/hex-map.js");
  if (how === "map-print") await printMap(root, signal);
  else await save(await png(root), `${name}.png`, "image/png");
}

/**
 * The taps that show what a file holds.
 * @param {string} text
 * @returns {import("./taps.js").Edit[]}
 */
export const importing = (text) => [["open", "map", "import"], ["set", "import.text", text]];
