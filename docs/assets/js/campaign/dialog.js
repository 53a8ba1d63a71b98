/** A question or an offer that covers the page until it is closed. */

import { guardTap } from "../double-tap.js";
import { element } from "../element.js";

/** @type {(text: string, onclick: () => unknown) => HTMLButtonElement} */
export const button = (text, onclick) =>
  element("button", { className: "tg-button", type: "button", onclick }, text);

/**
 * @param {string} title
 * @param {(Node | string)[]} body
 * @param {HTMLElement[]} actions
 * @param {string} [closing] the last button's words. It has the focus, since it does no harm.
 */
export function showDialog(title, body, actions, closing = "Close") {
  const dialog = element("dialog", { className: "tg-dialog md-typeset", ariaLabel: title });
  const close = Object.assign(button(closing, () => dialog.close()), { autofocus: true });
  const content = element(
    "div",
    {},
    element("h2", {}, title),
    ...body.map((part) => typeof part === "string" ? element("p", {}, part) : part),
    element("div", { className: "tg-actions" }, ...actions, close),
  );
  dialog.append(content);
  dialog.addEventListener("close", () => dialog.remove());
  guardTap(); // it opens under a finger that may be about to tap again
  document.querySelector(".tg-dialog")?.remove();
  document.querySelector("[data-campaign], [data-kept]")?.after(dialog);
  dialog.showModal();
  return dialog;
}
