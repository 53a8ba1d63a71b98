import { say } from "./toast.js";

/**
 * Copy text and say so. Browsers allow that only on secure pages, so elsewhere (a phone on the
 * GM's own network) the text is shown for copying by hand.
 * @param {string} text
 * @param {string} done
 */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    say(done);
  } catch {
    prompt("Copy this:", text);
  }
}
