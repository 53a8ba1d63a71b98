/** Spares a first visit from making a database only to find it empty, which holds back a tap. */

import { scoped } from "./site.js";

/**
 * Whether there is known to be no such database. That is known only while the page that was loaded
 * is being mounted, before anything can have been stored.
 * @param {string} name
 */
export async function lacksDatabase(name) {
  const found = await globalThis.earlyDatabases;
  return found?.every((database) => database.name !== scoped(name)) ?? false;
}
