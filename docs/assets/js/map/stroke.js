/** One stroke of a brush, shown at once while Python has yet to draw what it did. */

import { centre, HEXAGON } from "./grid.js";

/** @typedef {import("./grid.js").Point} Point */

/** A stroke is looked at this often along its length, which is well within a hex. */
const SAMPLE = 8;

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

/** @param {string} brush */
export const drawsLine = (brush) => brush === "river" || brush === "road";

export class Stroke {
  /** @type {string[]} */
  spots = [];
  paint = shape("g");
  /** @type {Point | undefined} */
  #last;
  /** @type {Set<string>} */
  #covered = new Set();

  /**
   * @param {string} brush the `kind` of Python's `Brush`
   * @param {boolean} wide
   * @param {import("./grid.js").Frame} frame
   */
  constructor(brush, wide, frame) {
    this.brush = brush;
    this.wide = wide;
    this.frame = frame;
  }

  /** @param {Point} point reached in a straight line from the last */
  reach(point) {
    const [[x, y], [fromX, fromY]] = [point, this.#last ?? point];
    const samples = Math.ceil(Math.hypot(x - fromX, y - fromY) / SAMPLE) || 1;
    for (let n = 1; n <= samples; n++) {
      const share = n / samples;
      const spot = this.frame.spotAt([fromX + (x - fromX) * share, fromY + (y - fromY) * share]);
      if (spot && spot !== this.spots.at(-1)) this.#add(spot);
    }
    this.#last = point;
  }

  /** @param {string} spot */
  #add(spot) {
    if (drawsLine(this.brush)) {
      const d = `M${centre(this.spots.at(-1) ?? spot)}L${centre(spot)}`;
      this.paint.append(shape("path", { "data-pen": this.brush, d }));
    } else {for (const each of [spot, ...this.wide ? this.frame.around(spot) : []]) {
        this.#cover(each);
      }}
    this.spots.push(spot);
  }

  /** @param {string} spot */
  #cover(spot) {
    if (this.#covered.has(spot)) return;
    this.#covered.add(spot);
    const [x, y] = centre(spot);
    const pen = this.brush === "patch" ? "lit" : this.brush;
    this.paint.append(
      this.brush === "terrain"
        ? shape("use", { href: "#tile-brush", x, y })
        : shape("path", { "data-pen": pen, d: `M${x},${y}${HEXAGON}` }),
    );
  }
}
