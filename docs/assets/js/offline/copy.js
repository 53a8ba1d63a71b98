/** The offline copy, as seen from a page: has the service worker keep this page's own build. */

import { BUILD, ROOT } from "../site.js";

/**
 * What is kept of this page's build. If another build is kept instead, it is "replaced" when
 * that is the one on the host, and "outdated" when the host's could not be fetched.
 * @typedef {"everything" | "rules" | "nothing" | "outdated" | "replaced"} Kept
 */

/** This handbook's own registration, and not that of a site around it. */
async function registration() {
  const found = await navigator.serviceWorker.getRegistration(ROOT);
  return found?.scope === ROOT.href ? found : undefined;
}

/** Installs the host's present service worker. Resolves to whether it is now the active one. */
async function install() {
  const known = await registration();
  await known?.update();
  const { installing, waiting } = known ??
    await navigator.serviceWorker.register(new URL("sw.js", ROOT));
  const arriving = installing ?? waiting;
  while (arriving && !["activated", "redundant"].includes(arriving.state)) {
    await new Promise((resolve) =>
      arriving.addEventListener("statechange", resolve, { once: true })
    );
  }
  return arriving?.state !== "redundant";
}

/** Looking for damage reads all that is saved, so it is done once, when the site is opened. */
let checked = false;

/**
 * @param {OfflinePart[]} keep the parts to fetch first, if they are missing
 * @param {boolean} edition whether everything includes what makes a table's edition
 * @returns {Promise<Kept>}
 */
async function ask(keep, edition) {
  const worker = (await registration())?.active;
  if (!worker) return "nothing";
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ build: BUILD, keep, check: !checked }, [port2]);
  checked = true;
  /** @type {OfflineCopy} */
  const copy = await new Promise((resolve) => port1.onmessage = ({ data }) => resolve(data));
  if (copy.build !== BUILD) return "outdated";
  if (!copy.rules) return "nothing";
  return copy[edition ? "edition" : "calculators"] ? "everything" : "rules";
}

/**
 * @param {boolean} calculators whether to keep those as well as the rules
 * @param {boolean} edition whether the calculators' Python must be able to make an edition
 * @param {() => void} onSaving called if there is anything to fetch
 * @returns {Promise<Kept>}
 */
export async function keepCopy(calculators, edition, onSaving) {
  const before = await ask([], edition);
  if (before === "everything" || (before === "rules" && !calculators)) return before;
  onSaving();
  const installed = await install().catch(() => false);
  const after = await ask(
    calculators ? ["rules", edition ? "edition" : "calculators"] : ["rules"],
    edition,
  );
  return after === "outdated" && installed ? "replaced" : after;
}
