/** The players' link: copied, as a QR code, or as a file. */

import { copy } from "../clipboard.js";
import { element } from "../element.js";
import { ROOT } from "../site.js";
import { say } from "../toast.js";
import { button, showDialog } from "./dialog.js";
import { saveJson } from "./files.js";
import { askOfJournal } from "./store.js";

/** The characters in a chat message. */
const MESSAGE = 2000;
/** The characters in a QR code that is easy to scan, and in the largest that there is. */
const CODE = { easy: 1400, most: 2953 };
/** Nearly always enough of the journal. */
const LATEST = 200;

/** @typedef {import("./store.js").Reply & {link: string, dropped: number, file: string}} Shared */

/**
 * @param {number[]} rooms
 * @param {Promise<unknown>} settled
 * @returns {Promise<Shared>}
 */
async function made(rooms, settled) {
  await settled;
  const args = { page: `${ROOT}view/`, rooms, now: Date.now() / 60_000 };
  return await askOfJournal("players_link", args, LATEST);
}

/**
 * @param {string} title
 * @param {(Node | string)[]} body
 * @param {Shared} shared
 */
const offer = (title, body, { link, file }) =>
  showDialog(title, body, [
    button("Save as a file", () => saveJson(file, "tallgrass-players")),
    element("a", { className: "tg-button", href: link, target: "_blank" }, "Preview"),
  ]);

/** @type {(shared: Shared, what: string, most: number) => string} */
const tooLong = ({ link }, what, most) =>
  `The link has ${link.length.toLocaleString("en")} characters, and ${what} holds ${
    most.toLocaleString("en")
  }. Send the players a file, to open at ${ROOT}view/`;

/** @param {Promise<unknown>} settled */
async function copyLink(settled) {
  const making = made([MESSAGE], settled);
  await copy(making.then(({ link }) => link), "Players' link copied");
  const shared = await making.catch(() => undefined);
  if (shared && shared.link.length > MESSAGE) {
    offer("Too long for a chat", [tooLong(shared, "a message", MESSAGE)], shared);
  } else if (shared?.dropped) say("Players' link copied, with less of the journal to fit a chat");
}

/** @param {Promise<unknown>} settled */
async function showCode(settled) {
  const [shared, { drawCode }] = await Promise.all([
    made([CODE.easy, MESSAGE, CODE.most], settled),
    import("./qr.js"),
  ]);
  if (shared.link.length > CODE.most) {
    return offer("Too long for a QR code", [tooLong(shared, "a code", CODE.most)], shared);
  }
  const code = element("canvas", { role: "img", ariaLabel: "QR code of the players' link" });
  drawCode(shared.link, code);
  const shortened = shared.dropped ? " It has less of the journal, to scan easily." : "";
  offer("The players' link", [code, `Scan it with a phone's camera.${shortened}`], shared);
}

/**
 * @param {string} how
 * @param {Promise<unknown>} settled resolves once the taps before this one are stored
 */
export const share = (how, settled) =>
  (how === "code" ? showCode : copyLink)(settled).catch((error) => say(error.message));
