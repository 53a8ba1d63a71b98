/** Brings a linked heading into view, and keeps it there while the page above it settles. */

import { anchor } from "../edition/linked.js";
import { onAddress } from "../material.js";
import { required } from "../site.js";

/** Whether Material is following a link. Back differs: it returns to where the reader was. */
let followed = false;
addEventListener("click", (event) => {
  if (event.defaultPrevented && /** @type {Element} */ (event.target).closest("a")) followed = true;
});
addEventListener("popstate", () => followed = false);

/** The anchor that a damaged one was just changed to. Material may redraw the page for that. */
let mended = /** @type {string | null} */ (null);

const announce = () => dispatchEvent(new Event("tallgrass:arrived"));
// Material follows a link within the page without a `hashchange`, once it has told of it.
onAddress(() => setTimeout(announce));

/** @param {AbortSignal} signal aborted when the reader leaves the page */
export function arrive(signal) {
  const redrawn = mended === location.hash;
  mended = null;
  dropPunctuation();
  announce();
  const heading = document.getElementById(anchor());
  // If the last page was still scrolling as its link was tapped, Material goes to that offset.
  if ((followed || redrawn) && heading) {
    location.replace(location.href); // makes it the `:target`
    heading.scrollIntoView();
  } else if (heading && location.hash.includes("?") && !scrollY) {
    heading.scrollIntoView(); // the browser takes the link's rules for a part of the anchor
  } else if (followed) scrollTo(0, 0);
  if (heading) hold(heading, signal);
}

/** Chat apps take the punctuation after a link for a part of it, as in `#naturewalk).` */
function dropPunctuation() {
  if (document.getElementById(location.hash.slice(1))) return;
  if (location.hash.includes("=")) return; // a calculator's inputs
  const [, id] = location.hash.match(/^#([\w-]*[a-z\d])/i) ?? [];
  if (id && document.getElementById(id)) location.replace(mended = `#${id}`);
}
addEventListener("hashchange", dropPunctuation);

/**
 * Safari has no scroll anchoring of its own.
 * @param {HTMLElement} heading
 * @param {AbortSignal} signal
 */
function hold(heading, signal) {
  const place = () => heading.getBoundingClientRect().top + scrollY;
  const { hash } = location;
  let before = place();
  let top = before - scrollY;

  const observer = new ResizeObserver(() => {
    if (location.hash !== hash) return observer.disconnect();
    const now = place();
    if (now !== before && top >= 0 && top < innerHeight) scrollTo(scrollX, now - top);
    before = now;
  });
  observer.observe(required(document, ".tg-page"));
  addEventListener("scroll", () => {
    if (place() === before) top = before - scrollY;
  }, { signal });

  // From the first touch, it is what the reader is touching that must stay still.
  const release = () => observer.disconnect();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, release, { signal });
  signal.addEventListener("abort", release);
}
