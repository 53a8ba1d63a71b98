/** Installs the service worker, and runs the "Save for offline" button at the foot of a page. */

import { python, start } from "../python/client.js";
import { required, ROOT } from "../site.js";

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let installed;
let asked = false;

/** Resolves once this handbook's own service worker is active, and not some other site's. */
async function install() {
  const registration = await navigator.serviceWorker.register(new URL("sw.js", ROOT));
  const arriving = registration.installing ?? registration.waiting;
  while (arriving && !["activated", "redundant"].includes(arriving.state)) {
    await new Promise((resolve) =>
      arriving.addEventListener("statechange", resolve, { once: true })
    );
  }
  if (!registration.active) throw new Error("The service worker did not install");
  return registration;
}

/** @param {"keep" | "check"} message */
async function ask(message) {
  let status, saved = false;
  try {
    const { active } = await (installed ??= install());
    const { port1, port2 } = new MessageChannel();
    active?.postMessage(message, [port2]);
    saved = await new Promise((resolve) => port1.onmessage = ({ data }) => resolve(data));
    status = saved
      ? "Saved: the rules and calculators work offline."
      : message === "keep"
      ? "Saving failed. Check your signal and free space."
      : "The rules work offline. Save to add the calculators.";
  } catch {
    installed = undefined;
    const cause = isSecureContext ? "the browser refused, or the signal dropped" : "it needs https";
    status = message === "keep" && asked ? `Not saved: ${cause}.` : "";
  }
  show(status, saved);
}

/**
 * @param {string} status
 * @param {boolean} done
 */
function show(status, done) {
  required(document, "[data-offline-status]").textContent = status;
  required(document, "[data-save-offline]").ariaDisabled = `${done}`;
}

/** Saving would compete with Python's start for the network and the processor, so it waits. */
async function saveAfterPython() {
  const ran = await start().then(() => true, () => false);
  setTimeout(ask, 1000, ran ? "keep" : "check");
}

python.addEventListener("retry", saveAfterPython);

export function mountOffline() {
  required(document, "[data-save-offline]").onclick = () => {
    asked = true;
    show("Saving…", true);
    ask("keep");
  };
  if (document.querySelector("[data-calculator], [data-campaign]")) saveAfterPython();
  else ask("check");
}
