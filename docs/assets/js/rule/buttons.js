/** The buttons in rule text: those that copy a rule, and dice. */

import { copy } from "../clipboard.js";
import { ROOT } from "../site.js";
import { notesOn } from "../table/mirror.js";
import { roll } from "./dice.js";

addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  const offered = target instanceof Element ? target.closest(".tg-copy") : null;
  document.querySelector(".tg-copy[data-open]")?.removeAttribute("data-open");
  offered?.setAttribute("data-open", "");
  if (!button) return;
  const { permalink, text = "" } = button.dataset;
  if (permalink) {
    const own = text ? notesOn(permalink.slice("r/".length, -1)) : [];
    const lines = own.map((note) => `Our table: ${note.text}.\n`).join("");
    copy(text + lines + new URL(permalink, ROOT), text ? "Rule copied" : "Link copied");
  } else if (button.matches(".tg-dice")) roll(button);
});
