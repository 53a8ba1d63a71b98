/** The card that previews a rule beside a link to it. */

import { changed, isBehind } from "../edition/current.js";
import { element } from "../element.js";
import { lazyJson } from "../lazy-json.js";
import { APP, required } from "../site.js";

/** @typedef {{kind: string, label: string, title: string, text: string}} Box */
/** @typedef {{title: string, game: string, label: string, summary: string, boxes: Box[]}} Preview */
/** @typedef {Record<string, Preview>} Previews */

const MARGIN = 8;
const GAP = 4;
const BEHIND = {
  kind: "house",
  label: "By the book",
  title: "Your table's rules are still being written in",
  text: "",
};

/** @type {() => Promise<Previews>} */
export const load = lazyJson(new URL("preview/rules.json", APP));

const card = element("div", { className: "tg-preview md-typeset", role: "dialog", hidden: true });
const announcer = element("div", { className: "tg-unseen", ariaLive: "polite" });
document.body.append(card, announcer);

/** @type {HTMLAnchorElement | undefined} */
let anchor;

/**
 * @param {HTMLAnchorElement} link
 * @param {Previews} previews
 */
export function show(link, previews) {
  const id = link.dataset.rule ?? "";
  const { title, game, label, summary, boxes: own } = changed("previews")[id] ?? previews[id];
  const boxes = [...isBehind(id, game) ? [BEHIND] : [], ...own];
  anchor = link;
  card.ariaLabel = `Preview: ${title}`;
  card.dataset.game = game;
  card.replaceChildren(
    element("p", { className: "tg-game" }, label),
    element("p", { className: "tg-preview__title" }, title),
    element("p", {}, summary),
    ...boxes.map(boxLine),
    element("a", { className: "tg-button", href: link.href }, "Go to the rule"),
  );
  const spoken = boxes.map((box) => `${box.label}: ${box.title}.`);
  announcer.textContent = [`${label}.`, summary, ...spoken].join(" ");
  place();
  card.scrollTop = 0;
}

/** @param {Box} box */
function boxLine({ kind, label, title, text }) {
  const badge = element("span", { className: "tg-badge" }, label);
  const heading = element("strong", {}, title.replace(/\.?$/, "."));
  const line = element("p", { className: "tg-preview__box" }, badge, " ", heading, " ", text);
  line.dataset.basis = kind;
  return line;
}

export function hide() {
  anchor = undefined;
  card.hidden = true;
  announcer.replaceChildren();
}

/**
 * Under the link if it fits, or else over it. In a list, beside it, to leave the next one free.
 * A long card scrolls, so that it never covers its link.
 */
function place() {
  if (!anchor) return;
  const link = anchor.getBoundingClientRect();
  const ceiling = required(document, ".md-header").offsetHeight;
  card.hidden = link.bottom <= ceiling || link.top >= innerHeight;
  const room = Math.max(link.top, innerHeight - link.bottom) - GAP - MARGIN;
  card.style.maxHeight = `${Math.floor(room)}px`;
  const { width, height } = card.getBoundingClientRect();
  const lastLeft = document.documentElement.clientWidth - width - MARGIN;
  const lastTop = innerHeight - height - MARGIN;

  let [left, top] = [link.left, link.bottom + GAP];
  if (anchor.closest("nav") && link.right + GAP <= lastLeft) {
    [left, top] = [link.right + GAP, link.top];
  } else if (top > lastTop) top = link.top - height - GAP;
  card.style.left = `${Math.max(MARGIN, Math.min(left, lastLeft))}px`;
  card.style.top = `${Math.max(MARGIN, Math.min(top, lastTop))}px`;
}

addEventListener("scroll", place, { capture: true, passive: true });
addEventListener("resize", place);
