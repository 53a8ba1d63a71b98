/**
 * The reader's game: the page's, or else their campaign's or their last choice, whichever is newer.
 * A table that they follow stands in for their campaign.
 * It is kept where `early.js` can read it before the page is painted.
 */

import { glance } from "./campaign/glance.js";
import { exists } from "./campaign/schema.js";
import { current } from "./campaign/store.js";
import { followed } from "./players/kept.js";
import { scoped } from "./site.js";

/** `played` is the campaign's game as it was last seen. Either is "" for none. */
/** @typedef {"game" | "played"} Key */

/** What is not in storage, which may be blocked. @type {Map<Key, string>} */
const held = new Map();
/** A choice made on this page outweighs the page. @type {string | undefined} */
let chosenHere;

const onPlayersPage = () => document.querySelector("[data-players]") !== null;

/** @param {Key} key */
function kept(key) {
  try {
    return held.get(key) ?? localStorage.getItem(scoped(key));
  } catch {
    return null;
  }
}

/** @type {(key: Key, game: string) => void} */
function keep(key, game) {
  if (game !== kept(key) && !onPlayersPage()) write(key, game);
}

/** @type {(key: Key, game: string) => void} */
function write(key, game) {
  try {
    localStorage.setItem(scoped(key), game);
    held.delete(key);
  } catch {
    held.set(key, game);
  }
}

const choices = () => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".tg-which input")),
];

const pagesGame = () =>
  [...document.querySelectorAll(".tg-page, [data-players]")]
    .map((part) => part.getAttribute("data-game")).find(Boolean);

/** Has every list and chooser show the reader's game, and gives it: "" if it is not known. */
export function showGame() {
  const wanted = chosenHere ?? pagesGame() ?? kept("game");
  const game = choices().find(({ value }) => value === wanted)?.value ?? "";
  document.documentElement.dataset.reader = game;
  for (const choice of choices()) choice.checked = choice.value === game;
  // The styles have put them in this order. A keyboard and a screen reader go by the document's.
  for (const list of document.querySelectorAll(".tg-by-game")) {
    const games = [game, ...choices().map(({ value }) => value)];
    const place = (/** @type {Element} */ part) =>
      games.indexOf(part.getAttribute("data-game") ?? "");
    const parts = [...list.children].sort((a, b) => place(a) - place(b));
    if (parts.some((part, at) => part !== list.children[at])) list.append(...parts);
  }
  return game;
}

/** @param {AbortSignal} signal aborted when the reader leaves the page */
export function mountGame(signal) {
  chosenHere = undefined;
  // Reading a game is choosing it, unless that would outweigh a campaign.
  const read = pagesGame();
  if (read && !playing()) keep("game", read);
  showGame();

  if (kept("played") === null && !onPlayersPage()) noteCampaign();
  const campaign = document.querySelector("[data-campaign]");
  if (!campaign) return;
  // This page shows a game before any campaign is saved, so it tells only when to look.
  new MutationObserver(() => {
    if (campaign.getAttribute("data-game") !== kept("played")) noteCampaign();
  }).observe(campaign, { attributeFilter: ["data-game"] });
  signal.addEventListener("abort", noteCampaign);
}

const playing = () => followed()?.game ?? kept("played");

/** Whether the party that calculators start from is of this game. @param {string} game */
export const plays = (game) => playing() === game;

/** Whether the reader had a campaign of their own when it was last looked for. */
export const hasCampaign = () => Boolean(kept("played"));

/** The reader has turned to a kept table, or away from one. */
export function takeUpGame() {
  const game = playing();
  if (game) write("game", game);
  showGame();
}

/** @param {string} [game] the stored campaign's */
export function notePlayed(game = "") {
  if (game && game !== kept("played") && !followed()) keep("game", game);
  keep("played", game);
}

/** The page is painted by now, and stays as it is. */
async function noteCampaign() {
  try {
    if (!await exists()) return;
    const { text, removed } = await current();
    notePlayed(glance(removed ? null : text).game);
  } catch { /* A failed read says nothing of what is stored. */ }
}

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.closest(".tg-which"))) return;
  keep("game", chosenHere = target.value);
  showGame();
}, { capture: true });
