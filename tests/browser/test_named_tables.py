from playwright.sync_api import expect

from tests.browser.campaigns import book, press, touch, with_party


def test_a_gm_adds_a_table_meets_what_it_gives_rolls_that_again_and_rolls_it_by_itself(page, root):
    rules = press(with_party(page, root), "Rules", exact=True)
    press(rules, "Named tables").get_by_label("A new table's name").fill("Forest Pokémon")
    press(book(page), "Add the table").locator("textarea").fill("Pikachu, level 5-6\t100%")
    press(press(book(page), "Save the chart"), "Done")
    press(press(book(page), "Paste your own charts"), "The Random Encounter chart")
    page.locator("textarea").fill("1 Lost\n2 A wild [forest pokémon]")
    press(press(book(page), "Save the chart"), "Play", exact=True)

    page.locator("label", has_text="My dice").tap()
    book(page).locator("[name='dice.encounter']").fill("1")
    result = touch(page, "#play-main").locator("#play-result")
    expect(result).to_contain_text("You are Lost")
    page.reload()
    book(page).locator(".tg-play__status > p").tap()
    press(book(page), "Encounter", exact=True).locator("[name='dice.encounter']").fill("2")
    book(page).get_by_label("Forest Pokémon").fill("1")
    book(page).get_by_label("Level").fill("5")
    expect(touch(page, "#play-main").locator(".tg-play__card")).not_to_contain_text("Lost")
    expect(result).to_contain_text("A wild Pikachu, level 5")
    press(book(page), "Undo")
    expect(result).to_contain_text("You are Lost")

    press(press(book(page), "More", exact=True), "Forest Pokémon")
    touch(page, "#play-main")
    expect(result.locator("[data-event=rolled]")).to_contain_text("GM only")
    press(book(page).locator(".tg-play__status"), "Tell the players")
    expect(result.locator("[data-event=rolled]")).not_to_contain_text("GM only")
