/** English, as far as search needs it: the forms and spellings of a word meet in one stem. */

/** @type {[RegExp, string][]} applied in order */
const FOLDS = [
  [/^([^aeiou]{2})s$/, "$1"], // TMs
  [/(..)ie[sd]$/, "$1y"],
  [/(..[^su])s$/, "$1"],
  [/(...)our(?=$|ed|ing|it|abl)/, "$1or"], // colour
  [/(..[tb])re$/, "$1er"], // centre
  [/(...[iy])z(?=e|ing|ation)/, "$1s"], // organize
  [/(...)ly$/, "$1"],
  [/^(.*[aeiouy].*[^e]|.+[aeiou]e(?=ing))(ing|ed)$/, "$1"],
  [/(...)e$/, "$1"],
  [/(..)([^aeiou\d])\2$/, "$1$2"], // stopping
];

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/**
 * The words of a text, in lower case, without accents, and with "travelling" as "traveling".
 * @param {string} text
 * @returns {string[]}
 */
export const words = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ll", "l").match(WORD) ??
    [];

/** @param {string} word */
export const stem = (word) => FOLDS.reduce((rest, [from, to]) => rest.replace(from, to), word);

const FILLER = new Set(words(`
  a about am an and any are as at be by can could do does for from get gets give go has have how i
  if in into is it its long many me much my need of on or our s should so t take that the their
  there they this to we what when where which while who why will with work works would you your
`));

/**
 * The words that say what a question is about, or all of them if none does.
 * @param {string} text
 */
export function keyWords(text) {
  const all = [...new Set(words(text))];
  const key = all.filter((word) => !FILLER.has(word));
  return key.length ? key : all;
}
