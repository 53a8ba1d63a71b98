/**
 * Gives up on a start of Python that is getting nowhere.
 *
 * It counts its own ticks and reads no clock, so time in which the page was frozen or busy is not
 * held against the start.
 */

const TICK_MS = 1000;
/** The ticks allowed to a worker that is idle and waiting for bytes, and to one in any other state. */
const PATIENCE = { download: 7, start: 45 };

export class Watchdog {
  #share = -1;
  /** Whether the worker has said, since the last tick, that it is waiting for bytes. */
  #downloading = false;
  #left = { ...PATIENCE };
  #timer;

  /** @param {(cause: string) => void} fail */
  constructor(fail) {
    this.#timer = setInterval(() => {
      if (this.#downloading && !--this.#left.download) fail("It stopped loading.");
      if (!--this.#left.start) fail("It took too long to start.");
      this.#downloading = false;
    }, TICK_MS);
  }

  /**
   * Hear a report from the worker.
   * @param {number} share of its files that has arrived
   * @returns whether that is news
   */
  moved(share) {
    this.#downloading = share < 1;
    if (share === this.#share) return false;
    [this.#share, this.#left] = [share, { ...PATIENCE }];
    return true;
  }

  stop() {
    clearInterval(this.#timer);
  }
}
