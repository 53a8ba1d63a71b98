from dataclasses import replace
from fractions import Fraction

from playwright.sync_api import expect

from tallgrass.campaign.house.rules import with_rules
from tallgrass.rules.watch.state import State
from tests.browser.campaigns import SEEDED, book, open_campaign, press, touch, with_journal
from tests.browser.pages import live, open_tool, shown_figures
from tests.campaign.sample import UNMAPPED
from tests.support import BOOK


def test_tapping_and_rolling_checks_moves_the_march_on(page, root):
    march = open_tool(page, root, "watch-march", "?capability=5&hours=11&rank=1")
    march.get_by_role("button", name="Pass").first.tap()
    assert shown_figures(march)["miles"] == 27
    march.get_by_role("button", name="Roll: Hour 10").tap()
    assert shown_figures(march).items() >= {"miles": 29, "fatigue": 1}.items()
    page.reload()
    assert shown_figures(march)["miles"] == 29


def test_real_rolls_are_typed_hour_after_hour(tool):
    march = tool("watch-march")
    march.get_by_role("textbox", name="Hour 9").tap()
    march.page.keyboard.type("10\n17\n12\n23", delay=80)
    expect(march.get_by_role("status")).to_contain_text("30 miles, with 2 Ticks lost and Fatigue 2")


def test_one_tap_assigns_a_watch_and_one_makes_the_rota_fair(tool):
    rota = tool("watch-rota", "?watches=3&person=name=Iris&person=name=Wren")
    iris = rota.locator('[data-part="result"]').get_by_role("button", name="Iris")
    iris.nth(0).tap()
    iris.nth(1).tap()
    expect(live(rota).get_by_role("status")).to_contain_text("Iris ends up Fatigued")
    rota.get_by_role("button", name="Use a fair rota").tap()
    assert shown_figures(rota) == {"unwatched": [], "fatigue": [0, 0], "gained": 0}


def test_two_days_with_an_encounter_a_forced_march_and_going_astray_take_few_taps(page, root):
    """The table's charts and DCs make sure of the encounter and of the failed check."""
    page.set_viewport_size({"width": 390, "height": 664})
    page.add_init_script(SEEDED)
    rules = {"watch.terrain.forest.navigation_dc": "99", "watch.terrain.forest.encounters": "100"}
    campaign = replace(UNMAPPED, watch=State(rations=20, to_go=Fraction(60)))
    with_journal(page, root, 0, campaign=with_rules(BOOK, campaign, rules.items()))
    press(book(page), "Play", exact=True)
    taps = []

    def tap(*selectors):
        for selector in selectors:
            expect(page.locator(selector)).to_be_in_viewport(ratio=1)
            page.wait_for_timeout(350)  # any sooner, it is taken for a slip
            taps.append(touch(page, selector))

    def sleep_until(day):
        """Each encounter stops the night."""
        while page.locator("[data-figure=day]").inner_text() != day and len(taps) <= 20:
            expect(page.locator(main)).to_have_attribute("data-play", "eat")
            tap(main)

    main, status = "#play-main", page.locator(".tg-play__status")
    tap(".tg-chip[data-tint=road]", main)
    expect(page.locator("#weather")).to_be_in_viewport()
    tap(main, main, "[data-play=travel]")
    expect(page.locator("[data-event=march]")).to_contain_text("hour 9")
    tap("[data-play=eat]")
    sleep_until("2")
    tap(".tg-chip[data-tint=forest]", main)
    expect(page.locator("[data-event=encounter]")).to_be_in_viewport()
    expect(status).to_contain_text("Off course")
    tap(main)
    sleep_until("3")
    assert len(taps) <= 20
    assert page.evaluate("scrollY") == 0


def test_an_empty_campaign_starts_as_the_game_that_was_being_read(page, root):
    page.goto(f"{root}watch/")
    page.wait_for_function("Object.values(localStorage).includes('watch')")
    expect(open_campaign(page, root).get_by_role("radio", name="Watch travel")).to_be_checked()
    expect(press(book(page), "Add Trainer")).to_have_attribute("data-game", "watch")
