/** The buttons in rule text: those that copy a rule, and dice. */

import { copy } from "../clipboard.js";
import { addressOf } from "../edition/current.js";
import { say } from "../toast.js";
import { roll } from "./dice.js";

addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  const offered = target instanceof Element ? target.closest(".tg-copy") : null;
  document.querySelector(".tg-copy[data-open]")?.removeAttribute("data-open");
  offered?.setAttribute("data-open", "");
  if (!button) return;
  const { permalink, text = "" } = button.dataset;
  if (permalink) copyRule(button, permalink, Boolean(text));
  else if (button.matches(".tg-dice")) roll(button);
});

/**
 * @param {HTMLElement} button
 * @param {string} permalink
 * @param {boolean} withWords
 */
async function copyRule(button, permalink, withWords) {
  const id = button.closest("[data-section]")?.getAttribute("data-section") ?? "";
  // By the time that the link is known, the rule may have been rewritten.
  const words = () =>
    document.querySelector(`[data-permalink="${permalink}"]:not([data-text=""])`)
      ?.getAttribute("data-text");
  const marked = button.closest("[data-section]")?.querySelector(".house, .tg-own");
  const address = addressOf(permalink, id);
  const done = `${withWords ? "Rule" : "Link"} copied`;
  if (!await copy(address.then((ready) => (withWords ? words() : "") + ready), done)) return;
  if (marked || !(await address).endsWith(permalink)) say(`${done}, with your table's rules`);
}
