/** The map on screen as a picture, in daylight colours whatever the page's are. */

import { element } from "../element.js";
import { required } from "../site.js";
import { shape } from "./stroke.js";
import { STYLES } from "./styles.js";

/** Pixels to a unit of the map, as far as the largest canvas that an iPhone allows. */
const SHARP = 2;
const MOST_PIXELS = 16_000_000;
/** A name may hold these, and a page shows it, but no image does. */
const NOT_XML = /[^ -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** @param {HTMLElement} root */
async function vector(root) {
  const map = required(root, "[data-map]");
  const land = /** @type {SVGSVGElement} */ (map.querySelector("[data-layer=land]"));
  const whole = shape("svg", { class: "tg-drawing" });
  for (const part of map.querySelectorAll("[data-layer]:not([data-layer=cursor]) > *")) {
    whole.append(part.cloneNode(true));
  }
  whole.append(required(whole, "[data-names]")); // over the party's pin

  let { x, y, width, height } = land.viewBox.baseVal;
  const listed = whole.querySelector("[data-listed]");
  if (listed instanceof SVGSVGElement) {
    listed.setAttribute("x", `${x}`);
    listed.setAttribute("y", `${y + height}`);
    width = Math.max(width, listed.width.baseVal.value);
    height += listed.height.baseVal.value;
  }
  const size = { viewBox: `${x} ${y} ${width} ${height}`, width, height };
  for (const [name, value] of Object.entries(size)) whole.setAttribute(name, `${value}`);
  const style = Object.assign(shape("style"), { textContent: STYLES });
  whole.prepend(style, shape("rect", { x, y, width, height, style: "fill: var(--paper)" }));
  const xml = new XMLSerializer().serializeToString(whole).replace(NOT_XML, " ");
  const text = encodeURIComponent(xml);
  const image = element("img", { src: `data:image/svg+xml,${text}`, alt: "The map" });
  await image.decode();
  return { image, width, height };
}

/**
 * @param {HTMLElement} root
 * @returns {Promise<Blob>}
 */
export async function png(root) {
  const { image, width, height } = await vector(root);
  const scale = Math.min(SHARP, Math.sqrt(MOST_PIXELS / width / height));
  const canvas = element("canvas", { width: width * scale, height: height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise((done) => canvas.toBlob(done));
  if (!blob) throw new Error("This browser could not make so large an image. Print it instead.");
  return blob;
}

/**
 * A phone does not say when it has printed, so the sheet stays until the reader carries on.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal aborted when the reader leaves the page
 */
export async function printMap(root, signal) {
  const { image } = await vector(root);
  document.querySelector(".tg-printed")?.remove();
  document.body.prepend(Object.assign(image, { className: "tg-printed" }));
  signal.addEventListener("abort", () => image.remove());
  root.addEventListener("click", () => image.remove(), { once: true });
  print();
}
