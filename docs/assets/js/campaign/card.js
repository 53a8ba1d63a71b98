/** Play's result card unfolds and folds at a tap. The next drawing folds it too. */

import { isDoubleTap } from "../steady.js";

/** @param {HTMLElement} root */
export function unfoldOnTap(root) {
  /** @type {MouseEvent | undefined} */
  let last;

  /** The second half of a double tap must not reach what the card has uncovered.
   * @param {MouseEvent} event */
  function guard(event) {
    if (!last || !isDoubleTap(last, event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  root.addEventListener("pointerdown", guard, { capture: true });
  root.addEventListener("click", guard, { capture: true });
  root.addEventListener("click", (event) => {
    const tapped = /** @type {Element} */ (event.target).closest("a, button, .tg-play__card");
    if (!tapped?.matches(".tg-play__card")) return;
    tapped.toggleAttribute("data-unfolded");
    last = event;
  });
}
