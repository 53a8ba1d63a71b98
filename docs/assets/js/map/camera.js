/** Pans and zooms the sheet behind its window. */

import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { element } from "../element.js";
import { DOWN } from "./grid.js";

/** @typedef {import("./grid.js").Point} Point */

/** At this scale a hex is as large as a button. */
const NEAR = 1;
const NEAREST = 3;
/** Below this one there is room for only the names of places. */
const FAR = 0.55;
const GLIDE_MS = 250;
const ZOOM = 1.5;
/** @type {Record<string, number[]>} */
export const ARROWS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

export class Camera {
  now = zoomIdentity;
  /** The corners of the sheet, and of the window. */
  #sheet = [[0, 0], [1, 1]];
  #window = [[0, 0], [1, 1]];
  #zoom = zoom().touchable(true);
  #selection;
  /** The point to keep in view, until the reader looks elsewhere. @type {Point | undefined} */
  kept;

  /**
   * @param {HTMLElement} pane
   * @param {HTMLElement} sheet
   * @param {() => boolean} painting whether one finger, or the main button, is taken by a brush
   * @param {() => void} [moved]
   */
  constructor(pane, sheet, painting, moved) {
    this.pane = pane;
    this.#zoom
      .filter((event) => {
        if (event.type === "wheel" || !painting()) return true;
        return "touches" in event ? event.touches.length > 1 : event.button > 0 || event.shiftKey;
      })
      .on("zoom", ({ transform, sourceEvent }) => {
        if (sourceEvent) this.kept = undefined;
        const [x, y] = (this.now = transform).apply(this.#sheet[0]);
        sheet.style.transform = `translate(${x}px, ${y}px) scale(${transform.k})`;
        sheet.dataset.moving = "";
        moved?.();
      })
      .on("end", () => {
        delete sheet.dataset.moving;
        const grown = Math.min(Math.max(0.75 / this.now.k, 0.7), 2).toFixed(2);
        for (const layer of sheet.querySelectorAll("[data-layer=places], [data-layer=overlay]")) {
          /** @type {SVGElement} */ (layer).style.setProperty("--grown", grown);
          layer.toggleAttribute("data-far", this.now.k < FAR);
        }
      });
    this.#selection = select(pane).call(this.#zoom).on("dblclick.zoom", null);
  }

  /** The scale at which the whole sheet shows. */
  get #whole() {
    const [[[left, top], [right, bottom]], [, [width, height]]] = [this.#sheet, this.#window];
    return Math.min(width / (right - left), height / (bottom - top), NEAR * 1.5);
  }

  /** @returns {Point} the point of the sheet that is in the middle of the window */
  get middle() {
    return this.now.invert(this.#window[1].map((side) => side / 2));
  }

  get showsAll() {
    return this.now.k <= this.#whole * 1.01;
  }

  /** @param {DOMRect} box the sheet's */
  measure({ x, y, width, height }) {
    this.#sheet = [[x, y], [x + width, y + height]];
    this.#window = [[0, 0], [this.pane.clientWidth || 1, this.pane.clientHeight || 1]];
    this.#zoom.extent(this.#window).translateExtent(this.#sheet);
    this.#zoom.scaleExtent([Math.min(this.#whole, NEAR), NEAREST]);
  }

  /**
   * @param {Point} point
   * @param {number} [scale]
   * @param {boolean} [glide]
   */
  look([x, y], scale = NEAR, glide = false) {
    const [width, height] = this.#window[1];
    const k = Math.max(scale, this.#whole);
    const aim = zoomIdentity.translate(width / 2, height / 2).scale(k).translate(-x, -y);
    const moves = glide && !matchMedia("(prefers-reduced-motion)").matches;
    this.#zoom.transform(
      moves ? this.#selection.transition().duration(GLIDE_MS) : this.#selection,
      this.#zoom.constrain()(aim, this.#window, this.#sheet),
    );
  }

  fit() {
    this.look(this.middle, 0);
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it is one that zooms
   */
  key(key) {
    if (key === "0") this.fit();
    else if (!["+", "=", "-"].includes(key)) return false;
    else this.#zoom.scaleBy(this.#selection, key === "-" ? 1 / ZOOM : ZOOM);
    return true;
  }

  /** @param {() => Point | undefined} [subject] what to come close to, if not the middle */
  buttons(subject) {
    /** @type {[string, string, () => void][]} */
    const buttons = [
      ["in", "Zoom in", () => this.key("+")],
      ["out", "Zoom out", () => this.key("-")],
      ["fit", "Show the whole map, or come close", () => {
        if (this.showsAll) this.look(subject?.() ?? this.middle);
        else this.fit();
      }],
    ];
    const made = buttons.map(([name, label, onclick]) => {
      const icon = element("span", { className: "tg-icon" });
      icon.dataset.icon = name;
      return element("button", { type: "button", ariaLabel: label, title: label, onclick }, icon);
    });
    return element("div", { className: "tg-drawing__buttons" }, ...made);
  }

  /**
   * Pan no further than it takes to show a hex and its neighbours.
   * @param {Point} point
   * @param {boolean} [glide]
   */
  keepInView(point, glide) {
    this.kept = point;
    const { middle, now: { k } } = this;
    const [x, y] = point.map((at, axis) => {
      const slack = Math.max(this.#window[1][axis] / 2 / k - 1.6 * DOWN, 0);
      return Math.min(Math.max(middle[axis], at - slack), at + slack);
    });
    if (x !== middle[0] || y !== middle[1]) this.look([x, y], k, glide);
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point} on the sheet
   */
  under({ clientX, clientY }) {
    const { x, y } = this.pane.getBoundingClientRect();
    return this.now.invert([clientX - x, clientY - y]);
  }
}
