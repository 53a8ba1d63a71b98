/** The switches in rule text, and mending a stale mirror. */

import { exists } from "../campaign/schema.js";
import { ask } from "../campaign/store.js";
import { prepare } from "../python/client.js";
import { say } from "../toast.js";
import { refreshed } from "./refresh.js";

export function mountTable() {
  // The players' page touches nothing that its reader has saved, and the others see to themselves.
  if (document.querySelector("[data-players], [data-campaign], [data-calculator]")) return;
  exists().then((saved) => saved ? refreshed() : undefined).catch(console.error);
}

addEventListener("click", async ({ target }) => {
  const toggle = target instanceof Element && target.closest("[data-switch]");
  if (!(toggle instanceof HTMLElement) || toggle.ariaBusy) return;
  const on = toggle.ariaChecked !== "true";
  toggle.ariaBusy = "true";
  toggle.focus({ preventScroll: true }); // Safari does not, and the page is held steady by it
  prepare("edition");
  try {
    const { switch: key, on: whenOn, off: whenOff } = toggle.dataset;
    const reply = await ask("rules", { key, value: on ? whenOn : whenOff, stock: whenOn });
    if (!reply.unreadable && !reply.problem) toggle.ariaChecked = `${on}`;
    say(reply.unreadable ?? reply.problem ?? `${on ? "On" : "Off"} for your campaign`);
  } catch (error) {
    say(`That was not changed. ${/** @type {Error} */ (error).message}`);
  }
  toggle.ariaBusy = null;
});
