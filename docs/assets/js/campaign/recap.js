/** The players' journal, copied for a chat. */

import { copy } from "../clipboard.js";
import { element } from "../element.js";
import { say } from "../toast.js";
import { button, showDialog } from "./dialog.js";
import { askOfJournal } from "./store.js";

/** Nearly always enough of the journal for one day. */
const A_DAY = 100;

/** @typedef {import("./store.js").Reply & {text: string, parts: string[]}} Recap */

/** @param {Recap} recap */
const copied = ({ aside }) =>
  aside
    ? `Copied, but ${aside.length} of the journal's entries could not be read.`
    : "Journal copied";

/** @param {Recap} recap whose first part is copied already */
function offerParts(recap) {
  const { text, parts } = recap;
  const buttons = parts.map((part, n) =>
    button(`Copy part ${n + 1}`, async () => {
      if (await copy(part, `Part ${n + 1} of ${parts.length} copied`)) mark(n);
    })
  );
  /** @param {number} n */
  const mark = (n) => buttons[n].toggleAttribute("data-copied", true);
  mark(0);
  const advice =
    `It takes ${parts.length} chat messages. Part 1 is copied: paste it, and come back.`;
  showDialog(
    "The journal, in parts",
    [
      advice,
      ...recap.aside ? [copied(recap)] : [],
      element("div", { className: "tg-parts" }, ...buttons),
    ],
    [button("Copy it in one piece", () => copy(text, copied(recap)))],
  );
}

/**
 * @param {boolean} today
 * @param {Promise<unknown>} settled resolves once the taps before this one are stored
 */
export async function copyRecap(today, settled) {
  /** @type {Promise<Recap>} */
  const making = settled.then(() => askOfJournal("recap", { today }, today ? A_DAY : Infinity));
  if (!await copy(making.then(({ parts }) => parts[0]), "")) return;
  const recap = await making;
  if (recap.parts.length > 1) offerParts(recap);
  else say(copied(recap));
}
