/** Loads the scripts for the parts of a page that need Python, if it has any. */

/** @param {AbortSignal} signal aborted when the reader leaves the page */
export async function mountLive(signal) {
  const calculators = document.querySelectorAll("[data-calculator]");
  if (!calculators.length) return;
  try {
    const { mountCalculator } = await import("./calculator/mount.js");
    if (signal.aborted) return;
    for (const root of calculators) mountCalculator(/** @type {HTMLElement} */ (root), signal);
  } catch (error) {
    dispatchEvent(new Event("tallgrass:broken"));
    throw error;
  }
}
