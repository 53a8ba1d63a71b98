/** Loads the scripts for the parts of a page that need Python, if it has any. */

/** @param {AbortSignal} signal aborted when the reader leaves the page */
export async function mountLive(signal) {
  try {
    for (const root of document.querySelectorAll("[data-calculator], [data-campaign]")) {
      const mount = root.matches("[data-campaign]")
        ? (await import("./campaign/mount.js")).mountCampaign
        : (await import("./calculator/mount.js")).mountCalculator;
      if (!signal.aborted) mount(/** @type {HTMLElement} */ (root), signal);
    }
  } catch (error) {
    dispatchEvent(new Event("tallgrass:broken"));
    throw error;
  }
}
