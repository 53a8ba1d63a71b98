/** Runs the campaign page. Taps are taken one at a time, so that each can be undone. */

import { copy } from "../clipboard.js";
import { LivePage } from "../live/page.js";
import { filePicker, textOf } from "../live/picker.js";
import { recall, remember } from "../memory.js";
import { required } from "../site.js";
import { say } from "../toast.js";
import { exportAndAsk, sendCampaign } from "./backup.js";
import { saveJson } from "./files.js";
import { importCampaign } from "./import.js";
import { askToErase, LIBRARY } from "./library.js";
import { importing, keyText, mapText, pictureShower, saveMap } from "./map-file.js";
import { isPicture } from "./pictures.js";
import { copyRecap } from "./recap.js";
import { adopting, downloadRules } from "./rules-file.js";
import { openSample } from "./sample.js";
import { boxForLink, Screen } from "./screen.js";
import { share } from "./share.js";
import * as store from "./store.js";
import { Taps } from "./taps.js";

/** @typedef {import("./screen.js").Desk} Desk */
/** @typedef {store.Reply & import("./screen.js").Drawing & {stored: store.Current}} Page */

const IDLE_MS = 250;
const NO_CAMPAIGN = "It is not a Tall Grass campaign, or not saved as UTF-8. " +
  "To bring a map from another program, export it there as a picture.";
const SET_ASIDE = "A damaged part of the journal was set aside, and the rest is open. " +
  "You can download that part at the foot of this page.";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal aborted when the reader leaves the page
 */
