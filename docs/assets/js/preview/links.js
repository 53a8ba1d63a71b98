/** When a link to a rule shows its preview. Calculators redraw theirs, so the window listens. */

import { onAddress } from "../material.js";

const HOVER_MS = 250;

/** @type {typeof import("./card.js") | undefined} */
let card;
/** @type {HTMLAnchorElement | null} the link whose preview is shown, or on its way */
let current = null;
let touched = false;
let timer = 0;

/** @param {EventTarget | null} target */
const ruleLink = (target) => /** @type {HTMLAnchorElement | null} */ (
  target instanceof Element ? target.closest("a[data-rule]") : null
);

/** @param {EventTarget | null} target */
const inCard = (target) => target instanceof Element && target.closest(".tg-preview") !== null;

/**
 * @param {HTMLAnchorElement} link
 * @returns {Promise<boolean>} false if previews could not be loaded
 */
async function show(link) {
  clearTimeout(timer);
  current = link;
  try {
    card ??= await import("./card.js");
    const previews = await card.load();
    if (current === link) card.show(link, previews);
    return true;
  } catch {
    return false;
  }
}

function hide() {
  clearTimeout(timer);
  current = null;
  card?.hide();
}

addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType !== "mouse") return;
  clearTimeout(timer);
  const link = ruleLink(target);
  if (link && link !== current) timer = setTimeout(show, HOVER_MS, link);
  else if (!link && current && current !== document.activeElement && !inCard(target)) {
    timer = setTimeout(hide, HOVER_MS);
  }
});

addEventListener("pointerdown", ({ target, pointerType }) => {
  touched = pointerType !== "mouse";
  if (!inCard(target) && ruleLink(target) !== current) hide();
});

addEventListener("focusin", ({ target }) => {
  const link = ruleLink(target);
  if (link?.matches(":focus-visible")) show(link);
  else if (link !== current && !inCard(target)) hide();
});

addEventListener("keydown", ({ key }) => {
  touched = false;
  if (key !== "Escape") return;
  if (inCard(document.activeElement)) current?.focus();
  hide();
});

// A finger cannot hover, so its first tap previews. This must come before Material navigates.
addEventListener("click", async (event) => {
  const link = ruleLink(event.target);
  if (!link || !touched || link === current || link.closest("nav")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!await show(link)) location.assign(link.href);
}, { capture: true });

onAddress(hide);
addEventListener("hashchange", hide);
