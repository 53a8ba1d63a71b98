/** Keeps a page in step with the edition that it follows. The styles hide what is not settled. */

import { onAddress } from "../material.js";
import { retry } from "../python/client.js";
import { notesOn, table, tables } from "../table/mirror.js";
import { editions, failure, follow, isLinked, ofPage } from "./current.js";
import { anchor, linkedRules } from "./linked.js";
import { tell } from "./notice.js";
import { onScreen, rewrite, sections, steadily } from "./sections.js";

const html = document.documentElement;

/** @param {HTMLElement} section */
const isSettled = ({ dataset }) => ofPage().settles(dataset.section ?? "", dataset.of);

function inView() {
  const unsettled = sections().filter((section) => !isSettled(section));
  const named = unsettled.find(({ dataset }) => dataset.section?.endsWith(`/${anchor()}`));
  const seen = unsettled.length ? onScreen().find((each) => unsettled.includes(each)) : undefined;
  // Until the page has loaded, the browser may not have gone to the anchor.
  return ((document.readyState !== "complete" && named) || seen || unsettled[0])?.dataset.section;
}

export const mountEdition = () => follow(inView);

/** The rules that were in the address when the page was last shown. */
let linkRead = "";

function show() {
  linkRead = linkedRules();
  const edition = ofPage();
  html.toggleAttribute("data-housed", Boolean(edition.rules));
  html.toggleAttribute("data-unwritten", failure);
  html.toggleAttribute("data-linked", isLinked());
  const [all, asked] = [sections(), document.getElementById(anchor())];
  const settle = () => all.forEach(showSection);
  if (edition.rules || all.some(({ dataset }) => dataset.rewritten)) steadily(settle);
  else settle();
  if (!asked) document.getElementById(anchor())?.scrollIntoView(); // one of the table's own rules

  const game = all[0]?.dataset.of ?? "";
  if (edition.looked && !all.every(isSettled)) {
    const whose = isLinked() ? "this link's" : "your table's";
    if (!failure) return tell(`Rewriting this page for ${whose} rules…`);
    const known = isLinked() ? [] : notesOn(game).slice(0, 2).map(({ text }) => ` ${text}.`);
    const why = navigator.onLine ? "It could not be rewritten" : "Rewriting it needs a signal";
    const again = () => [retry(), follow(inView)];
    tell(`This is still the book's text. ${why}.${known.join("")}`, ["Try again", again]);
  } else if (isLinked()) {
    const left = edition.refused.map((cause) => ` Left out: ${cause}`).join("");
    tell(`By this link's house rules.${left}`, ["Read my own", leaveLink]);
  } else tell("");
}

/** @param {HTMLElement} section */
function showSection(section) {
  const edition = ofPage();
  const { dataset } = section;
  const settled = isSettled(section);
  if (settled || edition.looked) dataset.edition = settled ? "settled" : "behind";
  if (settled && rewrite(section, edition.parts.sections[dataset.section ?? ""])) {
    dataset.rewritten = "yes";
    dispatchEvent(new Event("tallgrass:rewritten"));
  }
  const { switches, queries } = table();
  for (const toggle of section.querySelectorAll("[data-switch]:not([aria-busy])")) {
    if (!(toggle instanceof HTMLElement)) continue;
    const { switch: key = "", written = null } = toggle.dataset;
    toggle.ariaChecked = settled ? written : switches[key] ?? toggle.ariaChecked;
  }
  // An example opens in its calculator under the same rules.
  for (const link of section.querySelectorAll("a[data-try]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const query = queries[link.dataset.try ?? ""];
    if (query || link.dataset.bare) {
      link.href = [link.dataset.bare ??= link.href, query].filter(Boolean).join("&");
    }
  }
}

function leaveLink() {
  history.replaceState(history.state, "", `${location.pathname}${anchor() && "#"}${anchor()}`);
  tables.dispatchEvent(new Event("change"));
}

editions.addEventListener("change", show);
addEventListener("online", () => failure && [retry(), follow(inView)]);
tables.addEventListener("change", () => follow(inView));
// Material goes from a link's address to the same page's bare one without drawing it again.
onAddress(() =>
  setTimeout(() => {
    if (linkedRules() !== linkRead) tables.dispatchEvent(new Event("change"));
  })
);
