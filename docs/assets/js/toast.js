/** A short message at the foot of the screen, which screen readers also announce. */

const toast = Object.assign(document.createElement("div"), {
  className: "tg-toast",
  role: "status",
});
document.body.append(toast);

let timer = 0;

/**
 * @param {string} message
 * @param {{lasting?: boolean}} [how] a lasting one stays until the next
 */
export function say(message, { lasting } = {}) {
  toast.textContent = message;
  clearTimeout(timer);
  if (!lasting) timer = setTimeout(() => toast.replaceChildren(), 4000);
}
