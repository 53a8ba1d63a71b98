/** Export, and the reminder to do it. None of this needs Python. */

import { copy } from "../clipboard.js";
import { moment } from "../moment.js";
import { required } from "../site.js";
import { say } from "../toast.js";
import { markExported } from "./database.js";
import { saveJson } from "./files.js";
import { glance } from "./glance.js";
import { current, otherTabs } from "./store.js";

/** Changes this old have outlasted an evening at the table. */
const REMIND_AFTER_MS = 3 * 60 * 60 * 1000;

/**
 * A damaged entry goes in as a text, so that the file is JSON still.
 * @param {string} entry
 */
function asJson(entry) {
  try {
    JSON.parse(entry);
    return entry;
  } catch {
    return JSON.stringify(entry);
  }
}

/**
 * The file: the stored text with its journal put back. Version 1's has its own already.
 * @param {string} text
 * @param {string[]} entries
 */
function fileOf(text, entries) {
  const head = glance(text);
  if (head.name === undefined) return [text, ...entries].join("\n");
  const lines = entries.map((entry) => `\n  ${asJson(entry)}`);
  const journal = `,\n "journal": [${lines.join(",")}\n ]\n}\n`;
  return JSON.stringify(head, null, 1).replace(/\n}$/, () => journal);
}

/**
 * @param {import("./database.js").Stored} stored with all of its journal that can be read
 * @returns {Promise<string | void>} the file, unless none was handed over
 */
export async function exportCampaign({ text, length, recent }) {
  if (text === null) return say("There is nothing to export yet.");
  const entries = recent.filter((entry) => entry !== null);
  const file = fileOf(text, entries);
  const name = `${glance(text).name ?? ""}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  if (!await saveJson(file, ["tallgrass", ...name].join("-"))) return;
  if (entries.length < length) {
    say(
      `The file has only ${entries.length} of ${length} journal entries. The rest cannot be read.`,
    );
  }
  return file;
}

/**
 * A page cannot tell whether a download was saved, so only the reader's word makes it a backup.
 * @param {HTMLElement} root
 * @param {() => void} recorded
 */
export async function exportAndAsk(root, recorded) {
  const stored = await current(Infinity);
  const file = await exportCampaign(stored);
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
  required(root, "[data-kept]").hidden = !kept.length;
}
