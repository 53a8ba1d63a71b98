/** Inlined in the 404 page: points its links at the handbook, wherever that stands. */

const base = /** @type {HTMLBaseElement} */ (document.querySelector("base"));
const field = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const parts = location.pathname.split("/").filter(Boolean);

field.value = parts.at(-1)?.replace(/\.html$/, "").replace(/(%\w\w|[^a-z0-9])+/gi, " ") ?? "";

for (let depth = parts.length; depth >= 0; depth--) {
  const root = `${location.origin}/${parts.slice(0, depth).map((part) => `${part}/`).join("")}`;
  if ((await fetch(`${root}rules.json`, { method: "HEAD" })).ok) {
    base.href = root;
    break;
  }
}

export {};
