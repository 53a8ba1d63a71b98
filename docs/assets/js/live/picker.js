/** A live page's one file input. */

import { required } from "../site.js";

/**
 * @param {HTMLElement} root
 * @param {(file: File) => void} usual takes a picked file
 * @returns what opens the picker, for that use or for another
 */
export function filePicker(root, usual) {
  const input = /** @type {HTMLInputElement} */ (required(root, "[type=file]"));
  let take = usual;
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) take(file);
    [take, input.value] = [usual, ""];
  });
  return (use = usual) => {
    take = use;
    input.click();
  };
}

/**
 * @param {File} file
 * @param {number} largest in bytes
 * @param {string} [notText] what to say of a file that is no text
 */
export async function textOf(file, largest, notText = "It is not UTF-8 text.") {
  /** @param {string} why */
  const refusal = (why) => new Error(`That file was not imported. ${why} Nothing has changed.`);
  if (file.size > largest) throw refusal(`It is larger than the limit of ${largest / 1e6} MB.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw refusal(notText);
  }
}
