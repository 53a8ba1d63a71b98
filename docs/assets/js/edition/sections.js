/** Puts an edition's sections into the page, and the built ones back. */

import { element } from "../element.js";

/** A calculator is live, and a heading may be the address's `:target`, so both stay in place. */
const STAYS = "[data-filled], [data-slot], .tg-rule-head";

/** Each rewritten section's HTML: as built, and now. @type {WeakMap<Element, [string, string]>} */
const shown = new WeakMap();

export const sections = () => [
  .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-section]")),
];

/**
 * @param {HTMLElement} section
 * @param {string | null} [html] without it, the section is as it was built
 * @returns {boolean} whether that changed it
 */
export function rewrite(section, html) {
  if (!html && !shown.has(section)) return false;
  const [built, now] = shown.get(section) ?? [asTemplate(section), ""];
  if ((html ??= built) === now) return false;
  shown.set(section, [built, html]);

  const { content } = element("template", { innerHTML: html });
  content.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
  const open = new Set([...section.querySelectorAll("details[open]")].map(nameOf));
  for (const box of content.querySelectorAll("details")) box.open ||= open.has(nameOf(box));
  const staying = [...section.children].filter((child) => child.matches(STAYS));
  for (const node of [...section.childNodes]) {
    if (!staying.includes(/** @type {Element} */ (node))) node.remove();
  }
  for (const node of [...content.children]) {
    if (!node.matches(STAYS)) section.insertBefore(node, staying[0] ?? null);
    else {
      const [stale, fresh] = [staying.shift(), node].map((e) => e?.querySelector(".tg-copy"));
      fresh?.toggleAttribute("data-open", Boolean(stale?.hasAttribute("data-open")));
      if (fresh) stale?.replaceWith(fresh);
    }
  }
  return true;
}

/** @param {Element} section */
const asTemplate = (section) =>
  [...section.children].map((child) =>
    child.matches("[data-filled]") ? "<div data-slot></div>" : child.outerHTML
  ).join("");

/** @param {Element} box */
const nameOf = (box) => box.id || box.className;

/** The one that the address names, if that is on the screen, and then the others that are. */
export function onScreen() {
  const seen = sections().filter((section) => {
    const { top, bottom } = section.getBoundingClientRect();
    return bottom > 80 && top < innerHeight;
  });
  const leads = (/** @type {Element} */ section) =>
    Number(Boolean(section.querySelector(":focus, :target")));
  return seen.sort((a, b) => leads(b) - leads(a));
}

/**
 * Nothing moves under a finger: the switch in use stays where it is, or else the rule in view.
 * @param {() => void} change
 */
export function steadily(change) {
  const key = document.activeElement?.getAttribute("data-switch");
  const [first] = onScreen();
  const held = () => key ? first?.querySelector(`[data-switch="${CSS.escape(key)}"]`) : first;
  const top = () => held()?.getBoundingClientRect().top ?? NaN;
  const before = top();
  change();
  if (scrollY && Math.abs(top() - before) >= 1) scrollBy(0, top() - before);
  if (key) /** @type {HTMLElement | null} */ (held())?.focus({ preventScroll: true });
}
