/** Hands the reader a file. */

import { element } from "../element.js";
import { button, showDialog } from "./dialog.js";

/** How a file went, or false if the reader called it off. @typedef {"saved" | "shared" | false} Handed */

/** @type {(file: File) => Handed} */
function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "saved";
}

/**
 * @param {File} file
 * @param {(file: File) => Handed | Promise<Handed>} refused
 * @returns {Promise<Handed>}
 */
const share = (file, refused) =>
  navigator.share({ files: [file] }).then(
    () => "shared",
    ({ name }) => !["AbortError", "InvalidStateError"].includes(name) && refused(file),
  );

/**
 * The share sheet opens only just after a tap, and making the file may have taken too long.
 * @param {File} file
 * @param {string} verb
 * @returns {Promise<Handed>}
 */
const shareAtATap = (file, verb) =>
  new Promise((resolve) => {
    const saving = button(`${verb} it`, () => {
      resolve(share(file, download));
      dialog.close();
    });
    const dialog = showDialog("Your file is ready", [file.name], [saving], "Cancel");
    dialog.addEventListener("close", () => resolve(false));
  });

/** @type {(file: File, verb: string) => Promise<Handed> | Handed} */
const shareOrSave = (file, verb) =>
  navigator.canShare?.({ files: [file] })
    ? share(file, () => shareAtATap(file, verb))
    : download(file);

/**
 * A download may save nothing in an iPhone's Home Screen app, so there it takes the share sheet.
 * @param {Blob | string} content
 * @param {string} name
 * @param {string} type
 * @returns {Promise<Handed>}
 */
export async function save(content, name, type) {
  const file = new File([content], name, { type });
  const onHomeScreen = navigator.standalone && navigator.maxTouchPoints;
  return onHomeScreen ? await shareOrSave(file, "Save") : download(file);
}

/** With the local date, as YYYY-MM-DD. @param {string} name */
const dated = (name) => `${name}-${new Date().toLocaleDateString("sv")}`;

/** @type {(text: string, name: string) => Promise<Handed>} */
export const saveJson = (text, name) => save(text, `${dated(name)}.json`, "application/json");

/**
 * As plain text, since Chrome shares only the types on a list of its own, and JSON is not on it.
 * @type {typeof saveJson}
 */
export const sendJson = async (text, name) =>
  await shareOrSave(new File([text], `${dated(name)}.txt`, { type: "text/plain" }), "Send");
