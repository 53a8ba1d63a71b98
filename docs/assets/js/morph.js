/** Put Python's HTML in the page, keeping the caret and open folds as they are. */

import morphdom from "morphdom";

/**
 * @param {HTMLElement} element
 * @param {string} html its new content
 * @param {string} [typing] the name of a field whose text must stay as it is
 */
export function morph(element, html, typing) {
  const next = /** @type {HTMLElement} */ (element.cloneNode());
  next.innerHTML = html;
  morphTo(element, next, typing);

  // A control that the reader changed shows their value even where its HTML stayed the same.
  for (const input of element.querySelectorAll("input")) {
    input.checked = input.defaultChecked;
    if (!held(input, typing) && input.value !== input.defaultValue) {
      input.value = input.defaultValue;
    }
  }
}

/**
 * @param {Element} element
 * @param {Element} next has its new content
 * @param {string} [typing]
 */
export function morphTo(element, next, typing) {
  morphdom(element, next, {
    childrenOnly: true,
    // A node with a key would be torn out of a holder's content, when the holder leaves the page.
    getNodeKey: (node) => node instanceof HTMLElement ? node.getAttribute("id") : null,
    onBeforeElUpdated: (from, to) => needsUpdate(from, to, typing),
  });
}

/**
 * What a script has put in a `data-holder` is left alone.
 * @param {HTMLElement} from
 * @param {HTMLElement} to
 * @param {string} [typing]
 */
function needsUpdate(from, to, typing) {
  if ("holder" in from.dataset && "holder" in to.dataset) return false;
  if (from instanceof HTMLDetailsElement && to instanceof HTMLDetailsElement) to.open ||= from.open;
  const sameField = from instanceof HTMLInputElement && from.name === to.getAttribute("name");
  if (sameField && held(from, typing)) to.setAttribute("value", from.value);
  if (from instanceof HTMLTextAreaElement && from.name === typing) to.textContent = from.value;
  return !from.isEqualNode(to);
}

/**
 * A field being typed in, or just emptied, must not change under the reader's fingers.
 * @param {HTMLInputElement} input
 * @param {string} [typing]
 */
function held(input, typing) {
  return input === document.activeElement && (!input.value || input.name === typing);
}
