"""Writing a rule in the table's own words, in the browser."""

from playwright.sync_api import expect

from tests.browser.campaigns import book, open_campaign, press

TEXT = "Ours is <b>long</b>.\n\nGM: a ruse"


def test_a_note_outlives_a_reload_and_undo_brings_a_deleted_one_back(page, root):
    tab = open_campaign(page, root, "#rules=hex/weather")
    press(tab, "Add a note")
    tab.get_by_label("Text", exact=True).fill(TEXT)
    press(tab, "Save")
    expect(tab.get_by_role("alert")).to_have_text("This note needs a title.")
    tab.get_by_label("Title", exact=True).fill("Rain")
    expect(tab.locator("#own-preview strong")).to_have_text("Rain")
    page.reload()
    expect(book(page).get_by_label("Text", exact=True)).to_have_value(TEXT)
    press(tab, "Save")
    note = tab.locator("#rule-editor .tg-written")
    expect(note.locator("[data-told]")).to_have_text("Ours is <b>long</b>.")
    press(tab, "Edit")
    press(tab, "Delete")
    expect(page.locator("[data-do=undo]")).to_contain_text("Delete “Rain”")
    expect(note).to_have_count(0)
    press(tab, "Undo")
    expect(note).to_contain_text("a ruse")
