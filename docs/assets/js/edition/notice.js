/** A line at the foot of the screen, whenever a page is not simply the reader's own. */

import { element } from "../element.js";

const notice = element("div", { className: "tg-edition md-typeset", role: "status" });
document.body.append(notice);

/**
 * @param {string} words none takes it away
 * @param {[label: string, act: () => void]} [offer]
 */
export function tell(words, offer) {
  if ((notice.firstChild?.textContent ?? "") === words) return;
  notice.replaceChildren(...words ? [element("span", {}, words)] : []);
  if (!offer) return;
  const [label, onclick] = offer;
  notice.append(element("button", { className: "tg-button", type: "button", onclick }, label));
}
