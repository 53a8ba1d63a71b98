/** The pages under some house rules, as far as Python has made them. It is kept on the device. */

import { using } from "../copies.js";
import { call } from "../python/client.js";
import { BUILD } from "../site.js";

/**
 * @typedef {object} Parts from `pages/edition.py`, which says what each is
 * @property {Record<string, string | null | undefined>} sections
 * @property {Record<string, import("../preview/card.js").Preview>} previews
 * @property {Record<string, import("../search/finder.js").Entry>} entries
 * @property {Record<string, string | undefined>} links
 */

const STORE = "editions";
/** Enough for a table, a kept one, an Undo and a few links. */
const MOST_KEPT = 6;
/** The page is blank until the device answers, which it may never do. */
const PATIENCE_MS = 1500;

export class Edition {
  /** @type {Parts} */
  parts = { sections: {}, previews: {}, entries: {}, links: {} };
  /** The addresses of the pages that are left to make, once known. @type {string[] | undefined} */
  left;
  /** Why any of the rules cannot stand. @type {string[]} */
  refused = [];
  /** Whether what the device had of it has been read. */
  looked = false;

  /**
   * @param {string} rules as a query
   * @param {() => void} [late] called if the device gives what it had only after the wait for it
   */
  constructor(rules, late) {
    this.rules = rules;
    this.games = new Set([...new URLSearchParams(rules).keys()].map(gameOfKey));
    if (!rules) [this.left, this.looked] = [[], true];
    this.loaded = rules ? this.#load(late) : Promise.resolve();
  }

  /** @param {() => void} [late] */
  async #load(late) {
    const read = using(STORE, (database) => database.get(STORE, this.rules)).then((kept) => {
      if (kept?.build !== BUILD || kept.made.left.length >= (this.left?.length ?? Infinity)) return;
      Object.assign(this, kept.made);
      if (this.looked) late?.();
    });
    await Promise.race([read, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    this.looked = true;
  }

  /**
   * Whether it is known how a section reads.
   * @param {string} id
   * @param {string | null} [game] the one that it tells of, unless it tells of several
   */
  settles(id, game) {
    return id in this.parts.sections || this.left?.length === 0 ||
      Boolean(game && !this.games.has(game));
  }

  /**
   * Have Python do one slice of the work.
   * @param {string} here the page to make first, if it is left
   * @param {string} first the section to begin it with
   * @returns {Promise<boolean>} whether there is anything new to show
   */
  async advance(here, first) {
    const { rules, left } = this;
    if (!left) {
      const { pages, refused } = await call("edition.pages", { rules });
      [this.left, this.refused] = [this.left ?? pages, refused];
      return true;
    }
    const url = left.includes(here) ? here : left[0];
    /** @type {{parts: Partial<Parts>, done: boolean}} */
    const { parts, done } = await call("edition.work", { rules, url, first });
    for (const [kind, made] of Object.entries(parts)) {
      Object.assign(this.parts[/** @type {keyof Parts} */ (kind)], made);
    }
    if (done) {
      this.left = this.left?.filter((each) => each !== url);
      await this.#keep();
    }
    return done || Object.keys(parts).length > 0;
  }

  #keep() {
    const { rules, parts, left, refused } = this;
    return using(STORE, async (database) => {
      const { store, done } = database.transaction(STORE, "readwrite");
      /** @type {string[]} */
      const latest = [
        rules,
        ...(await store.get(0) ?? []).filter((/** @type {string} */ r) => r !== rules),
      ];
      await Promise.all([
        ...latest.splice(MOST_KEPT).map((old) => store.delete(old)),
        store.put(latest, 0),
        store.put({ build: BUILD, made: { parts, left, refused } }, rules),
        done,
      ]);
    });
  }
}

/** @param {string} key a house rule's */
const gameOfKey = (key) => key.split(".")[0].trim().toLowerCase();
