/** Hands the reader a file. */

import { element } from "../element.js";
import { button, showDialog } from "./dialog.js";

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/**
 * @param {File} file
 * @param {(file: File) => boolean | Promise<boolean>} refused
 */
const share = (file, refused) =>
  navigator.share({ files: [file] }).then(
    () => true,
    ({ name }) => !["AbortError", "InvalidStateError"].includes(name) && refused(file),
  );

/**
 * The share sheet opens only just after a tap, and making the file may have taken too long.
 * @param {File} file
 * @returns {Promise<boolean>}
 */
const shareAtATap = (file) =>
  new Promise((resolve) => {
    const saving = button("Save it", () => {
      resolve(share(file, download));
      dialog.close();
    });
    const dialog = showDialog("Your file is ready", [file.name], [saving], "Cancel");
    dialog.addEventListener("close", () => resolve(false));
  });

/**
 * A download may save nothing in an iPhone's Home Screen app, so there it takes the share sheet.
 * @param {Blob | string} content
 * @param {string} name
 * @param {string} type
 * @returns {Promise<boolean>} false if the reader called it off
 */
export async function save(content, name, type) {
  const file = new File([content], name, { type });
  const onHomeScreen = navigator.standalone && navigator.maxTouchPoints;
  return onHomeScreen && navigator.canShare?.({ files: [file] })
    ? await share(file, shareAtATap)
    : download(file);
}

/**
 * @param {string} text
 * @param {string} name which the date is added to
 */
export function saveJson(text, name) {
  const day = new Date().toLocaleDateString("sv"); // the local date, as YYYY-MM-DD
  return save(text, `${name}-${day}.json`, "application/json");
}
