"""A GM's own key, from pasting it to finding a word in it, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.campaigns import book, exported, open_campaign, press
from tests.browser.test_map import settle

KEY = "0306 Old mill: The miller is a Ditto.\n> A wheel turns.\n\n" + "\n".join(
    f"{column:02}{row:02} Field: {'Tall grass. ' * 20}"
    for column in range(9, 15)
    for row in range(1, 9)
)


def test_a_key_is_pasted_read_on_arrival_edited_and_found(page, root):
    page.set_viewport_size({"width": 390, "height": 664})
    open_campaign(page, root, "#sample")
    page.locator("[data-mark=party]").wait_for()
    press(press(book(page), "Map", exact=True), "Paste a key").locator("textarea").fill(KEY)
    press(press(book(page), "Fill 49 hexes"), "Play", exact=True)
    box = settle(page).locator("[data-hex='0306']").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("#arrival").get_by_text("A wheel turns.")).to_be_in_viewport(ratio=1)
    land, text = (page.locator(part).bounding_box() for part in ("#map", "#arrival"))
    assert (land["y"] + land["height"] <= text["y"] + 1, land["height"] > 150) == (True, True)
    assert violations(page, "#arrival") == []

    press(press(book(page), "Open", exact=True), "Edit", exact=True)
    page.get_by_label("Read aloud").fill("A wheel turns.\n\nA lamp is lit.")
    page.get_by_label("For the GM").fill("Zoë is in the cellar.")  # as the first box is saved
    expect(page.locator("[data-do=undo]")).to_have_attribute("data-change", "Read aloud for 0306")
    expect(book(page).get_by_label("For the GM")).to_have_value("Zoë is in the cellar.")
    page.reload()
    press(press(book(page), "Map", exact=True), "Search", exact=True)
    expect(page.get_by_label("Search your")).to_be_focused()
    page.keyboard.insert_text("ZOE")
    assert violations(book(page).page, "[data-part=tab]") == []
    expect(press(book(page), "0306 Old mill")).to_contain_text("A lamp is lit.")
    places = exported(page)["region"]["features"]
    assert sum(place["gm"].startswith("Tall grass.") for place in places) == 48

    press(book(page), "Play", exact=True)
    page.wait_for_function("!document.querySelector('form[aria-disabled]')")
    price = settle(page).locator("[data-mark=tag][data-at='0206']").bounding_box()
    page.touchscreen.tap(price["x"] + price["width"] / 2, price["y"] + 3)  # clear of the town
    expect(page.locator("[data-mark=party]")).to_have_attribute("data-at", "0206")


@pytest.mark.parametrize("game", ["hex", "watch"])
def test_a_long_arrival_leaves_the_map_room_for_the_neighbours_with_real_dice_too(page, root, game):
    page.set_viewport_size({"width": 390, "height": 664})
    open_campaign(page, root, f"#sample={game}")
    at = page.locator("[data-mark=party]").get_attribute("data-at")
    press(press(book(page), "Map", exact=True), "Paste a key")
    page.locator("textarea").fill(f"{at} Well: {'It is deep. ' * 60}")
    press(press(book(page), "Fill 1 hex"), "Play", exact=True)
    assert page.locator("#map").bounding_box()["height"] > 145
    press(book(page), "More").get_by_role("checkbox", name="My dice").tap()
    press(book(page), "Back to play")
    if game == "hex":  # no step is picked yet, so there is nothing to roll
        press(book(page), "Camp")
    expect(page.locator("#play-dice input").first).to_be_visible()
    assert page.locator("#map").bounding_box()["height"] > 140
