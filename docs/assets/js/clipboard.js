import { say } from "./toast.js";

/**
 * Copy text and say so. Browsers allow that only on secure pages, so elsewhere (a phone on the
 * GM's own network) the text is shown for copying by hand.
 * @param {string | Promise<string>} text if that is rejected, its reason is shown
 * @param {string} done
 * @returns {Promise<boolean>} whether the reader has the text
 */
export async function copy(text, done) {
  try {
    // Safari copies only during the tap, so text that is still to come is promised at once.
    if (typeof text === "string" || !globalThis.ClipboardItem) {
      await navigator.clipboard.writeText(await text);
    } else {
      const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
      await Promise.all([
        blob,
        navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]),
      ]);
    }
    say(done);
    return true;
  } catch {
    return Promise.resolve(text).then(
      (ready) => {
        say("");
        return prompt("Copy this:", ready) !== null;
      },
      (error) => {
        say(error.message);
        return false;
      },
    );
  }
}
