/** Passing on the answer that is in view: its link, or its sentence with that link. */

import { copy } from "../clipboard.js";
import { required, ROOT } from "../site.js";

export class Sharing {
  #root;
  #button;
  #settled;

  /**
   * @param {HTMLElement} root
   * @param {() => Promise<void> | undefined} settled resolves when no tap waits for its answer
   */
  constructor(root, settled) {
    this.#root = root;
    this.#button = required(root, "[data-sentence]");
    this.#settled = settled;
    this.link = /** @type {HTMLAnchorElement} */ (required(root, "[data-address]"));
  }

  /** @param {import("./session.js").Drawing} drawing the one that has come into view */
  follow({ suffix, sentence, example }) {
    this.link.href = new URL(`tools/${this.#root.dataset.calculator}/${suffix}`, ROOT).href;
    this.#button.dataset.sentence = sentence;
    this.#root.toggleAttribute("data-shows-example", example);
  }

  copyLink = () => this.#copy(() => this.link.href, "Link copied");

  copyAnswer = () =>
    this.#copy(() => {
      const { sentence } = this.#button.dataset;
      if (!sentence) throw new Error("There is no answer to copy yet.");
      const mark = "showsExample" in this.#root.dataset ? "Example: " : "";
      return `${mark}${sentence}\n${this.link.href}`;
    }, "Answer copied, with its link");

  /**
   * @param {() => string} text
   * @param {string} done
   */
  #copy(text, done) {
    const current = async () => {
      if ("stale" in this.#root.dataset) await this.#settled();
      if ("stale" in this.#root.dataset) {
        throw new Error("Nothing to copy until the calculator runs.");
      }
      return text();
    };
    return copy(current(), done);
  }
}
