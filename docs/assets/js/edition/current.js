/** The editions in use: the reader's table's, and over it that of a link, for its one page. */

import { forgetFailure, python } from "../python/client.js";
import { ROOT } from "../site.js";
import { readersTable, strangeRules } from "../table/mirror.js";
import { say } from "../toast.js";
import { Edition } from "./edition.js";

/** Work on what is out of sight waits until the reader has left the screen alone for this long. */
const QUIET_MS = 700;

/** Gets a `change` event when more is known of either, or their making fails. */
export const editions = new EventTarget();
const announce = () => editions.dispatchEvent(new Event("change"));

let own = new Edition("");
/** @type {Edition | undefined} */
let linked;
/** Whether the making has stopped short. */
export let failure = false;

/** The one that this page follows. */
export const ofPage = () => linked ?? own;
export const isWhole = () => own.left?.length === 0;
export const isLinked = () => Boolean(linked);

/**
 * How the things of a kind differ from the built ones.
 * @template {keyof import("./edition.js").Parts} K
 * @param {K} kind
 * @returns {import("./edition.js").Parts[K]}
 */
export const changed = (kind) => ({ ...own.parts[kind], ...linked?.parts[kind] });

/**
 * Whether what is shown of a rule or a page may still be the book's, in place of the table's.
 * @param {string} id
 * @param {string | null} game
 */
export const isBehind = (id, game) =>
  Boolean(game) && !own.settles("", game) && own.parts.sections[id] !== null &&
  !(id in changed("entries"));

/** How many links are wanted that are still to be made. */
let awaited = 0;

/**
 * The whole address to pass on, with the table's changes to that rule, once those are known.
 * @param {string} permalink
 * @param {string} id of the section that it leads to
 */
export async function addressOf(permalink, id) {
  const edition = linked && document.querySelector(`[data-section="${id}"]`) ? linked : own;
  const { parts } = await edition.loaded.then(() => edition);
  const known = () =>
    permalink in parts.links || parts.sections[id] === null ||
    edition.settles("", id.split("/")[0]);
  // The clipboard holds something else meanwhile, which must not be pasted for the link.
  if (!known()) say("Not copied yet: adding your table's rules…", { lasting: true });
  for (awaited++; !known() && !failure && [own, linked].includes(edition);) {
    await new Promise((resolve) => editions.addEventListener("change", resolve, { once: true }));
  }
  awaited--;
  if (!known()) throw new Error("No link yet: it would lack your table's rules. Try again.");
  return new URL(parts.links[permalink] ?? permalink, ROOT).href;
}

/**
 * Turn to the editions that this page and its reader now call for, and make what they lack.
 * @param {() => string | undefined} inView gives the unsettled section to begin with, if any
 */
export function follow(inView) {
  const [rules, link] = [readersTable().edition ?? "", strangeRules()];
  if (own.rules !== rules) own = new Edition(rules, announce);
  if (!link) linked = undefined;
  else if (linked?.rules !== link) linked = new Edition(link, announce);
  failure = false;
  touched = performance.now();
  announce();
  make(++turn, inView);
}

let turn = 0;
let touched = 0;
for (const type of ["pointerdown", "keydown", "input"]) {
  addEventListener(type, () => touched = performance.now(), { capture: true, passive: true });
}

/**
 * @param {number} mine the turn, which a later one ends
 * @param {() => string | undefined} inView
 */
async function make(mine, inView) {
  await Promise.all([own.loaded, linked?.loaded]);
  announce();
  const here = location.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  const lacks = (/** @type {Edition} */ { left }) => !left || left.includes(here);
  let worked = false;
  try {
    while (mine === turn) {
      const edition = linked && lacks(linked) ? linked : own;
      if (edition.left?.length === 0) break;
      if (!worked) forgetFailure();
      const first = inView();
      const wait = touched + QUIET_MS - performance.now();
      if (!first && !awaited && wait > 0) {
        await new Promise((resolve) => setTimeout(resolve, Math.min(wait, 50)));
      } else if (await edition.advance(here, first ?? "")) {
        announce();
        if (!worked) python.dispatchEvent(new Event("edition"));
        worked = true;
      }
    }
  } catch (error) {
    console.warn(error);
    if (mine === turn) failure = true;
    announce();
  }
}
