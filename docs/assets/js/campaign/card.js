/** Play's result card unfolds and folds at a tap. The next drawing folds it too. */

import { guardTap, tapped } from "../double-tap.js";

/** @param {HTMLElement} root */
export function unfoldOnTap(root) {
  root.addEventListener("click", (event) => {
    const card = tapped(event, "a, button, .tg-play__card");
    if (!card?.matches(".tg-play__card")) return;
    card.toggleAttribute("data-unfolded");
    guardTap(); // a second must not reach what the card has uncovered
  });
}
