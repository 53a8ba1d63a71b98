"""Two tabs, full storage and damaged data: nothing is lost, and nothing is falsely called saved."""

import json

import pytest
from playwright.sync_api import expect

from tallgrass.campaign.house.rules import with_rules
from tallgrass.campaign.store.file import write_campaign
from tests.browser.campaigns import (
    book,
    break_storage,
    downloaded,
    exported,
    load,
    noted,
    open_campaign,
    press,
    touch,
    with_journal,
    with_party,
)
from tests.browser.pages import calculator, live
from tests.browser.sources import serve_sources
from tests.campaign.sample import SAMPLE
from tests.support import BOOK

PUT = "IDBObjectStore.prototype.put"
DEAF = "BroadcastChannel.prototype.addEventListener = () => {}"
# Runs `work` on the stores of the campaigns' database, from a page one folder down.
IN_DATABASE = """async ([work, version]) => {
  const name = `tallgrass:${new URL("..", location).pathname}:campaign`;
  const opening = indexedDB.open(name, ...version ? [version] : []);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("campaigns", { keyPath: "id" });
    for (const store of ["state", "journal", "steps"]) opening.result.createObjectStore(store);
  };
  await new Promise((done) => opening.onsuccess = done);
  const names = [...opening.result.objectStoreNames];
  const writing = opening.result.transaction(names, "readwrite");
  new Function(...names, work)(...names.map((store) => writing.objectStore(store)));
  await new Promise((done) => writing.oncomplete = done);
  opening.result.close();
}"""


def add_note(page, text):
    press(book(page), "Journal").locator("[name='note.text']").fill(text)
    return press(book(page), "Add note")


def notes(campaign):
    return [entry["events"][0].get("text") for entry in campaign["journal"]]


def listed(page, name):
    page.locator("[data-campaigns]").evaluate("fold => fold.open = true")
    return page.locator("[data-library] li", has_text=name)


def alert(page):
    return book(page).get_by_role("alert")


@pytest.mark.parametrize("hears", [True, False], ids=["told at once", "frozen"])
def test_a_tab_whose_campaign_is_deleted_says_so_and_plays_in_no_other(page, root, hears):
    with_party(page, root)
    alpha, other = exported(page), page.context.new_page()
    other.add_init_script("" if hears else DEAF)
    with_journal(other, root, 2)
    press(listed(page, "Beta"), "Delete")
    if not hears:
        touch(other, "[data-play=camp]")
    expect(alert(other)).to_contain_text("“Beta” was deleted in another tab")
    expect(other.locator("[data-play]")).to_have_count(0)
    assert exported(page) == alpha
    assert exported(open_campaign(page.context.new_page(), root).page) == alpha
    press(book(other), "Bring it back")
    assert len(exported(touch(other, "[data-play=camp]").page)["journal"]) == 3


def test_deleting_for_good_asks_first_and_is_never_under_the_finger(page, root):
    with_journal(page, root, 2)
    other = open_campaign(page.context.new_page(), root).page
    row = listed(page, "Beta")
    row.scroll_into_view_if_needed()
    before = row.get_by_role("button", name="Delete").bounding_box()
    press(row, "Delete")
    erase = row.get_by_role("button", name="Delete for good")
    assert erase.bounding_box()["x"] + erase.bounding_box()["width"] < before["x"] + 1
    page.wait_for_timeout(500)
    erase.tap()
    question = page.get_by_role("dialog", name="Delete “Beta” for good?")
    expect(question).to_contain_text("It has never been exported.")
    page.wait_for_timeout(500)  # any sooner, a tap in the same place is taken for a slip
    assert len(json.loads(downloaded(page, "Export it"))["journal"]) == 2
    question.get_by_role("button", name="Keep it").tap()
    erase.tap()
    page.wait_for_timeout(500)
    question.get_by_role("button", name="Yes, delete it").tap()
    expect(row).to_have_count(0)
    expect(alert(other)).to_contain_text("deleted in another tab, for good")
    expect(press(book(other), "Open another")).to_contain_text("Add your party")


