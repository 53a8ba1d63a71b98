/** A table or block of code that scrolls sideways takes the focus, so that arrow keys reach it. */

/** @param {AbortSignal} signal aborted when the reader leaves the page */
export function mountScrollers(signal) {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  const watch = () => {
    for (const box of document.querySelectorAll(".tg-frame, pre > code")) observer.observe(box);
  };
  watch();
  addEventListener("tallgrass:rewritten", watch, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}
