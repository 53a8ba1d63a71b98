/** The inputs in the address of a calculator's own page. */

import { recall, remember } from "../memory.js";

/** @typedef {import("./session.js").State} State */

/** What search, chat apps, mail and trackers add to an address. `*` stands for any letters. */
const ADDED_BY_OTHERS = `
  h q s t _* utm_* mtm_* pk_* hsa_* mc_* ml_* oly_* vero_* sc_* gad_* ref ref_* referrer source
  *clid *clkid *braid gclsrc srsltid usp igsh igshid ig_* fb_* mibextid sfnsn wtsid xmt slof
  si feature share_* rdt rdt_* trk trkid li_* epik sccid mkt_tok ck_* is_from_* sender_*
  from isappinstalled openexternalbrowser tt_*
`;
const SKIPPED = new RegExp(
  `^(${ADDED_BY_OTHERS.trim().split(/\s+/).join("|").replaceAll("*", "[\\w-]*")})$`,
  "i",
);

/**
 * An address's inputs, as a query. Empty if it has none.
 * @param {{search: string, hash: string}} address
 */
export function addressedInputs({ search, hash } = location) {
  const fragment = hash.includes("=") ? hash.slice(1) : "";
  const pairs = [search, fragment].flatMap((part) => [...new URLSearchParams(part)]);
  return `${new URLSearchParams(pairs.filter(([name]) => !SKIPPED.test(name)))}`;
}

/** An address that is followed or typed is a link, even one that this tab once wrote. */
let returning = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
)[0]?.type !== "navigate";
addEventListener("popstate", () => returning = true, { capture: true });
addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (link) returning = "address" in link.dataset;
}, { capture: true });

const MOST_NOTED = 30;
/** What stood behind the addresses that this tab wrote. @returns {[string, State][]} */
const noted = () => recall("addresses") ?? [];
/** @param {URL | Location | HTMLAnchorElement} address */
const keyOf = (address) => `${address.pathname}?${addressedInputs(address)}`;

/**
 * Note what stands behind an address, so that a reload, Back and Full page keep up with the party.
 * @param {URL | Location | HTMLAnchorElement} address
 * @param {State} state
 * @param {string} [passed] the key of one that is no longer in the tab's history
 * @returns {string | undefined} its key, if it is new
 */
export function noteAddress(address, state, passed) {
  const [key, before] = [keyOf(address), noted().filter(([other]) => other !== passed)];
  const others = before.filter(([other]) => other !== key);
  remember("addresses", [...others.slice(1 - MOST_NOTED), [key, state]]);
  if (others.length === before.length) return key;
}

/** What stands behind the address that the reader has come back to. */
export const notedState = () => returning ? new Map(noted()).get(keyOf(location)) : undefined;

/**
 * Safari throws after 100 history calls in 10 seconds (in 30, on older iPhones), and Material needs
 * some of them. Past this many, the address is written once a second.
 */
const BURST = { writes: 40, ms: 30_000 };
const PAUSE_MS = 1000;

/** Keeps the address in step with the inputs, as fast as the browser allows. */
export class Address {
  /** The inputs that the address holds, as a query. */
  inputs = addressedInputs();
  /** What it should end in, and stand for, if it does not yet. @type {[string, State] | undefined} */
  due;
  #path = location.pathname;
  #suffix = location.search + location.hash;
  /** @type {number[]} */
  #recent = [];
  #timer = 0;
  #step = false;
  /** The key of this address, if nothing else in the tab's history has it. @type {string | undefined} */
  #passing;
  #written;

  /**
   * @param {() => void} written called after each write
   * @param {AbortSignal} signal aborted when the reader leaves the page
   */
  constructor(written, signal) {
    this.#written = written;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Take up the address that the reader has gone to. */
  follow() {
    [this.inputs, this.due, this.#passing] = [addressedInputs(), undefined, undefined];
    this.#suffix = location.search + location.hash;
  }

  /** Make the next write a step of its own, which Back takes back. */
  addStep() {
    this.#flush();
    [this.#step, this.#passing] = [true, undefined];
  }

  /**
   * @param {string} suffix
   * @param {State} state
   */
  write(suffix, state) {
    this.due = [this.#suffix = suffix, state];
    this.#recent = this.#recent.filter((at) => performance.now() - at < BURST.ms);
    if (this.#recent.length < BURST.writes) this.#flush();
    else this.#later();
  }

  /** Put back the inputs that a link within the page has taken away. @param {State} state */
  restore(state) {
    this.write(this.#suffix, state);
  }

  #later() {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.#flush();
    }, PAUSE_MS);
  }

  #flush() {
    if (this.due === undefined || location.pathname !== this.#path) return;
    const [suffix, state] = this.due;
    if (suffix ? suffix !== location.search + location.hash : addressedInputs()) {
      try {
        history[this.#step ? "pushState" : "replaceState"](history.state, "", this.#path + suffix);
      } catch {
        return this.#later();
      }
      this.#recent.push(performance.now());
    }
    if (suffix) this.#passing = noteAddress(location, state, this.#passing);
    [this.inputs, this.due, this.#step] = [addressedInputs(), undefined, false];
    this.#written();
  }
}
