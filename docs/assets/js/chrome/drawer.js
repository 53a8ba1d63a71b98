/** Lets a keyboard work the menu that slides in on a small screen. */

import { Toggle } from "./toggle.js";

const drawer = new Toggle("__drawer", (open) => open && focusMenu());

/** Style sheets hide every level of the menu but the one on top. */
function focusMenu() {
  const stops = document.querySelectorAll(".md-sidebar--primary :is(a, [tabindex='0'])");
  const first = [...stops].find((stop) =>
    stop.getClientRects().length && getComputedStyle(stop).visibility === "visible"
  );
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !drawer.open) return;
  drawer.open = false;
  drawer.button.focus();
});
addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.closest(".md-content")) drawer.open = false;
});
addEventListener("change", ({ target }) => {
  if (drawer.open && target instanceof Element && target.matches(".md-nav__toggle")) focusMenu();
});

/** Material moves between levels by labels, and presses a focused label on Enter. */
export function mountDrawer() {
  const labels = document.querySelectorAll(
    ".md-sidebar--primary :is(.md-nav .md-nav > label, label.md-nav__link[for=__toc])",
  );
  for (const label of labels) label.setAttribute("tabindex", "0");
  for (const arrow of document.querySelectorAll(".md-nav__container > label")) {
    const name = document.createElement("span");
    name.className = "tg-unseen";
    name.textContent = `Pages of ${arrow.previousElementSibling?.textContent?.trim()}`;
    arrow.append(name);
  }
}
