/** Shows a GM's picture wherever Python's page has `data-picture`, and has its hexes sorted. */

import { keptPicture } from "../campaign/pictures.js";
import { call } from "../python/client.js";
import { Frame } from "./grid.js";
import { Lining } from "./lining.js";
import { decoded, sample, showLook } from "./pixels.js";

/** @typedef {import("./pixels.js").Box} Box */

/** The last picture that was wanted. Its `canvas` is null if this browser lacks it. */
/** @type {{id: string, canvas?: HTMLCanvasElement | null}} */
let held = { id: "" };

/**
 * Decode a file, and hold it whether or not the browser will keep it.
 * @param {string} id
 * @param {Blob} file
 */
export async function holdPicture(id, file) {
  const canvas = await decoded(file);
  held = { id, canvas };
  return canvas.height / canvas.width;
}

export class Tracing {
  #lining;
  /** Names the grid whose hexes are being sorted. @type {{key: string} | undefined} */
  #sorting;

  /**
   * @param {HTMLElement} root
   * @param {Pick<import("../live/page.js").LivePage<{}>, "map">} live
   * @param {(edits: import("../live/page.js").Edit[]) => unknown} tap
   * @param {(error: Error) => void} failed
   */
  constructor(root, live, tap, failed) {
    this.root = root;
    this.live = live;
    this.tap = tap;
    this.failed = failed;
    this.#lining = new Lining((rings) => tap([["set", "grid.rings", rings]]));
  }

  /** Call it straight after each redraw. */
  show() {
    /** @type {HTMLElement | null} */
    const place = this.root.querySelector("[data-picture]");
    const [id, ...numbers] = place?.dataset.picture?.split(" ") ?? [];
    const box = /** @type {Box} */ (numbers.map(Number));
    if (id && id !== held.id) this.#load(id);
    const picture = place && held.canvas;
    place?.toggleAttribute("data-missing", picture === null);
    this.live.map?.lay(picture && "beneath" in place.dataset ? picture : undefined, box);
    if (!picture) return;
    if (place.dataset.frame) this.#lining.show(place, picture, box);
    for (const swatch of this.root.querySelectorAll("canvas")) {
      if (swatch.dataset.look) showLook(swatch, picture, box, swatch.dataset.look);
    }
    this.#sort(place, picture, box).catch((error) => {
      this.#sorting = undefined; // so that Retry starts it again
      this.failed(error);
    });
  }

  /** @param {string} id */
  async #load(id) {
    /** @type {typeof held} */
    const wanted = held = { id };
    const file = await keptPicture(id);
    wanted.canvas = file ? await decoded(file).catch(() => null) : null;
    this.show();
  }

  /** @returns {HTMLProgressElement | null} */
  get #bar() {
    return this.root.isConnected ? this.root.querySelector("[data-sample]") : null;
  }

  /**
   * For as long as the page shows that it is waiting for just this.
   * @param {HTMLElement} place
   * @param {HTMLCanvasElement} picture
   * @param {Box} box
   */
  async #sort(place, picture, box) {
    const asked = this.#bar?.dataset.sample;
    if (asked === this.#sorting?.key) return;
    const job = this.#sorting = asked ? { key: asked } : undefined;
    if (!asked) return;
    const [key, side, patch] = asked.split(" ");
    const { spots } = new Frame(place.dataset.frame ?? "");
    await call("pictures.start", { pixels: sample(picture, box, spots, +side, +patch), spots });
    for (let bar; job === this.#sorting && (bar = this.#bar);) {
      /** @type {{done: number, found?: object}} */
      const { done, found } = await call("pictures.work", {});
      bar.value = done;
      if (found) return this.tap([["do", "picture.found", `${key} ${JSON.stringify(found)}`]]);
    }
  }
}
