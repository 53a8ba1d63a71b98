/** English, as far as search needs it: a text's words, and their stems. */

import VERBS from "english-verbs-irregular/dist/verbs.json" with { type: "json" };
import { stem as porter2 } from "../vendor/porter2.js";

export const WORD = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)*/gu;

/** @param {string} text */
const list = (text) => text.trim().split(/\s+/);

const AUXILIARIES = list("am is are was were do does did has have had could should would must");
const NEGATIONS = new Set([
  ...list("no not none nobody never without cannot cant wont aint lack lacks lacking"),
  ...[...AUXILIARIES, "need"].map((verb) => `${verb}nt`),
]);

/** The words that make a question, but are not what it is about. */
const FILLER = new Set([
  ...AUXILIARIES,
  ...list(`
    a about after an and any anyone anything as at be been before being but by can doing during
    else explain for from get gets getting give gives go goes going got happen happened happens he
    her him his how i if in into it its just long many may me mean means might much my need needs
    of on or our please rule rules she so some someone something still take takes than that the their
    them then there these they this those to too us use using very want we what when where which
    while who whose why will with work works you your
  `),
  // Contractions, as they are typed without the apostrophe.
  ...list(`
    im ive id ill weve well youre youve youd youll theyre theyve theyd theyll hes shes itll
    whats whos wheres whens hows whys thats theres lets
  `),
]);

/** These are the past of a verb too, but a rule or a player means the noun. */
const NOUNS = new Set(list("bit ground left rose wound"));

const INFINITIVES = new Map(
  Object.entries(VERBS)
    .flatMap(([verb, forms]) => forms.flat().map((form) => /** @type {const} */ ([form, verb])))
    .filter(([form]) => !NOUNS.has(form) && !Object.hasOwn(VERBS, form)),
);

/**
 * The words of a text, in lower case, without accents or contractions, and "travelling" with one l.
 * @param {string} text
 */
export function words(text) {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase()
    .replace(/([aeiou]\w+e)ll(ing|ed|er)/g, "$1l$2");
  return [...plain.matchAll(WORD)].map(([word]) => word.replace(/['’](s|d|m|re|ve|ll)$|['’]/g, ""));
}

/**
 * What all the forms of a word share. Every negation is a form of "not".
 * @param {string} word
 */
export function stem(word) {
  if (NEGATIONS.has(word)) return "not";
  // To the stemmer, "TMs" has no vowel and so is no plural.
  return /^[^aeiouy]{2,}s$/.test(word) ? word.slice(0, -1) : porter2(INFINITIVES.get(word) ?? word);
}

/** @param {string} word */
export const isKey = (word) => !NEGATIONS.has(word) && !FILLER.has(word);

/**
 * The stem of a word run together with the next, so that "Poké Ball" and "pokeball" meet.
 * @param {string[]} all
 * @param {number} at
 * @returns {string[]} none unless both are key words
 */
export function compound(all, at) {
  const pair = [all[at], all[at + 1]];
  return pair.every((word) => word && isKey(word)) ? [stem(pair.join(""))] : [];
}
