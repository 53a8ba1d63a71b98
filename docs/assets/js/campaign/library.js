/** The list of this browser's campaigns. It needs no Python. */

import { element } from "../element.js";
import { moment } from "../moment.js";
import { required } from "../site.js";
import { exportCampaign } from "./backup.js";
import { list, read } from "./database.js";
import { button, showDialog } from "./dialog.js";
import { glance, nameIn } from "./glance.js";

export const LIBRARY = "“Campaigns in this browser”";

const GAMES = { hex: "Hex travel", watch: "Watch travel", downtime: "Downtime" };

/**
 * @param {string} text
 * @param {string} command
 * @param {string} id
 */
function commanding(text, command, id) {
  const made = element("button", { className: "tg-button", type: "button" }, text);
  Object.assign(made.dataset, { do: command, id });
  return made;
}

/** @param {import("./schema.js").Head} head */
function about({ text, playedAt }) {
  const campaign = glance(text);
  const { members = [], game } = campaign;
  return [
    game && `${GAMES[game]}, day ${campaign[game]?.day ?? 1}`,
    `${members.length} in the party`,
    playedAt && `changed ${moment(playedAt)}`,
  ].filter(Boolean).join(" · ");
}

/**
 * A deleted campaign keeps its place, and Restore takes the place of Delete.
 * @param {HTMLElement} root
 * @param {string} open the id of the campaign in this tab
 */
export async function showLibrary(root, open) {
  const heads = await list().catch(() => []);
  const rows = heads.filter(({ id, text }) => text !== null || id === open).map((head) => {
    const { id, removed } = head;
    const state = removed ? " · deleted" : id === open ? " · open now" : "";
    const buttons = removed
      ? [commanding("Delete for good", "erase", id), commanding("Restore", "choose", id)]
      : [...state ? [] : [commanding("Open", "choose", id)], commanding("Delete", "remove", id)];
    const small = element("small", {}, about(head) + state);
    const title = element("span", {}, nameIn(head.text), " ", small);
    return element("li", { ariaCurrent: `${id === open}` }, title, ...buttons);
  });
  const shown = required(root, "[data-library]");
  const fresh = element("ul", {}, ...rows);
  if (shown.innerHTML !== fresh.innerHTML) shown.replaceChildren(...rows);
}

/**
 * @param {string} id
 * @param {(shown: import("./schema.js").Head) => void} erase
 */
export async function askToErase(id, erase) {
  const stored = await read(id, Infinity);
  if (stored.id !== id) return;
  const { exportedAt, changedAt } = stored.backup;
  const backup = exportedAt
    ? `It was last exported ${moment(exportedAt)}${changedAt ? ", and has changed since" : ""}.`
    : "It has never been exported.";
  const erasing = button("Yes, delete it", () => {
    dialog.close();
    erase(stored);
  });
  erasing.dataset.weight = "warn";
  const dialog = showDialog(
    `Delete “${nameIn(stored.text)}” for good?`,
    [about(stored), `${backup} Nothing can bring it back.`],
    [erasing, button("Export it", () => exportCampaign(stored))],
    "Keep it",
  );
}
