/** One calculator's conversation with Python. It holds the state, and touches no element. */

import { call, prepare } from "../python/client.js";
import { table } from "../table/mirror.js";

/** @typedef {[verb: string, name: string, value: string]} Edit */

/**
 * @typedef {object} Drawing
 * @property {Record<string, string>} parts HTML, by part
 * @property {string} suffix what follows `tools/ID/` in the address for these inputs
 * @property {string} sentence the answer as the players may have it, if there is one
 * @property {boolean} example whether it is the built example, and so not the reader's
 */

/**
 * @typedef {object} State
 * @property {string} layers what the inputs are made of, which only Python reads
 * @property {"playing" | "asked" | "no"} party when the reader's party lies beneath them
 */

/** `pairs` is the inputs laid flat. @typedef {Drawing & State & {pairs: string[][], advising: boolean}} Reply */

/** A calculator as it was built. @type {State} */
export const AS_BUILT = { layers: "", party: "playing" };

/**
 * @typedef {object} Listener
 * @property {() => void} waiting
 * @property {(reply: Reply) => void} answered
 * @property {(html: string) => void} advised
 * @property {(error: Error) => void} failed
 */

export class Session {
  state = AS_BUILT;
  /** Taps that Python has not yet applied. @type {Edit[]} */
  #queue = [];
  /** @type {Promise<void> | undefined} */
  #asking;
  /** Whether the reply that is on its way is already out of date. */
  #again = false;
  #answers = 0;
  #example;
  #party;
  #listener;
  #signal;

  /**
   * @param {string} id
   * @param {string[][]} example
   * @param {import("./party.js").Party} party
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(id, example, party, listener, signal) {
    this.id = id;
    this.pairs = this.#example = example;
    this.#party = party;
    this.#listener = listener;
    this.#signal = signal;
  }

  /**
   * Apply taps, or with none just ask again. Resolves once the listener has the outcome.
   * @param {Edit[]} edits
   */
  send(...edits) {
    this.#queue.push(...edits);
    this.#again = true;
    this.#listener.waiting();
    return this.#asking ??= this.#ask();
  }

  /** The taps that `state` does not yet hold. */
  waiting() {
    return [...this.#queue];
  }

  /** Resolves when no tap is waiting for its answer. */
  settled() {
    return this.#asking;
  }

  async #ask() {
    try {
      let reply;
      do reply = await this.#calculate(); while (!reply || this.#again);
      const answer = ++this.#answers;
      if (this.#signal.aborted) return;
      this.#listener.answered(reply);
      if (reply.advising) this.#advise(answer).catch(this.#listener.failed);
    } catch (error) {
      this.#listener.failed(/** @type {Error} */ (error));
    } finally {
      this.#asking = undefined;
    }
  }

  /** Gives nothing if Python must be asked again. */
  async #calculate() {
    // A link's answer never waits for storage.
    await (this.state.party === "no" || this.#party.ready);
    const game = this.id.split("-")[0];
    const [edits, campaign] = [[...this.#queue], this.#party.seenFrom(game)];
    if (!this.#answers && campaign?.playing && this.state.party !== "no") prepare("parties");
    this.#again = false;
    /** @type {Reply | {lacking: true}} */
    const reply = await call("calculators.calculate", {
      calculator: this.id,
      example: this.#example,
      layers: this.state.layers,
      edits,
      table: table().queries[game] ?? "",
      campaign,
    });
    if ("lacking" in reply) return void await this.#party.hold(campaign?.stamp);
    this.#queue.splice(0, edits.length);
    this.state = { layers: reply.layers, party: reply.party };
    this.pairs = reply.pairs;
    return reply;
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
    this.#listener.advised(html);
  }
}
