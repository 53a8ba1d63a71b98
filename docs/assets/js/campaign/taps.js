/** Turns what the reader does on the campaign page into edits for Python. */

import { editOf } from "../calculator/controls.js";
import { guardTap, tapped } from "../double-tap.js";
import { recall, remember } from "../memory.js";
import { required } from "../site.js";

/** @typedef {import("../calculator/session.js").Edit} Edit */

/** Deeds that may be tapped in quick succession. After any other, a double tap takes only one. */
const REPEATABLE = ["rule.kind", "rule.reset"];
/** Undo may be tapped again and again, but nobody means two as close as this. */
const QUICKEST_UNDO_MS = 200;

/** @type {(button: HTMLElement | null) => Edit[] | null} */
const editsOf = (button) => JSON.parse(button?.dataset.edits ?? "null");
/** @param {Event} event */
const isDeed = (event) =>
  editsOf(tapped(event, "button"))?.some(([verb, name]) =>
    verb === "do" && !REPEATABLE.includes(name)
  );
/** @param {MouseEvent} event */
const isUndo = (event) => event.detail && tapped(event, "[data-do=undo], [data-do=redo]");

export class Taps {
  /** The field being typed in, whose text a redraw must leave alone. @type {HTMLInputElement | undefined} */
  typing;
  #send;

  /**
   * @param {HTMLElement} root
   * @param {(edits: Edit[]) => Promise<void>} send resolves once they are stored
   * @param {(button: HTMLElement) => void} command for a button that has no edits
   * @param {AbortSignal} signal aborted when the reader leaves the page
   */
  constructor(root, send, command, signal) {
    this.#send = send;
    const form = required(root, "form");
    root.addEventListener("submit", (event) => event.preventDefault());
    root.addEventListener("input", ({ target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      if (!field.name) return;
      if (field !== this.typing) this.#finish();
      this.typing = field.type === "text" || field.matches("textarea[data-saved]")
        ? field
        : undefined;
      if (!("saved" in field.dataset)) send([editOf(field)]);
      else remember("typing", editOf(field));
    });
    root.addEventListener("focusout", () => this.#finish());
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      this.#finish();
      const submit = event.target.closest("[data-submits]")?.querySelector("[data-edits]");
      if (submit instanceof HTMLElement) submit.click();
    });
    root.addEventListener("click", (event) => {
      const button = tapped(event, "button");
      if (!button || button.ariaDisabled === "true") return;
      this.#finish(); // on an iPhone, a button does not take the focus
      const [{ step }, edits] = [button.dataset, editsOf(button)];
      if (isDeed(event)) {
        form.ariaDisabled = "true";
        guardTap(isDeed).then(() => form.ariaDisabled = null);
      } else if (isUndo(event)) guardTap(isUndo, QUICKEST_UNDO_MS);
      // + and − go as an amount, so that they count from the newest value, whichever tab stored it.
      if (step) send([["step", button.parentElement?.querySelector("input")?.name ?? "", step]]);
      else if (edits) send(edits);
      else command(button);
    });
    document.addEventListener("visibilitychange", () => this.#finish(), { signal });
    signal.addEventListener("abort", () => this.#finish());
  }

  /** A value that is stored counts once its typing ends, so that no half of one is ever saved. */
  #finish() {
    const field = this.typing;
    this.typing = undefined;
    if (field && "saved" in field.dataset) this.#store(editOf(field));
  }

  /** Store what was still being typed when the page was reloaded, or its tab dropped. */
  resume() {
    /** @type {Edit | null} */
    const edit = recall("typing");
    if (edit) this.#store(edit);
  }

  /** @param {Edit} edit */
  async #store(edit) {
    await this.#send([edit]);
    if (`${recall("typing")}` === `${edit}`) remember("typing", null);
  }
}
