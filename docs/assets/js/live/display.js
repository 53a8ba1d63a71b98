/** Shows what Python drew in a calculator or a live page, and whether that is current. */

import { morph } from "../morph.js";
import { python } from "../python/client.js";
import { required } from "../site.js";
import { Steady } from "../steady.js";

/** How long a dated answer may stay, once Python runs, before it is hidden. */
const GRACE_MS = 200;

export class Display {
  #grace = 0;
  #steady;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.#steady = new Steady(root);
  }

  /** @param {AbortSignal} signal */
  followProgress(signal) {
    python.addEventListener("progress", (event) => {
      const share = /** @type {CustomEvent<number>} */ (event).detail;
      required(this.root, "progress").setAttribute("value", `${share}`);
      this.#status(share < 1 ? `Loading ${Math.round(share * 100)}%` : "Starting…");
    }, { signal });
  }

  waiting = () => {
    this.root.dataset.state = "loading";
    this.#grace ||= setTimeout(() => this.root.dataset.slow = "", GRACE_MS);
    required(this.root, "[data-failure]").hidden = true;
    if (!("started" in this.root.dataset)) this.#status("Loading…");
  };

  /**
   * @param {Record<string, string>} parts
   * @param {string} [typing] the name of a field whose text must stay as it is
   */
  show(parts, typing) {
    this.root.dataset.started = "";
    delete this.root.dataset.stale;
    delete this.root.dataset.slow;
    this.#draw(parts, typing);
    this.root.dataset.state = "live";
    clearTimeout(this.#grace);
    this.#grace = 0;
    this.#status("");
  }

  /**
   * Show what Python drew for these same inputs before, here or in the build, while it starts.
   * @param {Record<string, string>} parts
   */
  recalled(parts) {
    this.root.dataset.recalled = "";
    delete this.root.dataset.stale;
    this.#draw(parts);
  }

  /**
   * The answer in view is no longer for the inputs.
   * @param {"" | "all"} [how] "all" if the lists of entries are not either
   */
  outdated(how) {
    this.root.dataset.stale = how ?? this.root.dataset.stale ?? "";
    delete this.root.dataset.recalled;
  }

  /** @param {string} html */
  advised = (html) => this.#draw({ advice: html });

  /**
   * @param {Record<string, string>} parts
   * @param {string} [typing]
   */
  #draw(parts, typing) {
    this.#steady.redraw(() => {
      for (const [name, html] of Object.entries(parts)) {
        morph(required(this.root, `[data-part=${name}]`), html, typing);
      }
    });
  }

  /** @param {Error} error */
  failed = (error) => {
    this.root.dataset.state = "failed";
    delete this.root.dataset.started;
    this.#status("Not running");
    required(this.root, "[data-cause]").textContent = error.message;
    required(this.root, "[data-failure]").hidden = false;
  };

  /** @param {string} text */
  #status(text) {
    required(this.root, "[data-status]").textContent = text;
  }
}
