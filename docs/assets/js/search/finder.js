/** Ranks the build's entries for a query. */

import MiniSearch from "../vendor/minisearch.js";
import { keyWords, stem, words } from "./words.js";

/** @typedef {"title" | "keywords" | "summary" | "text" | "label"} Field */
/**
 * As `site/search.py` writes it. `also` has the players' words for the terms in each field.
 * @typedef {Record<Field, string> & {
 *   kind: "rule" | "tool" | "page", url: string, game: string | null,
 *   also: Partial<Record<Field, string>>,
 * }} Entry
 */

const FIELDS = { title: 4, keywords: 3.5, summary: 2, label: 1, text: 0.8 };
const KINDS = { rule: 1, tool: 0.75, page: 0.5 };
const PREFIX = 0.6;
const WHOLE_TITLE = 1.6;
const SAME_GAME = 1.25;
const MOST_WORDS = 12;

/** Whole words are indexed beside their stems, for a word half typed or misspelt. */
const STEM = "=";

export class Finder {
  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = entries;
    this.index = new MiniSearch({
      fields: Object.keys(FIELDS),
      tokenize: words,
      processTerm: (word) => [word, STEM + stem(word)],
      searchOptions: { boost: FIELDS, tokenize: (term) => [term], processTerm: (term) => term },
    });
    this.index.addAll(entries.map((entry, id) => {
      const fields = /** @type {Field[]} */ (Object.keys(FIELDS));
      const texts = fields.map((field) => [field, `${entry[field]} ${entry.also[field] ?? ""}`]);
      return { id, ...Object.fromEntries(texts) };
    }));
  }

  /**
   * The best entries first, each with the stems that it matched.
   * @param {string} query
   * @param {string} [game] the game that the reader is in, which wins a close call
   */
  find(query, game) {
    const asked = keyWords(query).slice(0, MOST_WORDS);
    /** @type {Map<number, {score: number, count: number, stems: Set<string>}>} */
    const found = new Map();
    for (const word of asked) {
      for (const [id, { score, terms }] of this.#matches(word)) {
        const sum = found.get(id) ?? { score: 0, count: 0, stems: new Set() };
        sum.score += score;
        sum.count += 1;
        for (const term of terms) sum.stems.add(term.startsWith(STEM) ? term.slice(1) : stem(term));
        found.set(id, sum);
      }
    }
    return [...found].map(([id, { score, count, stems }]) => {
      const entry = this.entries[id];
      score *= count * KINDS[entry.kind];
      if (keyWords(entry.title).every((word) => stems.has(stem(word)))) score *= WHOLE_TITLE;
      if (entry.game === game) score *= SAME_GAME;
      return { entry, stems, score };
    }).sort((a, b) => b.score - a.score);
  }

  /**
   * Each entry's best match for one word. Only a word that matches nothing is taken for a typo.
   * @param {string} word
   */
  #matches(word) {
    const whole = this.index.search(STEM + stem(word));
    // "TR" is not the start of "travel".
    const begun = whole.length && word.length < 4 ? [] : this.index.search(word, { prefix: true });
    for (const hit of begun) if (whole.length && !hit.terms.includes(word)) hit.score *= PREFIX;
    const hits = [...whole, ...begun];
    if (!hits.length && word.length > 3) hits.push(...this.#misspelt(word));
    return new Map(hits.sort((a, b) => a.score - b.score).map((hit) => [hit.id, hit]));
  }

  /**
   * Two letters swapped, or one wrong. Failing that, two wrong in a long word.
   * @param {string} word
   */
  #misspelt(word) {
    const swaps = [...word.slice(1)].map((letter, at) =>
      word.slice(0, at) + letter + word[at] + word.slice(at + 2)
    );
    const near = [
      ...swaps.flatMap((swap) => this.index.search(STEM + stem(swap))),
      ...this.index.search(STEM + stem(word), { fuzzy: 1 }),
    ];
    return near.length ? near : this.index.search(word, { fuzzy: word.length > 6 ? 2 : 1 });
  }
}
