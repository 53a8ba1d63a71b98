/** For a reader who keeps a table: whose rules and party the handbook follows, and the switch. */

import { element } from "../element.js";
import { hasCampaign } from "../game.js";
import { tables } from "../table/mirror.js";
import { mountTable } from "../table/mount.js";
import { follow } from "./keeping.js";
import { followed, keptTable } from "./kept.js";

/** It heads the home page, and each page of a game. */
export function showWhose() {
  const [kept, follows] = [keptTable(), Boolean(followed())];
  document.documentElement.toggleAttribute("data-follows", follows);
  const shown = document.querySelector(".tg-whose");
  if (!kept || (follows && !hasCampaign() && !shown)) return shown?.remove();

  const group = shown ?? make();
  const names = [kept.name, hasCampaign() ? "Your campaign" : "The book"];
  for (const [n, button] of [...group.querySelectorAll("button")].entries()) {
    button.textContent = names[n];
    button.ariaPressed = `${follows === !n}`;
  }
}

function make() {
  /** @param {boolean} follows */
  const choice = (follows) =>
    element("button", {
      type: "button",
      onclick() {
        follow(follows);
        mountTable(); // the other's rules may date from another release
      },
    });
  const group = element(
    "div",
    { className: "tg-whose", role: "group", ariaLabel: "The handbook follows" },
    element("span", { ariaHidden: "true" }, "Follow"),
    choice(true),
    choice(false),
  );
  document.querySelector("[data-kept], .tg-page[data-game]")?.prepend(group);
  return group;
}

tables.addEventListener("change", showWhose);
