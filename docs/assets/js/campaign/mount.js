/** Runs the campaign page. Taps are taken one at a time, so that each can be undone. */

import { copy } from "../clipboard.js";
import { recall, remember } from "../memory.js";
import { call, python, retry, start } from "../python/client.js";
import { required } from "../site.js";
import { say } from "../toast.js";
import { exportAndAsk } from "./backup.js";
import { keep } from "./database.js";
import { saveJson } from "./files.js";
import { askToErase } from "./library.js";
import { importing, mapText, saveMap } from "./map-file.js";
import { textOf } from "./picker.js";
import { copyRecap } from "./recap.js";
import { adopting, downloadRules } from "./rules-file.js";
import { openSample } from "./sample.js";
import { boxForLink, Screen } from "./screen.js";
import { share } from "./share.js";
import * as store from "./store.js";
import { Taps } from "./taps.js";

/** @typedef {import("./screen.js").Drawing} Drawing */
/** @typedef {store.Reply & Drawing & {wanted?: number, working?: boolean, largest: number}} Page */

const LIBRARY = "“Campaigns in this browser”";
const SET_ASIDE = "A damaged part of the journal was set aside, and the rest is open. " +
  "You can download that part at the foot of this page.";

/** The last tap's work, which the next one waits for. */
let queue = Promise.resolve();

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal aborted when the reader leaves the page
 */
