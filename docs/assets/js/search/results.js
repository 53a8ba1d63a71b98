/** Lists what search finds, in Material's markup. */

import { copy } from "../clipboard.js";
import { addressOf, changed, editions, isBehind, isWhole } from "../edition/current.js";
import { element } from "../element.js";
import { lazyJson } from "../lazy-json.js";
import { APP, ROOT } from "../site.js";
import { Finder } from "./finder.js";
import { quote } from "./quote.js";
import { stem, WORD, words } from "./words.js";

/** @typedef {import("./finder.js").Hit} Hit */
/** @typedef {{show(query: string, game: string): void}} Results */

const MOST_IN_A_GROUP = 8;

/** @type {() => Promise<import("./finder.js").Index>} */
const index = lazyJson(new URL("search/index.json", APP));

/** The last one made, and the table's entries that are in it. @type {[Finder, unknown[]]} */
let made;

/** @param {import("./finder.js").Index} built */
function finderOf({ entries, terms }) {
  const own = changed("entries");
  const theirs = Object.values(own);
  if (made?.[1].length !== theirs.length || theirs.some((entry, n) => entry !== made[1][n])) {
    const all = { ...Object.fromEntries(entries.map((e) => [e.id ?? e.link, e])), ...own };
    made = [new Finder({ entries: Object.values(all), terms }), theirs];
  }
  return made[0];
}

/**
 * @param {HTMLElement} status
 * @param {HTMLElement} list
 * @returns {Promise<Results>}
 */
export async function loadResults(status, list) {
  const loaded = await index();
  finderOf(loaded);
  /** What is in view, if the table's edition was still being made. @type {[string, string] | false} */
  let early = false;
  editions.addEventListener("change", () => early && isWhole() && results.show(...early));
  /** @type {Results} */
  const results = {
    show(query, game) {
      early = !isWhole() && [query, game];
      const groups = grouped(finderOf(loaded).find(query), game);
      list.replaceChildren(...groups.flatMap(({ heading, hits }) => [
        ...heading ? [element("li", { className: "tg-results__heading" }, heading)] : [],
        ...hits.map(result),
      ]));
      list.closest(".md-search__scrollwrap")?.scrollTo(0, 0);
      const count = groups.flatMap(({ hits }) => hits).length;
      status.textContent = query.trim() ? tally(count) : "Type a rule, a term or a question";
    },
  };
  return results;
}

/** @param {number} count */
const tally = (count) =>
  count ? `${count} result${count > 1 ? "s" : ""}` : "Nothing found. Try another word.";

/**
 * Another game's rule may say the opposite, so it comes after the reader's, however well it fits.
 * @param {Hit[]} hits the best first
 * @param {string} game
 */
function grouped(hits, game) {
  const forPlayers = hits.filter(({ entry }) => entry.kind !== "makers");
  const rival = forPlayers.find(({ entry }) => game && entry.game && entry.game !== game);
  // A page of no game stays above the other games only if it fits better than they do.
  const own = forPlayers.filter(({ entry, score }) =>
    !rival || (entry.game ? entry.game === game : score > rival.score)
  );
  return [
    { heading: "", hits: own },
    { heading: "Other games and pages", hits: forPlayers.filter((hit) => !own.includes(hit)) },
    {
      heading: "For contributors and scripts",
      hits: hits.filter((hit) => !forPlayers.includes(hit)),
    },
  ].filter(({ hits }) => hits.length)
    .map(({ heading, hits }) => ({ heading, hits: hits.slice(0, MOST_IN_A_GROUP) }));
}

/** @param {Hit} hit */
function result(hit) {
  const { entry } = hit;
  const { passage, text } = quote(hit);
  const stems = new Set(hit.matches.flatMap(({ key, stems }) => key ? stems : []));

  // Until the table's edition has it, the book's words must not pass for the table's.
  const behind = entry.kind !== "tool" && isBehind(entry.id ?? entry.link, entry.game);
  const badges = [...behind ? [["house", "By the book"]] : [], ...passage.badges].flatMap((
    [basis, label],
  ) => [badge(basis, label), " "]);
  const title = passage.title && element("strong", {}, ...marked(passage.title, stems), " ");
  const answer = element(
    "p",
    { className: "tg-result__answer" },
    ...badges,
    title,
    ...marked(text, stems),
  );
  if (passage.title) answer.dataset.basis = passage.badges[0][0];

  const article = element(
    "div",
    { className: "md-search-result__article md-typeset" },
    element(
      "div",
      { className: "tg-result__head" },
      element("p", { className: "tg-result__title" }, ...marked(entry.title, stems)),
      " ",
      element("p", { className: "tg-game" }, entry.label),
    ),
    answer,
  );
  const href = new URL(passage.url, ROOT).href;
  const link = element("a", { className: "md-search-result__link", href }, article);
  const item = element("li", { className: "md-search-result__item" }, link, copier(entry));
  if (entry.game) item.dataset.game = entry.game;
  return item;
}

/** @type {(basis: string, label: string) => HTMLElement} */
function badge(basis, label) {
  const made = element("span", { className: "tg-badge" }, label);
  made.dataset.basis = basis;
  return made;
}

/** @param {import("./finder.js").Entry} entry */
function copier({ title, label, link, kind }) {
  const icon = element("span", { className: "tg-icon" });
  icon.dataset.icon = "link";
  const caption = element("span", {}, "Copy");
  const ariaLabel = `Copy link to ${title} (${label})`;
  const button = element(
    "button",
    { className: "tg-result__copy", type: "button", ariaLabel },
    icon,
    caption,
  );
  button.addEventListener("click", async () => {
    // A phone's keyboard may cover the message at the foot of the screen.
    const section = link.replace(/^r\/(.*)\/$/, "$1").split("#")[0];
    const address = kind === "rule" ? addressOf(link, section) : new URL(link, ROOT).href;
    if (await copy(address, "Link copied")) caption.textContent = "Copied";
  });
  return button;
}

/**
 * @param {string} text
 * @param {Set<string>} stems
 */
function marked(text, stems) {
  const parts = [];
  let done = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!stems.has(stem(words(word).join("")))) continue;
    parts.push(text.slice(done, index), element("mark", {}, word));
    done = index + word.length;
  }
  return [...parts, text.slice(done)];
}