def test_changes_that_another_tab_overtook_keep_the_whole_journal(page, root):
    with_journal(page, root, 300)
    add_note(page, "Stored")
    other = open_campaign(page.context.new_page(), root).page
    break_storage(page, PUT)
    expect(add_note(page, "Held").get_by_role("alert")).to_contain_text("refused to store")
    page.evaluate("mend()")
    add_note(press(book(other), "Undo").page, "Theirs")
    expect(alert(page)).to_contain_text("Another tab has changed")
    mine = json.loads(downloaded(page, "Export now"))
    assert (len(notes(mine)), notes(mine)[-2:]) == (302, ["Stored", "Held"])
    press(book(page), "Copy all")
    page.get_by_role("button", name="Copy it in one piece").tap()
    expect(page.locator(".tg-toast")).to_have_text("Journal copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert (copied.count("Entry number"), "Stored. Held." in copied) == (300, True)
    page.get_by_role("button", name="Close", exact=True).tap()
    expect(press(book(page), "Save as a copy").get_by_role("alert")).to_have_count(0)
    page.reload()
    del mine["lineage"]
    assert exported(book(page).page) == mine | {"name": "Beta (copy)"}
    assert notes(exported(other))[-2:] == ["Entry number 299.", "Theirs"]


def test_a_journal_that_cannot_be_read_is_not_called_copied(page, root):
    press(with_journal(page, root, 300), "Journal")
    break_storage(page, "IDBFactory.prototype.open")
    page.get_by_role("button", name="Copy all").tap()
    expect(page.locator(".tg-toast")).to_contain_text("did not let the whole journal be read")
    downloaded(page)
    expect(page.locator(".tg-toast")).to_contain_text("of 300 journal entries")


def test_a_switch_or_a_clock_that_cannot_be_stored_says_so_and_changes_nothing(page, root):
    page.goto(f"{root}hex/food/#daily-food")
    live(calculator(page, "hex-food"))
    break_storage(page, PUT)
    (switch := page.locator("[data-switch='hex.reading.per_head']")).tap()
    expect(page.locator(".tg-toast")).to_contain_text("That was not changed. This browser refused")
    expect(switch).not_to_be_checked()
    page.goto(f"{root}tools/downtime-tutor/")
    tutor = live(calculator(page, "downtime-tutor"))
    break_storage(page, PUT)
    press(tutor, "Save clock").get_by_label("Clock name").fill("Surf")
    press(tutor, "Save", exact=True)
    expect(tutor.locator("[data-party-note]")).to_contain_text("This browser refused")
    expect(tutor.get_by_label("Clock name")).to_have_value("Surf")


def test_a_rule_that_is_only_held_in_one_tab_reaches_no_other(page, root):
    field = open_campaign(page, root, "#rules=hex/rivers").locator("[name$='cost.river.value']")
    break_storage(page, PUT)
    field.fill("7")
    field.press("Enter")
    expect(alert(page)).to_contain_text("refused to store")
    assert "river" not in page.evaluate("JSON.stringify(localStorage)")
    page.evaluate("mend()")
    expect(press(book(page), "Try to save").get_by_role("alert")).to_have_count(0)
    page.goto(f"{root}hex/screen/")
    expect(page.locator(".house > summary")).to_contain_text("A river adds 7")


def test_damaged_entries_are_set_aside_and_the_export_imports(page, root):
    with_journal(page, root, 6)
    damage = """journal.put('{"game":"hex","day":1,"eve', ["first", 4]);
        journal.put({ game: 5 }, ["first", 3]);
        journal.delete(["first", 2])"""
    page.evaluate(IN_DATABASE, [damage, 0])
    page.reload()
    expect(alert(page)).to_contain_text("set aside")
    expect(press(book(page), "Journal").locator("[data-event=note]")).to_have_count(3)
    assert downloaded(page, "Download unreadable data").count('{"game":') == 2
    press(book(page), "Copy all")
    expect(page.locator(".tg-toast")).to_contain_text(
        "3 of the journal's entries could not be read"
    )
    file = downloaded(page)
    assert len(json.loads(file)["journal"]) == 5
    assert notes(exported(load(page, file.encode()).page)) == [
        f"Entry number {n}." for n in (0, 1, 5)
    ]


@pytest.mark.parametrize(
    "damage", ["'{\"tables\":'", "'null'", "text.replace('costs 4', 'costs 9')", "null"]
)
def test_a_damaged_copy_of_the_house_rules_is_made_again(page, root, damage):
    with_journal(page, root, 0, campaign=with_rules(BOOK, SAMPLE, [("hex.terrain.forest", "4")]))
    page.goto(f"{root}a-z/")
    page.evaluate(
        f"""() => {{
          const [key, text] = Object.entries(localStorage).find(([key]) => key.endsWith(":tables"));
          {damage} ? localStorage.setItem(key, {damage}) : localStorage.removeItem(key);
        }}"""
    )
    page.goto(f"{root}hex/screen/")
    expect(page.locator(".house > summary")).to_contain_text("Forest costs 4")


def test_a_refused_import_is_told_in_view_wherever_the_page_is(page, root):
    press(with_journal(page, root, 40), "Journal")
    page.get_by_role("button", name="Import", exact=True).scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 400
    expect(load(page, b"name,size").get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_what_a_step_writes_does_not_grow_with_what_it_leaves_alone(page, root):
    def written(charts):
        rows = "\n".join(f"{n} {n * 7919} Pidgey and {'Rattata, ' * 12}" for n in range(1, 101))
        terrains = [*BOOK.hex.terrain][:charts]
        rules = [(f"hex.charts.encounter_in.{t}", rows.replace("and", t)) for t in terrains]
        with_journal(page, root, 0, campaign=with_rules(BOOK, SAMPLE, rules))
        page.wait_for_timeout(400)  # the import's drawing is kept
        page.evaluate(
            f"""() => {{
              const put = {PUT};
              window.sizes = [];
              {PUT} = function (value, key) {{
                sizes.push(key === "land" ? 0 : JSON.stringify(value).length);
                return put.call(this, value, key);
              }};
            }}"""
        )
        add_note(touch(page, "[data-play=camp]").page, "x")
        press(press(book(page), "Undo"), "Undo")
        page.wait_for_timeout(400)
        return sum(page.evaluate("sizes")), len(downloaded(page))

    (few, small), (many, large) = written(0), written(8)
    assert large - small > 90_000
    assert many - few < 10_000


def test_any_run_of_changes_undone_and_redone_gives_each_text_back(page, root):
    page.goto(f"{root}a-z/")
    serve_sources(page)
    wrong = page.evaluate(
        """async () => {
          const folder = document.querySelector("script[src$='main.js']").src;
          const database = await import(new URL("../source/database.js", folder));
          let seed = 7;
          const random = (n) => (seed = seed * 48271 % 2147483647) % n;
          const words = (length) => Array.from({ length }, () => ["aa", "🌲", seed][random(3)]);
          const [texts, wrong] = [[null], []];
          for (let n = 0, at = 0; n < 150; n++) {
            const now = await database.read(null, 0);
            if (now.text !== texts[at]) wrong.push(n);
            const way = ["undo", "undo", "redo"][random(7)];
            if (now[way]) {
              await database.restore(now.id, way, now[way].id);
              at += way === "undo" ? -1 : 1;
              continue;
            }
            const old = now.text ?? words(20000).join(" ");
            const from = random(old.length + 1);
            const text = old.slice(0, from) + words(random(400)) + old.slice(from + random(900));
            await database.write(now, [{ text, entries: [], label: "", endsDay: false }]);
            texts.splice(++at, Infinity, text);
          }
          const fresh = await import(new URL("../source/database.js?again", folder));
          const [stored, cached] = await Promise.all([fresh, database].map((d) => d.read(null, 0)));
          return [wrong, stored.text === cached.text, texts.length > 20];
        }"""
    )
    assert wrong == [[], True, True]


def test_version_2s_database_opens_whole_with_its_undo_history(page, root):
    def text(stock):
        plain = json.loads(write_campaign(SAMPLE)) | {"version": 2}
        return json.dumps(json.dumps(plain | {"hex": plain["hex"] | {"stock": stock}}))

    stored = f"""state.put("b", "current");
        campaigns.put({{ id: "b", text: {text(20)}, length: 1, revision: 9, backup: {{}} }});
        journal.put({json.dumps(json.dumps(noted("First")))}, ["b", 0]);
        journal.put({json.dumps(json.dumps(noted("Undone")))}, ["b", 1]);
        steps.put({{ text: {text(10)}, length: 0, label: "Buy", id: "7" }}, ["b", "undo", 0]);
        steps.put({{ text: {text(30)}, length: 2, label: "Find", id: "8" }}, ["b", "redo", 0])"""
    page.goto(f"{root}a-z/")
    page.evaluate(IN_DATABASE, [stored, 2])
    stock = open_campaign(page, root).locator("[data-figure=stock]")
    assert notes(exported(press(book(page), "Redo Find").page)) == ["First", "Undone"]
    touch(page, "[data-play=camp]")
    for label, left in [("Undo Camp", "30"), ("Undo Find", "20"), ("Undo Buy", "10")]:
        press(book(page), label)
        expect(stock).to_have_text(left)
    for _ in range(3):
        press(book(page), "Redo")
    page.reload()
    expect(stock).to_have_text("24")


def test_a_campaign_can_be_erased_to_make_room(page, root):
    with_journal(page, root, 2, name="Alpha")
    with_journal(page, root, 2)
    break_storage(page, PUT)
    press(listed(page, "Alpha"), "Delete")
    page.get_by_role("button", name="Yes, delete it").tap()
    expect(listed(page, "Alpha")).to_have_count(0)
    expect(listed(page, "Beta")).to_have_count(1)


def test_a_damaged_piece_of_one_campaign_never_passes_for_whole_or_hides_the_others(page, root):
    with_journal(page, root, 2, name="Alpha")
    with_journal(page, root, 2)
    damage = """pieces.openCursor().onsuccess = ({ target }) => target.result.update("junk")"""
    page.evaluate(IN_DATABASE, [damage, 0])
    page.reload()
    book(page)
    press(listed(page, "0 in the party"), "Open")
    expect(alert(page)).to_contain_text("cannot be read")
    assert "Entry number 1." in downloaded(page, "Download it")
    expect(press(listed(page, "Beta"), "Open").locator("[data-figure=stock]")).to_have_text("24")


def test_changes_held_while_storage_was_silent_follow_this_tabs_own_journal(page, root):
    add_note(with_journal(page, root, 50).page, "Stored")
    other = open_campaign(page.context.new_page(), root).page
    break_storage(page, "IDBFactory.prototype.open")
    add_note(page, "Held")
    add_note(press(book(other), "Undo").page, "Theirs")
    page.evaluate("mend()")
    mine = notes(json.loads(downloaded(page, "Export now")))
    assert (len(mine), mine[-2:]) == (52, ["Stored", "Held"])
