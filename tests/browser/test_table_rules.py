"""A table's own rules, set in the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import book, downloaded, exported, open_campaign, press, with_party
from tests.browser.pages import PHONE, calculator, live, open_tool, shown_figures

FOREST = "House rule Forest costs 4 (the book says 3)"
CHART = """Route 1
2d6\tEncounter
2\tLost
3–5\t1d4+1 Pidgey (lighter)
6-9\tNothing happens
10-11\t<img src=x> Ursaring
12\tDiscovery: an old shrine"""


def set_rule(page, root, rule, key, value):
    field = open_campaign(page, root, f"#rules={rule}").locator(f"[name='rule.{key}.value']")
    field.fill(value)
    field.press("Enter")
    expect(page.locator(f"[id='setting-{key}']")).to_have_attribute("data-changed", "")
    return book(page)


def forest_at_4(page, root):
    return set_rule(page, root, "hex/terrain", "hex.terrain.forest", "4")


def forest_row(page):
    return page.locator(".tg-frame tr", has_text="Forest").first


def test_forest_costs_4_three_taps_from_the_terrain_table(page, root):
    page.goto(f"{root}hex/movement/#terrain")
    page.get_by_role("button", name="Copy link").first.tap()
    page.locator("a[href$='#rules=hex/terrain']").tap()
    book(page).locator("[id='setting-hex.terrain.forest'] [data-step='1']").tap()
    expect(page.locator("[data-do=undo]")).to_contain_text("Forest costs")
    page.go_back()
    expect(page.locator("[data-section='hex/terrain'] .house > summary")).to_have_text(FOREST)
    expect(forest_row(page)).to_contain_text("4")
    move = live(calculator(page, "hex-move"))
    expect(move.locator("[data-part=rules]")).to_have_text("Your table: Forest costs 4.")


def test_a_games_day_is_drawn_again_under_the_tables_rules(page, root):
    reader = page.context.new_page()
    reader.goto(f"{root}hex/")
    day = reader.locator(".tg-drawing").filter(visible=True).first
    expect(day).to_contain_text("go 4 hexes, or 40 km")
    set_rule(page, root, "hex/terrain", "hex.terrain.forest", "5")
    expect(day).to_contain_text("go 2 hexes, or 20 km")
    expect(reader.locator(".tg-tiles").filter(visible=True)).to_contain_text("Forest 5")
    press(book(page), "Undo")
    expect(day).to_contain_text("go 4 hexes, or 40 km")


def test_undo_empties_a_cell_that_the_book_leaves_empty(page, root):
    set_rule(page, root, "watch/exploring", "watch.mode.explore.navigation", "3")
    (screen := page.context.new_page()).goto(f"{root}watch/screen/")
    row = screen.locator("tr", has_text="More finds")
    expect(row).to_contain_text("Navigation +3")
    press(book(page), "Undo")
    expect(row).not_to_contain_text("Navigation")


def test_an_answer_built_for_the_book_never_passes_for_the_tables(page, root):
    forest_at_4(page, root)
    page.context.route("**/*.wasm", lambda route: None)
    page.goto(f"{root}hex/movement/")
    expect(calculator(page, "hex-move").locator("[data-part=result]")).to_be_hidden()
    expect(page.locator(".tg-edition")).to_have_text("Rewriting this page for your table's rules…")
    assert "hex.terrain.forest=4" in page.locator("[data-try]").first.get_attribute("href")
    page.context.unroute_all(behavior="ignoreErrors")


def test_a_links_rules_give_its_answer_and_leave_the_readers_alone(page, root):
    forest_at_4(page, root)
    move = open_tool(page, root, "hex-move", "?terrain=forest&hex.terrain.forest=7")
    assert shown_figures(move)["cost"] == 7
    expect(move).to_contain_text("This link's rules: Forest costs 7.")
    assert shown_figures(press(move, "Use my table's rules"))["cost"] == 4
    assert page.url.endswith("hex.terrain.forest=4")
    assert shown_figures(open_tool(page, root, "hex-move", "?terrain=forest"))["cost"] == 3
    expect(move).to_contain_text("By the book's rules, not your table's.")


def test_a_switch_in_a_ruling_box_is_saved_and_the_calculator_follows(page, root):
    page.goto(f"{root}hex/food/#daily-food")
    food = calculator(page, "hex-food")
    before = shown_figures(food)
    switch = page.locator("[data-switch='hex.reading.per_head']")
    switch.tap()
    switch.tap()
    expect(switch).to_be_checked()
    expect(food.locator("[data-part=rules]")).to_contain_text("Everyone eats one Resource")
    assert shown_figures(food) != before
    open_campaign(page, root)
    assert exported(page)["house_rules"] == [{"key": "hex.reading.per_head", "value": "yes"}]


def test_a_player_sees_what_shared_rules_change_before_adopting_them(page, root, browser):
    press(press(forest_at_4(page, root), "All rules"), "Share our rules")
    link = page.evaluate("navigator.clipboard.readText()")
    with browser.new_context(**PHONE, service_workers="block") as context:
        player = context.new_page()
        with_party(player, root)
        before = exported(player)
        player.goto(link)
        expect(book(player)).to_contain_text("Forest costs 4 (the book says 3)")
        assert exported(player) == before
        press(book(player), "Adopt these rules")
        rules = [{"key": "hex.terrain.forest", "value": "4"}]
        assert exported(player) == before | {"house_rules": rules}


@pytest.mark.parametrize(
    "saved", [str.encode, lambda t: t.replace("\n", "\r\n").encode("utf-8-sig")]
)
def test_the_rules_go_out_as_a_file_and_come_back(page, root, saved):
    press(forest_at_4(page, root), "All rules")
    text = downloaded(page, "Download")
    assert "[hex.terrain]\nforest = 4" in text
    press(book(page), "Reset all")
    with page.expect_file_chooser() as chooser:
        press(book(page), "Open a file")
    chooser.value.set_files({"name": "r.toml", "mimeType": "text/plain", "buffer": saved(text)})
    expect(book(page)).to_contain_text("Forest costs 4 (the book says 3)")
    expect(press(book(page), "Adopt these rules").locator(".tg-lines")).to_contain_text("Forest")


def test_a_pasted_chart_is_mended_in_place_and_replaces_the_sample(page, root):
    editor = press(open_campaign(page, root, "#rules=hex/encounter-roll"), "The Random Encounter")
    box = editor.locator("textarea")
    box.fill(CHART.replace("6-9", "7-9"))
    expect(editor.locator("#chart-preview")).to_contain_text("Line 5")
    page.reload()
    expect(book(page).locator("textarea")).to_have_value(CHART.replace("6-9", "7-9"))
    box.fill(CHART)
    expect(editor.locator("#chart-preview tr", has_text="Pidgey")).to_contain_text("25%")
    editor.locator("#chart-preview tr", has_text="Ursaring").get_by_role("button").tap()
    expect(box).to_have_value(CHART.replace("Ursaring", "Ursaring (lighter)"))
    press(book(page), "Save the chart")
    page.goto(f"{root}hex/encounters/")
    expect(page.locator("[data-chart] td", has_text="<img src=x> Ursaring")).to_be_visible()


def test_a_value_still_being_typed_survives_a_reload(page, root):
    field = "[name='rule.hex.cost.river.value']"
    open_campaign(page, root, "#rules=hex/rivers").locator(field).fill("7")
    page.reload()
    expect(book(page).locator(field)).to_have_value("7")
    assert exported(page)["house_rules"] == [{"key": "hex.cost.river", "value": "7"}]


def test_a_new_terrain_gets_its_row(page, root):
    open_campaign(page, root, "#rules=hex/terrain").locator("[name='terrain.hex.name']").fill(
        "Salt Flat"
    )
    press(book(page), "Add the terrain")
    page.goto(f"{root}hex/screen/")
    expect(page.locator("tr", has_text="Salt Flat").first).to_have_text("Salt Flat 3")


def test_play_has_nothing_open_after_leaving_a_rules_settings(page, root):
    with_party(page, root)
    press(press(book(page), "More", exact=True), "Paste your own charts")
    expect(book(page).locator("#rule-editor")).to_contain_text("Encounters in Forest")
    page.goto(f"{root}a-z/")
    expect(open_campaign(page, root).locator(".tg-play__others")).to_contain_text("More")


def test_a_link_to_a_rules_settings_works_while_another_is_open(page, root):
    open_campaign(page, root, "#rules=hex/encounter-roll")
    for rule, setting in (("terrain", "Forest costs"), ("rivers", "A river adds")):
        page.goto(f"{root}campaign/#rules=hex/{rule}")
        expect(book(page).locator("#rule-editor")).to_contain_text(setting)
        expect(page).to_have_url(f"{root}campaign/#rules")


def test_a_spreadsheets_column_for_the_gm_is_shown_apart(page, root):
    editor = press(open_campaign(page, root, "#rules=hex/encounter-roll"), "The Random Encounter")
    editor.locator("textarea").fill('d6,Encounter,DM notes\n1-6,A trader,"a spy, and a thief"')
    expect(editor.locator("[data-told]")).to_have_text("A trader")
    expect(editor.locator(".tg-aside")).to_contain_text("a spy, and a thief")
