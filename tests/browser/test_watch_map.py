"""Watch travel on the GM's map, with a finger."""

from playwright.sync_api import expect

from tallgrass.campaign.house.rules import with_rules
from tests.browser.campaigns import SEEDED, book, exported, press, touch, with_journal
from tests.browser.test_map_play import point, token
from tests.campaign.sample import WATCH_SAMPLE
from tests.support import BOOK


def on_a_short_phone(page):
    page.add_init_script(SEEDED)
    page.set_viewport_size({"width": 390, "height": 664})


def test_the_sample_opens_from_the_first_page_and_undo_takes_back_a_watch(page, root):
    on_a_short_phone(page)
    page.goto(f"{root}watch/")
    page.get_by_role("link", name="try the sample campaign").tap()
    expect(token(page)).to_have_attribute("data-at", "0105")
    expect(book(page).locator("#whereabouts")).to_contain_text("heading for Larchwick")
    before = exported(page)["bearings"]
    touch(page, "#play-main")
    expect(token(page)).not_to_have_attribute("data-at", "0105")
    press(book(page), "Undo")
    expect(token(page)).to_have_attribute("data-at", "0105")
    assert exported(page)["bearings"] == before


def test_a_link_to_a_sample_that_there_is_not_says_so(page, root):
    page.goto(f"{root}campaign/#sample=chess")
    expect(book(page)).to_contain_text("names no game that has a sample")


def test_two_days_with_new_ground_an_encounter_a_forced_march_and_straying_take_few_taps(
    page, root
):
    """The table's odds and DCs make sure of the encounter and of the failed check."""
    on_a_short_phone(page)
    rules = {
        "watch.terrain.road.navigation_dc": "1",
        "watch.terrain.forest.navigation_dc": "99",
        "watch.terrain.forest.encounters": "100",
    }
    with_journal(page, root, 0, campaign=with_rules(BOOK, WATCH_SAMPLE, rules.items()))
    press(book(page), "Play", exact=True)
    main, status, taps = "#play-main", page.locator(".tg-play__status"), []

    def tap(*selectors):
        for selector in selectors:
            expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
            page.wait_for_timeout(350)  # any sooner, it is taken for a slip
            taps.append(touch(page, selector))

    tap(main)
    expect(status).to_contain_text("at 0305")
    page.wait_for_timeout(500)
    taps.append(page.touchscreen.tap(*point(page, "0404")))
    expect(status).to_contain_text("heading north-east")
    tap(main, "[data-play=travel]")
    expect(page.locator("[data-event=march]")).to_contain_text("hour 9")
    tap("[data-play=eat]", main)
    expect(page.locator("[data-event=encounter]")).to_be_in_viewport()
    expect(status).to_contain_text("Off course")
    tap(main, main)
    expect(page.locator("[data-figure=day]")).to_have_text("3")
    expect(page.locator("[data-mark=astray]")).to_be_in_viewport()
    assert len(taps) <= 20
    assert page.evaluate("scrollY") == 0
    assert page.locator("#map").bounding_box()["height"] >= 180
