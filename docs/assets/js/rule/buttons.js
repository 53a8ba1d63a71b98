/** The buttons in rule text: those that copy a rule, and dice. */

import { copy } from "../clipboard.js";
import { addressOf } from "../edition/current.js";
import { roll } from "./dice.js";

addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  const offered = target instanceof Element ? target.closest(".tg-copy") : null;
  document.querySelector(".tg-copy[data-open]")?.removeAttribute("data-open");
  offered?.setAttribute("data-open", "");
  if (!button) return;
  const { permalink, text = "" } = button.dataset;
  if (permalink) {
    const id = button.closest("[data-section]")?.getAttribute("data-section") ?? "";
    // By the time that the link is known, the rule may have been rewritten.
    const words = () =>
      document.querySelector(`[data-permalink="${permalink}"]:not([data-text=""])`)
        ?.getAttribute("data-text");
    const housed = button.closest("[data-section]")?.querySelector(".house, .tg-own");
    const whole = addressOf(permalink, id).then((address) => (text && words()) + address);
    copy(whole, `${text ? "Rule" : "Link"} copied${housed ? ", with your table's rules" : ""}`);
  } else if (button.matches(".tg-dice")) roll(button);
});
