"""Permanent links, copying a rule, previews and dice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, calculator, live, open_tool

DESKTOP = {"width": 1366, "height": 768}


def expect_arrival(page, anchor):
    """The heading is marked, and stands just clear of the header."""
    page.wait_for_function(
        """anchor => {
          const heading = document.getElementById(anchor);
          if (!heading?.matches(":target")) return false;
          const header = document.querySelector(".md-header").getBoundingClientRect();
          const gap = heading.getBoundingClientRect().top - header.bottom;
          return gap >= 0 && gap < 80;
        }""",
        arg=anchor,
    )
    expect(page.locator(f"#{anchor}")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_a_permanent_link_lands_on_its_rule_and_does_not_trap_back(page, root):
    page.goto(f"{root}a-z/")
    page.evaluate("address => location.assign(address)", f"{root}r/hex/naturewalk/")
    expect_arrival(page, "naturewalk")
    live(calculator(page, "hex-move"))
    expect_arrival(page, "naturewalk")
    page.go_back()
    expect(page).to_have_url(f"{root}a-z/")


def test_the_rule_stays_in_view_in_a_browser_that_does_not_anchor_scrolling(page, root):
    page.goto(f"{root}hex/movement/#naturewalk")
    page.add_style_tag(content="* { overflow-anchor: none }")
    live(calculator(page, "hex-move")).evaluate("root => root.style.paddingBottom = '400px'")
    expect_arrival(page, "naturewalk")


def test_a_permanent_link_works_without_javascript(browser, root):
    with browser.new_context(**PHONE, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{root}r/hex/naturewalk/")
        expect(page.locator("#naturewalk:target")).to_be_in_viewport()


def test_a_rule_is_copied_as_a_link_by_touch_and_as_text_by_keyboard(page, root):
    page.goto(f"{root}hex/routes/")
    head = page.locator(".tg-rule-head:has(#route-speed)")
    link = f"{root}r/hex/route-speed/"
    expect(head.locator("a, button").filter(visible=True)).to_have_count(1)
    head.get_by_role("button", name="Copy link").tap()
    expect(page.locator(".tg-toast")).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == link

    head.get_by_role("button", name="Copy as text").press("Enter")
    expect(page.locator(".tg-toast")).to_have_text("Rule copied")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "A Route's Travel Speed (Hex travel)",
        head.locator("+ p").inner_text(),
        "Ruling: It replaces the terrain's cost. Pay the Route's speed for each hex, in place of "
        "the terrain's cost. The usual range is not a limit. "
        "Other reading: the speed is paid once, for the whole Route.",
        link,
    ]


def test_a_tap_previews_a_rule_and_its_button_goes_there_in_place(page, root):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{root}hex/")
    page.evaluate("window.stayed = true")
    card = page.locator(".tg-preview")
    page.locator('.tg-steps a[data-rule="hex/weather"]').tap()
    expect(card).to_contain_text(re.compile("Hex travel.*Weather.*Roll the weather"))
    expect(card).to_be_in_viewport(ratio=1)
    assert page.url == f"{root}hex/"

    card.get_by_role("link", name="Go to the rule").tap()
    expect_arrival(page, "weather")
    expect(card).to_be_hidden()
    assert page.evaluate("window.stayed")
    page.go_back()
    expect(page.locator("h1")).to_contain_text("How to play")


def test_a_mark_previews_every_box_of_its_rule_and_stays_uncovered(page, root):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{root}watch/screen/")
    mark, card = page.locator('.tg-mark[data-rule="watch/recovery"]'), page.locator(".tg-preview")
    mark.evaluate("mark => mark.scrollIntoView({ block: 'center' })")
    mark.tap()
    expect(card.locator(".tg-badge")).to_have_text(
        ["Ruling", "Rest of the game", "Ruling", "Ruling"]
    )
    expect(card).to_contain_text("uses that Bandage up")
    expect(card.get_by_role("link", name="Go to the rule")).to_be_in_viewport(ratio=1)
    mark.tap()
    expect_arrival(page, "recovery")


def test_a_preview_opens_on_hover_or_focus_stays_under_the_mouse_and_yields_to_escape(page, root):
    page.set_viewport_size(DESKTOP)
    page.goto(f"{root}hex/")
    card = page.locator(".tg-preview")
    link = page.locator('.tg-steps a[data-rule="hex/weather"]')
    link.hover()
    card.hover()
    page.wait_for_timeout(500)
    expect(card).to_be_visible()
    page.mouse.move(5, 400)
    expect(card).to_be_hidden()

    link.focus()
    page.keyboard.press("Tab")
    expect(card).to_contain_text("Following a Route")
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{root}hex/routes/#routes")


def test_a_link_in_working_that_python_has_just_drawn_previews_too(page, root):
    tool = open_tool(page, root, "hex-move", "?terrain=forest")
    tool.locator("input[name=river][type=checkbox]").tap()
    live(tool).locator('a[data-rule="hex/rivers"]').first.tap()
    expect(page.locator(".tg-preview")).to_contain_text("Crossing a river adds")
    page.locator(".md-header__title").tap()
    expect(page.locator(".tg-preview")).to_be_hidden()


def test_a_tap_follows_the_link_when_previews_cannot_load(page, root):
    page.route("**/preview/rules.json", lambda route: route.abort())
    page.goto(f"{root}hex/")
    page.locator('.tg-steps a[data-rule="hex/routes"]').tap()
    expect(page).to_have_url(f"{root}hex/routes/#routes")


@pytest.mark.parametrize("address", ["a-z/", "hex/"])
def test_a_tap_in_a_list_of_rules_simply_goes(page, root, address):
    page.goto(root + address)
    if address == "hex/":
        page.locator(".tg-contents summary").tap()
    page.locator('nav a[data-rule="hex/route-speed"]').tap()
    expect_arrival(page, "route-speed")


def test_dice_roll_by_touch_and_keyboard_without_python(page, root):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{root}hex/screen/")
    dice = page.get_by_role("button", name="Roll 1d8+2")
    page.evaluate("Math.random = () => 0")
    dice.tap()
    expect(page.locator(".tg-toast[role=status]")).to_have_text("1d8+2 rolled 3 (1 + 2)")
    page.evaluate("Math.random = () => 0.999")
    dice.press("Space")
    expect(dice).to_have_attribute("data-rolled", "10")
    assert [url for url in asked if "/assets/python/" in url] == []
