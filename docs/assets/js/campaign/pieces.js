/**
 * A long text as pieces, so that storing a change to it writes only the pieces that changed.
 *
 * An outline is a short text itself, or else the ids of pieces that join up to another outline.
 */

/** @typedef {Map<string, string>} Pieces by id */

const OF_IDS = "\0";
/** No JSON can hold this, so a text that lacks a piece never passes for whole. */
const LOST = "\n[lost]\n";
const LONGEST_OUTLINE = 512;
const PIECE = { shortest: 128, longest: 2048 };

/**
 * A cut depends only on the characters just before it, so an edit moves none that are far off.
 * @param {string} text
 * @param {number} start
 */
function pieceAt(text, start) {
  let [end, hash] = [start, 0];
  do hash = (hash << 1) + Math.imul(text.charCodeAt(end++), 0x9e3779b1) | 0; while (
    end < text.length && end - start < (hash >>> 24 ? PIECE.longest : PIECE.shortest)
  );
  return structuredClone(text.slice(start, end)); // a slice would keep all of the text in memory
}

/**
 * Where the text goes on as it did, the next piece is known without a look at each character.
 * @param {string} text
 * @param {string[]} old pieces, best in their order
 * @param {Map<string, number>} places of each among those
 */
function* cut(text, old, places) {
  for (let start = 0, next = 0; start < text.length;) {
    const guess = old[next] ?? "";
    const same = guess.length >= PIECE.shortest &&
      guess === text.slice(start, start + guess.length);
    const piece = same ? guess : pieceAt(text, start);
    next = (same ? next : places.get(piece) ?? next) + 1;
    start += piece.length;
    yield piece;
  }
}

/**
 * @param {string} text
 * @param {Pieces} before those that it has in common with these keep their ids
 * @param {string} prefix for new ids, and never used before
 */
export function split(text, before, prefix) {
  const ids = new Map([...before].map(([id, piece]) => [piece, id]));
  const old = [...before.values()];
  const places = new Map(old.map((piece, n) => [piece, n]));
  /** @type {Pieces} */
  const pieces = new Map();
  let outline = text;
  while (outline.length > LONGEST_OUTLINE) {
    outline = OF_IDS + Array.from(cut(outline, old, places), (piece) => {
      const id = ids.get(piece) ?? `${prefix}.${ids.size.toString(36)}`;
      ids.set(piece, id);
      pieces.set(id, piece);
      return id;
    }).join(" ");
  }
  return { outline, pieces };
}

/**
 * The text, and those of the pieces that it is made of.
 * @param {string | null} outline
 * @param {Pieces} among
 */
export function joined(outline, among) {
  /** @type {Pieces} */
  const pieces = new Map();
  let text = outline;
  while (text?.[0] === OF_IDS) {
    text = text.slice(1).split(" ").map((id) => {
      const piece = among.get(id);
      if (piece) pieces.set(id, piece);
      return piece ?? LOST;
    }).join("");
  }
  return { text, pieces };
}
