/** Export, and the reminder to do it. None of this needs Python. */

import { required } from "../site.js";
import { say } from "../toast.js";
import { markExported } from "./database.js";
import { current, otherTabs } from "./store.js";

/** Changes this old have outlasted an evening at the table. */
const REMIND_AFTER_MS = 3 * 60 * 60 * 1000;

/**
 * @param {string} text
 * @param {string} name
 */
export function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const day = new Date().toLocaleDateString("sv"); // the local date, as YYYY-MM-DD
  Object.assign(document.createElement("a"), { href, download: `${name}-${day}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function exportCampaign() {
  const { text } = await current();
  if (text === null) return say("There is nothing to export yet.");
  download(text, "tallgrass-campaign");
  await markExported(text).catch(console.error);
  otherTabs.postMessage("exported");
}

/**
 * @param {HTMLElement} root
 * @param {import("./database.js").Stored} stored
 */
export function showBackup(root, { text, backup: { exportedAt, changedAt, dayEnded }, kept }) {
  const when = exportedAt &&
    new Date(exportedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  required(root, "[data-exported]").textContent = when
    ? `Last exported ${when}${changedAt ? ", and changed since" : ""}.`
    : "Never exported.";
  const due = text !== null && changedAt && (dayEnded || Date.now() - changedAt > REMIND_AFTER_MS);
  required(root, "[data-remind]").hidden = !due;
  required(root, "[data-kept]").hidden = !kept.length;
}
