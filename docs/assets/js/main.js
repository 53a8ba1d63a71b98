/** Brings each page to life, on a full load and on each of Material's in-place navigations. */

import { mountEdition } from "./edition/mount.js";
import { mountHome } from "./home.js";
import { mountLive } from "./live/mount.js";
import { onPage } from "./material.js";
import { mountOffline } from "./offline/control.js";
import { mountReading } from "./reading.js";
import { BUILD, buildOfPage } from "./site.js";

/** Aborted when the reader leaves the page, to end whatever it set going. */
let visit = new AbortController();
let first = true;
mountEdition();
mountLive(visit.signal);
globalThis.earlyDatabases = undefined;

onPage(() => {
  // These scripts and the worker outlive a page, and must never serve one from another release.
  if (buildOfPage() !== BUILD) return location.reload();
  if (!first) {
    visit.abort();
    visit = new AbortController();
    mountEdition();
    mountLive(visit.signal);
  }
  first = false;
  const { signal } = visit;
  mountReading(signal);
  mountOffline();
  if (document.querySelector("[data-leads-to-tools]")) mountHome(signal).catch(console.warn);
});
