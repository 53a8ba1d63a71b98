/** Keeping a table, following it and forgetting it. Python says which link may replace which. */

import { rulesIn } from "../campaign/glance.js";
import { takeUpGame } from "../game.js";
import { call } from "../python/client.js";
import { BUILD } from "../site.js";
import { mirror, tableOf, tables } from "../table/mirror.js";
import { say } from "../toast.js";
import { followed, KEPT, keptTable, storeKept } from "./kept.js";

/** @typedef {import("./kept.js").KeptTable} KeptTable */
/** @typedef {KeptTable & {rules: string, worked: import("../table/mirror.js").Table, problem?: string}} Reply */

const REFUSED = "This browser refused to store that: its storage is full or blocked.";

const held = () => JSON.stringify(keptTable()?.kept);

/**
 * @param {KeptTable | undefined} table
 * @param {boolean} follows
 * @param {Reply["worked"]} [worked] what its rules change, if that may be new
 * @returns {string | undefined} why it was not stored
 */
function store(table, follows, worked) {
  const game = followed()?.game;
  try {
    storeKept(table, follows);
  } catch {
    return REFUSED;
  }
  if (worked || !table) mirror(KEPT, worked, table?.source);
  if (followed()?.game !== game) takeUpGame();
  tables.dispatchEvent(new Event("change"));
}

/**
 * If another tab stores a table while Python works, Python is asked again about that one.
 * @param {object} asked what `players.keep` takes, besides the kept table
 * @param {boolean} [unasked] whether it must only ever update the table that is kept
 * @returns {Promise<string | undefined>} why it was not done
 */
async function keep(asked, unasked) {
  const [before, kept] = [held(), keptTable()?.kept];
  /** @type {Reply} */
  const { problem, rules, worked, ...table } = await call("players.keep", { kept, ...asked });
  if (held() !== before) return unasked ? undefined : keep(asked);
  const source = rulesIn(rules);
  return problem ?? store({ ...table, source, build: BUILD }, Boolean(followed()), worked);
}

/** @type {(text: string, unasked?: boolean) => Promise<string | undefined>} */
export const keepLink = (text, unasked) => keep({ text }, unasked);

/** @param {HTMLElement} button a Trainer's */
export async function pickTrainer(button) {
  button.ariaBusy = "true";
  const problem = await keep({ trainer: button.dataset.trainer }).catch(({ message }) => message);
  button.ariaBusy = null;
  if (problem) say(problem);
}

/** Once for each, or two tabs of different releases would take turns for ever. */
let redrawn = { of: "", done: Promise.resolve() };

/** Has Python work the kept table out again, if another release did or the mirror has lost it. */
export async function redrawKept() {
  const [kept, { source, build = BUILD }] = [keptTable(), tableOf(KEPT)];
  if (!kept || (kept.build === BUILD && build === BUILD && source === kept.source)) return;
  if (redrawn.of !== held()) {
    const done = keep({}, true).then((problem) => {
      if (problem) say(`“${kept.name}” may be out of date here. ${problem}`);
    });
    done.catch(() => redrawn.of = "");
    redrawn = { of: held(), done };
  }
  await redrawn.done;
}

/** @param {boolean} follows the kept table, or else the reader's own campaign */
export function follow(follows) {
  const problem = store(keptTable(), follows);
  if (problem) say(problem);
}

export const forget = () => say(store(undefined, false) ?? "That table is forgotten");
