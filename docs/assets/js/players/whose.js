/** For a reader who keeps a table: whose rules and party the handbook follows, and the switch. */

import { tapped } from "../double-tap.js";
import { element } from "../element.js";
import { hasCampaign } from "../game.js";
import { ownTable, tables } from "../table/mirror.js";
import { say } from "../toast.js";
import { follow, redrawKept } from "./keeping.js";
import { followed, keptTable } from "./kept.js";

/** Each of these would change the reader's own campaign, whose rules the page does not show. */
const EDITS_RULES = "[data-switch], .tg-page a[href*='campaign/#rules=']";

export function mountWhose() {
  ownRules = ownTable().source;
  showWhose();
  if (followed()) redrawKept().catch(console.error);
}

/** It heads the home page, and each page of a game. */
function showWhose() {
  const [kept, follows] = [keptTable(), Boolean(followed())];
  document.documentElement.toggleAttribute("data-follows-table", follows);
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
        mountWhose();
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

/** The reader's own rules as they last were. @type {string | undefined} */
let ownRules;

tables.addEventListener("change", () => {
  showWhose();
  const [kept, before] = [followed(), ownRules];
  ownRules = ownTable().source;
  if (kept && before !== ownRules && document.querySelector("[data-campaign]")) {
    say(`The rule pages still follow “${kept.name}”. Switch at the top of any of them.`);
  }
});

addEventListener("click", (event) => {
  const kept = followed();
  if (!kept || !tapped(event, EDITS_RULES) || tapped(event, "[data-campaign]")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  say(`These are the rules of “${kept.name}”. Only its GM can change them.`);
}, { capture: true });
