/** A whole page that Python draws. Its work is done in turn, and only the last result is drawn. */

import { call, python, retry, start } from "../python/client.js";
import { Display } from "./display.js";

/** @typedef {import("../calculator/session.js").Edit} Edit */

/**
 * `working` says that Python has more to work out, such as a way across the map.
 * @typedef {{parts?: Record<string, string>, working?: boolean}} Drawing
 */

/**
 * @template {Drawing} D
 * @typedef {object} Owner
 * @property {string} way the engine's way in
 * @property {() => Promise<D>} ask for the page as it stands
 * @property {(drawing: D) => void} draw
 * @property {(edits: Edit[]) => void} tap for what is done on the map
 * @property {(error: Error, lost: boolean) => void} [failed] `lost` if some work was not done
 */

/**
 * Each way in's last work. It outlives a page, which may still be storing something as it is left.
 * @type {Record<string, Promise<void>>}
 */
const queues = {};

/**
 * The name of the map's land in a drawing, if it has a map.
 * @param {Drawing} [drawing]
 */
export const landOf = (drawing) =>
  Object.values(drawing?.parts ?? {}).map((html) => html.match(/ data-land="([^"]*)"/)?.[1])
    .find(Boolean);

/** @template {Drawing} D */
export class LivePage {
  /** @type {import("../map/hex-map.js").HexMap | undefined} */
  map;
  #signal;
  #owner;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal aborted when the reader leaves the page
   * @param {Owner<D>} owner
   */
  constructor(root, signal, owner) {
    this.display = new Display(root);
    this.#signal = signal;
    this.#owner = { failed: this.display.failed, ...owner };
    this.display.followProgress(signal);
    python.addEventListener("retry", () => this.run(), { signal });
    root.addEventListener("click", ({ target }) => {
      if (/** @type {Element} */ (target).closest("[data-retry]")) retry();
    });
  }

  /** Resolves once all the work so far is done. */
  get settled() {
    return queues[this.#owner.way] ?? Promise.resolve();
  }

  /** Names the map's land that is drawn, which Python then need not send again. */
  get land() {
    return this.map?.land ?? "";
  }

  /**
   * Do some work in its turn, then draw the page, unless more work is waiting.
   * @param {() => Promise<D | void> | void} [work]
   */
  run(work) {
    const { way, ask, draw, failed } = this.#owner;
    const latest = () => this.settled === turn && !this.#signal.aborted;
    this.display.waiting();
    /** @type {Promise<void>} */
    const turn = this.settled.then(async () => {
      await start(); // without Python, the page could not show what had been done
      const drawing = await work?.() ?? await ask();
      await this.loadMap(drawing);
      if (!latest()) return;
      draw(drawing);
      if (drawing.working) this.#workOn(latest).catch(this.display.failed);
    }).catch((error) => failed(error, Boolean(work)));
    return queues[way] = turn;
  }

  /**
   * A slice at a time, so that a tap never waits for more than one.
   * @param {() => boolean} wanted
   */
  async #workOn(wanted) {
    while (wanted()) if (await call(`${this.#owner.way}.work`, {}) && wanted()) this.run();
  }

  /** @param {Drawing} [drawing] the map's code is fetched only once one of these has a map */
  loadMap = async (drawing) => {
    if (this.map || !landOf(drawing)) return;
    const { HexMap } = await import("../map/hex-map.js");
    const { tap } = this.#owner;
    this.map ??= new HexMap(
      (spot) => tap([["touch", "", spot]]),
      (spots) => tap([["do", "map.stroke", spots.join(" ")]]),
    );
  };
}
