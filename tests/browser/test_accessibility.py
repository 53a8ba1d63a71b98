"""Every page, as axe and the narrowest phone see it, and one of each kind on every screen."""

import pytest
from playwright.sync_api import expect

from tallgrass.rules.book import GAMES
from tests.browser.axe import violations
from tests.browser.campaigns import open_campaign, press, with_party
from tests.browser.pages import follow, live, open_tool, shown_figures
from tests.campaign.table import VERSION_2

SCREENS = [("light", 320, 700), ("dark", 320, 700), ("dark", 1280, 800), ("light", 1280, 800)]
NARROWEST = SCREENS[:1]
OPPOSITES = SCREENS[::2]  # for a further state of a page that has been seen on all four
# Each game has its own colours, so each has a page here.
KINDS = ["", "a-z/", "about/reference/", "tools/", "tools/hex-encounter/", "tools/watch-rota/"]
KINDS += ["hex/", "hex/movement/", "watch/screen/", "downtime/research/"]


def show_on(page, scheme, width, height):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": height})
    colours = {"light": "default", "dark": "slate"}[scheme]
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", colours)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def faults(page, screens=OPPOSITES):
    """With every fold open."""
    for root in page.locator("[data-calculator], [data-campaign], [data-players]").all():
        live(root)
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    found = []
    for screen in screens:
        show_on(page, *screen)
        page.evaluate("scrollTo(0, 0)")
        found += [f"{page.url[:80]} {screen}: {fault}" for fault in violations(page)]
    if len(screens) > 1:
        show_on(page, *screens[0])
    return found


@pytest.mark.parametrize("share", range(3))
def test_every_page(page, root, site, share):
    built = (path.relative_to(site).as_posix() for path in sorted(site.rglob("index.html")))
    paths = [path.removesuffix("index.html") for path in built if not path.startswith("r/")]
    assert {*KINDS} < {*paths}
    page.goto(root, wait_until="networkidle")  # by when Material navigates in place
    found = []
    for path in paths[share::3]:
        if path == "view/":  # it is in no menu, so it is never reached in place
            page.goto(root + path, wait_until="networkidle")
        else:
            follow(page, root + path)
        found += faults(page, SCREENS if path in KINDS else NARROWEST)
    assert found == []


@pytest.mark.parametrize("path", ["hex/", "hex/movement/", "hex/screen/"])
def test_a_page_under_house_rules(page, root, path):
    rules = "hex.terrain.forest=4&hex.own.a=Bikes%0AFast.&hex.own.rivers.a=Fords%0AFree."
    page.goto(f"{root}{path}?{rules}")
    expect(page.locator(".tg-edition button")).to_be_visible()
    assert faults(page) == []


def test_a_calculators_problems_and_editor(page, root):
    trip = open_tool(page, root, "hex-trip", "?hex=desert&hex=caves:survey&speed=x&other=1")
    found = faults(page, SCREENS)
    trip.get_by_role("button", name="Clear", exact=True).click()
    trip.get_by_role("button", name="Add Desert").click()
    trip.get_by_role("button", name="Hex 1,").click()
    assert found + faults(page, SCREENS) == []


def test_a_full_campaign(page, root):
    book, found = open_campaign(page, root), []
    book.locator("[type=file]").set_input_files(VERSION_2)
    for game in GAMES:
        screens = OPPOSITES if game == "hex" else NARROWEST
        press(book, "Party").locator(f"[name='campaign.game'][value={game}]").check()
        press(live(book), "Mira")
        found += faults(page, screens)
        press(book, "Play", exact=True)
        if game == "downtime":  # the others have a map, which leaves no room for it
            book.locator("[name='mode.real']").check()
        found += faults(page)
        press(book, "More", exact=True)
        found += faults(page, screens)
    for name in ("Clocks", "New tutor Clock", "Journal"):
        press(book, name)
        found += faults(page)
    assert found == []


def test_hex_travel_without_a_map(page, root):
    with_party(page, root).locator("[name='mode.real']").check()
    assert faults(page) == []


def test_the_chart_editor(page, root):
    book = open_campaign(page, root, "#rules=hex/encounter-roll")
    press(book, "The Random Encounter").locator("textarea").fill("1-2 Lost\n4-6 1d4 Pidgey")
    expect(book.locator("#chart-preview")).to_contain_text("Line 2")
    assert faults(page) == []


def test_the_rules_tab(page, root):
    book = open_campaign(page, root, "#rules=hex/terrain")
    book.locator("[id='setting-hex.terrain.forest'] [data-step='1']").tap()
    expect(page.locator("[data-do=undo]")).to_contain_text("Forest costs")
    found = faults(page)
    press(book, "All rules")
    assert found + faults(page) == []


def test_play_on_a_map_a_planned_way_and_the_map_tab(page, root):
    book = open_campaign(page, root, "#sample")
    expect(page.locator("[data-mark=party]")).to_be_attached()
    found = faults(page, SCREENS)
    for spot in ("0306", "0405"):
        page.wait_for_timeout(550)  # or it is taken for half of a double tap
        page.locator(f'[data-hex="{spot}"]').tap(force=True)
        expect(page.locator("[data-mark=party]")).to_have_attribute("data-at", spot)
    press(book, "Ride")
    found += faults(page)
    page.get_by_role("button", name="Show the whole map").tap()
    page.locator('[data-hex="1203"]').tap(force=True)
    expect(page.locator("#way")).to_contain_text("You arrive")
    found += faults(page)
    page.locator("[data-tab=map]").tap()
    book.get_by_role("radio", name="Land", exact=True).tap()
    expect(book.get_by_role("radio", name="Mountain", exact=True)).to_be_attached()
    assert found + faults(page) == []


def test_the_players_code_and_their_page_with_a_way(page, root):
    press(press(open_campaign(page, root, "#sample"), "Journal"), "Show QR code")
    link = page.get_by_role("link", name="Preview").get_attribute("href")
    found = faults(page)
    page.goto(link)
    page.locator('[data-hex="1103"]').tap(force=True)
    expect(page.locator("#way")).to_contain_text("buy 6 more")
    assert found + faults(page, SCREENS) == []


def test_a_trip_can_be_edited_by_keyboard_and_focus_is_never_lost(page, root):
    trip = open_tool(page, root, "hex-trip", "?hex=forest")
    trip.get_by_role("button", name="Add Mountain").focus()
    for key in ("Enter", "Tab", "Tab", "Enter", "Tab", "ArrowRight"):
        page.keyboard.press(key)
        live(trip)
    assert shown_figures(trip)["cost"] == 3 + 2.5
    expect(trip.locator("[value=hurry]")).to_be_focused()
    trip.get_by_role("button", name="Remove", exact=True).press("Enter")
    assert shown_figures(trip)["cost"] == 3
    expect(trip.locator(":focus")).to_have_count(1)
