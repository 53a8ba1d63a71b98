/** The "Save for offline" button at the foot of a page, and the status under it. */

import { keepSnapshot, python, start } from "../python/client.js";
import { required } from "../site.js";
import { readersTable } from "../table/mirror.js";
import { keepCopy } from "./copy.js";

const STATUS = {
  saving: "Saving…",
  everything: "Saved: the rules and calculators work offline.",
  rules: "The rules work offline. Save to add the calculators.",
  onlyRules: "Only the rules are saved. Check your signal and free space.",
  nothing: "Not saved. Check your signal and free space.",
  outdated: "The saved copy is not this release. Save to update it.",
  replaced: "Another release is saved. Reload the page to read it.",
  refused: `Not saved. ${isSecureContext ? "This browser refuses to." : "The site needs https."}`,
};

/** The snapshot is made a while after saving, when the page has most likely settled. */
const QUIET_MS = 2000;

/** Set by a tap on the button, or by a calculator that has run. */
let wantsCalculators = false;
let attempts = 0;

/** @param {keyof typeof STATUS} state */
function show(state) {
  const status = required(document, "[data-offline-status]");
  if (status.textContent !== STATUS[state]) status.textContent = STATUS[state]; // or it is read out
  const button = required(document, "[data-save-offline]");
  button.ariaDisabled = `${["saving", "everything", "replaced"].includes(state)}`;
  button.toggleAttribute("data-saved", state === "everything");
}

/** Saves whatever is wanted and missing. Only the latest attempt may report. */
async function save() {
  const attempt = ++attempts;
  /** @param {keyof typeof STATUS} state */
  const report = (state) => attempt === attempts && show(state);
  const calculators = wantsCalculators;
  try {
    const kept = await keepCopy(
      calculators,
      Boolean(readersTable().edition),
      () => report("saving"),
    );
    if (kept === "everything" && calculators) setTimeout(keepSnapshot, QUIET_MS);
    report(kept === "rules" && calculators ? "onlyRules" : kept);
  } catch {
    report("refused");
  }
}

/** Saving would compete with Python's start for the network and the processor, so it waits. */
async function saveAfterPython() {
  await start().then(() => wantsCalculators = true, () => {});
  setTimeout(save, 1000);
}

/** The copy can change under an open page: another tab updates it, or the browser clears it. */
function lookAgain() {
  if (attempts && !document.hidden) save();
}

for (const type of ["retry", "edition"]) python.addEventListener(type, saveAfterPython);
navigator.serviceWorker?.addEventListener("controllerchange", lookAgain);
document.addEventListener("visibilitychange", lookAgain);
addEventListener("online", lookAgain);

export function mountOffline() {
  required(document, "[data-save-offline]").onclick = () => {
    wantsCalculators = true;
    save();
  };
  if (document.querySelector("[data-calculator], [data-campaign], [data-players]")) {
    saveAfterPython();
  } else save();
}
