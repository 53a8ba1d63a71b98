/** The pictures that maps were made from, by campaign and id. No export or link reads them. */

import { using } from "../copies.js";
import { list } from "./database.js";
import { glance } from "./glance.js";

const STORE = "pictures";
/** How a PNG, a JPEG and a WebP begin. A file's name and type may say anything. */
const SIGNATURE = /^(\x89PNG|\xff\xd8\xff|RIFF[^]{4}WEBP)/;

/** @param {Blob} file */
export async function isPicture(file) {
  const head = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  return SIGNATURE.test(String.fromCharCode(...head));
}

/** @param {import("idb").IDBPDatabase} database */
const keys = async (
  database,
) => /** @type {[campaign: string, id: string][]} */ (await database.getAllKeys(STORE));

/**
 * A campaign has this one, and the one in use, which Undo may want. Any earlier one goes.
 * @param {string} campaign
 * @param {string} id
 * @param {Blob} file
 * @returns {Promise<boolean | undefined>} whether the browser took it
 */
export async function keepPicture(campaign, id, file) {
  const bytes = await file.arrayBuffer(); // a private window of Safari's stores no Blob
  await forgetPictures(campaign);
  return await using(STORE, (database) => database.put(STORE, bytes, [campaign, id]).then(Boolean));
}

/**
 * By its id alone, so that a copy of a campaign has it too.
 * @param {string} id
 */
export const keptPicture = (id) =>
  using(STORE, async (database) => {
    const key = (await keys(database)).find((each) => each[1] === id);
    return key && new Blob([await database.get(STORE, key)]);
  });

/**
 * All but one that it has in use. One that a copy of it uses passes to that copy.
 * @param {string} campaign
 */
export async function forgetPictures(campaign) {
  await using(STORE, async (database) => {
    for (const key of (await keys(database)).filter(([owner]) => owner === campaign)) {
      const users = (await list()).filter(({ text }) => glance(text).picture?.id === key[1]);
      if (users.some(({ id }) => id === campaign)) continue;
      if (users[0]) {
        await database.put(STORE, await database.get(STORE, key), [users[0].id, key[1]]);
      }
      await database.delete(STORE, key);
    }
  });
}
