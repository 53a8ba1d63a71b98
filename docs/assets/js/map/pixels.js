/** A GM's picture as pixels: decoded within limits, and sampled for Python. */

import { element } from "../element.js";
import { centre } from "./grid.js";

/** @typedef {[x: number, y: number, width: number, height: number]} Box on the map's sheet */

const MOST_BYTES = 30e6;
const MOST_PIXELS = 70e6;
/** What is held is no longer than this on a side. */
const LONGEST = 3072;

/** @param {string} why */
const refusal = (why) => new Error(`That picture was not opened. ${why}`);

/** @returns {never} */
function damaged() {
  throw refusal("It is damaged, or too large for this browser. Export it again, smaller.");
}

/**
 * Loading reads a picture's size, and leaves the slow decoding until it is drawn.
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement>}
 */
function measured(file) {
  const src = URL.createObjectURL(file);
  return new Promise((resolve, onerror) => {
    const image = element("img", { src, onload: () => resolve(image), onerror });
  }).catch(damaged).finally(() => URL.revokeObjectURL(src));
}

/**
 * White, since a picture may be clear in places, or a grid may hang over its edge.
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [how]
 */
function paper(width, height, how) {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const pen = element("canvas", size).getContext("2d", how) ?? damaged();
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, size.width, size.height);
  return pen;
}

/** @param {Blob} file */
export async function decoded(file) {
  if (file.size > MOST_BYTES) {
    throw refusal(`It is larger than the limit of ${MOST_BYTES / 1e6} MB. Export it smaller.`);
  }
  const { naturalWidth: width, naturalHeight: height } = await measured(file);
  if (width * height > MOST_PIXELS) {
    const limit = `the limit of ${MOST_PIXELS / 1e6} million`;
    throw refusal(`It has ${width} by ${height} pixels, past ${limit}. Export it smaller.`);
  }
  const bitmap = await createImageBitmap(file).catch(damaged);
  const scale = Math.min(LONGEST / Math.max(width, height), 1);
  const pen = paper(width * scale, height * scale);
  pen.drawImage(bitmap, 0, 0, pen.canvas.width, pen.canvas.height);
  bitmap.close();
  return pen.canvas;
}

/**
 * A square from the middle of each hex, as red, green and blue bytes in base 64.
 * @param {HTMLCanvasElement} picture
 * @param {Box} box where it lies
 * @param {string[]} spots
 * @param {number} side the square's, in pixels
 * @param {number} patch and on the sheet
 */
export function sample(picture, box, spots, side, patch) {
  const scale = side / patch;
  const corners = spots.map((spot) => centre(spot).map((at) => Math.round((at + patch) * scale)));
  const [width, height] = corners[corners.length - 1].map((at) => at + 2 * side);
  const pen = paper(width, height, { willReadFrequently: true });
  pen.setTransform(scale, 0, 0, scale, 1.5 * side, 1.5 * side);
  pen.drawImage(picture, ...box);
  const { data } = pen.getImageData(0, 0, width, height);
  const squares = corners.map(([left, top]) => {
    const bytes = [];
    for (let y = top; y < top + side; y++) {
      for (let at = 4 * (y * width + left), x = 0; x < side; x++, at += 4) {
        bytes.push(data[at], data[at + 1], data[at + 2]);
      }
    }
    return String.fromCharCode(...bytes);
  });
  return btoa(squares.join(""));
}

/**
 * @param {HTMLCanvasElement} swatch
 * @param {HTMLCanvasElement} picture
 * @param {Box} box
 * @param {string} spot
 */
export function showLook(swatch, picture, [left, top, width, height], spot) {
  const [[x, y], pen, scale] = [centre(spot), swatch.getContext("2d"), swatch.width / 44];
  pen?.setTransform(scale, 0, 0, scale, swatch.width / 2, swatch.height / 2);
  pen?.clearRect(-22, -22, 44, 44);
  pen?.drawImage(picture, left - x, top - y, width, height);
}
