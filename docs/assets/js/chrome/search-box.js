/** Opens, closes and steers the search box. Nothing else of search loads until it is opened. */

import { showGame } from "../game.js";
import { required } from "../site.js";
import { Toggle } from "./toggle.js";

const root = required(document, ".md-search");
const form = required(root, "form");
const input = /** @type {HTMLInputElement} */ (required(root, "input"));
const status = required(root, ".md-search-result__meta");
const list = required(root, "ol");
const wide = matchMedia("(min-width: 60em)");

/** @type {Element | null} where the focus was before search took it */
let opener = null;

/** @type {import("../search/results.js").Results | undefined} */
let results;

const toggle = new Toggle("__search", (open) => {
  if (open) {
    if (!root.contains(document.activeElement)) opener = document.activeElement;
    input.focus({ preventScroll: true });
    input.select();
    search();
    return;
  }
  // Material would soon scroll back to this offset, and so away from the result.
  document.body.style.top = "";
  if (root.contains(document.activeElement)) {
    /** @type {HTMLElement} */ (document.activeElement).blur();
  }
  const address = new URL(location.href);
  if (address.searchParams.has("q")) {
    address.searchParams.delete("q");
    history.replaceState(history.state, "", address);
  }
});

async function search() {
  status.textContent ||= "Loading…";
  const game = showGame();
  try {
    results ??= await (await import("../search/results.js")).loadResults(status, list);
    results.show(input.value, game);
  } catch {
    status.textContent = "Search could not load. Check your signal, and reload the page.";
  }
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const stops = [input, ...list.querySelectorAll("a")];
  const row = document.activeElement?.closest("li")?.querySelector("a");
  const at = Math.max(stops.findIndex((stop) => stop === row), 0);
  if (event.key === "Escape") {
    toggle.open = false;
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    stops.at((at + (event.key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
  } else if (/^(\S|Backspace)$/.test(event.key)) input.focus();
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (toggle.open) return steer(event);
  const typing = document.activeElement?.matches(
    "textarea, select, input:not([type=radio], [type=checkbox])",
  );
  if (event.key === "/" && !typing) {
    event.preventDefault();
    toggle.open = true;
  }
});

input.addEventListener("focus", ({ relatedTarget }) => {
  if (toggle.open) return;
  opener = relatedTarget instanceof Element ? relatedTarget : null;
  toggle.open = true;
});
addEventListener("focusin", ({ target }) => {
  const near = target === toggle.button || (target instanceof Node && root.contains(target));
  if (!near) toggle.open = false;
});
input.addEventListener("input", search);
required(root, ".tg-which").addEventListener("change", search);
form.addEventListener("reset", () => {
  input.value = "";
  input.focus();
  search();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await search();
  list.querySelector("a")?.click();
});
list.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
  if (target instanceof Element && target.closest("a") && !ctrlKey && !metaKey) toggle.open = false;
});

// On a phone the box is out of sight until its button opens it.
const fitTabOrder = () => input.tabIndex = wide.matches ? 0 : -1;
wide.addEventListener("change", fitTabOrder);
fitTabOrder();

const asked = new URLSearchParams(location.search).get("q");
if (asked) input.value = asked;
if (asked || toggle.open || document.activeElement === input) {
  // The reader may have got here before this script did.
  toggle.box.checked = false;
  toggle.open = true;
  input.setSelectionRange(input.value.length, input.value.length);
}
