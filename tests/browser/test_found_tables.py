from playwright.sync_api import expect

from tests.browser.campaigns import book, open_campaign, press

TABLE = "d66\tDay\tNight\tFishing\n11-36\tPidgey\tZubat\tSeel\n41-66\tNo encounter\t—\t—"


def test_a_gm_files_a_tables_columns_and_the_handbook_follows(page, root):
    editor = press(open_campaign(page, root, "#rules=hex/encounter-roll"), "The Random Encounter")
    editor.locator("textarea").fill(TABLE)
    fishing = editor.locator("[data-filed]", has_text="Fishing")
    expect(fishing).to_contain_text("becomes the named table “Fishing”")
    fishing.locator("summary").tap()
    fishing.locator("label", has_text="Leave it out").tap()
    press(book(page), "File 2 charts")
    page.goto(f"{root}hex/encounters/")
    chart = page.locator("[data-chart='hex.charts.encounter']")
    expect(chart).to_contain_text("d66")
    expect(chart.locator("tr", has_text="41–66")).to_contain_text("Nothing happens")
