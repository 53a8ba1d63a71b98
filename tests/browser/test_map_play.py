"""Travelling on the map, with a finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import SEEDED, book, exported, press, touch


def token(page):
    return page.locator("[data-mark=party]")


def point(page, spot):
    box = page.locator(f'[data-hex="{spot}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def in_the_sample(page, root):
    page.add_init_script(SEEDED)
    page.set_viewport_size({"width": 390, "height": 664})
    page.goto(root)
    page.get_by_role("button", name="Try the sample region").tap()
    expect(token(page)).to_have_attribute("data-at", "0206")
    return book(page)


def test_a_newcomer_travels_in_two_taps_and_undo_takes_back_what_was_seen(page, root):
    in_the_sample(page, root)
    where = point(page, "0306")
    page.touchscreen.tap(*where)
    page.touchscreen.tap(*where)  # a double tap is one move
    expect(token(page)).to_have_attribute("data-at", "0306")
    expect(book(page).locator("[data-figure=points]")).to_have_text("4")
    expect(page.locator("#play-main")).to_be_in_viewport(ratio=0.99)
    before = exported(page)["bearings"]
    page.wait_for_timeout(500)
    page.touchscreen.tap(*point(page, "0405"))
    expect(token(page)).to_have_attribute("data-at", "0405")
    assert exported(page)["bearings"]["known"] != before["known"]
    press(book(page), "Undo")
    assert exported(page)["bearings"] == before


def test_a_far_hex_shows_its_way_without_moving_the_map_and_is_followed(page, root):
    in_the_sample(page, root)
    page.get_by_role("button", name="Show the whole map").tap()
    box = page.locator("#map").bounding_box()
    page.touchscreen.tap(*point(page, "1203"))
    expect(page.locator("#way")).to_contain_text("You arrive on day 2.")
    expect(page.locator("[data-mark=camp]")).to_have_count(1)
    assert page.locator("#map").bounding_box() == pytest.approx(box, abs=0.5)
    press(book(page), "Follow this way")
    touch(page, "#play-main")
    expect(token(page)).to_have_attribute("data-at", "0306")


def test_the_party_stays_in_view_through_a_reload_and_when_it_is_lost(page, root):
    in_the_sample(page, root)
    for spot in ("0306", "0405", "0506", "0605", "0705"):
        page.wait_for_timeout(600)
        page.touchscreen.tap(*point(page, spot))
        expect(token(page)).to_have_attribute("data-at", spot)
    page.wait_for_timeout(600)
    page.reload()
    book(page)
    expect(token(page)).to_be_in_viewport(ratio=0.99)
    press(book(page), "More").get_by_role("checkbox", name="Lost", exact=True).tap()
    expect(press(book(page), "Back to play").locator("#play-main")).to_contain_text("DC 8")
    expect(token(page)).to_be_in_viewport(ratio=0.99)


def is_whole(page, selector):
    return page.locator(selector).evaluate("box => box.scrollHeight <= box.clientHeight")


def test_a_long_result_unfolds_over_the_map_until_the_next_step(page, root):
    in_the_sample(page, root)
    touch(page, "[data-play=camp]")
    box = page.locator("#map").bounding_box()
    for whole in (False, True, False):
        assert is_whole(page, "#play-result") == whole
        assert page.locator("#map").bounding_box() == box
        page.wait_for_timeout(500)  # or the next is taken for half of a double tap
        page.locator(".tg-play__status").tap()
    touch(page, "[data-play=phase]")
    expect(page.locator("[data-unfolded]")).to_have_count(0)


def test_a_double_tap_that_folds_the_result_does_not_enter_the_hex_beneath(page, root):
    in_the_sample(page, root)
    page.touchscreen.tap(*point(page, "0306"))
    expect(token(page)).to_have_attribute("data-at", "0306")
    page.wait_for_timeout(500)
    page.locator("#play-result").tap()
    (x, y), card = point(page, "0405"), page.locator(".tg-play__card").bounding_box()
    assert y < card["y"] + card["height"]
    for gap in (500, 80):
        page.wait_for_timeout(gap)
        page.touchscreen.tap(x, y)
    expect(page.locator("[data-unfolded]")).to_have_count(0)
    assert exported(page)["bearings"]["at"] == "0306"


def test_a_lost_check_with_the_tables_dice_leaves_a_map_and_its_problem_is_whole(page, root):
    press(in_the_sample(page, root), "More", exact=True)
    touch(page, "[name='mode.real']").get_by_role("checkbox", name="Lost", exact=True).tap()
    press(book(page), "Back to play")
    assert page.locator("#map").bounding_box()["height"] > 120
    page.get_by_role("textbox", name="Survival").fill("3")
    expect(page.locator("#play-result")).to_contain_text("from 4 to 24")
    assert is_whole(page, "#play-result")
