/** The inputs in the address of a calculator's own page. */

const ADDED_BY_OTHERS = /^(h|q|utm_.*|fbclid|gclid)$/i;

/** The address's inputs, as a query. Empty if it has none. */
export function addressedInputs() {
  const fragment = location.hash.includes("=") ? location.hash.slice(1) : "";
  const pairs = [location.search, fragment].flatMap((part) => [...new URLSearchParams(part)]);
  return `${new URLSearchParams(pairs.filter(([name]) => !ADDED_BY_OTHERS.test(name)))}`;
}

/** @param {string} suffix */
export function writeAddress(suffix) {
  history.replaceState(history.state, "", location.pathname + suffix);
}
