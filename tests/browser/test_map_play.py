"""Travelling on the map, with a finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import SEEDED, book, exported, press, touch
from tests.browser.pages import tap_again_and_again

# Each line of text in a box, as its top, its bottom, and whether it lies within the box's sides.
LINES = """(box) => {
  const frame = box.getBoundingClientRect(), range = new Range(), lines = [];
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    for (const { top, bottom, left, width } of range.getClientRects()) {
      if (width) lines.push([top - frame.top, bottom - frame.top, left < frame.right]);
    }
  }
  return lines;
}"""

WORD_TOPS = """(line) => [...line.firstChild.data.matchAll(/\\S+/g)].map(({ index }) => {
  const range = new Range();
  range.setStart(line.firstChild, index);
  range.setEnd(line.firstChild, index + 1);
  return range.getBoundingClientRect().top;
})"""
ROOM_FOR_RING = """(die) => {
  const { outlineWidth, outlineOffset } = getComputedStyle(die);
  const [own, box] = [die, die.closest("#play-dice")].map((each) => each.getBoundingClientRect());
  const room = Math.min(own.top - box.top, box.right - own.right, box.bottom - own.bottom);
  return Math.round(room - parseFloat(outlineWidth) - parseFloat(outlineOffset));
}"""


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
    tap_again_and_again(page, *point(page, "0306"), gap=0)  # a double tap is one move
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
    return page.locator(selector).evaluate(
        "box => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"
    )


def cuts_no_line(page, selector):
    box = page.locator(selector)
    height = box.bounding_box()["height"]
    return all(bottom <= height for _, bottom, in_view in box.evaluate(LINES) if in_view)


def enter(page, spot):
    page.wait_for_timeout(550)  # or it is taken for half of a double tap
    page.touchscreen.tap(*point(page, spot))
    expect(token(page)).to_have_attribute("data-at", spot)
    return book(page)


def test_a_phone_gives_its_room_to_the_map_and_a_whole_result(page, root):
    in_the_sample(page, root)
    enter(page, "0306")
    expect(page.locator("[data-event=encounter]")).to_contain_text("Disposition")
    expect(page.locator("[data-event=weather], [data-event=hex]")).to_have_count(2)
    for width, height in [(360, 640), (390, 664), (390, 844)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#map").bounding_box()["height"] >= 0.44 * height
        assert is_whole(page, "#play-result")
        expect(page.locator("#play-main")).to_be_in_viewport(ratio=0.99)
        controls = page.locator(".tg-campaign__head, .tg-campaign__tabs, .tg-play__rest")
        for control in controls.locator("button:visible, input:visible").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 39.5, control.text_content()
        assert page.locator("[data-do=undo]").bounding_box()["width"] < 48


def test_the_menu_and_search_share_a_bar_with_undo(page, root):
    in_the_sample(page, root)
    menu = page.get_by_role("button", name="Menu")
    assert page.locator("[data-do=undo]").bounding_box()["y"] < menu.bounding_box()["y"]
    page.get_by_role("button", name="Open search").tap()
    page.locator(".md-search__input").tap()
    page.keyboard.press("Escape")
    menu.tap()
    expect(menu).to_have_attribute("aria-expanded", "true")


def test_a_short_phone_folds_the_options_and_moves_nothing_for_them(page, root):
    in_the_sample(page, root)
    hurry, folded = page.locator("[value=hurry]"), page.locator("[data-unfolds]")
    box = page.locator("#map").bounding_box()
    expect(hurry).to_be_hidden()
    folded.tap()
    assert page.locator("#map").bounding_box() == box
    hurry.tap()
    expect(folded).to_have_accessible_name("Movement option: Hurry")
    expect(hurry).to_be_hidden()

    folded.press("Enter")
    for key in ("Tab", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
        book(page)
    expect(folded).to_contain_text("Forage")


def test_a_trainer_mounts_in_two_taps_and_the_map_stays_in_play(page, root):
    press(in_the_sample(page, root), "Ride").get_by_role("radio", name="Growlithe").tap()
    expect(page.locator(".tg-play__status")).to_contain_text("Wren rides Growlithe")
    enter(page, "0306")
    expect(page.locator(".tg-play__ride")).to_have_count(0)


def test_a_ways_headline_leaves_no_word_alone_on_its_last_line(page, root):
    in_the_sample(page, root)
    page.get_by_role("button", name="Show the whole map").tap()
    page.touchscreen.tap(*point(page, "1203"))
    headline = page.locator("#way > [role=status]")
    expect(headline).to_contain_text("You arrive on day 2.")
    for width in range(320, 440, 10):
        page.set_viewport_size({"width": width, "height": 664})
        *_, before, last = headline.evaluate(WORD_TOPS)
        assert before == last, width


def test_a_typed_die_has_all_of_its_focus_ring(page, root):
    press(in_the_sample(page, root), "More").get_by_role("checkbox", name="My dice").tap()
    press(book(page), "Back to play")
    page.wait_for_timeout(500)
    page.touchscreen.tap(*point(page, "0306"))
    dice = page.locator("#play-dice input")
    expect(dice.first).to_be_visible()
    for die in dice.all():
        die.tap()
        assert die.evaluate(ROOM_FOR_RING) >= 0


def test_no_length_of_a_ways_answer_is_overprinted(page, root):
    in_the_sample(page, root)
    touch(page, "#figure-stock").locator("[name='amount.by']").fill("20")
    press(press(book(page), "Take away"), "Show the whole map")
    page.wait_for_timeout(550)
    page.touchscreen.tap(*point(page, "1203"))
    expect(page.get_by_role("button", name="Follow the advice")).to_be_visible()
    box, way = page.locator("#map").bounding_box(), page.locator("#way")
    for more in ("", " And so it goes on." * 30):
        way.get_by_role("status").first.evaluate("(line, more) => line.append(more)", more)
        assert cuts_no_line(page, "#way")
        page.wait_for_timeout(550)
        page.locator(".tg-play__status").tap()
        tops, bottoms, _ = zip(*way.evaluate(LINES), strict=True)
        beside_or_below = zip(tops, bottoms, tops[1:], strict=False)
        assert all(
            abs(then - top) < 4 or then > bottom - 4 for top, bottom, then in beside_or_below
        )
        assert page.locator("#map").bounding_box() == box
        page.wait_for_timeout(550)
        page.locator(".tg-play__status").tap()


def test_a_long_result_says_so_and_unfolds_over_the_map_until_the_next_step(page, root):
    in_the_sample(page, root)
    page.set_viewport_size({"width": 320, "height": 568})
    enter(page, "0306")
    box = page.locator("#map").bounding_box()
    expect(page.locator("[data-cut]")).to_have_count(1)
    for whole in (False, True, False):
        assert is_whole(page, "#play-result") == whole
        assert cuts_no_line(page, "#play-result")
        assert page.locator("#map").bounding_box() == box
        page.wait_for_timeout(500)  # or the next is taken for half of a double tap
        page.locator(".tg-play__status").tap()
    touch(page, "[data-play=phase]")
    expect(page.locator("[data-unfolded], [data-cut]")).to_have_count(0)


def test_a_laptop_shows_the_day_so_far(page, root):
    in_the_sample(page, root)
    page.set_viewport_size({"width": 1280, "height": 720})
    enter(page, "0306")
    enter(page, "0405")
    expect(page.locator(".tg-play__earlier li")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#play-main")).to_be_in_viewport(ratio=0.99)


def test_a_double_tap_that_folds_the_result_does_not_enter_the_hex_beneath(page, root):
    in_the_sample(page, root)
    for spot in ("0306", "0206", "0306"):
        enter(page, spot)
    page.wait_for_timeout(500)
    page.locator("#play-result").tap()
    (x, y), card = point(page, "0305"), page.locator(".tg-play__card").bounding_box()
    assert y < card["y"] + card["height"]
    page.wait_for_timeout(500)
    tap_again_and_again(page, x, y, gap=80)
    expect(page.locator("[data-unfolded]")).to_have_count(0)
    assert exported(page)["bearings"]["at"] == "0306"


def test_a_lost_check_with_the_tables_dice_leaves_a_map_and_its_problem_is_whole(page, root):
    press(in_the_sample(page, root), "More", exact=True)
    touch(page, "[name='mode.real']").get_by_role("checkbox", name="Lost", exact=True).tap()
    press(book(page), "Back to play")
    assert page.locator("#map").bounding_box()["height"] > 180
    page.get_by_role("textbox", name="Survival").fill("3")
    expect(page.locator("#play-result")).to_contain_text("from 4 to 24")
    assert is_whole(page, "#play-result")
