"""Whole jobs on the Play screen, on a touch phone."""

import re

from playwright.sync_api import expect

from tests.browser.campaigns import SEEDED, book, exported, open_campaign, press, touch, with_party
from tests.browser.pages import PHONE, calculator, follow, live, shown_figures, tap_again_and_again

NINE_HEXES = "grassland grassland forest forest wetlands forest mountain grassland desert"


def finger(page, selector):
    """A real touch, which can only land on what is in the window."""
    target = page.locator(selector)
    expect(target).to_be_enabled()
    expect(target).to_be_in_viewport(ratio=1)
    box = target.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return book(page)


def test_three_days_and_nine_hexes_take_at_most_25_taps_and_no_scrolling(page, root):
    page.set_viewport_size({"width": 390, "height": 664})  # what Safari's bars leave of an iPhone
    page.add_init_script(SEEDED)
    with_party(page, root)
    page.reload()
    book(page).evaluate("() => addEventListener('scroll', () => window.scrolled = true)")
    main, taps = page.locator("#play-main"), 0

    def tap(selector):
        nonlocal taps
        taps += 1
        finger(page, selector)

    for terrain in NINE_HEXES.split():
        chip = f"[name='move.terrain'][value={terrain}]"
        if not page.locator(chip).is_checked():
            tap(chip)
        while main.get_attribute("data-play") != "enter":
            tap("#play-main")
        tap("#play-main")
        expect(page.locator("[data-event=encounter]")).to_be_in_viewport(ratio=1)
        expect(page.locator("[data-figure=weather]")).to_be_in_viewport()
        if main.get_attribute("data-play") == "check":
            if (dc := page.locator("[name='check.dc']")).count():
                tap("[name='check.dc']")
                dc.fill("4")
            tap("#play-main")
    tap("[data-play=camp]")

    assert taps <= 25
    assert shown_figures(book(page)) == {"day": 4, "phase": 0, "points": 4, "stock": 16}
    expect(page.get_by_role("status").first).to_have_text("Day 4, food for 2 days")
    assert (page.evaluate("window.scrolled"), page.url) == (None, f"{root}campaign/")

    press(press(book(page), "Journal"), "Copy today")
    expect(page.get_by_text("Journal copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert (re.findall("Day .", copied), "of Desert" in copied) == (["Day 3"], True)


def test_a_double_tap_takes_one_step_and_a_reload_forgets_nothing(page, root):
    with_party(page, root)
    touch(page, "[name='road.marked_route']")
    for step, gap in [("enter", 0), ("camp", 60), ("enter", 250), ("lodge", 150), ("phase", 30)]:
        before = exported(page)["steps"]
        expect(button := page.locator(f"[data-play={step}]")).to_be_enabled()
        box = button.bounding_box()
        tap_again_and_again(page, box["x"] + 20, box["y"] + 20, gap)
        book(page)
        assert exported(page)["steps"] == before + 1
    touch(page, "[name='move.terrain'][value=ocean]")
    shown = page.locator(".tg-play").inner_text()
    page.reload()
    assert book(page).locator(".tg-play").inner_text() == shown
    expect(page.locator("[name='road.marked_route']")).to_be_checked()


def test_the_tables_own_dice_are_typed_in_place(page, root):
    with_party(page, root)
    touch(page, "[name='mode.real']")
    for die, face in [("Weather", "6"), ("Encounter", "2"), ("Disposition", "8")]:
        page.get_by_role("textbox", name=die).fill(face)
    touch(page, "#play-main")
    expect(page.locator("[data-event=encounter]")).to_contain_text("Curious (Disposition 8)")
    expect(page.locator("[data-figure=weather]")).to_have_text("Rain")
    expect(page.get_by_role("textbox", name="Encounter")).to_have_value("")


def test_the_planner_starts_from_the_party_and_play_follows_its_trip(page, root, browser):
    with_party(page, root, stock=10)
    touch(page, "[name='road.marked_route']")
    touch(page, "#play-main")
    follow(page, f"{root}tools/hex-trip/")
    trip = live(calculator(page, "hex-trip"))
    expect(trip.locator("[name=stock]")).to_have_value("10")
    expect(trip.locator("[name=points]")).to_have_value("3")
    press(press(trip, "Add Forest"), "Add Mountain")
    plan, shared = shown_figures(trip), page.url
    press(trip, "Follow this trip").get_by_role("link", name="Open your campaign").tap()
    for terrain in ("Forest", "Mountain"):
        expect(page.locator("#play-main")).to_contain_text(f"Enter {terrain}")
        now = shown_figures(touch(page, "#play-main"))
    assert (now["day"], now["phase"], now["stock"]) == (
        plan["day"],
        plan["phase"],
        plan["stock_left"],
    )

    page.goto(f"{root}tools/hex-trip/?hex=forest")
    assert shown_figures(trip)["stock_left"] == 0
    with browser.new_context(**PHONE, service_workers="block") as elsewhere:
        (stranger := elsewhere.new_page()).goto(shared)
        assert shown_figures(calculator(stranger, "hex-trip")) == plan


def test_a_clock_saved_from_a_calculator_takes_a_roll(page, root):
    page.goto(f"{root}tools/downtime-tutor/")
    tutor = press(live(calculator(page, "downtime-tutor")), "Save clock")
    page.keyboard.type("Dig\n\n")
    tutor.get_by_role("link", name="Open your campaign").tap()
    clock = book(page).locator("[data-clock=Dig]")
    clock.get_by_label("Your roll", exact=True).fill("25")
    page.keyboard.press("Enter")
    expect(clock.get_by_role("img")).to_have_accessible_name("3 of 6 Spans filled")
    expect(clock.get_by_label("Your roll", exact=True)).to_have_value("")


def test_a_player_sends_a_team_and_the_gm_merges_it(page, root, browser):
    press(open_campaign(page, root), "Add Trainer")
    page.keyboard.type("Ash")
    press(book(page), "Add Pokémon")
    page.keyboard.type("Nidoran♀")
    press(book(page), "Ash Medium").get_by_label("Name", exact=True).fill("Red")
    press(book(page), "Copy team link")  # straight from the keyboard
    expect(page.locator(".tg-toast")).to_have_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    with browser.new_context(**PHONE, service_workers="block") as elsewhere:
        (gm := elsewhere.new_page()).goto(link)
        expect(book(gm)).to_contain_text("Joins: Red and Nidoran♀.")
        press(book(gm), "Merge Red's team")
        assert [member["name"] for member in exported(gm)["members"]] == ["Red", "Nidoran♀"]
        assert gm.url == f"{root}campaign/#party"


# Taps twice, so many milliseconds apart by the page's own clock, as a finger would.
TWICE = """async (button, gap) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true };
  const tap = () =>
    document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(new MouseEvent("click", at));
  const waited = new Promise((done) => setTimeout(done, gap));
  tap();
  await waited;
  const root = button.closest("[data-campaign]") ?? document.querySelector("[data-campaign]");
  if (button.dataset.do) {
    while (root.dataset.state !== "live") await new Promise(requestAnimationFrame);
  }
  tap();
}"""


def test_a_slow_double_tap_takes_one_step_and_quick_undos_each_take_theirs(page, root):
    with_party(page, root)
    expect(camp := page.locator("[data-play=camp]")).to_be_enabled()
    camp.evaluate(TWICE, 480)
    assert shown_figures(book(page))["day"] == 2
    touch(page, "[data-play=lodge]")
    page.locator("[data-do=undo]").evaluate(TWICE, 300)
    assert shown_figures(book(page))["day"] == 1


def test_the_smallest_phone_shows_what_matters_whole(page, root):
    page.set_viewport_size({"width": 320, "height": 568})
    page.add_init_script(SEEDED)
    with_party(page, root, stock=1)
    page.reload()
    book(page).locator("#play-choices").evaluate("choices => choices.scrollBy(0, 999)")
    finger(page, "[name='mode.real']")
    expect(page.locator("[name='mode.real']:checked")).to_be_in_viewport(ratio=0.9)
    finger(page, "[data-play=camp]")
    page.get_by_role("textbox", name="Watch 1").fill("8")
    finger(page, "#play-main")
    expect(page.locator("[data-event=damage]")).to_be_in_viewport(ratio=0.9)

    press(book(page), "Party").get_by_role("radio", name="Watch travel").tap()
    press(book(page), "Play", exact=True)
    for _ in range(2):
        finger(page, "#play-main")
    finger(page, "[data-do=undo]")
    cut = page.locator(".tg-campaign__head > p, .tg-play__figures > *").evaluate_all(
        """all => all.filter((each) =>
            each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 2 ||
            each.querySelector("small")?.getClientRects().length > 1
        ).map((each) => each.textContent)"""
    )
    expect(page.locator("[data-do=redo]")).to_have_accessible_name("Redo Travel for Watch 2")
    expect(page.locator(".tg-toast")).to_have_text("Undid: Travel for Watch 2")
    assert cut == []
