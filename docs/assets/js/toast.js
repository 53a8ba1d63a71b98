/** A short message at the foot of the screen, which screen readers also announce. */

const toast = Object.assign(document.createElement("div"), {
  className: "tg-toast",
  role: "status",
});
document.body.append(toast);

let timer = 0;

/** @param {string} message */
export function say(message) {
  toast.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => toast.replaceChildren(), 4000);
}
