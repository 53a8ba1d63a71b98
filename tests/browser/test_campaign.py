import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, calculator, follow, live, shown_figures
from tests.campaign.table import VERSION_1
from tests.serving import served

TEXT = VERSION_1.read_text("utf-8")


def open_campaign(page, root):
    page.goto(f"{root}campaign/")
    return live(page.locator("[data-campaign]"))


def press(within, name, **how):
    within.get_by_role("button", name=name, **how).first.tap()
    return live(within.page.locator("[data-campaign], [data-calculator]"))


def load(page, content):
    file = {"name": "campaign.json", "mimeType": "application/json", "buffer": content}
    page.locator("[type=file]").set_input_files(file)
    return live(page.locator("[data-campaign]"))


def downloaded(page, button="Export"):
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).tap()
    return download.value.path().read_text("utf-8")


def test_from_a_new_party_to_a_fresh_browser(page, root, browser):
    book = open_campaign(page, root)
    for kind, name in [("Trainer", "Mira"), ("Pokémon", "Nidoran♀")]:
        press(book, f"Add {kind}")
        page.keyboard.type(name)
        live(book)
    book.get_by_label("Tiny").tap()
    book.locator("[name='hex.stock']").fill("4")
    book.locator("[name='move.terrain'][value=forest]").tap()
    press(live(book), "Start phase 1")
    press(book, "Enter Forest for 3 MP")
    press(book, "Camp and eat 2½")
    expect(book).to_contain_text("Day 2, morning. 2 MP in hand. 1½ in stock, eating 2½ a day.")
    expect(book.get_by_text("Time for a backup")).to_be_visible()

    follow(page, f"{root}tools/hex-trip/")
    trip = press(live(calculator(page, "hex-trip")), "Use my party")
    assert shown_figures(trip)["short"] == 3.5
    shared = page.url

    follow(page, f"{root}tools/downtime-tutor/")
    tutor = press(live(calculator(page, "downtime-tutor")), "Save clock")
    page.keyboard.type("Dig\n\n")
    tutor.get_by_role("link", name="Open your campaign").tap()
    clock = live(book).locator("[data-clock=Dig]")
    clock.get_by_label("Your roll", exact=True).fill("25")
    page.keyboard.press("Enter")
    expect(clock.get_by_role("img")).to_have_accessible_name("3 of 6 Spans filled")
    expect(clock.get_by_label("Your roll", exact=True)).to_have_value("")

    exported = downloaded(page)
    expect(book.get_by_text("Time for a backup")).to_be_hidden()
    expect(book).to_contain_text("Last exported")

    with browser.new_context(**PHONE, service_workers="block") as elsewhere:
        fresh = elsewhere.new_page()
        fresh.goto(shared)
        assert shown_figures(calculator(fresh, "hex-trip"))["short"] == 3.5
        follow(fresh, f"{root}campaign/")
        live(fresh.locator("[data-campaign]"))
        load(fresh, exported.replace("\n", "\r\n").encode("utf-8-sig"))
        assert downloaded(fresh) == exported


def test_deleting_and_importing_can_be_undone_after_a_reload(page, root):
    book = open_campaign(page, root)
    press(book, "Add Trainer")
    page.keyboard.type("Ash")
    load(page, TEXT.encode())
    for name in ("<img src=x>", "Nidoran♀", "{{ 1 }}"):
        expect(book.get_by_role("button", name=name).first).to_be_visible()
    expect(book.locator("img")).to_have_count(0)
    press(press(book, "Mira"), "Remove", exact=True)

    for bad, words in [(TEXT[:900].encode(), "cut short"), (TEXT.encode("utf-16"), "UTF-8")]:
        expect(load(page, bad).get_by_role("alert")).to_contain_text(words)

    page.reload()
    press(live(book), "Undo")
    assert downloaded(page) == TEXT
    expect(press(book, "Undo").get_by_role("button", name="Ash Medium")).to_be_visible()
    expect(press(book, "Undo").get_by_role("button", name="Trainer 1 Medium")).to_be_visible()
    expect(press(book, "Redo").get_by_role("button", name="Ash Medium")).to_be_visible()


