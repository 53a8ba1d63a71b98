import { required } from "../site.js";

/** One of the hidden checkboxes by which Material opens a panel, and its button in the header. */
export class Toggle {
  /**
   * @param {string} id
   * @param {(open: boolean) => void} changed
   */
  constructor(id, changed) {
    this.box = /** @type {HTMLInputElement} */ (required(document, `#${id}`));
    this.button = required(document, `[data-toggles=${id}]`);
    this.box.addEventListener("change", () => {
      this.button.ariaExpanded = `${this.open}`;
      changed(this.open);
    });
    this.button.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation(); // Material would pass Enter on to whatever has just got the focus
      this.open = !this.open;
    });
  }

  get open() {
    return this.box.checked;
  }

  set open(open) {
    if (open !== this.open) this.box.click();
  }
}
