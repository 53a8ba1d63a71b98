// For test_devices.py: the real database and lineage, on devices that each have their own storage.
(async () => {
  const folder = document.querySelector("script[src$='main.js']").src;
  const source = (name) => import(new URL(`../source/${name}`, folder));
  const [database, lineage] = await Promise.all(["database.js", "lineage.js"].map(source));
  let [at, serial, clock] = ["", 0, 2e12];
  Date.now = () => clock--; // time runs backward
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (name, version) => open(`${name} ${at}`, version);
  // Each bundle may keep a connection for a moment, which must not serve the next device.
  const soon = [];
  window.setTimeout = (work) => soon.push(work);
  const on = (device) => {
    for (const work of soon.splice(0)) work();
    at = device;
  };
  const transaction = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (stores, mode) {
    return transaction.call(this, stores, mode, { durability: "relaxed" });
  };

  const read = () => database.read(null, Infinity);
  const live = async () => (await database.list()).filter((head) => !head.removed);
  /** A state lists each change that made it, which is all that ancestry means. */
  const changed = ({ name, made }) => ({
    text: JSON.stringify({ name, made: [...made, ++serial] }),
    entries: serial % 3 ? [`{"n":${serial}}`] : [],
    label: "Play",
  });
  const start = () => database.choose(`${++serial}`, { text: '{"name":"A","made":[]}', entries: [] });
  async function play(times = 1, name) {
    const now = await read();
    const state = { ...JSON.parse(now.text), ...name && { name } };
    await database.write(now, Array.from({ length: times }, () => changed(state)));
  }
  async function step(way) {
    const now = await read();
    if (now[way]) await database.restore(now.id, way, now[way].id);
  }
  async function send(whole = true) {
    const now = await read();
    const content = { ...JSON.parse(now.text), journal: now.recent.map((e) => JSON.parse(e)) };
    return { ...content, lineage: await lineage.lineageFor(now, content, whole) };
  }
  async function take(file) {
    const entries = file.journal.map((entry) => JSON.stringify(entry));
    const change = { text: JSON.stringify({ name: file.name, made: file.made }), entries };
    const found = await lineage.recognise(JSON.stringify(file), change, []);
    const { relation = "new", head, content } = found;
    const id = ["same", "later"].includes(relation) ? head.id : `${++serial}`;
    if (relation !== "earlier") await database.choose(id, content);
    return { relation, head };
  }

  // A capital goes to that device. A digit sends a file, or with < imports it.
  const stories = {
    "round trips": "1 P <1 play 2 L <2 play 3 P <3 play 4 L <4 <4 <2",
    "by way of a third": "1 P <1 play 2 T <2 play 3 L <3 <2",
    "more changes than Undo keeps": "1 P <1 many 2 L <2 <1",
    "renamed": "1 P <1 rename 2 L <2",
    "changed and undone here": "1 play undo P <1 play 2 L <2",
    "changed and undone there": "1 P <1 play undo 2 L <2",
    "an update undone, and redone": "1 P <1 play 2 L <2 undo <2 undo redo <2",
    "sent between Undo and Redo": "play undo 1 redo 2 P <1 <2 <1",
    "what was sent is undone": "play 1 undo P <1 play 2 L <2",
    "what was sent is undone, and imported": "play 1 undo <1",
    "undone there, and played otherwise": "1 P <1 play 2 undo play 3 L <2 <3",
    "both changed, and then one again": "1 play P <1 play 2 play 3 L <2 <2 <3",
    "both changed, twice": "1 play P <1 play 2 play 3 L <2 play <3",
    "deleted": "1 P <1 play 2 L delete <1 delete <2",
    "deleted, and an old backup": "1 play delete <1",
    "two alike": "1 P start 2 L <2",
    "edited": "1 edit <1 <1",
    "not stored when it was sent": "1 P <1 play unstored L <2",
    "a journal entry lost here": "play play 1 lose <1",
  };
  const found = {};
  for (const [title, story] of Object.entries(stories)) {
    const [files, relations] = [{}, []];
    const deeds = {
      start,
      play,
      many: () => play(501),
      rename: () => play(1, "B"),
      undo: () => step("undo"),
      redo: () => step("redo"),
      delete: async () => database.remove((await read()).id, "none"),
      edit: () => files[1].made.push(0),
      unstored: async () => files[2] = await send(false),
      async lose() {
        const { id } = await read();
        const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith(at));
        const opening = open(name);
        await new Promise((done) => opening.onsuccess = done);
        opening.result.transaction("journal", "readwrite").objectStore("journal").delete([id, 0]);
        opening.result.close();
      },
    };
    for (const word of ["L", "start", ...story.split(" ")]) {
      if (word in deeds) await deeds[word]();
      else if (/\d/.test(word[0])) files[word] = await send();
      else if (word[0] === "<") relations.push((await take(files[word[1]])).relation);
      else on(`${title} ${word}`);
    }
    const names = (await live()).map(({ text }) => JSON.parse(text).name);
    found[title] = `${relations.join(", ")}: ${names.sort((a, b) => a.length - b.length).join(", ")}`;
  }

  // At random, an import drops no change, leaves the file's within reach, and names copies apart.
  let seed = 7;
  const random = (n) => (seed = seed * 48271 % 2147483647) % n;
  const [wrong, met, files] = [[], new Set(), []];
  const made = async () => (await live()).map(({ text }) => JSON.parse(text).made);
  const holds = (states, changes) => states.some((own) => changes.every((n, i) => own[i] === n));
  on("0");
  await start();
  files.push(await send());
  for (let n = 0; n < 200; n++) {
    on(`${random(3)}`);
    const [before, deed] = [await made(), random(8)];
    if (before.length && deed < 5) {
      if (deed < 2) await play();
      else if (deed === 2) await step(random(3) ? "undo" : "redo");
      if (deed) files.push(await send());
      continue;
    }
    const file = files.at(-1 - random(Math.min(files.length, 4)));
    const { relation } = await take(file);
    met.add(relation);
    const [after, names] = [await made(), (await live()).map(({ text }) => JSON.parse(text).name)];
    const opened = relation === "earlier" ? file : await send();
    const isWhole = JSON.stringify(opened.journal) === JSON.stringify(file.journal);
    const keepsAll = [...before, file.made].every((changes) => holds(after, changes));
    if (!isWhole || !keepsAll || new Set(names).size < names.length) wrong.push([n, relation]);
  }
  return { ...found, wrong, met: [...met].sort() };
})();
