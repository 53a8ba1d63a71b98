from playwright.sync_api import expect

from tallgrass.campaign.store.model import Campaign
from tallgrass.rules.watch.state import State
from tests.browser.campaigns import book, press, with_journal
from tests.browser.pages import calculator, live, shown_figures
from tests.campaign.sample import SAMPLE


def test_a_trip_is_built_edited_and_advised_by_taps(tool):
    hexes = "grassland grassland forest:river forest wetlands forest mountain"
    trip = tool(
        "hex-trip", "&hex=".join(["?speed=5&eats=17.5&stock=30&survival=7", *hexes.split()])
    )
    line = trip.get_by_role("status")
    expect(line).to_have_text("You arrive on day 3, phase 1. Food runs 5 short on night 2.")

    trip.get_by_role("group", name="Night 1").get_by_role("button", name="March").tap()
    expect(line).to_contain_text("You arrive on day 2, phase 2. Marching costs")
    trip.get_by_role("group", name="Night 1").get_by_role("button", name="Camp").tap()

    live(trip).get_by_role("button", name="Apply the advice").tap()
    expect(line).to_contain_text("Food lasts")

    trip.get_by_role("button", name="Remove all").tap()
    for terrain in ("Desert", "Forest"):
        trip.get_by_role("button", name=f"Add {terrain}").tap()
    live(trip).get_by_role("button", name="Hex 2, Forest").tap()
    trip.get_by_label("Crossing a river").tap()
    trip.get_by_role("button", name="Move earlier").tap()
    assert shown_figures(trip)["cost"] == 7
    assert "hex=forest:river&hex=desert" in trip.page.url

    trip.get_by_label("GM's own cost", exact=True).fill("x")
    expect(trip.get_by_role("alert")).to_contain_text("takes a number")
    expect(trip.get_by_label("GM's own cost", exact=True)).to_be_focused()
    trip.get_by_role("button", name="Remove", exact=True).tap()
    assert shown_figures(trip)["cost"] == 3


def test_an_ocean_hex_asks_for_the_swim_speed(tool):
    trip = tool("hex-trip", "?hex=forest")
    trip.get_by_role("button", name="Add Ocean").tap()
    expect(trip.get_by_role("alert")).to_contain_text("Swim speed")
    trip.locator("[name=swim]").fill("4")
    assert shown_figures(trip)["cost"] == 7


def test_a_watch_trip_is_built_and_advised_by_taps(tool):
    trip = tool("watch-trip", "?trainers=3&pokemon=2&stock=5")
    trip.get_by_role("button", name="Add Road").tap()
    trip.get_by_label("Miles", exact=True).fill("40")
    live(trip).get_by_role("button", name="Add Forest").tap()
    expect(trip.get_by_role("status")).to_contain_text("day 3. It takes 10 Rations: 5 short")
    expect(trip.get_by_role("img", name="16 miles Road, 4 miles Forest")).to_be_visible()

    trip.get_by_role("button", name="Plan to hustle").tap()
    expect(trip.get_by_role("status")).to_contain_text("with 0 left. Hustling costs 1 Injury")
    assert shown_figures(trip)["miles"] == 50


def test_a_watch_trip_is_planned_from_play_and_followed_there(page, root):
    page.set_viewport_size({"width": 390, "height": 664})
    campaign = Campaign("watch", SAMPLE.members, watch=State(rations=20))
    with_journal(page, root, 0, campaign=campaign)
    press(press(book(page), "Play", exact=True), "More", exact=True)
    page.get_by_role("link", name="Plan a trip from here").tap()
    trip = live(calculator(page, "watch-trip"))
    expect(trip.get_by_role("status")).to_contain_text("No legs yet")
    for terrain in ("Road", "Forest"):
        press(trip, f"Add {terrain}")
    trip.get_by_label("Cautious").tap()
    press(live(trip), "Follow this trip")
    expect(trip).to_contain_text("Play has 20 miles to go")

    trip.get_by_role("link", name="Open your campaign").tap()
    expect(page.locator("#trip")).to_have_text("Trip: Forest Cautious in 10 miles")
    expect(page.locator("#trip")).to_be_in_viewport(ratio=1)
    press(book(page), "More", exact=True)
    press(press(book(page), "Leave the trip"), "Back to play")
    expect(page.locator("#trip")).to_have_count(0)
    expect(page.locator("[data-figure=to_go]")).to_have_text("20")
