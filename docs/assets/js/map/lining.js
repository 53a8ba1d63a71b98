/** A picture with a grid over it, which is dragged into place, or has some hexes lit. */

import { element } from "../element.js";
import { required } from "../site.js";
import { ARROWS, Camera } from "./camera.js";
import { centre, Frame, HEXAGON } from "./grid.js";
import { shape } from "./stroke.js";
import { STYLES } from "./styles.js";

/** @typedef {import("./grid.js").Point} Point */

/** The picture's longer side on the sheet. Rings are in shares of its sides, as are the next two. */
const LONGER = 1400;
const MARGIN = 0.06;
const LEAST_APART = 0.04;
const KEYS = "Arrow keys move it, by more with Shift. Plus and minus zoom.";

/** @param {string[]} spots */
const hexagons = (spots) => spots.map((spot) => `M${centre(spot)}${HEXAGON}`).join("");

export class Lining {
  #sheet = element("div", { className: "tg-drawing__sheet" });
  #veil = shape("path", { "data-veil": "" });
  #lines = shape("path", { "data-lines": "" });
  #hexes = shape("g");
  #handles = ["top left", "bottom right"].map((corner) =>
    element("button", {
      type: "button",
      className: "tg-lining__ring",
      ariaLabel: `The ${corner} hex. ${KEYS}`,
    })
  );
  #pane = element("div", { className: "tg-drawing__window", tabIndex: 0, role: "application" });
  #camera = new Camera(this.#pane, this.#sheet, () => this.#drags, () => this.#draw());
  #element;
  #drags = false;
  #size = [1, 1];
  /** The middles of the first hex and the last on the map's sheet. @type {Point[]} */
  #ends = [];
  /** And where they are on the picture. @type {number[][]} */
  #rings = [];
  /** @type {{id: number, from: Point, rings: number[][], held: number} | undefined} */
  #drag;
  /** The ring to come close to. */
  #last = 0;
  #moved;

  /** @param {(rings: string) => void} moved */
  constructor(moved) {
    this.#moved = () => moved(this.#rings.flat().map((at) => at.toFixed(5)).join(" "));
    const [pane, grid] = [this.#pane, shape("svg", { "aria-hidden": "true" })];
    this.#hexes.append(this.#veil, this.#lines);
    grid.append(this.#hexes);
    pane.append(this.#sheet, grid, ...this.#handles);
    const parts = [
      element("style", {}, STYLES),
      pane,
      this.#camera.buttons(() => this.#onSheet(this.#rings[this.#last])),
    ];
    this.#element = element("div", { className: "tg-drawing tg-lining" }, ...parts);
    pane.addEventListener("pointerdown", (event) => this.#down(event));
    pane.addEventListener("pointermove", (event) => this.#move(event));
    pane.addEventListener("pointerup", () => this.#up());
    pane.addEventListener("pointercancel", () => this.#drop());
    for (const [n, handle] of this.#handles.entries()) {
      handle.onpointerdown = handle.onfocus = () => this.#last = n;
    }
    // Chrome would take a fast drag for a fling, and swallow the next tap to stop it.
    pane.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    pane.addEventListener("keydown", (event) => this.#key(event));
    new ResizeObserver(() => pane.clientWidth && this.#fit()).observe(pane);
  }

  /**
   * @param {HTMLElement} place
   * @param {HTMLCanvasElement} picture
   * @param {import("./pixels.js").Box} box
   */
  show(place, picture, [left, top, width, height]) {
    const holder = required(place, "[data-holder]");
    if (this.#element.parentNode !== holder) holder.append(this.#element);
    const { spots } = new Frame(place.dataset.frame ?? "");
    const lit = place.dataset.lit?.match(/\d+/g) ?? [];
    this.#drags = "drags" in place.dataset;
    this.#pane.ariaLabel = this.#drags ? `The grid. ${KEYS}` : "The picture. Plus and minus zoom.";
    for (const handle of this.#handles) handle.hidden = !this.#drags;
    const outline = hexagons(this.#drags ? spots : lit);
    this.#lines.setAttribute("d", outline);
    const whole = `M${left} ${top}h${width}v${height}h${-width}z`;
    this.#veil.setAttribute("d", lit.length ? whole + outline : "");
    this.#ends = [spots[0], spots[spots.length - 1]].map(centre);
    if (!this.#drag) {
      this.#rings = this.#ends.map(([x, y]) => [(x - left) / width, (y - top) / height]);
    }
    if (picture.parentNode !== this.#sheet) {
      const scale = LONGER / Math.max(picture.width, picture.height);
      this.#size = [picture.width * scale, picture.height * scale];
      lay(picture, [LONGER * MARGIN, LONGER * MARGIN, this.#size[0], this.#size[1]]);
      this.#sheet.replaceChildren(picture);
      this.#fit();
    }
    this.#draw();
  }

  #fit() {
    const margin = LONGER * MARGIN;
    this.#camera.measure(new DOMRect(-margin, -margin, ...this.#size.map((n) => n + 2 * margin)));
    this.#camera.fit();
  }

  /** The grid is not on the sheet, so that its lines and rings keep their size. */
  #draw() {
    if (!this.#rings.length) return;
    const [first, last] = this.#rings.map((ring) => this.#camera.now.apply(this.#onSheet(ring)));
    const [from, to] = this.#ends;
    const [wide, tall] = [0, 1].map((n) => (last[n] - first[n]) / (to[n] - from[n]));
    const corner = [first[0] - from[0] * wide, first[1] - from[1] * tall];
    this.#hexes.setAttribute("transform", `translate(${corner}) scale(${wide} ${tall})`);
    this.#lines.style.strokeWidth = `${Math.min(wide * 3, 1.2)}`; // or a fine grid would hide all
    for (const [n, [x, y]] of [first, last].entries()) {
      this.#handles[n].style.translate = `${x}px ${y}px`;
    }
  }

  /** @type {(ring: number[]) => Point} */
  #onSheet = ([x, y]) => [x * this.#size[0], y * this.#size[1]];

  /**
   * Move one ring, or both, as far as they can go.
   * @param {number[][]} rings where they were
   * @param {number} held which, or -1
   * @param {number[]} by on the sheet
   */
  #shift(rings, held, by) {
    const [first, last] = rings;
    const allowed = by.map((far, axis) => {
      const room = last[axis] - first[axis] - LEAST_APART;
      const least = held === 1 ? -room : -MARGIN / 2 - first[axis];
      const most = held === 0 ? room : 1 + MARGIN / 2 - last[axis];
      return Math.min(Math.max(far / this.#size[axis], least), most);
    });
    this.#rings = rings.map((ring, n) =>
      [n, -1].includes(held) ? ring.map((at, axis) => at + allowed[axis]) : ring
    );
    this.#draw();
  }

  /** @param {Event} event */
  #held = ({ target }) => this.#handles.findIndex((handle) => handle === target);

  /** @param {PointerEvent} event */
  #down(event) {
    this.#drop(); // a second finger turns a drag into a pinch
    if (!this.#drags || !event.isPrimary || event.button || event.shiftKey) return;
    const [id, held] = [event.pointerId, this.#held(event)];
    this.#drag = { id, held, from: this.#camera.under(event), rings: this.#rings };
    this.#pane.setPointerCapture(id);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (event.pointerId !== this.#drag?.id) return;
    const { rings, held, from } = this.#drag;
    this.#shift(rings, held, this.#camera.under(event).map((at, axis) => at - from[axis]));
  }

  #up() {
    const was = this.#drag?.rings;
    this.#drag = undefined;
    if (was && `${was}` !== `${this.#rings}`) this.#moved();
  }

  #drop() {
    this.#rings = this.#drag?.rings ?? this.#rings;
    this.#drag = undefined;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#drags && event.key in ARROWS) {
      const [held, far] = [this.#held(event), (event.shiftKey ? 10 : 1) / this.#camera.now.k];
      this.#shift(this.#rings, held, ARROWS[event.key].map((way) => way * far));
      if (held >= 0) this.#camera.keepInView(this.#onSheet(this.#rings[held]));
      this.#moved();
    } else if (!this.#camera.key(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * @param {HTMLElement} picture
 * @param {import("./pixels.js").Box} box from its sheet's corner
 */
export function lay(picture, [left, top, width, height]) {
  picture.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
}
