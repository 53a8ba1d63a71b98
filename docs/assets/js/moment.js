/**
 * A day and a time, as the reader's own language writes them.
 * @param {number} time
 */
export const moment = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/**
 * "today", "yesterday" or "3 days ago", by the reader's calendar.
 * @param {number} time
 */
export function age(time) {
  const midnight = (/** @type {number} */ of) => new Date(of).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(Date.now())) / 86_400_000);
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(days, "day");
}

/**
 * Python leaves these empty, since only the browser knows the reader's time zone.
 * @param {ParentNode} root
 * @param {(time: number) => string} told
 */
export function showTimes(root, told) {
  for (const time of root.querySelectorAll("time")) {
    const made = Number(time.dataset.minutes) * 60_000;
    time.dateTime = new Date(made).toISOString();
    time.textContent = told(made);
  }
}
