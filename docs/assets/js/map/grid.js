/** Where hexes stand on the sheet. The measures are those of `render/map/shapes.py`. */

/** @typedef {[x: number, y: number]} Point */

export const [ACROSS, DOWN] = [45, 52];
export const HEXAGON = "m-30 0l15-26h30l15 26-15 26h-30z";

/** @param {string} spot */
const columnRow = (spot) => [Number(spot.slice(0, 2)), Number(spot.slice(2))];

/** @param {number} column */
const drop = (column) => column % 2 ? 0 : DOWN / 2;

/**
 * @param {string} spot
 * @returns {Point}
 */
export function centre(spot) {
  const [column, row] = columnRow(spot);
  return [ACROSS * column, DOWN * row + drop(column)];
}

/** A map's rectangle of hexes. */
export class Frame {
  /** @param {string} text its first column and row, and how many it has of each */
  constructor(text) {
    this.text = text;
    const [left, top, width, height] = text.split(" ").map(Number);
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  spot(column, row) {
    const [across, down] = [column - this.left, row - this.top];
    if (across < 0 || down < 0 || across >= this.width || down >= this.height) return undefined;
    return `${column * 100 + row}`.padStart(4, "0");
  }

  /** Row by row. */
  get spots() {
    const { left, top, width, height } = this;
    const nth = (/** @type {number} */ n) =>
      this.spot(left + n % width, top + Math.floor(n / width));
    return Array.from({ length: width * height }, (_, n) => nth(n) ?? "");
  }

  /** @param {Point} point */
  spotAt([x, y]) {
    const [nearest] = [Math.floor(x / ACROSS), Math.ceil(x / ACROSS)].map((column) => {
      const row = Math.round((y - drop(column)) / DOWN);
      return { column, row, gap: Math.hypot(x - ACROSS * column, y - DOWN * row - drop(column)) };
    }).sort((one, other) => one.gap - other.gap);
    return this.spot(nearest.column, nearest.row);
  }

  /**
   * @param {string} spot
   * @returns {string[]} its neighbours
   */
  around(spot) {
    const side = drop(columnRow(spot)[0]) ? 1 : -1;
    const steps = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, side], [1, side]];
    return steps.flatMap((step) => this.beside(spot, step) ?? []);
  }

  /**
   * @param {string} spot
   * @param {number[]} by columns and rows
   */
  beside(spot, [across, down] = [0, 0]) {
    const [column, row] = columnRow(spot);
    return this.spot(column + across, row + down);
  }
}
