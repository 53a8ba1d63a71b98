/** The players' link as a QR code. Import it only when one is asked for. */

import { generate } from "lean-qr";

/**
 * @param {string} link
 * @param {HTMLCanvasElement} canvas
 */
export const drawCode = (link, canvas) =>
  generate(link).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
