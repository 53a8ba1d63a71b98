/** Shows a table's own rules in a built page, from the mirror alone. */

import { element } from "../element.js";
import { ROOT } from "../site.js";
import { notesOn, table } from "./mirror.js";

/** @typedef {import("./mirror.js").Note} Note */

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector)),
];

export function showTable() {
  const { notes, numbers, drawings = {}, switches, queries } = table();
  for (const added of all("[data-from-table]")) added.remove();
  for (const built of all("[data-replaced]")) delete built.dataset.replaced;

  for (const number of all("[data-n]")) {
    const own = numbers[number.dataset.n ?? ""];
    if (own === undefined && !("book" in number.dataset)) continue;
    number.dataset.book ??= number.textContent ?? "";
    number.textContent = own ?? number.dataset.book;
    number.classList.toggle("tg-housed", own !== undefined);
  }
  for (const built of all("[data-drawing]")) {
    const innerHTML = drawings[built.dataset.drawing ?? ""];
    if (!innerHTML) continue;
    built.dataset.replaced = "";
    const own = element("figure", { className: built.className, innerHTML });
    own.append(element("p", { className: "tg-by-book" }, "By your table's rules"));
    built.after(fromTable(own));
  }
  for (const dice of all(".tg-dice")) dice.ariaLabel = `Roll ${dice.textContent}`;
  for (const toggle of all("[data-switch]")) {
    toggle.ariaChecked = switches[toggle.dataset.switch ?? ""] ?? toggle.dataset.built ?? null;
  }
  for (const example of all("[data-example]")) markExample(example, queries);

  for (const last of all("[data-last-of]")) {
    const added = notes.filter(({ key, row }) => row && key.startsWith(`${last.dataset.lastOf}.`));
    last.closest("tr")?.after(...added.map(({ row: [name, value] = [] }) => newRow(name, value)));
  }

  const placed = new Set(notes.filter(replaceChart).map(({ key }) => key));
  for (const place of all("[data-rules-of]")) {
    const own = notesOn(place.dataset.rulesOf ?? "");
    if (own.length) place.after(box(own, placed));
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
function newRow(name, value) {
  const figure = element("td", {}, element("span", { className: "tg-housed" }, value));
  figure.style.textAlign = "right";
  const icon = element("span", { className: "tg-icon" });
  return fromTable(element("tr", {}, element("td", {}, icon, ` ${name}`), figure));
}

/**
 * A worked example was built for the book's rules, and must not pass for the table's.
 * @param {HTMLElement} example
 * @param {Record<string, string>} queries
 */
function markExample(example, queries) {
  const query = queries[example.dataset.example ?? ""];
  const link = example.querySelector("a[data-try]");
  if (!query || !(link instanceof HTMLAnchorElement)) return;
  const href = `${link.href}${link.href.includes("=") ? "&" : "?"}${query}`;
  const again = element("a", { href }, "Work it out by yours");
  const note = element("p", { className: "tg-by-book" }, "By the book, not your table's rules. ");
  note.append(again);
  example.firstElementChild?.after(fromTable(note));
}

/**
 * @param {Note} note
 * @returns {boolean} whether its chart now stands in the place of a built one
 */
function replaceChart({ key, rows }) {
  const terrain = key.match(/^hex\.charts\.weather\.(.*)/)?.[1];
  const built = all("[data-chart]").filter(({ dataset }) =>
    dataset.chart === key || (terrain && dataset.terrain === terrain)
  );
  for (const chart of built) chart.dataset.replaced = "";
  const whole = built.filter((chart) => chart.tagName === "DIV");
  for (const chart of whole) {
    chart.closest("details")?.toggleAttribute("open", true);
    const label = element("p", { className: "tg-by-book" }, "Your table's own chart");
    chart.after(fromTable(element("div", {}, label, chartTable(rows))));
  }
  return whole.length > 0;
}

/** @param {string[][]} rows the first is the header */
function chartTable([header, ...rows]) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, cells) => element("tr", {}, ...cells.map((text) => element(tag, {}, text)));
  const head = element("thead", {}, row("th", header));
  const body = element("tbody", {}, ...rows.map((cells) => row("td", cells)));
  return element("div", { className: "tg-frame", tabIndex: 0 }, element("table", {}, head, body));
}

/**
 * @param {Note[]} notes
 * @param {Set<string>} placed the keys of the charts that are shown elsewhere in the page
 */
function box(notes, placed) {
  const lines = notes.flatMap((note) => {
    const whose = element("a", { href: `${ROOT}campaign/#rules=${note.rule}` }, "Your table");
    const line = element("p", {}, whose, `: ${note.text}`);
    return note.rows.length && !placed.has(note.key) ? [line, chartTable(note.rows)] : [line];
  });
  return fromTable(element("div", { className: "tg-yours" }, ...lines));
}

/** @param {HTMLElement} added */
function fromTable(added) {
  added.dataset.fromTable = "";
  return added;
}
