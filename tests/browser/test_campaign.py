"""Keeping campaigns: storage, Undo, tabs, backups and the upgrade from version 1."""

import json

import pytest
from playwright.sync_api import expect

from tallgrass.campaign.store.file import read_campaign, write_campaign
from tests.browser.campaigns import (
    book,
    break_storage,
    downloaded,
    exported,
    load,
    open_campaign,
    press,
    touch,
    with_party,
)
from tests.browser.pages import shown_figures
from tests.browser.sources import serve_sources
from tests.campaign.table import VERSION_1, VERSION_2
from tests.serving import served

TEXT = VERSION_1.read_text("utf-8")

# The database as version 1 left it, from a page one folder down that does not open it itself.
# Gives the name of the error if that version cannot open it.
AS_VERSION_1 = """async ({ state, undo = [], redo = [] }) => {
  const opening = indexedDB.open(`tallgrass:${new URL("..", location).pathname}:campaign`, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("state");
    for (const way of ["undo", "redo"]) {
      opening.result.createObjectStore(way, { autoIncrement: true });
    }
  };
  await new Promise((done) => opening.onsuccess = opening.onerror = done);
  if (opening.error) return opening.error.name;
  const writing = opening.result.transaction(["state", "undo", "redo"], "readwrite");
  for (const [key, value] of Object.entries(state)) writing.objectStore("state").put(value, key);
  for (const step of undo) writing.objectStore("undo").add(step);
  for (const step of redo) writing.objectStore("redo").add(step);
  await new Promise((done) => writing.oncomplete = done);
  opening.result.close();
}"""


def undo(page, way="undo"):
    return page.locator(f"[data-do={way}]")


def test_version_1_opens_whole_with_its_undo_history_and_an_old_tab_cannot_harm_it(page, root):
    earlier, later = (TEXT.replace('"stock": 12.5', f'"stock": {n}') for n in (20, 5))
    old = page.context.new_page()
    old.goto(f"{root}a-z/")
    steps = {
        "undo": [{"text": None, "label": "Import a campaign"}, {"text": earlier, "label": "Eat"}],
        "redo": [{"text": later, "label": "Eat again"}],
    }
    old.evaluate(AS_VERSION_1, {"state": {"campaign": TEXT, "backup": {"exportedAt": 1}}, **steps})
    assert shown_figures(open_campaign(page, root)).items() >= {"day": 3, "stock": 12.5}.items()
    expect(book(page)).to_contain_text("Last exported")
    assert downloaded(page) == TEXT
    assert old.evaluate(AS_VERSION_1, {"state": {"campaign": "{}"}}) == "VersionError"

    assert shown_figures(press(book(page), "Redo Eat again"))["stock"] == 5
    after = exported(touch(page, "[data-play=lodge]").page)
    assert (after["version"], len(after["journal"]), len(after["downtime"]["clocks"])) == (3, 3, 3)
    for label, stock in [("Take paid lodging", 5), ("Eat again", 12.5), ("Eat", 20)]:
        assert shown_figures(press(book(page), f"Undo {label}"))["stock"] == stock
    expect(press(book(page), "Journal").locator("[data-event=note]")).to_have_count(2)
    for _ in range(3):
        press(book(page), "Redo")
    assert exported(page) == after


def test_an_import_is_a_campaign_of_its_own_and_a_deleted_one_comes_back(page, root):
    with_party(page, root)
    mine, theirs = exported(page), VERSION_2.read_text("utf-8")
    whole = json.loads(write_campaign(read_campaign(theirs)[0]))
    whole["journal"] = json.loads(theirs)["journal"]
    load(page, theirs.replace("\n", "\r\n").encode("utf-8-sig"))
    assert exported(page) == whole
    for name in ("<img src=x>", "Nidoran♀", "{{ 1 }}"):
        expect(press(book(page), "Party").get_by_role("button", name=name).first).to_be_visible()
    expect(press(book(page), "Journal").locator("img")).to_have_count(0)
    for bad, words in [(TEXT[:900].encode(), "cut short"), (TEXT.encode("utf-16"), "UTF-8")]:
        expect(load(page, bad).get_by_role("alert")).to_contain_text(words)

    page.get_by_text("Campaigns in this browser", exact=True).tap()
    johto = page.locator("[data-library] li", has_text="Johto, by Kris")
    press(johto, "Delete")
    page.reload()
    book(page)
    assert exported(page) == mine
    page.get_by_text("Campaigns in this browser", exact=True).tap()
    press(johto, "Restore")
    assert exported(page) == whole


def test_undo_takes_back_the_journal_too_and_reaches_back_500_changes(page, root):
    with_party(page, root)
    before = exported(page)
    touch(page, "[data-play=camp]")
    page.reload()
    press(book(page), "Undo Camp")
    assert exported(page) == before
    serve_sources(page)
    undone = page.evaluate(
        """async () => {
            const folder = document.querySelector("script[src$='main.js']").src;
            const database = await import(new URL("../source/database.js", folder));
            const changes = (from, length) => Array.from({ length }, (_, n) => (
                { text: `${from + n}`, entries: [], label: "A change", endsDay: false }
            ));
            await database.write(await database.read(null, 0), changes(1, 499));
            await database.write(await database.read(null, 0), changes(500, 21));
            for (let n = 0; ; n++) {
                const { id, undo, text } = await database.read(null, 0);
                if (!undo) return [n, text];
                await database.restore(id, "undo", undo.id);
            }
        }"""
    )
    assert undone == [500, "20"]  # of 520, the oldest are the ones to go


