/** Puts what Python drew of a campaign in the page, or on return what it drew last time. */

import { drawnFor, keepDrawn } from "../drawn.js";
import { landOf } from "../live/page.js";
import { required } from "../site.js";
import { showBackup } from "./backup.js";
import { stampOf } from "./database.js";
import { markCut, unfoldOnTap } from "./folds.js";
import { showLibrary } from "./library.js";
import { Deleted } from "./store.js";

/** @typedef {import("./store.js").Current} Current */

/** What is open or highlighted. It is no part of the campaign. @typedef {{tab?: string, opened?: string, drafts?: Record<string, {texts: {text?: string[]}}>}} Desk */

/** @typedef {{desk?: Desk, game?: string, screen?: string, tabs?: string[], parts?: Record<string, string>}} Drawing */

/** For each kind of link from a chat, the box that holds it until it is used. */
const BOXES = { "#team": "paste", "#adopt": "adopt" };

export const boxForLink = () =>
  Object.entries(BOXES).find(([name]) => location.hash.startsWith(`${name}=`))?.[1];

export class Screen {
  #live;

  /**
   * @param {HTMLElement} root
   * @param {Omit<import("../live/page.js").LivePage<Drawing>, "run">} live
   */
  constructor(root, live) {
    this.root = root;
    this.library = /** @type {HTMLDetailsElement} */ (required(root, "[data-campaigns]"));
    this.#live = live;
    unfoldOnTap(root);
  }

  /**
   * @param {string} selector
   * @param {string | undefined} message
   */
  notice = (selector, message) => {
    const element = required(this.root, selector);
    required(element, "span").textContent = message ?? "";
    element.hidden = !message;
  };

  /** @param {Current} stored */
  showStored = (stored) => {
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      const button = required(this.root, `[data-do=${way}]`);
      button.ariaDisabled = `${!stored[way] || Boolean(stored.removed)}`;
      button.dataset.id = stored[way]?.id ?? "";
      required(button, "small").textContent = button.dataset.change = stored[way]?.label ?? "";
    }
    this.notice("[data-trouble]", stored.trouble);
    required(this.root, "[data-do=save]").textContent = stored.overtaken
      ? "Save as a copy"
      : "Try to save";
    showBackup(this.root, stored);
    if (this.library.open) showLibrary(this.root, stored.id);
  };

  /**
   * Say why the campaign is not shown, or with no `refusal` that nothing is in the way.
   * @param {import("./store.js").Refusal} [refusal]
   */
  showRefusal(refusal) {
    const deleted = refusal instanceof Deleted ? refusal : undefined;
    this.notice("[data-unread]", deleted ? undefined : refusal?.message);
    this.notice("[data-deleted]", deleted?.message);
    if (deleted) {
      const restore = required(this.root, "[data-deleted] [data-do=choose]");
      restore.hidden = Boolean(deleted.stored.erased);
      restore.dataset.id = deleted.stored.id;
      this.show({}, deleted.stored);
    } else if (refusal) this.#live.display.show({ headline: "Your campaign" });
  }

  /**
   * @param {Drawing} drawing
   * @param {Current} stored what it was drawn from
   * @param {string} [typing] the name of a field whose text must stay as it is
   */
  show({ desk, game, screen, tabs, parts }, stored, typing) {
    const drawing = { desk, game, screen, tabs, parts };
    const land = landOf(drawing);
    if (land && land !== this.#live.land) keepDrawn("land", [land], parts);
    if (parts && !stored.trouble) keepDrawn("campaign", [stampOf(stored)], drawing);
    this.showStored(stored);
    this.#live.display.show(parts ?? { headline: "Your campaign", tab: "" }, typing);
    this.#frame(drawing);
  }

  /**
   * @param {Promise<Current>} stored
   * @param {(desk: Desk) => boolean} take whether a drawing with that open is still wanted
   */
  async recall(stored, take) {
    /** @type {Promise<Drawing | undefined>} */
    const last = drawnFor(
      "campaign",
      stored.then((now) => !now.removed && !now.trouble && stampOf(now)),
    );
    const land = drawnFor("land", last.then(landOf));
    const [drawing, withLand] = await Promise.all([last, land, last.then(this.#live.loadMap)]);
    if (!drawing?.parts || (landOf(drawing) && !withLand)) return;
    const { reader } = document.documentElement.dataset; // an empty campaign is of their game
    if ((await stored).text === null && reader && reader !== drawing.game) return;
    if ("started" in this.root.dataset || !take(drawing.desk ?? {})) return;
    if (withLand) {
      this.#live.display.recalled(withLand);
      this.#frame(drawing);
    }
    this.#live.display.recalled(drawing.parts);
    this.#frame(drawing);
  }

  /** @param {Drawing} drawing */
  #frame({ desk, game = "", screen, tabs }) {
    const { root } = this;
    const tab = desk?.tab ?? "";
    root.dataset.game = game;
    for (const button of root.querySelectorAll("[data-tab]")) {
      const name = button.getAttribute("data-tab") ?? "";
      button.ariaPressed = `${name === tab}`;
      if (tabs) button.toggleAttribute("hidden", !tabs.includes(name));
    }
    this.#live.map?.show(root);
    markCut(root);
    if (screen !== root.dataset.screen) scrollTo(0, 0);
    root.dataset.screen = screen;
    const box = boxForLink();
    if (box && (!desk || desk.drafts?.[box]?.texts.text?.[0] === location.hash)) return;
    const hash = ["", "play"].includes(tab) ? "" : `#${tab}`;
    if (hash !== location.hash) history.replaceState(history.state, "", location.pathname + hash);
  }
}
