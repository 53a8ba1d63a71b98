"""The header, the menu and the 404 page, and the panels that open over a page."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tallgrass.rules.book import GAMES

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def assert_accessible(page):
    page.wait_for_function("document.getAnimations().length === 0")
    results = Axe().run(page, options={"runOnly": WCAG})
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def go_astray(page, site, address):
    """Hosts answer an unknown address with the site's 404.html."""
    page.route(address, lambda route: route.fulfill(status=404, path=site / "404.html"))
    page.goto(address)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [320, 1366])
def test_previews_rolled_dice_and_search_results_are_accessible(page, root, scheme, width):
    page.set_viewport_size({"width": width, "height": 768})
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{root}hex/encounters/#disposition")
    page.get_by_role("button", name="Roll 1d8+2").first.tap()
    assert_accessible(page)
    page.goto(f"{root}hex/")
    page.locator('ol a[data-rule="hex/night-watches"]').tap()
    expect(page.locator(".tg-preview")).to_be_visible()
    assert_accessible(page)
    page.goto(f"{root}?q=rest")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("game", GAMES)
def test_a_gm_screen_is_accessible_at_its_densest(page, root, game):
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(f"{root}{game}/screen/")
    assert_accessible(page)


def test_the_header_and_the_menu_are_worked_by_keyboard(page, root):
    page.goto(f"{root}hex/routes/")
    menu = page.get_by_role("button", name="Menu")
    page.keyboard.press("Tab")  # the link that skips the header
    page.keyboard.press("Tab")
    expect(menu).to_be_focused()
    page.keyboard.press("Enter")
    expect(menu).to_have_attribute("aria-expanded", "true")
    expect(page.locator(".md-nav__title:focus")).to_contain_text("Hex travel")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(
        page.locator(".md-sidebar--primary").get_by_role("link", name="Campaign")
    ).to_be_visible()
    expect(page.locator(".md-sidebar--primary :focus")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    expect(page.locator(".md-sidebar--primary")).to_be_hidden()

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("body")).to_have_attribute("data-md-color-media", re.compile("light"))
    page.keyboard.press("Enter")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.locator("input.md-search__input")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Open search")).to_be_focused()


def test_a_table_takes_the_focus_only_while_it_scrolls(page, root):
    page.goto(f"{root}hex/screen/")
    frame = page.locator(".tg-frame").nth(1)
    expect(frame).not_to_have_attribute("tabindex", "0")
    page.set_viewport_size({"width": 160, "height": 600})
    expect(frame).to_have_attribute("tabindex", "0")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_404_page_finds_the_site_and_offers_a_search(page, site, root, scheme):
    page.set_viewport_size({"width": 320, "height": 568})
    page.emulate_media(color_scheme=scheme)
    go_astray(page, site, f"{root}r/hex/naturewal")
    expect(page.get_by_role("link", name="Hex travel")).to_have_js_property("href", f"{root}hex/")
    assert_accessible(page)
    page.get_by_role("button", name="Search").tap()
    expect(page.locator(".md-search-result__link").first).to_contain_text("Naturewalk")