export function mountCampaign(root, signal) {
  /** @type {LivePage<Page>} */
  const live = new LivePage(root, signal, { way: "campaigns", ask: page, draw, tap, failed });
  const screen = new Screen(root, live);
  const { library, showStored, notice } = screen;
  const taps = new Taps(root, tap, command, signal);
  const showPicture = pictureShower(root, live, tap, live.display.failed);
  /** @type {Desk} */
  let desk = recall("desk") ?? {};
  // Only a link says `#play`, and it means the screen itself, whatever was open over it.
  const addressed = location.hash === "#play" ? null : location.hash.slice(1) || "play";
  const reloaded = desk.tab === addressed;
  // The address names any tab but Play, so that a reload and Back return to what was open.
  if (!reloaded) desk.opened = "";
  if (location.hash !== `#${desk.tab}`) desk.tab = "";
  let [wanted, largestFile] = [12, Infinity];
  /** How many unreadable texts had been put aside at the last drawing. @type {number | undefined} */
  let kept;

  /** The next tap's dice. @type {number | undefined} */
  let seed;
  let idle = 0;

  /** @param {import("./taps.js").Edit[]} edits */
  function asking(edits) {
    clearTimeout(idle);
    seed ??= Math.floor(Math.random() * 2 ** 53);
    return { desk, edits, seed, land: live.land };
  }

  /** The large button is the likeliest next tap, so Python works it out while the table talks. */
  function foreseeMain() {
    const edits = root.querySelector("#play-main:not([data-barred])")?.getAttribute("data-edits");
    if (edits && !signal.aborted) store.foresee("page", asking(JSON.parse(edits)), wanted);
  }

  /**
   * @param {import("./taps.js").Edit[]} edits
   * @returns {Promise<Page>}
   */
  async function page(edits = []) {
    const args = asking(edits);
    seed = undefined;
    /** @type {Page & {wanted?: number, largest: number}} */
    const reply = await store.ask("page", args, wanted);
    const lacking = (reply.wanted ?? 0) > wanted;
    [wanted, largestFile] = [reply.wanted ?? wanted, reply.largest];
    if (lacking && !reply.change) return page(edits); // again, or where it puts the focus is lost
    desk = reply.desk ?? desk;
    remember("desk", desk);
    return lacking ? page() : reply;
  }

  /**
   * @param {Error} error
   * @param {boolean} lost
   * @returns {void}
   */
  function failed(error, lost) {
    if (error instanceof store.Refusal) return screen.showRefusal(error);
    live.display.failed(error);
    if (lost) notice("[data-problem]", "That was not done. Try again, once the page is running.");
  }

  /** @param {Page} page */
  function draw({ stored, ...page }) {
    screen.showRefusal();
    notice("[data-unreadable]", page.unreadable);
    if (stored.kept.length > (kept ?? 0) && !page.unreadable) notice("[data-problem]", SET_ASIDE);
    kept = stored.kept.length;
    screen.show(page, stored, taps.typing?.name);
    showPicture().catch(live.display.failed);
    idle = setTimeout(foreseeMain, IDLE_MS);
    if (page.change) root.querySelector("#play-result")?.scrollTo(0, 0);
    const name = root.querySelector("[data-fresh] input");
    if (name instanceof HTMLInputElement) {
      name.focus();
      name.select();
    }
  }

  /** @param {import("./taps.js").Edit[]} edits */
  function tap(edits) {
    notice("[data-problem]", undefined);
    return live.run(() => page(edits));
  }

  /**
   * Work on the storage itself, whose refusals are for the reader.
   * @param {() => Promise<unknown>} work
   */
  const manage = (work) =>
    live.run(async () => {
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
   * @param {(text: string) => Promise<unknown>} take
   * @param {string} [largest] in bytes, if less than for a campaign
   * @returns {(file: File) => unknown}
   */
  const reading = (take, largest) => (file) =>
    manage(async () => take(await textOf(file, Number(largest ?? largestFile))));
  /** @param {File} file a campaign's, or a map's picture */
  const load = async (file) =>
    await isPicture(file)
      ? page(await importing(file, largestFile))
      : importCampaign(await textOf(file, largestFile, NO_CAMPAIGN), choose, manage);
  const pick = filePicker(root, (file) => manage(() => load(file)));

  /** @type {(file: File, longest: number) => unknown} */
  const openMap = (file, longest) =>
    live.run(async () => page(await importing(file, longest).catch(refuse) ?? []));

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

  /** @type {(way: "undo" | "redo", button: DOMStringMap) => unknown} */
  const undo = (way, { id = "", change }) =>
    manage(async () => {
      if (!await store.undo(way, id)) throw new Error("Something changed first. Look again.");
      say(`${way === "undo" ? "Undid" : "Redid"}: ${change}`);
    });

  /** @type {(work: () => Promise<unknown>) => unknown} */
  const whenSettled = (work) => live.settled.then(work).catch(refuse);
  /** @type {typeof whenSettled} */
  const withoutPython = (work) =>
    "started" in root.dataset ? whenSettled(work) : work().catch(refuse);
  /** @type {(data: DOMStringMap) => unknown} */
  const mapOut = ({ do: how = "" }) => whenSettled(() => saveMap(how, root, desk, signal));

  /**
   * What a button does, by its `data-do`, or else by the name of its own data attribute.
   * @type {Record<string, (data: DOMStringMap) => unknown>}
   */
  const commands = {
    undo: (button) => undo("undo", { ...button }),
    redo: (button) => undo("redo", { ...button }),
    // The tap may have ended some typing, which the button's link has only once it is redrawn.
    copy(button) {
      const link = () => button.copy ?? "";
      copy(root.dataset.state === "live" ? link() : live.settled.then(link), "Link copied");
    },
    recap: ({ recap }) => copyRecap(recap === "today", live.settled),
    share: ({ share: how = "" }) => share(how, live.settled),
    export: () => withoutPython(() => exportAndAsk(root, () => store.current().then(showStored))),
    send: () => withoutPython(sendCampaign),
    save: () =>
      manage(async () => {
        if (await store.saveHeld()) say(`Saved as a copy. Both are under ${LIBRARY}.`);
      }),
    import: () => pick(),
    sample: ({ sample }) => manage(() => openSample(choose, sample || undefined)),
    "rules-picker": ({ largest }) => pick(reading((text) => page(adopting(text)), largest)),
    "rules-file": () => whenSettled(() => downloadRules(false)),
    "rules-public": () => whenSettled(() => downloadRules(true)),
    "map-picker": ({ largest }) => pick((file) => openMap(file, Number(largest))),
    "map-text": () => copy(live.settled.then(() => mapText(desk)), "Map copied"),
    "map-file": mapOut,
    "map-image": mapOut,
    "map-print": mapOut,
    "key-picker": ({ largest }) =>
      pick(reading((text) => page([["set", "pasted.text", text]]), largest)),
    "key-text": () => copy(live.settled.then(keyText), "Key copied, with your secrets"),
    choose: ({ id }) => manage(() => choose(id || undefined)),
    another: () => manage(async () => choose(await store.heirTo((await store.current()).id))),
    remove: ({ id = "" }) => manage(() => remove(id)),
    erase: ({ id = "" }) => erase(id),
    unsaved() {
      store.playUnsaved();
      live.run();
    },
    kept: async () => saveJson((await store.current()).kept.join("\n"), "tallgrass-unreadable"),
  };

  /** @param {HTMLElement} button */
  function command({ dataset }) {
    const name = dataset.do ?? Object.keys(dataset).find((key) => key in commands);
    if (name) commands[name](dataset);
  }

  /** A link may name a tab or a rule's settings, or bring a team or rules. It stays in the
   * address until it is drawn, since Material may start the page afresh for it, or until what it
   * brings is used. */
  function followLink() {
    const link = location.hash;
    const [name, value] = link.split("=");
    if (name === "#team") tap([["open", "party", "paste"], ["set", "paste.text", link]]);
    else if (name === "#sample") commands.sample({ sample: value });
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
  library.addEventListener("toggle", () => store.current().then(showStored, console.error));
  store.otherTabs.addEventListener("message", () => live.run(), { signal });
  // A tab that the browser froze misses the messages.
  document.addEventListener("visibilitychange", () => document.hidden || live.run(), { signal });
  addEventListener("hashchange", followLink, { signal });

  /**
   * Whether the last drawing shows what this tab asks for. A new tab takes up where that left off.
   * @param {Desk} last
   */
  function resume(last) {
    const own = recall("desk");
    const same = !own || JSON.stringify(own) === JSON.stringify(last);
    if (!same || signal.aborted || last.tab !== addressed) return false;
    desk = last;
    return true;
  }

  const stored = store.current();
  stored.then((first) => {
    kept ??= first.kept.length;
    showStored(first);
  }, console.error);
  const recalled = screen.recall(stored, resume).catch(console.error);
  live.run();
  if (reloaded) taps.resume();
  else remember("typing", null);
  followLink();
  return recalled;
}
