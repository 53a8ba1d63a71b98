"""A map from a picture, from the file to the tracing."""

import struct
import zlib
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.campaigns import book, downloaded, open_campaign, press, touch
from tests.browser.test_map import Hand, region_of, settle
from tests.maps.pictures import World, answers, saved, tiles

SIZE, MARGIN = (1700, 1250), (80, 100)
KEPT = """async () => {
  const asked = (request) => new Promise((done) => request.onsuccess = () => done(request.result));
  const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith(":pictures"));
  const database = await asked(indexedDB.open(name));
  const count = await asked(database.transaction("pictures").objectStore("pictures").count());
  database.close();
  return count;
}"""


def give(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Use a picture").tap()
    chooser.value.set_files({"name": "map", "mimeType": "text/plain", "buffer": content})


def claiming(width, height):
    """A small PNG whose header has this size."""
    png = saved(Image.new("1", (8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def drag_ring(page, n, to):
    picture = settle(page).locator(".tg-lining canvas").bounding_box()
    ring = page.locator(".tg-lining__ring").nth(n).bounding_box()
    sides = tuple(zip("xy", ("width", "height"), to, MARGIN, SIZE, strict=True))
    hand = Hand(page)
    hand.send("touchStart", {axis: ring[axis] + ring[side] / 2 for axis, side, *_ in sides})
    hand.send("touchMove", {a: picture[a] + picture[s] * (at + m) / n for a, s, at, m, n in sides})
    hand.send("touchEnd")


def test_a_picture_with_a_margin_becomes_a_map_and_stays_in_this_browser(page, root):
    page.set_viewport_size({"width": 390, "height": 664})
    world, picture = World(7), Image.new("RGB", SIZE, "white")
    picture.paste(tiles(world), MARGIN)
    open_campaign(page, root, "#map")
    for content, said in [
        (b"\x1f\x8b\x08\x00\xff\xfe", "export the map as one of those pictures"),
        (claiming(9000, 8000), "9000 by 8000 pixels, past the limit"),
        (saved(picture)[:30], "It is damaged"),
    ]:
        give(page, content)
        expect(page.locator(".tg-campaign__problem")).to_contain_text(said)

    give(page, saved(picture, "WEBP"))
    drag_ring(page, 0, world.centres[0])
    drag_ring(page, 1, world.centres[-1])
    expect(page.get_by_role("textbox", name="Hexes down")).to_have_value("20")
    placed = settle(page).locator("#picture").get_attribute("data-picture")
    page.locator(".tg-lining__ring").last.press("ArrowRight")
    expect(page.locator("#picture")).not_to_have_attribute("data-picture", placed)
    page.keyboard.press("ArrowLeft")
    press(book(page), "Next")
    expect(page.get_by_text("Which terrain is look 1")).to_be_visible()
    lit = page.locator("#picture").get_attribute("data-lit").split()
    touch(page, "[data-key=answer-caves]")
    page.reload()
    press(book(page), "Use this map")
    region = region_of(page)
    groups = [region.terrain[spot] for spot in region.frame]
    given = answers(world, groups)
    assert sum(given[g] == t for g, t in zip(groups, world.truth, strict=True)) >= 0.95 * 600
    assert {spot for spot in region.frame if region.terrain[spot] == "caves"} == {*lit}

    beneath = page.locator("#map canvas")
    expect(beneath).to_be_visible()
    assert len(downloaded(page)) < 5000
    press(press(book(page), "More"), "Save or print")
    expect(beneath).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as an image").tap()
    image = Image.open(BytesIO(download.value.path().read_bytes())).convert("RGB")
    assert (0x7F, 0xB2, 0xE0) not in {colour for _, colour in image.getcolors(10**7)}
    press(book(page), "Done").get_by_role("checkbox", name="Picture").tap()
    expect(beneath).to_have_count(0)

    assert page.evaluate(KEPT) == 1
    page.get_by_text("Campaigns in this browser").tap()
    for name in ("Delete", "Delete for good", "Yes, delete it"):
        page.wait_for_timeout(500)  # each comes where the last was, and would be taken for a slip
        page.get_by_role("button", name=name, exact=True).first.tap()
    expect(page.get_by_role("button", name="Restore")).to_have_count(0)
    assert page.evaluate(KEPT) == 0