def test_two_tabs_build_on_each_others_changes_even_when_one_missed_the_news(page, root):
    with_party(page, root, stock=30)
    other = page.context.new_page()
    other.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    open_campaign(other, root)
    touch(other, "#figure-stock")
    touch(page, "[data-play=camp]")
    assert shown_figures(press(book(other), "Stock: more"))["stock"] == 30 - 8 + 1
    expect(page.locator("[data-figure=stock]")).to_have_text("23")

    press(open_campaign(page, root, "#clocks"), "Add Danger Clock")
    expect(undo(page)).to_have_text("Undo Add Danger")
    expect(undo(other)).to_have_text("Undo Stock")
    expect(press(book(other), "Undo").get_by_role("alert")).to_contain_text("Something changed")
    expect(undo(other)).to_have_text("Undo Add Danger")
    assert len(exported(page)["downtime"]["clocks"]) == 1


def test_typing_survives_another_tab_and_no_half_of_a_value_is_saved(page, root):
    with_party(page, root)
    other = open_campaign(page.context.new_page(), root)
    stock = touch(page, "#figure-stock").locator("[name='hex.stock']")
    stock.select_text()
    stock.press_sequentially("2.")
    touch(other.page, "[data-play=phase]")
    expect(page.locator("[data-figure=phase]")).to_have_text("1")
    assert shown_figures(other)["stock"] == 40
    stock.press_sequentially("5\n")
    stock.select_text()
    stock.press_sequentially("1,000\n")
    expect(book(page).get_by_role("alert")).to_contain_text("could mean")
    assert exported(page)["hex"]["stock"] == 2.5


def test_a_backup_counts_only_once_the_reader_has_the_file(page, root):
    with_party(page, root)
    status = touch(page, "[data-play=camp]").locator("[data-exported]")
    downloaded(page)
    page.reload()
    expect(status).to_contain_text("Never exported. Time for a backup")
    downloaded(page)
    press(book(page), "Yes, I have it")
    expect(status).to_contain_text("Last exported")
    expect(page.locator("[data-due]")).to_have_count(0)


def test_a_failed_read_is_never_taken_for_an_empty_campaign(page, root):
    with_party(page, root)
    break_storage(page, "IDBFactory.prototype.open")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(book(page).get_by_role("alert")).to_contain_text("refused")
    assert len(exported(page)["members"]) == 4

    page.add_init_script(
        "{ const works = indexedDB.open; window.mend = () => { indexedDB.open = works } }"
        "indexedDB.open = () => { throw new DOMException('Lost', 'UnknownError') }"
    )
    page.reload()
    expect(book(page).get_by_role("alert")).to_contain_text("did not let the campaign be read")
    expect(page.get_by_role("button", name="Add Trainer")).to_have_count(0)
    page.evaluate("mend()")
    expect(press(book(page), "Try again").locator("[data-figure=stock]")).to_have_text("40")


@pytest.mark.parametrize("broken", ["IDBObjectStore.prototype.put", "IDBFactory.prototype.open"])
def test_storage_that_is_full_or_blocked_is_told_at_once_and_loses_nothing(page, root, broken):
    open_campaign(page, root)
    break_storage(page, broken)
    expect(press(book(page), "Add Trainer").get_by_role("alert")).to_contain_text(
        "refused to store"
    )
    assert len(json.loads(downloaded(page, "Export now"))["members"]) == 1
    page.evaluate("mend()")
    expect(press(book(page), "Add Pokémon").get_by_role("alert")).to_have_count(0)
    page.reload()
    book(page)
    assert len(exported(page)["members"]) == 2


def test_export_works_without_python(page, root):
    with_party(page, root)
    before = downloaded(page)
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.reload()
    expect(page.locator("[data-campaign]")).to_have_attribute("data-state", "failed")
    assert downloaded(page) == before
    page.locator("[type=file]").set_input_files(VERSION_1)
    expect(page.get_by_text("That was not done")).to_be_visible()


def test_unreadable_stored_data_is_kept_even_after_starting_afresh(page, root):
    page.goto(f"{root}a-z/")
    page.evaluate(AS_VERSION_1, {"state": {"campaign": TEXT[:900]}})
    expect(open_campaign(page, root).get_by_role("alert")).to_contain_text("cannot be read")
    assert downloaded(page, "Download it") == TEXT[:900]
    press(press(book(page), "Start afresh"), "Add Trainer")
    assert downloaded(page, "Download unreadable data") == TEXT[:900]


def test_two_handbooks_on_one_origin_keep_separate_campaigns(page, site, tmp_path):
    for name in ("a", "b"):
        (tmp_path / name).symlink_to(site)
    with served(tmp_path) as host:
        press(open_campaign(page, f"{host}a/"), "Add Trainer")
        expect(open_campaign(page, f"{host}b/")).to_contain_text("Add your party")


def test_campaigns_are_told_apart_and_a_new_or_deleted_one_is_no_surprise(page, root):
    with_party(page, root)
    touch(page, "[data-play=camp]")
    other = open_campaign(page.context.new_page(), root)
    press(press(book(page), "Party"), "Start a new campaign")
    expect(page.get_by_role("button", name="Add Trainer")).to_be_in_viewport()
    assert page.evaluate("scrollY") == 0
    expect(page.locator(".tg-toast")).to_contain_text("The other campaign is under")
    page.get_by_text("Campaigns in this browser", exact=True).tap()
    first = page.locator(
        "[data-library] li", has_text="Hex travel, day 2 · 4 in the party · changed"
    )
    press(first, "Delete")
    expect(other.get_by_role("alert")).to_contain_text("“My campaign” was deleted in another tab")
    expect(book(page).get_by_role("alert")).to_have_count(0)
