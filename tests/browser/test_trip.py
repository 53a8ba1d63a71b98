from playwright.sync_api import expect

from tests.browser.pages import live, shown_figures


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
    expect(trip.get_by_role("status")).to_contain_text("with 0 left. Hustling costs 2 Injuries")
    assert shown_figures(trip)["miles"] == 50
