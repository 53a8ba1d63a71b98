/** The house rules that a link to a rule carries. Its page follows them, and nothing is stored. */

/** Rules too long for a query follow the anchor, as in `#terrain?hex.terrain.forest=4`. */
export const anchor = () => location.hash.slice(1).split("?")[0];

/** @returns {string} as a query, which is empty if this page's address has none of its game's */
export function linkedRules() {
  const game = document.querySelector(".tg-page > [data-of]")?.getAttribute("data-of");
  const pairs = new URLSearchParams(location.hash.split("?")[1] ?? location.search);
  const sections = game ? [`${game}.`, "table."] : [];
  const rules = [...pairs].filter(([key]) =>
    sections.some((section) => key.trim().toLowerCase().startsWith(section))
  );
  return `${new URLSearchParams(rules)}`;
}
