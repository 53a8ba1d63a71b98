/** Keeps a page in step with the table's rules. Only a switch, or a stale mirror, needs Python. */

import { exists } from "../campaign/schema.js";
import { ask } from "../campaign/store.js";
import { say } from "../toast.js";
import { tables } from "./mirror.js";
import { showTable } from "./page.js";
import { refreshed } from "./refresh.js";

export function mountTable() {
  showTable();
  // The players' page touches nothing that its reader has saved, and the others see to themselves.
  if (document.querySelector("[data-players], [data-campaign], [data-calculator]")) return;
  exists().then((saved) => saved ? refreshed() : undefined).catch(console.error);
}

tables.addEventListener("change", showTable);

addEventListener("click", async ({ target }) => {
  const toggle = target instanceof Element && target.closest("[data-switch]");
  if (!(toggle instanceof HTMLElement) || toggle.ariaBusy) return;
  const on = toggle.ariaChecked !== "true";
  toggle.ariaBusy = "true";
  try {
    const reply = await ask("rules", { key: toggle.dataset.switch, value: on ? "yes" : "no" });
    say(reply.unreadable ?? reply.problem ?? `${on ? "On" : "Off"} for your campaign`);
  } catch (error) {
    say(`That was not changed. ${/** @type {Error} */ (error).message}`);
  }
  toggle.ariaBusy = null;
});
