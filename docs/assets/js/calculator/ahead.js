/** What the build drew for a first tap, in `site/ahead.py`. */

import { required } from "../site.js";

/** @typedef {import("./session.js").Drawing} Drawing */

/**
 * @typedef {object} Ahead
 * @property {Record<string, Omit<Drawing, "parts"> & {parts: Record<string, number[]>}>} drawings
 * @property {string[]} pieces
 */

/**
 * It holds only for the calculator as it was built, under the rules that it was built with.
 * @param {HTMLElement} root
 * @param {import("./session.js").Edit[]} edits one tap's
 * @returns {Drawing | undefined}
 */
export function drawnAhead(root, edits) {
  /** @type {Ahead} */
  const { drawings, pieces } = JSON.parse(required(root, "[data-ahead]").dataset.ahead ?? "");
  const drawing = drawings[JSON.stringify(edits)];
  if (!drawing) return;
  const parts = Object.entries(drawing.parts).map((
    [name, numbers],
  ) => [name, numbers.map((n) => pieces[n]).join("")]);
  return { ...drawing, parts: Object.fromEntries(parts) };
}
