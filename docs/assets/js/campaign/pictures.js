/** The pictures that maps were made from, by campaign and id. No export or link reads them. */

import { using } from "../copies.js";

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
 * @param {string} [used]
 * @returns {Promise<boolean | undefined>} whether the browser took it
 */
export async function keepPicture(campaign, id, file, used) {
  const bytes = await file.arrayBuffer(); // a private window of Safari's stores no Blob
  await forgetPictures(campaign, used);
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
 * @param {string} campaign
 * @param {string} [but]
 */
export async function forgetPictures(campaign, but) {
  await using(STORE, async (database) => {
    for (const key of await keys(database)) {
      if (key[0] === campaign && key[1] !== but) await database.delete(STORE, key);
    }
  });
}
