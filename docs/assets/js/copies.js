/** Databases of copies, which may be lost at any time. A browser that refuses them stops nothing. */

import { openDB } from "idb";
import { scoped } from "./site.js";

/**
 * Each use opens its own connection, because iOS drops one in the background.
 * @template T
 * @param {string} name the database's, and that of its one store
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 */
export async function using(name, work) {
  try {
    const database = await openDB(scoped(name), 1, {
      upgrade: (made) => made.createObjectStore(name),
    });
    return await work(database).finally(() => database.close());
  } catch (error) {
    console.warn(error);
  }
}
