/** Opens a rule's boxes for a link to them, and for print. Inlined, so that no text moves. */
{
  /** @type {(selector: string) => HTMLDetailsElement[]} */
  const closed = (selector) =>
    [...document.querySelectorAll(`details${selector}:not([open])`)]
      .filter((box) => box instanceof HTMLDetailsElement);

  // A box's id starts with its rule's.
  const linked = () => {
    const [, id] = location.hash.match(/^#([\w-]*[a-z\d])(?![^?]*=)/i) ?? [];
    if (id) { for (const box of closed(`:is([id="${id}"], [id^="${id}--"])`)) box.open = true; }
  };
  document.addEventListener("readystatechange", linked, { once: true });
  addEventListener("hashchange", linked);
  addEventListener("tallgrass:arrived", linked);

  addEventListener("beforeprint", () => {
    for (const box of closed(":is(.admonition:not(.house), .tg-chart-fold)")) {
      box.open = true;
      addEventListener("afterprint", () => box.open = false, { once: true });
    }
  });
}