export function mountCampaign(root, signal) {
  const screen = new Screen(root, tap);
  const { view, library, showStored, notice } = screen;
  const picker = /** @type {HTMLInputElement} */ (required(root, "[type=file]"));
  const taps = new Taps(root, tap, command, signal);
  /** @type {import("./screen.js").Desk} */
  let desk = recall("desk") ?? {};
  const reloaded = desk.tab === (location.hash.slice(1) || "play");
  // The address names any tab but Play, so that a reload and Back return to what was open.
  if (!reloaded) desk.opened = "";
  if (location.hash !== `#${desk.tab}`) desk.tab = "";
  let [waiting, wanted, largestFile] = [0, 4, Infinity];
  /** What the next picked file is for. @type {(text: string) => Promise<unknown>} */
  let picked = load;
  /** @type {number | undefined} */
  let largestPicked;
  /** How many unreadable texts had been put aside at the last drawing. @type {number | undefined} */
  let kept;

  /**
   * @param {import("./taps.js").Edit[]} edits
   * @returns {Promise<Page>}
   */
  async function page(edits = []) {
    const seed = Math.floor(Math.random() * 2 ** 53);
    /** @type {Page} */
    const reply = await store.ask(
      "page",
      { view: desk, edits, seed, land: screen.land },
      wanted,
    );
    const lacking = (reply.wanted ?? 0) > wanted;
    [desk, wanted, largestFile] = [reply.view ?? desk, reply.wanted ?? wanted, reply.largest];
    remember("desk", desk);
    return lacking ? page() : reply;
  }

  /**
   * Do some work in its turn, then draw the page, unless more work is waiting.
   * @param {() => Promise<Page | void>} [work]
   */
  function run(work) {
    waiting++;
    view.waiting();
    queue = queue.then(async () => {
      await start(); // without Python, the page could not show what had been done
      const drawn = await work?.() ?? await page();
      const stored = await store.current();
      await screen.prepare(drawn);
      if (waiting > 1 || signal.aborted) return;
      draw(drawn, stored);
      if (drawn.working) findWay().catch(view.failed);
    }).catch((error) => {
      if (error instanceof store.Refusal) return screen.showRefusal(error);
      view.failed(error);
      if (work) notice("[data-problem]", "That was not done. Try again, once the page is running.");
    }).finally(() => waiting--);
  }

  /**
   * @param {Page} page
   * @param {store.Current} stored
   */
  function draw(page, stored) {
    screen.showRefusal();
    notice("[data-unreadable]", page.unreadable);
    if (stored.kept.length > (kept ?? 0) && !page.unreadable) notice("[data-problem]", SET_ASIDE);
    kept = stored.kept.length;
    screen.show(page, stored, taps.typing?.name);
    if (page.change) root.querySelector("#play-result")?.scrollTo(0, 0);
    const name = root.querySelector("[data-fresh] input");
    if (name instanceof HTMLInputElement) {
      name.focus();
      name.select();
    }
  }

  /** A slice at a time, so that a tap never waits for more than one. */
  async function findWay() {
    const since = queue;
    const wanted = () => queue === since && !signal.aborted;
    while (wanted()) if (await call("campaigns.work", {}) && wanted()) run();
  }

  /** @param {import("./taps.js").Edit[]} edits */
  function tap(edits) {
    notice("[data-problem]", undefined);
    run(() => page(edits));
    return queue;
  }

  /**
   * Work on the storage itself, whose refusals are for the reader.
   * @param {() => Promise<unknown>} work
   */
  const manage = (work) =>
    run(async () => {
      notice("[data-problem]", undefined);
      await work().catch(refuse);
    });

  /** @param {Error} error */
  const refuse = (error) => notice("[data-problem]", error.message);

  /** @param {Parameters<typeof store.choose>} choice */
  async function choose(...choice) {
    const left = await store.choose(...choice);
    if (!choice[0] && left.text && !left.removed) say(`The other campaign is under ${LIBRARY}.`);
    desk = {};
    delete root.dataset.screen; // so that it opens at its top
    if (boxForLink()) followLink();
  }

  /**
   * @param {typeof picked} take
   * @param {number} [largest] in bytes, if less than for a campaign
   */
  function pick(take, largest) {
    [picked, largestPicked] = [take, largest];
    picker.click();
  }

  /** @param {string} file */
  async function load(file) {
    /** @type {store.Reply} */
    const { change, problem, aside = [] } = await call("campaigns.load", { file });
    if (!change) throw new Error(problem);
    if (aside.length) await keep([aside.join("\n")]);
    await choose(undefined, change);
  }

  /** @param {string} id */
  const erase = (id) => askToErase(id, (shown) => manage(() => store.erase(shown))).catch(refuse);

  /**
   * Full storage refuses even to put a campaign out of sight, though erasing it would make room.
   * @param {string} id
   */
  async function remove(id) {
    const isOpen = id === (await store.current()).id;
    await store.remove(id).catch((error) => isOpen ? refuse(error) : erase(id));
  }

  /** @param {HTMLElement} button */
  async function command(button) {
    const { do: what, id = "", copy: text, recap: span } = button.dataset;
    if (text) return copy(text, "Link copied");
    if (span) return copyRecap(span === "today", queue);
    if (button.dataset.share) return share(button.dataset.share, queue);
    if ("retry" in button.dataset) return retry();
    switch (what) {
      case "undo":
      case "redo":
        return manage(async () => {
          if (!await store.undo(what, id)) throw new Error("Something changed first. Look again.");
        });
      case "export":
        if ("started" in root.dataset) await queue;
        return exportAndAsk(root, () => store.current().then(showStored)).catch(refuse);
      case "save":
        return manage(async () => {
          if (await store.saveHeld()) say(`Saved as a copy. Both are under ${LIBRARY}.`);
        });
      case "import":
        return pick(load);
      case "sample":
        return manage(() => openSample(choose));
      case "rules-picker":
        return pick((text) => page(adopting(text)), Number(button.dataset.largest));
      case "rules-file":
      case "rules-public":
        return queue.then(() => downloadRules(what === "rules-public")).catch(refuse);
      case "map-picker":
        return pick((text) => page(importing(text)), Number(button.dataset.largest));
      case "map-text":
        return copy(queue.then(() => mapText(desk)), "Map copied");
      case "map-file":
      case "map-image":
      case "map-print":
        await queue;
        return saveMap(what, root, desk, signal).catch(refuse);
      case "choose":
        return manage(() => choose(id || undefined));
      case "another":
        return manage(async () => choose(await store.heirTo((await store.current()).id)));
      case "remove":
        return manage(() => remove(id));
      case "erase":
        return erase(id);
      case "unsaved":
        store.playUnsaved();
        return run();
      case "kept":
        return saveJson((await store.current()).kept.join("\n"), "tallgrass-unreadable");
    }
  }

  /** A link may name a tab or a rule's settings, or bring a team or rules. It stays in the
   * address until it is drawn, since Material may start the page afresh for it, or until what it
   * brings is used. */
  function followLink() {
    const link = location.hash;
    const [name, value] = link.split("=");
    if (name === "#team") tap([["open", "party", "paste"], ["set", "paste.text", link]]);
    else if (name === "#sample") manage(() => openSample(choose));
    else if (name === "#adopt") tap(adopting(link));
    else if (name === "#rules" && value) tap([["open", "rules", `rule:${value}`]]);
    else if (
      link !== `#${desk.tab}` && root.querySelector(`[data-tab="${CSS.escape(link.slice(1))}"]`)
    ) {
      tap([["open", link.slice(1), ""]]);
    }
  }

  root.addEventListener("click", () => {
    required(root, "[data-saved-question]").hidden = true;
    notice("[data-problem]", undefined);
  }, { capture: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    const [take, largest] = [picked, largestPicked];
    if (file) manage(async () => take(await textOf(file, largest ?? largestFile)));
    [picked, largestPicked] = [load, undefined];
    picker.value = "";
  });
  library.addEventListener("toggle", () => store.current().then(showStored, console.error));
  store.otherTabs.addEventListener("message", () => run(), { signal });
  // A tab that the browser froze misses the messages.
  document.addEventListener("visibilitychange", () => document.hidden || run(), { signal });
  addEventListener("hashchange", followLink, { signal });
  python.addEventListener("retry", () => run(), { signal });
  view.followProgress(signal);

  /**
   * Whether the last drawing shows what this tab asks for. A new tab takes up where that left off.
   * @param {import("./screen.js").Desk} last
   */
  function resume(last) {
    const own = recall("desk");
    const same = !own || JSON.stringify(own) === JSON.stringify(last);
    if (!same || signal.aborted || last.tab !== (opening.slice(1) || "play")) return false;
    desk = last;
    return true;
  }

  const [opening, stored] = [location.hash, store.current()];
  stored.then((first) => {
    kept ??= first.kept.length;
    showStored(first);
  }, console.error);
  const recalled = screen.recall(stored, resume).catch(console.error);
  run();
  if (reloaded) taps.resume();
  else remember("typing", null);
  followLink();
  return recalled;
}
