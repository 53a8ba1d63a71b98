/**
 * Shows the map that Python's `map_html` put in a page. Import it only once there is one:
 *
 *     const map = new HexMap((spot) => …);
 *     // Give `map.land` to `map_html` as `has`, and straight after each redraw:
 *     map.show(root);
 *
 * Its element outlives the page's HTML, so the land is parsed once, and the camera stays put.
 */

import { apart, isDoubleTap } from "../double-tap.js";
import { element } from "../element.js";
import { morphTo } from "../morph.js";
import { required } from "../site.js";
import { ARROWS, Camera } from "./camera.js";
import { centre, Frame, HEXAGON } from "./grid.js";
import { lay } from "./lining.js";
import { drawsLine, shape, Stroke } from "./stroke.js";
import { STYLES } from "./styles.js";

// So that all of the map's code is one request.
export { png, printMap } from "./picture.js";
export { holdPicture, Tracing } from "./tracing.js";

/** A finger that strays no further has tapped. */
const TAP_PX = 10;
const KEYS = "Map. Arrow keys move from hex to hex, Enter picks one, and plus and minus zoom.";

export class HexMap {
  /** Names the land that is drawn. */
  land = "";
  #layers = Object.fromEntries(
    ["land", "paint", "fog", "places", "overlay", "cursor"].map((name) => [
      name,
      shape("svg", { "data-layer": name, "aria-hidden": "true" }),
    ]),
  );
  #sheet = element("div", { className: "tg-drawing__sheet" }, ...Object.values(this.#layers));
  #pane = element(
    "div",
    { className: "tg-drawing__window", tabIndex: 0, role: "application", ariaLabel: KEYS },
    this.#sheet,
  );
  #says = element("div", { className: "tg-drawing__says", ariaLive: "polite" });
  #ring = shape("path", { "data-pen": "cursor", "data-cursor": "" });
  #camera = new Camera(this.#pane, this.#sheet, () => Boolean(this.#brush));
  #element;
  #frame = new Frame("");
  #vantage = "";
  #follows = "";
  #brush = "";
  #wide = false;
  /** Whether a line is being drawn tap by tap. It keeps ahead of what Python has drawn. */
  #lining = false;
  #cursor = "";
  #focused = false;
  /** Where each vantage was left. @type {Map<string, Parameters<Camera["look"]>>} */
  #left = new Map();
  /** @type {Stroke | undefined} */
  #stroke;
  /** The press that may yet be a tap or a stroke, and the last tap. @type {PointerEvent | undefined} */
  #press;
  /** @type {PointerEvent | undefined} */
  #tap;
  #picked;
  #painted;

  /**
   * @param {(spot: string) => void} picked for a tap on a hex, or Enter
   * @param {(spots: string[]) => void} [painted] for a stroke over several, if there is a brush
   */
  constructor(picked, painted) {
    this.#picked = picked;
    this.#painted = painted;
    this.#layers.cursor.append(this.#ring);
    this.#element = element(
      "div",
      { className: "tg-drawing" },
      element("style", {}, STYLES),
      this.#pane,
      this.#says,
      this.#camera.buttons(() => this.#follows ? centre(this.#follows) : undefined),
    );
    const pane = this.#pane;
    pane.addEventListener("pointerdown", (event) => this.#down(event));
    pane.addEventListener("pointermove", (event) => this.#move(event));
    pane.addEventListener("pointerup", (event) => this.#up(event));
    pane.addEventListener("pointercancel", () => this.#drop());
    // Chrome would take a fast stroke for a fling, and swallow the next tap to stop it.
    pane.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    pane.addEventListener("contextmenu", (event) => event.preventDefault());
    pane.addEventListener("keydown", (event) => this.#key(event));
    pane.addEventListener("keyup", ({ key }) => {
      if (key === "Shift" && !this.#press) this.#finish();
      if (key === "Tab") this.#point(this.#start());
    });
    pane.addEventListener("focus", () => this.#focused = true);
    // A redraw that moves the map takes its focus, which `show` then gives back.
    pane.addEventListener("blur", () =>
      queueMicrotask(() => {
        this.#focused = document.activeElement === pane;
        if (!this.#focused && !this.#press) this.#finish();
      }));
    new ResizeObserver(() => {
      if (!pane.clientWidth) return;
      this.#aim(this.#here()); // which ends any glide
      if (this.#camera.kept) this.#camera.keepInView(this.#camera.kept);
    }).observe(pane);
  }

  /** @param {ParentNode} root */
  show(root) {
    const place = root.querySelector("[data-map]");
    if (!(place instanceof HTMLElement)) return;
    const { map: vantage = "", land = "", frame = "", follows = "", brush = "" } = place.dataset;
    const holder = required(place, "[data-holder]");
    if (this.#element.parentNode !== holder) holder.append(this.#element);
    if (this.#focused) this.#pane.focus({ preventScroll: true });
    for (const sent of place.querySelectorAll(":scope > [hidden] > *")) {
      sent.remove();
      const next = sent instanceof HTMLTemplateElement ? required(sent.content, "svg") : sent;
      const layer = this.#layers[next.getAttribute("data-layer") ?? ""];
      if (frame !== this.#frame.text) this.#resize(next);
      if (layer.firstChild) morphTo(layer, next);
      else layer.append(...next.childNodes);
    }
    this.#layers.paint.replaceChildren(this.#stroke?.paint ?? "");

    const [moved, reframed] = [follows !== this.#follows, frame !== this.#frame.text];
    const turned = reframed || vantage !== this.#vantage;
    if (reframed) this.#left.clear();
    else if (turned) this.#left.set(this.#vantage, this.#here());
    [this.land, this.#vantage, this.#follows, this.#brush] = [land, vantage, follows, brush];
    [this.#frame, this.#wide] = [new Frame(frame), "wide" in place.dataset];
    const lineEnd = this.#layers.overlay.querySelector("[data-pen=picked]")?.getAttribute("d");
    this.#lining = drawsLine(brush) && Boolean(lineEnd);
    if (turned) {
      this.#camera.kept = undefined;
      this.#aim(this.#left.get(vantage));
    }
    if (follows && vantage === "near" && (moved || turned)) {
      this.#camera.keepInView(centre(follows), !turned);
    }
    if (this.#focused && "keys" in this.#element.dataset) this.#point(this.#start());
  }

  /**
   * It is in no layer, so no saved image or print can have it.
   * @param {HTMLCanvasElement | undefined} picture what lies beneath the land, if anything
   * @param {import("./pixels.js").Box} box
   */
  lay(picture, [left, top, width, height]) {
    const was = this.#sheet.querySelector("canvas");
    if (was !== picture) was?.remove();
    if (!picture) return;
    const { x, y } = this.#layers.land.viewBox.baseVal;
    lay(picture, [left - x, top - y, width, height]);
    if (was !== picture) this.#sheet.prepend(picture);
  }

  /** @param {Element} like */
  #resize(like) {
    for (const layer of Object.values(this.#layers)) {
      for (const name of ["viewBox", "width", "height"]) {
        layer.setAttribute(name, like.getAttribute(name) ?? "");
      }
    }
  }

  /** @returns {Parameters<Camera["look"]>} */
  #here() {
    return [this.#camera.middle, this.#camera.showsAll ? 0 : this.#camera.now.k];
  }

  /** @param {Parameters<Camera["look"]>} [at] without it, where the vantage opens */
  #aim(at) {
    this.#camera.measure(this.#layers.land.viewBox.baseVal);
    if (at) this.#camera.look(...at);
    else if (this.#vantage === "near" && this.#follows) this.#camera.look(centre(this.#follows));
    else this.#camera.fit();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.#drop(); // a second finger turns a stroke into a pinch
    delete this.#element.dataset.keys;
    this.#pane.focus({ preventScroll: true }); // so that any typing ends before this counts
    if (!event.isPrimary || event.button || event.shiftKey) return;
    this.#press = event;
    if (!this.#brush) return;
    this.#pane.setPointerCapture(event.pointerId);
    this.#paint(this.#camera.under(event));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (event.pointerId !== this.#press?.pointerId) return;
    if (this.#stroke) {
      for (const each of [...event.getCoalescedEvents?.() ?? [], event]) {
        this.#paint(this.#camera.under(each));
      }
    } else if (apart(event, this.#press) > TAP_PX) this.#drop();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [press, last] = [this.#press, this.#tap];
    if (event.pointerId !== press?.pointerId) return;
    this.#press = undefined;
    if ((this.#stroke?.spots.length ?? 0) > 1) return this.#finish();
    // A price that stands aside for a town reaches into the next hex.
    const tag = /** @type {Element} */ (press.target).closest("[data-mark=tag]");
    const spot = this.#stroke?.spots[0] ?? tag?.getAttribute("data-at") ??
      this.#frame.spotAt(this.#camera.under(press));
    const slip = last && isDoubleTap(event, last, this.#brush ? TAP_PX : undefined);
    if (!spot || slip) return this.#drop();
    // A second tap on the hex that a line has just reached is meant, since it ends the line.
    const reached = this.#lining && spot !== this.#cursor;
    this.#lining = reached || (!this.#lining && drawsLine(this.#brush));
    [this.#stroke, this.#tap, this.#cursor] = [undefined, reached ? undefined : event, spot];
    this.#picked(spot);
  }

  /** @param {import("./grid.js").Point} point */
  #paint(point) {
    if (!this.#stroke) {
      this.#stroke = new Stroke(this.#brush, this.#wide, this.#frame);
      this.#layers.paint.append(this.#stroke.paint);
    }
    this.#stroke.reach(point);
  }

  #finish() {
    const spots = this.#stroke?.spots;
    this.#stroke = undefined;
    if (spots?.length) this.#painted?.(spots);
  }

  #drop() {
    this.#stroke?.paint.remove();
    this.#stroke = this.#press = undefined;
  }

  /** Where the keys carry on from. */
  #start() {
    const frame = this.#frame;
    const known = [this.#cursor, this.#follows].find((spot) => spot && frame.beside(spot));
    return known ?? frame.spotAt(this.#camera.middle) ?? frame.spot(frame.left, frame.top) ?? "";
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const from = this.#start();
    if (key in ARROWS) {
      const to = this.#frame.beside(from, ARROWS[key]) ?? from;
      if (event.shiftKey && this.#brush) [from, to].forEach((spot) => this.#paint(centre(spot)));
      this.#point(to);
      this.#camera.keepInView(centre(to));
    } else if (key === "Enter" || key === " ") {
      this.#point(from);
      if (!event.repeat) this.#picked(from);
    } else if (key === "Home" && this.#follows) {
      this.#point(this.#follows);
      this.#camera.keepInView(centre(this.#follows));
    } else if (key === "Escape") this.#drop();
    else if (!this.#camera.key(key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {string} spot where the keyboard's cursor goes, to be read out */
  #point(spot) {
    this.#cursor = spot;
    this.#element.dataset.keys = "";
    this.#ring.setAttribute("d", `M${centre(spot)}${HEXAGON}`);
    const { land, fog, overlay } = this.#layers;
    const words = [
      land.querySelector(`[data-hex="${spot}"]`)?.getAttribute("data-says") ?? `${spot}: Blank`,
      fog.querySelector("path")?.isPointInFill(this.#svgPoint(spot)) && "Unseen",
      ...[...overlay.querySelectorAll(`[data-at="${spot}"]`)].map((mark) =>
        mark.getAttribute("data-says")
      ),
    ].filter(Boolean).join(". ");
    if (this.#says.textContent !== words) this.#says.textContent = words;
  }

  /** @param {string} spot */
  #svgPoint(spot) {
    const [x, y] = centre(spot);
    return Object.assign(this.#layers.fog.createSVGPoint(), { x, y });
  }
}
