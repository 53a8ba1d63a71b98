/** Put Python's HTML in the page, keeping focus, the caret and open folds as they are. */

import morphdom from "./vendor/morphdom.js";

/**
 * @param {HTMLElement} element
 * @param {string} html its new content
 */
export function morph(element, html) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const group = focused?.closest("[tabindex='-1']");
  const next = /** @type {HTMLElement} */ (element.cloneNode());
  next.innerHTML = html;
  morphdom(element, next, { childrenOnly: true, onBeforeElUpdated });

  // A control that the reader changed shows their value even where its HTML stayed the same.
  for (const input of element.querySelectorAll("input")) {
    input.checked = input.defaultChecked;
    if (input !== focused && input.value !== input.defaultValue) input.value = input.defaultValue;
  }
  if (focused && document.activeElement !== focused) {
    const heir = [focused, document.getElementById(focused.id), group].find((e) => e?.isConnected);
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement} to
 */
function onBeforeElUpdated(from, to) {
  if (from instanceof HTMLDetailsElement && to instanceof HTMLDetailsElement) to.open ||= from.open;
  // A field that the reader has just emptied must not fill with its default under their fingers.
  if (from === document.activeElement && from instanceof HTMLInputElement && !from.value) {
    if (from.name === to.getAttribute("name")) to.setAttribute("value", "");
  }
  return !from.isEqualNode(to);
}
