/** Import a campaign's file, and say what came of it. */

import { call } from "../python/client.js";
import { say } from "../toast.js";
import { keep, list } from "./database.js";
import { button, showDialog } from "./dialog.js";
import { nameIn } from "./glance.js";
import { LIBRARY } from "./library.js";
import { namedApart, recognise } from "./lineage.js";
import { current, Unread } from "./store.js";

/**
 * @param {string} file
 * @param {(id?: string, content?: import("./database.js").Arrival) => Promise<void>} choose
 * @param {(work: () => Promise<unknown>) => unknown} later does some work in a turn of its own
 */
export async function importCampaign(file, choose, later) {
  /** @type {import("./store.js").Reply} */
  const { change, problem, aside = [] } = await call("campaigns.load", { file });
  if (!change) throw new Error(problem);
  const { kept } = await current();
  const { relation, head, content } = await recognise(file, change, kept).catch((error) => {
    throw new Unread(error);
  });
  if (aside.length) await keep([aside.join("\n")]);
  if (!head) return await choose(undefined, content);

  const here = `“${nameIn(head.text)}”`;
  /** @type {(title: string, body: string) => void} */
  const offerCopy = (title, body) => {
    const copying = button("Open as a copy", () => {
      dialog.close();
      later(async () => {
        await choose(undefined, { ...change, text: namedApart(change.text, "copy", await list()) });
      });
    });
    const dialog = showDialog(title, [body], [copying]);
  };
  if (relation === "later" && content) {
    await choose(head.id, { ...content, label: "Update from a file" });
    say(`${head.removed ? "Restored and updated" : "Updated"} ${here}. Undo takes it back.`);
  } else if (relation === "parted" && content) {
    await choose(undefined, content);
    say(""); // the dialog says where the other is
    showDialog("Both copies are kept", [
      "The file and the campaign here have both changed, so neither replaces the other.",
      `The imported one is open now, as “${nameIn(content.text)}”. ${here} is as you left it, ` +
      `under ${LIBRARY} at the foot of this page.`,
    ], []);
  } else if (relation === "earlier") {
    offerCopy("This is an earlier copy", `${here} has moved on from it, so nothing has changed.`);
  } else {
    await choose(head.id);
    if (head.removed) say(`You had deleted this same copy. ${here} is restored.`);
    else {offerCopy(
        "You have this copy already",
        `It is the same as ${here}, so nothing was added.`,
      );}
  }
}
