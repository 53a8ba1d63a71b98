"""Watch travel on the GM's map, with a finger."""

from dataclasses import replace

from playwright.sync_api import expect

from tallgrass.campaign.house.rules import with_rules
from tallgrass.rules.watch.state import Tallies
from tests.browser.campaigns import SEEDED, book, exported, press, touch, with_journal
from tests.browser.pages import live, shown_figures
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


def test_a_short_phone_shows_ticks_lost_and_fatigue_while_off_course(page, root):
    on_a_short_phone(page)
    tallies = tuple(Tallies(who, fatigue=2, ticks=2) for who in ("juno", "pell"))
    worn = replace(WATCH_SAMPLE, watch=WATCH_SAMPLE.watch._replace(lost=True, tallies=tallies))
    with_journal(page, root, 0, campaign=worn)
    status = press(book(page), "Play", exact=True).locator(".tg-play__status")
    for words in ("Off course", "Ticks lost: Juno 2, Pell 2", "Fatigue: Juno 2, Pell 2"):
        expect(status.get_by_text(words)).to_be_in_viewport(ratio=0.9)


def test_the_way_opens_in_the_planner_with_the_party_and_more_options_shut(page, root):
    page.goto(f"{root}campaign/#sample=watch")
    press(book(page), "More", exact=True).get_by_role("link", name="Plan the trip").tap()
    planner = live(page.locator("[data-calculator]"))
    expect(planner).to_contain_text("Juno sets the pace")
    assert shown_figures(planner)["miles"] == 48
    day = planner.locator("[name=start_day]")
    expect(day).to_be_hidden()
    planner.get_by_text("More options").tap()
    day.fill("11")
    expect(planner.get_by_role("status")).to_contain_text("day 14")
    expect(day).to_be_visible()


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

    def sleep_until(day):
        """Each encounter stops the night."""
        while page.locator("[data-figure=day]").inner_text() != day and len(taps) <= 20:
            expect(page.locator(main)).to_have_attribute("data-play", "eat")
            tap(main)

    tap(main)
    expect(status).to_contain_text("at 0305")
    page.wait_for_timeout(500)
    taps.append(page.touchscreen.tap(*point(page, "0404")))
    expect(status).to_contain_text("heading north-east")
    tap(main, "[data-play=travel]")
    expect(page.locator("[data-event=march]")).to_contain_text("hour 9")
    tap("[data-play=eat]")
    sleep_until("2")
    tap(main)
    expect(page.locator("[data-event=encounter]")).to_be_in_viewport()
    expect(status).to_contain_text("Off course")
    tap(main)
    sleep_until("3")
    expect(page.locator("[data-mark=astray]")).to_be_in_viewport()
    assert len(taps) <= 20
    assert page.evaluate("scrollY") == 0
    assert page.locator("#map").bounding_box()["height"] >= 180
