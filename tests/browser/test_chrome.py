"""The header, the menu, the 404 page, dice, and the panels that open over a page."""

import re

import pytest
from playwright.sync_api import expect

from tallgrass.rules.book import GAMES
from tests.browser.axe import violations
from tests.serving import Caching, served


def assert_accessible(page):
    page.wait_for_function("document.getAnimations().length === 0")
    assert violations(page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [320, 1366])
def test_previews_rolled_dice_and_search_results_are_accessible(page, root, scheme, width):
    page.set_viewport_size({"width": width, "height": 768})
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{root}hex/encounters/#disposition")
    page.get_by_role("button", name="Roll 1d8+2").first.tap()
    assert_accessible(page)
    page.goto(f"{root}hex/")
    page.locator('.tg-steps a[data-rule="hex/extended-rest"]').tap()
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


@pytest.fixture(scope="module")
def hosted(site):
    """The site's address on a host that answers an unknown address with the site's 404.html."""

    class Host(Caching):
        error_message_format = (site / "404.html").read_text("utf-8").replace("%", "%%")

    with served(site.parents[1], Host) as address:
        yield f"{address}some/path/"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_404_page_finds_the_site_and_offers_a_search(page, hosted, scheme):
    page.set_viewport_size({"width": 320, "height": 568})
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{hosted}r/hex/naturewal/).")
    expect(page.get_by_role("link", name="Hex travel")).to_have_js_property("href", f"{hosted}hex/")
    assert_accessible(page)
    page.get_by_role("button", name="Search").tap()
    expect(page.locator(".md-search-result__link").first).to_contain_text("Naturewalk")


@pytest.mark.parametrize(
    "ending",
    [
        "/).",
        ".",
        "/>",
        "/**",
        "…",
        "/%29%2C",
        "%2529",
        "/_",
        "/%E2%80",
        "/&gt;",
        "'s",
        "/--",
        "/||",
    ],
)
def test_a_permanent_link_survives_the_punctuation_after_it(page, hosted, ending):
    page.goto(f"{hosted}r/hex/landmarks{ending}", wait_until="commit")
    expect(page.locator("#landmarks:target")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("damaged", "meant"),
    [
        (").", ""),
        ("hex/routes/index.html).", "hex/routes/"),
        ("Hex/Routes!", "hex/routes/"),
        ("hex/routes/)?from=chat#landmarks", "hex/routes/?from=chat#landmarks"),
        ("hex/routes/%23landmarks", "hex/routes/#landmarks"),
    ],
)
def test_a_damaged_link_keeps_its_query_and_fragment_and_does_not_trap_back(
    page, hosted, damaged, meant
):
    page.goto(f"{hosted}a-z/")
    page.evaluate("address => location.assign(address)", hosted + damaged)
    page.wait_for_url(lambda url: url == hosted + meant)
    page.go_back()
    expect(page).to_have_url(f"{hosted}a-z/")


@pytest.mark.parametrize("address", ["hex/nowhere).", "hex/étapes", "hex/_old/", "%2F%2Fnowhere/"])
def test_a_link_to_no_page_stays_on_the_404_page(page, hosted, address):
    page.goto(hosted + address)
    page.wait_for_load_state("networkidle")
    expect(page.locator("base")).to_have_attribute("href", hosted)
    expect(page.locator("h1")).to_have_text("Page not found")


@pytest.mark.parametrize("ending", [").", "…", "%3E", "**", "_"])
def test_an_anchor_survives_the_punctuation_after_it(page, root, ending):
    page.goto(f"{root}hex/movement/#naturewalk{ending}")
    page.wait_for_load_state("networkidle")
    expect(page.locator("#naturewalk:target")).to_be_in_viewport()
    page.goto(f"{root}hex/movement/#rivers{ending}")
    expect(page.locator("#rivers:target")).to_be_in_viewport()


@pytest.mark.parametrize(
    "address", ["hex/encounters/", "hex/lost/", "hex/screen/", "watch/screen/"]
)
def test_dice_roll_twice_under_one_finger_and_move_nothing(page, root, address):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(root + address)
    page.wait_for_load_state("networkidle")
    layout = """() => [innerWidth, ...[...document.querySelectorAll(".tg-dice, .md-footer")]
        .filter(element => element.checkVisibility())
        .map(element => element.getBoundingClientRect().toJSON())
    ]"""
    every_dice = page.locator(".tg-dice:visible").all()
    assert every_dice
    for dice in every_dice:
        # At the foot of the screen, where the message about the first roll appears.
        dice.evaluate("dice => dice.scrollIntoView({ block: 'end' }) ?? scrollBy(0, 30)")
        before, box = page.evaluate(layout), dice.bounding_box()
        named = re.fullmatch(r"(\d*)d(\d+)(\+\d+)?", dice.text_content().replace(" ", ""))
        count, sides, bonus = int(named[1] or 1), int(named[2]), int(named[3] or 0)
        for chance, face in ((0.999, sides), (0, 1)):
            page.evaluate("chance => { Math.random = () => chance }", chance)
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            expect(dice).to_have_attribute("data-rolled", str(count * face + bonus))
            assert page.evaluate(layout) == before
