/** What a phone folds on Play: a long result, and a row of chips. Each drawing folds them again. */

import { guardTap, tapped } from "../double-tap.js";

/** @param {HTMLElement} root */
export function unfoldOnTap(root) {
  root.addEventListener("click", (event) => {
    const target = tapped(event, "a, button, .tg-play__card");
    const chips = root.querySelector("[data-unfolds]");
    const folds = chips?.ariaExpanded === "true";
    if (chips) chips.ariaExpanded = `${target === chips && !folds}`;
    const card = target?.matches(".tg-play__card");
    if (card) target?.toggleAttribute("data-unfolded");
    // A second tap must not reach what has been uncovered.
    if (card || folds) guardTap();
  });
  new ResizeObserver(() => markCut(root)).observe(root);
}

/**
 * Lines that do not fit the card flow into a column out of sight, so it has to say that they do.
 * @param {HTMLElement} root
 */
export function markCut(root) {
  const result = root.querySelector(".tg-play__result");
  if (!result) return;
  const { right } = result.getBoundingClientRect();
  const cut = [...result.querySelectorAll(":scope > :not(.tg-play__earlier)")].some((part) =>
    [...part.getClientRects()].some((box) => box.right > right)
  );
  result.nextElementSibling?.toggleAttribute("data-cut", cut);
}
