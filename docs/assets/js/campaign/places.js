/**
 * A hex key can be nearly all of a campaign's text, and few taps change it. So Python keeps the
 * map's places under a name, and the text goes to and fro without them.
 */

const [START, END] = ['"features":[', '],"areas":'];
/** Any shorter, they are not worth the extra call that brings them. */
const LEAST = 8000;

/** Python runs no longer than this script, so it never meets a name twice. */
let named = 0;
let last = { places: "", name: "" };

/** @param {string | null} text */
export function apart(text) {
  const start = (text?.indexOf(START) ?? -1) + START.length;
  const end = text && start >= START.length ? text.lastIndexOf(END) : 0;
  if (!text || end - start < LEAST) return { text, places: "", name: "" };
  const places = text.slice(start, end);
  if (places !== last.places) last = { places, name: `${++named}` };
  return { text: text.slice(0, start) + text.slice(end), ...last };
}

/** @type {(text: string, places: string) => string} */
export const together = (text, places) => text.replace(START, () => START + places);
