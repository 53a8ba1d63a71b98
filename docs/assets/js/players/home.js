/** A kept table on the home page, as Python last drew it. Only picking a Trainer needs Python. */

import { button, showDialog } from "../campaign/dialog.js";
import { age, showTimes } from "../moment.js";
import { morph } from "../morph.js";
import { required } from "../site.js";
import { tables } from "../table/mirror.js";
import { forget, pickTrainer } from "./keeping.js";
import { keptTable } from "./kept.js";

/** @param {AbortSignal} signal aborted when the reader leaves the page */
export function mountKept(signal) {
  const root = document.querySelector("[data-kept]");
  if (!root) return;
  const card = required(root, "[data-table]");

  function show() {
    const kept = keptTable();
    card.dataset.game = kept?.game ?? "";
    morph(card, kept?.home ?? "");
    showTimes(card, age);
  }

  root.addEventListener("click", ({ target }) => {
    const tapped = /** @type {Element} */ (target).closest("button");
    if (tapped?.dataset.trainer) pickTrainer(tapped);
    else if (tapped && "forget" in tapped.dataset) askToForget();
  });
  tables.addEventListener("change", show, { signal });
  document.addEventListener("visibilitychange", show, { signal }); // the link has aged
  show();
}

function askToForget() {
  const forgetting = button("Forget it", () => {
    dialog.close();
    forget();
    scrollTo(0, 0);
  });
  forgetting.dataset.weight = "warn";
  const dialog = showDialog(
    `Forget “${keptTable()?.name}”?`,
    ["Any campaign of your own stays. To keep this table again, open a link from its GM."],
    [forgetting],
    "Keep it",
  );
}