def test_two_tabs_keep_each_others_changes(page, root):
    other = page.context.new_page()
    books = [open_campaign(tab, root) for tab in (page, other)]
    burst = "button => { for (let n = 0; n < 6; n++) button.click() }"
    for book, kind in zip(books, ("Trainer", "Pokémon"), strict=True):
        book.get_by_role("button", name=f"Add {kind}").evaluate(burst)
    for book in books:
        for last in ("Trainer 6", "Pokémon 6"):
            expect(book.get_by_role("button", name=f"{last} Medium")).to_be_visible()
    assert len(json.loads(downloaded(page))["members"]) == 12


@pytest.mark.parametrize("broken", ["IDBObjectStore.prototype.put", "IDBFactory.prototype.open"])
def test_storage_that_is_full_or_blocked_is_told_at_once_and_export_has_the_change(
    page, root, broken
):
    book = open_campaign(page, root)
    page.evaluate(
        f"""() => {{
            const works = {broken};
            window.mend = () => {{ {broken} = works }};
            {broken} = () => {{ throw new DOMException("No", "QuotaExceededError") }};
        }}"""
    )
    press(book, "Add Trainer")
    expect(book.get_by_role("alert")).to_contain_text("refused to store")
    assert len(json.loads(downloaded(page, "Export now"))["members"]) == 1
    page.evaluate("mend()")
    expect(press(book, "Add Pokémon").get_by_role("alert")).to_have_count(0)
    page.reload()
    assert len(json.loads(downloaded(page))["members"]) == 2


def test_export_works_when_python_cannot_start(page, root):
    open_campaign(page, root)
    load(page, TEXT.encode())
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.reload()
    expect(page.locator("[data-campaign]")).to_have_attribute("data-state", "failed")
    assert downloaded(page) == TEXT
    page.locator("[type=file]").set_input_files(VERSION_1)
    expect(page.get_by_text("That was not done")).to_be_visible()


def test_unreadable_stored_data_is_kept_even_after_starting_afresh(page, root):
    book = open_campaign(page, root)
    page.evaluate(
        """async text => {
            const [{ name }] = await indexedDB.databases();
            const opening = indexedDB.open(name);
            await new Promise(done => opening.onsuccess = done);
            const writing = opening.result.transaction("state", "readwrite");
            writing.objectStore("state").put(text, "campaign");
            await new Promise(done => writing.oncomplete = done);
        }""",
        TEXT[:900],
    )
    page.reload()
    expect(live(book).get_by_role("alert")).to_contain_text("cannot be read")
    assert downloaded(page, "Download it") == TEXT[:900]
    press(press(book, "Start afresh"), "Add Trainer")
    assert downloaded(page, "Download unreadable data") == TEXT[:900]


def test_two_handbooks_on_one_origin_keep_separate_campaigns(page, site, tmp_path):
    for name in ("a", "b"):
        (tmp_path / name).symlink_to(site)
    with served(tmp_path) as host:
        press(open_campaign(page, f"{host}a/"), "Add Trainer")
        expect(open_campaign(page, f"{host}b/")).to_contain_text("Pick your game")


def test_typing_survives_another_tab_and_a_refused_number_saves_nothing(page, root):
    book, other = open_campaign(page, root), open_campaign(page.context.new_page(), root)
    stock = book.locator("[name='hex.stock']")
    stock.select_text()
    stock.press_sequentially("2.")
    live(book)
    press(other, "Add Pokémon")
    expect(book.get_by_role("button", name="Pokémon 1 Medium")).to_be_visible()
    stock.press_sequentially("5")
    stock.blur()
    stock.select_text()
    stock.press_sequentially("1,000")
    expect(book.get_by_role("alert")).to_contain_text("could mean")
    assert json.loads(downloaded(page))["hex"]["stock"] == 2.5
    expect(press(book, "Undo").locator("[name='hex.stock']")).to_have_value("2")
