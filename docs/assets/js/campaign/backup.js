/** Export, the reminder to do it, and sending to another device. None of this needs Python. */

import { copy } from "../clipboard.js";
import { element } from "../element.js";
import { moment } from "../moment.js";
import { required } from "../site.js";
import { say } from "../toast.js";
import { markExported } from "./database.js";
import { showDialog } from "./dialog.js";
import { saveJson, sendJson } from "./files.js";
import { glance } from "./glance.js";
import { lineageFor } from "./lineage.js";
import { current, otherTabs } from "./store.js";

/** Changes this old have outlasted an evening at the table. */
const REMIND_AFTER_MS = 3 * 60 * 60 * 1000;

/** The first version of the file that has a `lineage`. It only adds to the one before. */
const WITH_LINEAGE = 3;

/**
 * A damaged entry goes in as a text, so that the file is JSON still.
 * @param {string} entry
 */
function parsed(entry) {
  try {
    return JSON.parse(entry);
  } catch {
    return entry;
  }
}

/**
 * The file: the stored text with its journal put back. Version 1's has its own already.
 * @param {import("./store.js").Current} stored
 * @param {string[]} entries
 */
async function fileOf(stored, entries) {
  const head = glance(stored.text);
  if (head.name === undefined) return [stored.text, ...entries].join("\n");
  head.version = Math.max(head.version ?? 0, WITH_LINEAGE);
  const journal = entries.map(parsed);
  const whole = !stored.trouble && entries.length === stored.length;
  const lineage = await lineageFor(stored, { ...head, journal }, whole);
  const lines = journal.map((entry) => `\n  ${JSON.stringify(entry)}`);
  const ending = `,\n "journal": [${lines.join(",")}\n ]\n}\n`;
  return JSON.stringify({ ...head, lineage }, null, 1).replace(/\n}$/, () => ending);
}

/**
 * @param {import("./store.js").Current} stored with all of its journal that can be read
 * @returns {Promise<{file: string, handed: import("./files.js").Handed} | void>} unless no file was handed over
 */
export async function exportCampaign(stored, hand = saveJson) {
  const { text, length, recent } = stored;
  if (text === null) return say("There is no campaign here yet.");
  const entries = recent.filter((entry) => entry !== null);
  const file = await fileOf(stored, entries);
  const name = `${glance(text).name ?? ""}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const handed = await hand(file, ["tallgrass", ...name].join("-"));
  if (!handed) return;
  if (entries.length < length) {
    say(
      `The file has only ${entries.length} of ${length} journal entries. The rest cannot be read.`,
    );
  }
  return { file, handed };
}

/** The same file, by the share sheet if there is one, and what to do with it at the other end. */
export async function sendCampaign() {
  const stored = await current(Infinity);
  const sent = await exportCampaign(stored, sendJson);
  if (!sent) return;
  const saved = sent.handed === "saved";
  const steps = [
    saved
      ? "Get the file from your downloads to the other device, as by a message to yourself, and save it there."
      : "Save the file on the other device.",
    `There, open ${location.host}${location.pathname} and tap Import.`,
  ];
  showDialog(saved ? "Saved as a file" : "On the other device", [
    element("ol", {}, ...steps.map((step) => element("li", {}, step))),
    "Send it back the same way, and it updates the campaign here. The file has all your secrets, so it is not for the players.",
    ...glance(stored.text).picture ? ["It has the map, but not the picture beneath it."] : [],
  ], []);
}

/**
 * A page cannot tell whether a download was saved, so only the reader's word makes it a backup.
 * @param {HTMLElement} root
 * @param {() => void} recorded
 */
export async function exportAndAsk(root, recorded) {
  const stored = await current(Infinity);
  const { file } = await exportCampaign(stored) ?? {};
  if (!file) return;
  const question = required(root, "[data-saved-question]");
  question.hidden = false;
  required(question, "[data-answer=copy]").onclick = () => copy(file, "Campaign copied");
  required(question, "[data-answer=yes]").onclick = async () => {
    if (!stored.trouble && !stored.erased) await markExported(stored).catch(console.error);
    otherTabs.postMessage("exported");
    recorded();
  };
}

/**
 * @param {HTMLElement} root
 * @param {import("./database.js").Stored} stored
 */
export function showBackup(root, { text, backup: { exportedAt, changedAt, dayEnded }, kept }) {
  const when = exportedAt && moment(exportedAt);
  const due = text !== null && changedAt && (dayEnded || Date.now() - changedAt > REMIND_AFTER_MS);
  const last = when
    ? `Last exported ${when}${changedAt ? ", and changed since" : ""}.`
    : "Never exported.";
  required(root, "[data-exported]").textContent = due
    ? `${last} Time for a backup: a browser can clear its storage.`
    : last;
  required(root, ".tg-campaign__tabs [data-do=export]").toggleAttribute("data-due", Boolean(due));
  required(root, ".tg-campaign__foot").toggleAttribute("data-empty", text === null);
  required(root, "[data-kept]").hidden = !kept.length;
}
