"""What every calculator does in the page, with the real Pyodide."""

import json
import re
from random import Random

from playwright.sync_api import expect

from tallgrass.calculators import calculator_ids
from tallgrass.calculators.address import read_query
from tests.browser.pages import calculator, follow, live, open_tool, shown_figures
from tests.serving import tallgrass


def tap(root, *labels):
    for label in labels:
        root.locator("label", has_text=re.compile(f"^{label}")).tap()


def test_forest_at_night_combed_costs_eight_and_shows_why(page, root):
    page.goto(f"{root}hex/movement/#terrain")
    move = live(calculator(page, "hex-move"))
    tap(move, "Forest", "Night", "Comb the Area")
    assert shown_figures(move) == {"cost": 8}
    expect(move.get_by_role("status")).to_contain_text("8 Movement Points")
    step = move.locator("li", has_text="4 × 2 = 8").get_by_role("link")
    expect(step).to_have_attribute("href", f"{root}hex/movement/#comb-the-area")

    move.get_by_role("button", name="Copy link").tap()
    expect(page.get_by_text("Link copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{root}tools/hex-move/?terrain=forest&option=comb&night=yes"


def test_after_any_taps_the_page_agrees_with_the_terminal(page, root):
    """This also shows that no calculator needs a module that was cut from the runtime."""
    dice = Random(7)
    page.goto(root)
    for calculator_id in calculator_ids():
        follow(page, f"{root}tools/{calculator_id}/")
        tool = live(calculator(page, calculator_id))
        controls = tool.locator(".tg-calc__body :is(button, [type=radio], [type=checkbox]):visible")
        for _ in range(15):
            controls.nth(dice.randrange(controls.count())).dispatch_event("click")
            live(tool)
        pairs = read_query(page.url.partition("?")[2])
        run = tallgrass("calc", calculator_id, *(f"{n}={v}" for n, v in pairs), "--json")
        if run.returncode:
            expect(tool.get_by_role("alert").first).to_be_visible()
            assert shown_figures(tool) == {}
        else:
            expected = json.loads(run.stdout)["figures"]
            assert shown_figures(tool) == {n: v for n, v in expected.items() if v is not None}
    assert len(page.workers) == 1


def test_every_calculator_arrives_answered_in_a_rule_and_on_its_own_page(site):
    rule_pages = "".join(
        page.read_text() for page in site.glob("*/*/index.html") if "tools" not in page.parts
    )
    for calculator_id in calculator_ids():
        assert rule_pages.count(f'data-calculator="{calculator_id}"') == 1
        own = (site / "tools" / calculator_id / "index.html").read_text()
        assert 'data-state="static"' in own
        assert "data-figure=" in own


def test_an_address_replaces_the_example_whole_and_skips_tracking_names(page, root):
    trip = open_tool(page, root, "hex-trip", "?utm_source=chat&HEX=Forest&fbclid=1&h=x")
    assert shown_figures(trip).items() >= {"cost": 3, "stock_left": 0}.items()
    page.evaluate("location.hash = 'hex=mountain'")
    expect(trip.locator("[data-figure=cost]")).to_have_text("8")


def test_a_long_trip_goes_after_the_hash_and_reloads(page, root):
    trip = open_tool(page, root, "hex-trip", "#" + "hex=forest&" * 499)
    trip.get_by_role("button", name="Add Mountain").tap()
    assert shown_figures(trip)["cost"] == 499 * 3 + 5
    assert "?" not in page.url
    page.reload()
    assert shown_figures(trip)["km"] == 5000


def test_bad_input_is_named_beside_its_field_and_the_rest_stays(page, root):
    move = open_tool(page, root, "hex-move", "?terrain=desert&route=fast&night=yes")
    expect(move.locator(".tg-number").get_by_role("alert")).to_contain_text("takes a number from")
    expect(move.locator("[name=night]")).to_be_checked()
    assert shown_figures(move) == {}
    move.locator("[name=route]").fill("")
    move.locator("[name=route]").press_sequentially("1,5", delay=60)
    assert shown_figures(move) == {"cost": 2.5}
    expect(move.locator("[name=route]")).to_be_focused()
    assert page.url.endswith("?terrain=desert&option=normal&night=yes&route=1.5")


def test_a_field_can_be_emptied_and_retyped(page, root):
    trip = open_tool(page, root, "hex-trip")
    speed = trip.locator("[name=speed]")
    speed.fill("")
    live(trip)
    speed.press_sequentially("12", delay=150)
    live(trip)
    expect(speed).to_have_value("12")


def test_an_unknown_name_is_text_and_can_be_left_out(page, root):
    move = open_tool(page, root, "hex-move", "?terrain=ocean&<img src%3Dx>=1")
    expect(move.get_by_role("alert")).to_contain_text("<img src=x>")
    move.get_by_role("button", name="Leave it out").tap()
    assert shown_figures(move) == {"cost": 4}


def test_one_worker_survives_navigation_and_back(page, root):
    page.goto(f"{root}hex/movement/")
    move = live(calculator(page, "hex-move"))
    (worker,) = page.workers
    tap(move, "Mountain")
    live(move).get_by_role("link", name="Full page").tap()
    page.wait_for_url("**/tools/hex-move/?*")
    expect(move).to_have_attribute("data-own-page", "")
    tap(live(move), "Night")
    assert shown_figures(move) == {"cost": 6}
    page.go_back()
    expect(move).not_to_have_attribute("data-own-page", "")
    assert shown_figures(move) == {"cost": 5}
    page.go_forward()
    expect(move).to_have_attribute("data-own-page", "")
    assert shown_figures(move) == {"cost": 6}
    assert page.workers == [worker]


def test_a_page_without_a_calculator_loads_no_python(page, root):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{root}hex/routes/", wait_until="networkidle")
    assert not [url for url in asked if "assets/python/" in url]
    assert page.workers == []


def test_a_stepper_keeps_a_third_exact_and_leaves_refused_text_alone(page, root):
    trip = open_tool(page, root, "hex-trip", "?stock=2⅓&eats=1,000")
    for name in ("Stock", "Stock", "Eats a day"):
        trip.get_by_role("button", name=f"{name}: more").tap()
    expect(live(trip).locator("[name=stock]")).to_have_value("13/3")
    expect(trip.locator("[name=eats]")).to_have_value("1,000")


def test_back_undoes_clear_and_a_link_within_the_page_keeps_the_inputs(page, root):
    trip = open_tool(page, root, "hex-trip")
    trip.get_by_role("button", name="Add Desert").tap()
    live(trip).get_by_role("button", name="Clear", exact=True).tap()
    assert shown_figures(trip)["cost"] == 0
    page.go_back()
    expect(trip.locator("[data-figure=cost]")).to_have_text("25")
    page.get_by_role("link", name="Skip to content").press("Enter")
    expect(page).to_have_url(re.compile("hex=desert"))
    assert shown_figures(trip)["cost"] == 25
