/** Ranks the build's entries for a query. */

import MiniSearch from "minisearch";
import { compound, isKey, stem, words } from "./words.js";

/**
 * @typedef {object} Passage from `site/passages.py`
 * @property {string} url
 * @property {string[]} sentences
 * @property {string} title
 * @property {[basis: string, label: string][]} badges
 * @property {string} unquoted
 * @property {string[]} questions
 */
/**
 * @typedef {object} Entry from `site/search.py`
 * @property {keyof typeof KINDS} kind
 * @property {string | null} game
 * @property {string} label
 * @property {string} title
 * @property {string} link
 * @property {Passage[]} passages
 * @property {string | null} id
 * @property {string} keywords
 */
/** @typedef {{entries: Entry[], terms: Record<string, string[]>}} Index */
/**
 * @typedef {object} Match one word of the query, that an entry has
 * @property {string} word its stem
 * @property {string[]} stems of the words that stand for it in the entry
 * @property {number} rarity
 * @property {boolean} key whether it is more than filler
 */
/** @typedef {{entry: Entry, score: number, matches: Match[]}} Hit */

const FIELDS = { title: 6, questions: 3.5, keywords: 3, text: 1.3 };
const KINDS = { rule: 1, tool: 0.6, page: 0.4, makers: 0.4 };
/** How much a match counts beside one for the word as typed. */
const [SYNONYM, PREFIX] = [0.6, 0.6];
/** What is added, as a share, for a query with just the words of a title or of one question. */
const SAME_WORDS = 2;
/** What scores less than this share of the best is left out. */
const WEAKEST = 0.2;
const MOST_WORDS = 24;
const LONGEST_WORD = 40;
const LONGEST_PHRASE = 3;

/** A word is indexed whole, for when it is half typed or misspelt, and after this by its stem. */
const STEM = "=";

/** @param {string} text */
const tokens = (text) =>
  text.split(/[.,:;?\n]/).map(words).flatMap((clause) =>
    clause.flatMap((word, at) => [
      word,
      ...[stem(word), ...compound(clause, at)].map((each) => STEM + each),
    ])
  );

export class Finder {
  /** @type {Map<string, string[][]>} the stems of the rules' terms, by those of a player's phrase */
  #terms = new Map();
  /** The stems of each entry's title, and of each of its questions. */
  #lines;

  /** @param {Index} index */
  constructor({ entries, terms }) {
    this.entries = entries;
    this.index = new MiniSearch({
      fields: Object.keys(FIELDS),
      tokenize: tokens,
      searchOptions: {
        boost: FIELDS,
        bm25: { k: 1.2, b: 0.5, d: 0.5 },
        combineWith: "AND",
        tokenize: (text) => text.split(" "),
      },
    });
    this.index.addAll(entries.map(({ title, label, keywords, passages }, id) => ({
      id,
      title,
      keywords,
      questions: passages.flatMap(({ questions }) => questions).join("\n"),
      text: [label, ...passages.flatMap((each) => [each.title, ...each.sentences, each.unquoted])]
        .join("\n"),
    })));
    this.#lines = entries.map(({ title, passages }) =>
      [title, ...passages.flatMap(({ questions }) => questions)].map((line) =>
        new Set(words(line).map(stem))
      )
    );
    for (const [term, phrases] of Object.entries(terms)) {
      for (const key of phrases.map((phrase) => words(phrase).map(stem).join(" "))) {
        this.#terms.set(key, [...this.#terms.get(key) ?? [], words(term).map(stem)]);
      }
    }
  }

  /**
   * @param {string} query
   * @returns {Hit[]} the best first
   */
  find(query) {
    const all = words(query).slice(0, MOST_WORDS).map((word) => word.slice(0, LONGEST_WORD));
    /** @type {Hit[]} */
    const hits = this.entries.map((entry) => ({ entry, score: 0, matches: [] }));
    for (const [at, word] of all.entries()) {
      if (all.indexOf(word) < at) continue;
      // Filler alone may be a word half typed, as "for" is of "forage".
      const key = isKey(word) || !all.some(isKey);
      const found = this.#matches(all, at, key);
      const rarity = Math.log(hits.length / (this.#having([stem(word)]).length || found.size));
      for (const [id, { score, terms }] of found) {
        const stems = terms.map((term) => term[0] === STEM ? term.slice(1) : stem(term));
        hits[id].score += score;
        hits[id].matches.push({ word: stem(word), stems, rarity, key });
      }
    }
    for (const hit of hits) {
      hit.score *= hit.matches.filter(({ key }) => key).length * KINDS[hit.entry.kind];
    }
    // Before likeness counts, or one game's title would crowd out another game's answer.
    const least = Math.max(...hits.map(({ score }) => score)) * WEAKEST;
    return hits.flatMap((hit, id) => {
      if (hit.score <= least) return [];
      const like = this.#lines[id].map((line) => likeness(line, hit.matches, all.length));
      return { ...hit, score: hit.score * (1 + SAME_WORDS * Math.max(...like)) };
    }).sort((a, b) => b.score - a.score);
  }

  /**
   * Each entry's best score for one word of a query, and every form in which it has that word.
   * @param {string[]} all
   * @param {number} at
   * @param {boolean} key
   */
  #matches(all, at, key) {
    const word = all[at];
    const meant = [
      ...[stem(word), ...compound(all, at - 1), ...compound(all, at)].flatMap((each) =>
        this.#having([each])
      ),
      ...weighted(this.#synonyms(all, at).flatMap((term) => this.#having(term)), SYNONYM),
    ];
    const short = word.length <= 3; // "TR" is not the start of "travel"
    const unfinished = key && (!meant.length || (at === all.length - 1 && !short));
    const begun = unfinished ? this.index.search(word, { prefix: true }) : [];
    const found = [...meant, ...weighted(begun, meant.length ? PREFIX : 1)];
    if (!found.length && !short) {
      found.push(...this.index.search(word, { fuzzy: 0.34, maxFuzzy: 2 }));
    }
    /** @type {Map<number, {score: number, terms: string[]}>} */
    const best = new Map();
    for (const { id, score, terms } of found.sort((a, b) => a.score - b.score)) {
      best.set(id, { score, terms: [...best.get(id)?.terms ?? [], ...terms] });
    }
    return best;
  }

  /**
   * The rules' terms for this word, or for a phrase that it ends, as "worn out" is one.
   * @param {string[]} all
   * @param {number} at
   */
  #synonyms(all, at) {
    const stems = all.slice(0, at + 1).slice(-LONGEST_PHRASE).map(stem);
    return stems.flatMap((_, from) => this.#terms.get(stems.slice(from).join(" ")) ?? []);
  }

  /**
   * The entries with all of these stems, scored as if they were one.
   * @param {string[]} stems
   */
  #having(stems) {
    const hits = this.index.search(stems.map((each) => STEM + each).join(" "));
    // MiniSearch sums the words' scores, and multiplies that by their number.
    return weighted(hits, stems.length ** -1.5);
  }
}

/**
 * From 0 to 1: the share of a query's words that a line has, times the share of the line's that is.
 * @param {Set<string>} line
 * @param {Match[]} matches
 * @param {number} length of the query
 */
function likeness(line, matches, length) {
  const shared = matches.filter(({ stems }) => stems.some((each) => line.has(each))).length;
  return shared / length * Math.min(shared / line.size, 1);
}

/**
 * @param {{id: number, score: number, terms: string[]}[]} hits
 * @param {number} weight
 */
const weighted = (hits, weight) => hits.map((hit) => ({ ...hit, score: hit.score * weight }));
