"""The Map tab, with real touches, a mouse and keys."""

import json
from dataclasses import replace
from io import BytesIO
from itertools import combinations, pairwise
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from tallgrass.campaign.store.file import read_campaign, write_campaign
from tallgrass.rules.grid import around
from tallgrass.rules.region import Bearings, Region
from tallgrass.rules.schema import structure
from tests.browser.campaigns import book, exported, load, open_campaign, press, tap_when_ready
from tests.browser.pages import open_tool, tap_again_and_again
from tests.campaign.table import VERSION_2
from tests.regions import crowded_region


class Hand:
    """Counts each touch. A drag reports only the points given, as a very fast one does."""

    def __init__(self, page):
        self.page, self.touches = page, 0
        self.session = page.context.new_cdp_session(page)

    def at(self, spot):
        box = self.page.locator(f"[data-hex='{spot}']").bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def send(self, kind, *points):
        fingers = [point | {"id": n} for n, point in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def hold(self, *spots):
        self.touches += 1
        settle(self.page)  # a touch finds the map only where it was last painted
        first, *rest = map(self.at, spots)
        self.send("touchStart", first)
        for point in rest:
            self.send("touchMove", point)

    def drag(self, *spots):
        self.hold(*spots)
        self.send("touchEnd")
        settle(self.page)

    def double_tap(self, spot):
        tap_again_and_again(self.page, **self.at(spot), gap=80)

    def choose(self, *names):
        for name in names:
            self.touches += 1
            tap_when_ready(book(self.page).get_by_role("radio", name=name, exact=True))
            book(self.page)

    def press(self, name):
        self.touches += 1
        press(book(self.page), name, exact=True)


def settle(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return book(page)


def region_of(page):
    return structure(Region, exported(page)["region"])


def of(region, terrain):
    return {spot for spot, name in region.terrain.items() if name == terrain}


@pytest.fixture
def hand(page, root):
    page.set_viewport_size({"width": 390, "height": 664})
    open_campaign(page, root, "#map")
    hand = Hand(page)
    hand.press("Start the map")
    return hand


def test_a_region_with_two_towns_a_route_a_river_and_a_cave_takes_15_touches(page, hand):
    hand.drag("0202", "0802", "0804")
    hand.choose("Mountain")
    hand.drag("1202", "1802")
    hand.choose("Caves")
    hand.drag("1502")
    hand.choose("River")
    hand.drag("1203", "1008", "1015")
    hand.choose("Route")
    hand.drag("0409", "1710")
    hand.choose("Place")
    for spot, name in (("0409", "Millbrook"), ("1710", "Ferry")):
        hand.drag(spot)
        expect(page.locator("[name='feature.text']")).to_be_focused()
        page.keyboard.type(name)
    hand.choose("Party")
    hand.drag("0409")
    assert (hand.touches, page.evaluate("scrollY")) == (15, 0)

    region = region_of(page)
    assert (region.width, len(region.rows), of(region, "caves")) == (20, 15, {"1502"})
    assert [town[:3] for town in region.features] == [
        ("0409", "town", "Millbrook"),
        ("1710", "town", "Ferry"),
    ]
    (river,), ((road,),) = region.rivers, (route.paths for route in region.routes)
    assert (river[:4], river[-4:], road[:4], road[-4:]) == ("1203", "1015", "0409", "1710")
    assert not Axe().run(page, "[data-campaign]").response["violations"]


def test_a_fast_stroke_shows_whole_before_python_hears_of_it_and_is_one_undo(page, hand):
    hand.choose("Wide")
    hand.hold("0102", "2013")
    shown = settle(page).locator("[data-layer=paint] use").count()
    expect(page.locator("[data-do=undo]")).to_contain_text("Start a map")
    hand.send("touchEnd")
    expect(page.locator("[data-do=undo]")).to_contain_text("Paint Forest")
    expect(page.locator("[data-layer=paint] use")).to_have_count(0)
    forest = of(region_of(page), "forest")
    assert len(forest) == shown
    columns = [{spot for spot in forest if int(spot[:2]) == n} for n in range(1, 21)]
    assert all(any(east & {*around(s)} for s in west) for west, east in pairwise(columns))
    press(book(page), "Undo")
    assert not of(region_of(page), "forest")


def test_two_fingers_zoom_without_painting_and_the_view_outlasts_a_change_of_tab(page, hand):
    width = page.locator("[data-hex='1008']").bounding_box()["width"]
    one, other, wider = hand.at("0908"), hand.at("1108"), (hand.at("0808"), hand.at("1208"))
    hand.send("touchStart", one)
    hand.send("touchStart", one, other)
    hand.send("touchMove", *wider)
    hand.send("touchEnd")
    zoomed = settle(page).locator("[data-hex='1008']").bounding_box()
    assert zoomed["width"] == pytest.approx(2 * width, rel=0.1)
    for tab in ("journal", "map"):
        page.locator(f"[data-tab={tab}]").tap()
        settle(page)
    assert page.locator("[data-hex='1008']").bounding_box() == pytest.approx(zoomed, abs=0.5)
    hand.drag("1109")
    assert of(region_of(page), "forest") == {"1109"}


@pytest.mark.parametrize("width", [390, 1300])
def test_a_stroke_or_a_move_restyles_only_a_few_elements(page, root, width):
    """One careless selector has the browser restyle every hex, which takes most of a tap's time."""
    browser, hand = page.context.browser, Hand(page)

    def restyled(*strokes):
        browser.start_tracing(page=page, categories=["devtools.timeline"])
        for stroke in strokes:
            hand.drag(*stroke.split())
        events = json.loads(browser.stop_tracing())["traceEvents"]
        ended = (e for e in events if e["name"] == "UpdateLayoutTree" and "dur" in e)
        return max(e["args"]["elementCount"] for e in ended)

    page.set_viewport_size({"width": width, "height": 780})
    press(open_campaign(page, root), "Try the sample region")
    land = settle(page).locator("[data-hex]").count() * 3  # a hex, its tile and its ground
    assert restyled("0306", "0305") < land
    expect(page.locator("[data-do=undo]")).to_contain_text("Enter")
    page.locator("[data-tab=map]").tap()
    hand.choose("Land")
    settle(page)
    assert restyled("0505 0507", "0909") < land
    expect(page.locator("[data-do=undo]")).to_contain_text("Paint")


def test_a_double_tap_on_a_hex_counts_once(page, hand):
    hand.choose("River")
    hand.double_tap("0505")
    expect(settle(page).locator("#map-hint")).to_contain_text("where it goes from 0505")


@pytest.mark.parametrize("tool", ["River", "Route"])
def test_a_quick_second_tap_on_a_lines_last_hex_ends_it(page, hand, tool):
    hand.choose(tool)
    hand.drag("0505")
    hand.double_tap("0905")
    expect(page.locator("[data-do=undo]")).to_contain_text("Draw")
    expect(settle(page).locator("#map-hint")).not_to_contain_text("where it goes from")


def test_a_mouse_paints_and_pans_with_shift(page, hand):
    def drag(start, end):
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**end)
        page.mouse.up()
        settle(page)

    drag(hand.at("0303"), hand.at("0306"))
    page.locator("[role=application]").press("+")
    page.keyboard.down("Shift")
    drag(hand.at("1008"), aim := hand.at("1109"))
    assert hand.at("1008") == pytest.approx(aim, abs=2)
    assert of(region_of(page), "forest") == {"0303", "0304", "0305", "0306"}


def test_keys_paint_and_each_hex_is_read_out(page, hand):
    keys, says = page.keyboard, page.locator(".tg-drawing [aria-live]")
    page.get_by_role("application").focus()
    for key in 12 * ["ArrowLeft", "ArrowUp"] + ["Enter", "ArrowRight", "ArrowRight"]:
        keys.press(key)
    expect(says).to_have_text("0301: Grassland")
    keys.down("Shift")
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    keys.up("Shift")
    expect(says).to_have_text("0303: Forest")
    hand.choose("Party")
    page.get_by_role("application").press("Enter")
    expect(says).to_have_text("0303: Forest. The party is here")
    keys.press("ArrowDown")
    expect(says).to_have_text("0304: Grassland. Unseen")
    assert of(region_of(page), "forest") == {"0101", "0301", "0302", "0303"}


def test_a_file_is_imported_after_its_question_and_undo_brings_the_old_map_back(page, hand):
    hand.press("More")
    hand.press("Import a map")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").tap()
    content = '\ufeff0101 tundra\r\n0102 trees town "Élan"\r\n'.encode()
    chooser.value.set_files({"name": "map.txt", "mimeType": "text/plain", "buffer": content})
    hand.choose("Desert")
    hand.press("Replace my map")
    expect(page.locator("[data-hex]")).to_have_count(2)
    expect(page.locator("[data-label]")).to_have_text("Élan")
    press(book(page), "Undo")
    expect(page.locator("[data-hex]")).to_have_count(300)


def test_the_players_image_text_and_print_hold_only_what_they_know(page, root):
    def saved(button, whose):
        # In one go, so that the button is tapped before Python has answered the choice.
        with page.expect_download() as download:
            page.evaluate(
                "names => names.forEach(name => document.querySelector(name).click())",
                [f"[value={whose}]", f"[data-do={button}]"],
            )
        return download.value.path().read_bytes()

    open_campaign(page, root)
    text = VERSION_2.read_text("utf-8").replace('"kind": "note"', '"kind": "landmark"')
    text = text.replace("Millbrook", "Millbrook\\u000b\\uffff")  # no XML can hold these
    load(page, text.replace('"game": "downtime",\n', '"game": "hex",\n').encode())
    page.locator("[data-tab=map]").tap()
    press(press(book(page), "More"), "Save or print")
    heights = [int.from_bytes(saved("map-image", whose)[20:24]) for whose in ("gm", "players")]
    assert heights == [484, 380]  # three rows, and the two that they know
    assert b"landmark secret" in saved("map-file", "gm")
    assert b"secret" not in saved("map-file", "players")
    page.evaluate("() => { window.print = () => document.body.dataset.printed = 'yes' }")
    page.get_by_role("button", name="Print", exact=True).tap()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    (sheet,) = PdfReader(BytesIO(page.pdf())).pages
    words = sheet.extract_text()
    assert ("Millbrook" in words, "img" in words, "Undo" in words) == (True, False, False)


# Where each line of text really is, and the sheet, once the picture is drawn in a font.
MEASURE = """async (font) => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  const xml = decodeURIComponent(document.querySelector(".tg-printed").src.split(",")[1]);
  const sheet = new DOMParser().parseFromString(xml, "image/svg+xml").documentElement;
  sheet.style.fontFamily = font;
  frame.contentDocument.body.append(sheet);
  const texts = sheet.querySelectorAll("[data-label], :is([data-listed], [data-pen=numbers]) text");
  const boxes = [sheet, ...texts].map((each) => {
    return { ...each.getBoundingClientRect().toJSON(), words: each.textContent.slice(0, 40) };
  });
  frame.remove();
  return boxes;
}"""


def overprinted(boxes):
    return [
        (one["words"], other["words"])
        for one, other in combinations(boxes, 2)
        if max(one["left"], other["left"]) < min(one["right"], other["right"])
        and max(one["top"], other["top"]) + 1 < min(one["bottom"], other["bottom"])
    ]


def test_no_name_is_overprinted_or_cut_off_on_paper_or_from_afar(page, root):
    campaign = read_campaign(VERSION_2.read_text("utf-8"))[0]
    region = crowded_region(Random(3), 16)
    crowded = replace(campaign, game="hex", region=region, bearings=Bearings())
    load(open_campaign(page, root).page, write_campaign(crowded).encode())
    page.locator("[data-tab=map]").tap()
    press(press(book(page), "More"), "Save or print")
    afar = page.locator("[data-far] [data-label]:visible").evaluate_all(
        "all => all.map(e => ({...e.getBoundingClientRect().toJSON(), words: e.textContent}))"
    )
    assert len(afar) > 50
    assert not overprinted(afar)
    page.evaluate("() => { window.print = () => {} }")
    page.get_by_role("button", name="Print", exact=True).tap()
    page.locator(".tg-printed").wait_for(state="attached")
    for font in ("", "DejaVu Serif"):  # a far wider one, as another device may have
        sheet, *boxes = page.evaluate(MEASURE, font)
        assert len(boxes) > len(region.features) + 2 * region.width
        assert not overprinted(boxes)
        for box in boxes:
            assert sheet["left"] <= box["left"] < box["right"] <= sheet["right"], box
            assert sheet["top"] <= box["top"] < box["bottom"] <= sheet["bottom"], box


def test_nothing_of_the_map_is_fetched_until_one_is_on_screen(page, root):
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/app/")[2]))

    def for_map():
        return [url for url in asked if "/hex-map-" in url]

    open_tool(page, root, "hex-move")
    open_campaign(page, root, "#map")
    assert not for_map()
    press(book(page), "Start the map")
    assert for_map()
