/** Picks the words of an entry that answer a query. */

import { compound, isKey, stem, words } from "./words.js";

/** @typedef {import("./finder.js").Match} Match */

/** The answering sentence is quoted with those around it, while they fit in so many characters. */
const ROOM = 230;
/** What a match counts for in the rule's own text, and in a passage that has no questions. */
const [OWN_TEXT, UNASKED] = [1.1, 0.6];
const HINT = 0.7;

/**
 * @param {import("./finder.js").Hit} hit
 * @returns {{passage: import("./finder.js").Passage, text: string}}
 */
export function quote({ entry, matches }) {
  const own = entry.id ? telling(entry.title, matches) : matches;
  const passage = best(entry.passages, ({ title, sentences, questions, unquoted }, at) => {
    const lines = [title, ...sentences, ...questions];
    const closest = Math.max(...lines.map((line) => fit(line, own)));
    const weight = at === 0 ? OWN_TEXT : questions.length ? 1 : UNASKED;
    return (closest + fit([...lines, unquoted].join("\n"), own)) * weight;
  });
  return { passage, text: excerpt(passage, own.filter(({ key }) => key)) };
}

/**
 * Every sentence of a rule is about its title, so those words tell none of them apart.
 * @param {string} title
 * @param {Match[]} matches
 */
function telling(title, matches) {
  const named = stemsIn(title);
  const others = matches
    .map((match) => ({ ...match, stems: match.stems.filter((each) => !named.has(each)) }))
    .filter(({ stems, word }) => stems.length && !named.has(word));
  return others.some(({ key }) => key) ? others : [];
}

/**
 * @param {import("./finder.js").Passage} passage
 * @param {Match[]} matches
 */
function excerpt({ title, sentences, questions }, matches) {
  // The question most like the query may have the sentence's words, where the query has others.
  const like = best(["", ...questions], (question) => fit(question, matches));
  const hints = words(like).filter(isKey).map(stem);
  /** @param {string} sentence */
  const hinted = (sentence) => [...stemsIn(sentence)].filter((each) => hints.includes(each)).length;

  const places = [...sentences.keys()];
  const answer = best(places, (at) => fit(sentences[at], matches) + HINT * hinted(sentences[at]));
  const quoted = new Set(title ? [answer] : [0, answer]);
  let room = ROOM - title.length - sentences.filter((_, at) => quoted.has(at)).join("").length;
  for (const around of [places.slice(answer + 1), places.slice(0, answer).reverse()]) {
    for (const at of isProse(sentences[answer]) ? around : []) {
      if (quoted.has(at) || !isProse(sentences[at]) || sentences[at].length > room) break;
      room -= sentences[at].length;
      quoted.add(at);
    }
  }
  return places.filter((at) => quoted.has(at))
    .map((at, n) => n && !quoted.has(at - 1) ? `… ${sentences[at]}` : sentences[at])
    .join(" ");
}

/** @param {string} text */
const stemsIn = (text) =>
  new Set(words(text).flatMap((word, at, all) => [stem(word), ...compound(all, at)]));

/** A table's row is not, and is quoted only if it answers. @param {string} sentence */
const isProse = (sentence) => /[.?!]”?$/.test(sentence);

/**
 * How much of the query a text has. Rare words count for most.
 * @param {string} text
 * @param {Match[]} matches
 */
function fit(text, matches) {
  const has = stemsIn(text);
  const found = matches.filter(({ stems }) => stems.some((each) => has.has(each)));
  return found.reduce((sum, { rarity, key }) => sum + rarity * (key ? 1 : 0.3), 0);
}

/**
 * The first of those that score most.
 * @template T
 * @param {T[]} items
 * @param {(item: T, at: number) => number} score
 */
function best(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
