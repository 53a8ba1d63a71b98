/** Puts what Python drew of a campaign in the page, or on return what it drew last time. */

import { View } from "../calculator/view.js";
import { drawnFor, keepDrawn } from "../drawn.js";
import { required } from "../site.js";
import { showBackup } from "./backup.js";
import { unfoldOnTap } from "./card.js";
import { showLibrary } from "./library.js";

/** @typedef {import("./store.js").Current} Current */

/** What is open or highlighted. It is no part of the campaign. @typedef {{tab?: string, opened?: string}} Desk */

/** @typedef {{view?: Desk, game?: string, screen?: string, parts?: Record<string, string>}} Drawing */

/** @param {Current} stored */
const sourceOf = ({ id, revision, length, text }) => [id, revision, length, text];

/** @param {Drawing} [drawing] */
const landOf = (drawing) => drawing?.parts?.tab.match(/ data-land="([^"]*)"/)?.[1];

export class Screen {
  /** @type {import("../map/hex-map.js").HexMap | undefined} */
  #map;
  #tap;

  /**
   * @param {HTMLElement} root
   * @param {(edits: import("./taps.js").Edit[]) => void} tap for what is done on the map
   */
  constructor(root, tap) {
    this.root = root;
    this.view = new View(root);
    this.library = /** @type {HTMLDetailsElement} */ (required(root, "[data-campaigns]"));
    this.#tap = tap;
    unfoldOnTap(root);
  }

  /** Names the map's land that is drawn, which Python then need not send again. */
  get land() {
    return this.#map?.land ?? "";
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
      button.ariaDisabled = `${!stored[way]}`;
      button.dataset.id = stored[way]?.id ?? "";
      required(button, "small").textContent = stored[way]?.label ?? "";
    }
    this.notice("[data-trouble]", stored.trouble);
    showBackup(this.root, stored);
    if (this.library.open) showLibrary(this.root, stored.id);
  };

  /**
   * Load what a drawing needs.
   * @param {Drawing} [drawing]
   */
  prepare = async (drawing) => {
    if (this.#map || !landOf(drawing)) return;
    const { HexMap } = await import("../map/hex-map.js");
    this.#map ??= new HexMap(
      (spot) => this.#tap([["hex", "", spot]]),
      (spots) => this.#tap([["do", "map.stroke", spots.join(" ")]]),
    );
  };

  /**
   * @param {Drawing} drawing
   * @param {Current} stored what it was drawn from
   * @param {string} [typing] the name of a field whose text must stay as it is
   */
  show({ view, game, screen, parts }, stored, typing) {
    const drawing = { view, game, screen, parts };
    const land = landOf(drawing);
    if (land && land !== this.land) keepDrawn("land", [land], parts);
    if (parts && !stored.trouble) keepDrawn("campaign", [sourceOf(stored)], drawing);
    this.showStored(stored);
    this.view.show(parts ?? { headline: "Your campaign", tab: "" }, typing);
    this.#frame(drawing);
  }

  /**
   * @param {Promise<Current>} stored
   * @param {(desk: Desk) => boolean} take whether a drawing with that open is still wanted
   */
  async recall(stored, take) {
    /** @type {Promise<Drawing | undefined>} */
    const last = drawnFor("campaign", stored.then(sourceOf));
    const land = drawnFor("land", last.then(landOf));
    const [drawing, withLand] = await Promise.all([last, land, last.then(this.prepare)]);
    if (!drawing?.parts || (landOf(drawing) && !withLand)) return;
    if ("started" in this.root.dataset || !take(drawing.view ?? {})) return;
    if (withLand) {
      this.view.recalled(withLand);
      this.#frame(drawing);
    }
    this.view.recalled(drawing.parts);
    this.#frame(drawing);
  }

  /** @param {Drawing} drawing */
  #frame({ view: { tab = "" } = {}, game = "", screen }) {
    const { root } = this;
    root.dataset.game = game;
    for (const button of root.querySelectorAll("[data-tab]")) {
      button.ariaPressed = `${button.getAttribute("data-tab") === tab}`;
    }
    this.#map?.show(root);
    if (screen !== root.dataset.screen) scrollTo(0, 0);
    root.dataset.screen = screen;
    const hash = ["", "play"].includes(tab) ? "" : `#${tab}`;
    if (hash !== location.hash) history.replaceState(history.state, "", location.pathname + hash);
  }
}
