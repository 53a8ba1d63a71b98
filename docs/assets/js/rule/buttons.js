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
    const section = button.closest("[data-edition=behind]");
    const caution = section && text ? "(The book's words, without our house rules.)\n" : "";
    copy(text + caution + addressOf(permalink), text ? "Rule copied" : "Link copied");
  } else if (button.matches(".tg-dice")) roll(button);
});
