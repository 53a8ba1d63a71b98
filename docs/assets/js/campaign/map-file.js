/** The map as it enters and leaves the campaign: as a picture, on paper, or as Text Mapper text. */

import { say } from "../toast.js";
import { save } from "./files.js";
import { glance } from "./glance.js";
import { isPicture, keepPicture } from "./pictures.js";
import { ask, current } from "./store.js";

/** The bytes of a file that show whether it is Text Mapper's. */
const ENOUGH_TO_TELL = 100_000;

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
 * As Notepad may have saved it. Python says whether it is a map.
 * @param {Blob} file
 */
async function anyText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[`${bytes.slice(0, 2)}`];
  try {
    return new TextDecoder(marked, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * The taps that show what a file holds.
 * @param {File} file
 * @param {number} longest the bytes of text that a map can be
 * @returns {Promise<import("./taps.js").Edit[]>}
 */
export async function importing(file, longest) {
  if (!await isPicture(file)) {
    const whole = file.size <= longest;
    const text = await anyText(whole ? file : file.slice(0, ENOUGH_TO_TELL));
    return [["do", whole ? "map.text" : "map.long-text", text]];
  }
  const { holdPicture } = await import("../map/hex-map.js");
  const id = Math.random().toString(36).slice(2, 12);
  const [shape, campaign] = await Promise.all([holdPicture(id, file), current()]);
  if (!await keepPicture(campaign.id, id, file, glance(campaign.text).picture?.id)) {
    say("This browser would not store the picture, so a reload will lose it.");
  }
  return [["do", "picture.open", `${id} ${shape}`]];
}

/**
 * @param {ConstructorParameters<typeof import("../map/tracing.js").Tracing>} page
 * @returns what shows the GM's picture after a redraw, fetching its code once there is one
 */
export function pictureShower(...page) {
  /** @type {import("../map/tracing.js").Tracing | undefined} */
  let tracing;
  return async () => {
    if (!tracing && page[0].querySelector("[data-picture]")) {
      const { Tracing } = await import("../map/hex-map.js");
      tracing ??= new Tracing(...page);
    }
    tracing?.show();
  };
}
