/** The party that lies beneath a page's calculators: a followed table's, or else the campaign's. */

import { stampOf } from "../campaign/database.js";
import { glance } from "../campaign/glance.js";
import { exists } from "../campaign/schema.js";
import { otherTabs, Refusal } from "../campaign/store.js";
import { lacksDatabase } from "../first-visit.js";
import { notePlayed } from "../game.js";
import { age } from "../moment.js";
import { redrawKept } from "../players/keeping.js";
import { followed } from "../players/kept.js";
import { call, python } from "../python/client.js";
import { table, tables } from "../table/mirror.js";
import { refreshed } from "../table/refresh.js";

/**
 * A campaign's text, or with an `age` a players' link. `game` is that of its party, if it has one.
 * @typedef {{text: string, stamp: string, game?: string, age?: string}} Source
 */

/** @type {WeakMap<AbortSignal, Party>} */
const parties = new WeakMap();

/**
 * One for each page, however many calculators it has.
 * @param {AbortSignal} signal aborted when the reader leaves the page
 */
export function partyOf(signal) {
  const party = parties.get(signal) ?? new Party(signal);
  parties.set(signal, party);
  return party;
}

/**
 * @param {Promise<boolean>} unused whether this browser is known to have stored no campaign
 * @returns {Promise<Source | null>}
 */
async function source(unused) {
  if (followed()) await redrawKept();
  const kept = followed();
  if (kept) {
    const [text, old] = [kept.kept[0], age(kept.made * 60_000)];
    return { text, stamp: `${old} ${text}`, game: kept.game, age: old };
  }
  if (!table().notes.length && await unused) return null;
  const stored = await refreshed();
  const { game, members } = glance(stored.text);
  notePlayed(game);
  if (!stored.text) return null;
  const stamp = stored.trouble ? stored.text : stampOf(stored);
  return { text: stored.text, stamp, game: members?.length ? game : undefined };
}

/** Gets a `change` event when the campaign turns out to differ from the one read before. */
export class Party extends EventTarget {
  /** Why the campaign could not be read, if it could not. */
  problem = "";
  /** @type {Source | null | undefined} */
  #campaign;
  /** The last reading, until it has come. @type {unknown} */
  #reading;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super();
    /** Settles when the last reading has. */
    this.ready = this.#read(lacksDatabase("campaign"));
    this.ready.catch(() => {}); // a calculator that needs it reports the failure
    const reread = () => document.hidden || this.reread();
    // A channel of its own hears this tab too, such as a step stored just as its page was left.
    const changes = new BroadcastChannel(otherTabs.name);
    changes.addEventListener("message", reread);
    signal.addEventListener("abort", () => changes.close());
    // A tab that the browser froze misses the messages.
    document.addEventListener("visibilitychange", reread, { signal });
    tables.addEventListener("change", () => this.reread(), { signal }); // the party goes by them
    python.addEventListener("retry", () => this.reread(), { signal });
  }

  reread() {
    this.ready = this.#read(exists().then((made) => !made, () => false));
    return this.ready.catch(() => {});
  }

  /**
   * @param {Promise<boolean>} unused whether this browser is known to have stored nothing
   * @returns {Promise<void>}
   */
  async #read(unused) {
    this.#reading = unused;
    let found = null, problem = "";
    try {
      found = await source(unused);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
    }
    if (this.#reading !== unused) return this.ready;
    const before = this.#campaign;
    [this.#reading, this.problem, this.#campaign] = [undefined, problem, found];
    if (before !== undefined && before?.stamp !== this.#campaign?.stamp) {
      this.dispatchEvent(new Event("change"));
    }
  }

  /**
   * What Python is told of it. While it is being read, that is a stamp which Python cannot hold.
   * @param {string} game a calculator's
   */
  seenFrom(game) {
    if (this.#reading) return { stamp: "", playing: true };
    return this.#campaign && { stamp: this.#campaign.stamp, playing: this.#campaign.game === game };
  }

  /**
   * Give Python the campaign that it lacks.
   * @param {string} [stamp] the one that it was told of
   */
  async hold(stamp) {
    await this.ready;
    if (!this.#campaign || this.#campaign.stamp !== stamp) return;
    const { text, age } = this.#campaign;
    await call(age ? "parties.hold_link" : "parties.hold", { text, stamp, age });
  }
}
