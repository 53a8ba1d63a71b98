/** The guard against the second half of a double tap. It hears each tap before the page does. */

/** A second tap this soon and this near was aimed at the same thing as the first. */
const DOUBLE_TAP = { ms: 500, px: 24 };
/** A second tap on one of these is always dropped. */
const ONCE = "[data-once]";

/** @typedef {(second: MouseEvent, first: MouseEvent) => unknown} Slip */

/** @type {(one: MouseEvent, other: MouseEvent) => number} */
export const apart = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** @type {(second: MouseEvent, first: MouseEvent, px?: number) => boolean} */
export const isDoubleTap = (second, first, px = DOUBLE_TAP.px) =>
  second.timeStamp - first.timeStamp <= DOUBLE_TAP.ms && apart(second, first) <= px;

/** The last tap that was let through. @type {MouseEvent | undefined} */
let last;
/** @type {{first: MouseEvent, isSlip: Slip, ms: number, over: boolean}[]} */
let guards = [];

/**
 * Whether a finger has come down again where it last tapped. A click from a key has no place.
 * @type {Slip}
 */
export const samePlace = (second, first) =>
  first === last && first.detail && (second.detail || second.type === "pointerdown") &&
  isDoubleTap(second, first);

/**
 * Drop whatever follows the last tap too soon, and is a slip.
 * @param {Slip} [isSlip]
 * @returns {Promise<void>} resolves when that time is over
 */
export async function guardTap(isSlip = samePlace, ms = DOUBLE_TAP.ms) {
  if (!last) return;
  const guard = { first: last, isSlip, ms, over: false };
  guards.push(guard);
  await new Promise((resolve) => setTimeout(resolve, ms));
  guard.over = true;
}

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const tapped = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @param {MouseEvent} event */
function hear(event) {
  // A busy page may hear of a tap only after the time in which it was made.
  guards = guards.filter(({ first, ms, over }) => !over || event.timeStamp - first.timeStamp < ms);
  if (guards.some(({ first, isSlip }) => isSlip(event, first))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    last = event;
    const once = tapped(event, ONCE);
    // A redraw may put a new element in the button's place.
    const isSame = (/** @type {MouseEvent} */ second) =>
      tapped(second, ONCE) && (tapped(second, ONCE) === once || samePlace(second, event));
    if (once) guardTap(isSame);
  }
}

for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
  addEventListener(type, hear, { capture: true });
}
