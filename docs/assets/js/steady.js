/** Keeps the control that the reader is using in its place, and in focus, through a redraw. */

const CONTROL = "button, input, a, summary";
/** A second tap this soon and this near was aimed at the same control as the first. */
export const DOUBLE_TAP = { ms: 500, px: 24 };

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
export const isDoubleTap = (first, second) =>
  second.timeStamp - first.timeStamp <= DOUBLE_TAP.ms &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) <= DOUBLE_TAP.px;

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

/** @param {EventTarget | null} target */
const controlOf = (
  target,
) => /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(CONTROL));

export class Steady {
  /** @type {Identity | undefined} */
  #used;
  /** @type {MouseEvent | undefined} */
  #tap;
  /** What has the focus, and what would inherit it. @type {[Identity, ...HTMLElement[]] | null} */
  #focus = null;
  /** Where the last tap or redraw left the page. */
  #scroll = 0;
  #drawing = false;
  #unpad = () => {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("mousedown", (event) => this.#refused(event), { capture: true });
    root.addEventListener("click", (event) => {
      const control = controlOf(event.target);
      if (!control || this.#refused(event)) return;
      this.#used = this.#identify(control);
      this.#tap = event.detail ? event : undefined;
      this.#scroll = scrollY;
    }, { capture: true });
    root.addEventListener("focusin", ({ target }) => {
      const control = controlOf(target);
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
    const box = this.#find(this.#used)?.getBoundingClientRect();
    this.#drawing = true;
    this.#unpad();
    draw();
    this.#refocus();
    this.#drawing = false;
    const control = this.#find(this.#used);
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
    // A screen that fills the window must not scroll, though a part of it may.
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
   * Stop the second half of a double tap, if the first one's control has gone from under it.
   * @param {MouseEvent} event
   */
  #refused(event) {
    const tap = this.#tap;
    if (!tap || !event.detail || !isDoubleTap(tap, event) || scrollY !== this.#scroll) return false;
    const under = document.elementFromPoint(tap.clientX, tap.clientY);
    if (this.#find(this.#used)?.contains(under)) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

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
