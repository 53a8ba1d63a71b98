/** Keeps the control that the reader is using in its place, and in focus, through a redraw. */

import { guardTap, samePlace, tapped } from "./double-tap.js";

const CONTROL = "button, input, a, summary";

/**
 * A control as the reader knows it, which outlasts its element: a name, and its place among the
 * controls of that name.
 * @typedef {{name: string, nth: number}} Identity
 */

/** @param {HTMLElement} control */
function nameOf(control) {
  if (control instanceof HTMLInputElement && control.type !== "text") {
    return `${control.name}=${control.value}`;
  }
  const { key, do: command } = control.dataset;
  return key ?? command ?? (control.id || control.ariaLabel || control.textContent || "");
}

export class Steady {
  /** @type {Identity | undefined} */
  #used;
  /** What has the focus, and what would inherit it. @type {[Identity, ...HTMLElement[]] | null} */
  #focus = null;
  /** Where the last tap or redraw left the page. */
  #scroll = 0;
  #drawing = false;
  #unpad = () => {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("click", (event) => {
      const control = tapped(event, CONTROL);
      if (!control) return;
      this.#used = this.#identify(control);
      guardTap(this.#missed);
      this.#scroll = scrollY;
    }, { capture: true });
    root.addEventListener("focusin", (event) => {
      const control = tapped(event, CONTROL);
      if (!control) return;
      const heirs = ["[tabindex='-1']", "[data-part]"].flatMap((heir) =>
        control.closest(heir) ?? []
      );
      this.#focus = [this.#identify(control), .../** @type {HTMLElement[]} */ (heirs)];
    });
    root.addEventListener("focusout", ({ target }) => {
      const shown = getComputedStyle(/** @type {Element} */ (target)).visibility === "visible";
      if (shown && !this.#drawing) this.#focus = null;
    });
    root.addEventListener("input", ({ target, isTrusted }) => {
      if (isTrusted) this.#used = this.#identify(/** @type {HTMLElement} */ (target));
    });
  }

  /** @param {() => void} draw */
  redraw(draw) {
    const used = this.#find(this.#used);
    // A screen that fills the window must not scroll, though a part of it may.
    const fixed = used?.closest("[data-fills-window]") && !used.closest("[data-scrolls]");
    const box = fixed ? undefined : used?.getBoundingClientRect();
    this.#drawing = true;
    this.#unpad();
    draw();
    this.#refocus();
    this.#drawing = false;
    const control = box && this.#find(this.#used);
    const seen = box && box.bottom > 0 && box.top < innerHeight;
    if (control && seen) this.#hold(control, box.top);
    this.#scroll = scrollY;
  }

  /**
   * Scroll a control back to where it stood, making room if the page ends too soon for that.
   * @param {HTMLElement} control
   * @param {number} top
   */
  #hold(control, top) {
    const drift = () => Math.round(control.getBoundingClientRect().top - top);
    if (!drift()) return;
    if (control.closest("[data-fills-window]")) {
      return control.closest("[data-scrolls]")?.scrollBy(0, drift());
    }
    scrollBy(0, drift());
    const short = drift();
    if (Math.abs(short) <= 1) return;
    const [box, side] = short > 0 ? [this.root, "bottom"] : [control.closest("[data-part]"), "top"];
    if (!(box instanceof HTMLElement)) return;
    box.style.setProperty(`border-${side}`, `${Math.abs(short)}px solid transparent`);
    this.#unpad = () => box.style.removeProperty(`border-${side}`);
    scrollBy(0, drift());
  }

  #refocus() {
    if (!this.#focus) return;
    const [identity, ...heirs] = this.#focus;
    const same = this.#find(identity);
    const heir = same ?? heirs.find((element) => element.isConnected);
    if (heir && !same) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  }

  /**
   * The second half of a double tap is a slip if the first one's control has gone from under it.
   * @type {import("./double-tap.js").Slip}
   */
  #missed = (second, first) =>
    samePlace(second, first) && scrollY === this.#scroll &&
    this.root.isConnected &&
    !this.#find(this.#used)?.contains(document.elementFromPoint(first.clientX, first.clientY));

  /** @param {string} name */
  #named(name) {
    const controls = /** @type {NodeListOf<HTMLElement>} */ (this.root.querySelectorAll(CONTROL));
    return [...controls].filter((control) => nameOf(control) === name);
  }

  /** @param {HTMLElement} control */
  #identify(control) {
    const name = nameOf(control);
    return { name, nth: this.#named(name).indexOf(control) };
  }

  /** @param {Identity} [identity] */
  #find(identity) {
    return identity && /** @type {HTMLElement | undefined} */
      (this.#named(identity.name)[identity.nth]);
  }
}
