/** One calculator's conversation with Python. It holds the state, and touches no element. */

import { call } from "../python/client.js";
import { table } from "../table/mirror.js";

/** @typedef {[verb: string, name: string, value: string]} Edit */

/**
 * @typedef {object} Drawing
 * @property {Record<string, string>} parts HTML, by part
 * @property {string} suffix what follows `tools/ID/` in the address for these inputs
 * @property {string} sentence the answer as the players may have it, if there is one
 */

/** @typedef {Drawing & State} Reply */

/**
 * @typedef {object} State
 * @property {string[][]} pairs the inputs
 * @property {unknown} opened the entry being edited
 * @property {boolean} follows whether the answer is for the reader's own rules
 * @property {boolean} advising whether advice is still to come
 */

/**
 * @typedef {object} View
 * @property {() => void} waiting
 * @property {(reply: Reply) => void} answered
 * @property {(html: string) => void} advised
 * @property {(error: Error) => void} failed
 */

export class Session {
  /** Taps that Python has not yet applied. @type {Edit[]} */
  #queue = [];
  /** @type {unknown} */
  #opened = null;
  /** @type {Promise<void> | undefined} */
  #asking;
  /** @type {Promise<unknown>[]} */
  #expected = [];
  #answers = 0;
  #view;
  #signal;

  /**
   * @param {string} id
   * @param {string[][]} pairs
   * @param {View} view
   * @param {AbortSignal} signal
   */
  constructor(id, pairs, view, signal) {
    this.id = id;
    this.pairs = pairs;
    this.#view = view;
    this.#signal = signal;
  }

  /**
   * Apply taps, or with none just ask again. Resolves once the view has the outcome.
   * @param {Edit[]} edits
   */
  send(...edits) {
    this.#queue.push(...edits);
    this.#view.waiting();
    return this.#asking ??= this.#ask();
  }

  /**
   * Apply taps that are still being worked out. Until then no answer counts as current.
   * @param {Promise<Edit[]>} edits
   * @param {boolean} [first] whether they come before any that are waiting
   */
  sendLater(edits, first = false) {
    this.#expected.push(edits.then((ready) => this.#queue[first ? "unshift" : "push"](...ready)));
    return this.send();
  }

  /** The taps that `pairs` does not yet hold. */
  waiting() {
    return [...this.#queue];
  }

  /** Resolves when no tap is waiting for its answer. */
  settled() {
    return this.#asking;
  }

  async #ask() {
    try {
      /** @type {Reply} */
      let reply;
      do {
        await Promise.all(this.#expected.splice(0));
        const edits = [...this.#queue];
        reply = await call("calculators.calculate", {
          calculator: this.id,
          pairs: this.pairs,
          opened: this.#opened,
          edits,
          table: table().queries[this.id.split("-")[0]] ?? "",
        });
        this.#queue.splice(0, edits.length);
        ({ pairs: this.pairs, opened: this.#opened } = reply);
      } while (this.#queue.length || this.#expected.length);
      const answer = ++this.#answers;
      if (this.#signal.aborted) return;
      this.#view.answered(reply);
      if (reply.advising) this.#advise(answer).catch(this.#view.failed);
    } catch (error) {
      this.#view.failed(/** @type {Error} */ (error));
    } finally {
      this.#asking = undefined;
    }
  }

  /**
   * Ask for the advice one slice at a time, so that a tap never waits for more than one slice.
   * @param {number} answer
   */
  async #advise(answer) {
    /** @type {string | null} */
    let html = null;
    while (html === null) {
      html = await call("calculators.advise", { calculator: this.id });
      if (this.#asking || answer !== this.#answers || this.#signal.aborted) return;
    }
    this.#view.advised(html);
  }
}
