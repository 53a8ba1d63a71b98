"""What every calculator does in the page, with the real Pyodide."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tallgrass.calculators import calculator_ids, opened_with
from tallgrass.forms.address import read_query
from tests.browser.pages import calculator, follow, live, open_tool, shown_figures, unfolded
from tests.serving import tallgrass
from tests.support import BOOK


def tap(root, *labels):
    for label in labels:
        root.locator("label", has_text=re.compile(f"^{label}")).tap()


def test_forest_at_night_combed_costs_eight_and_shows_why(page, root):
    page.goto(f"{root}hex/movement/#terrain")
    move = live(calculator(page, "hex-move"))
    tap(unfolded(move), "Forest", "Night", "Comb the Area")
    assert shown_figures(move) == {"cost": 8}
    expect(move.get_by_role("status")).to_contain_text("8 Movement Points")
    step = move.locator("li", has_text="4 × 2 = 8").get_by_role("link")
    expect(step).to_have_attribute("href", f"{root}hex/movement/#comb-the-area")

    move.get_by_role("button", name="Copy link").tap()
    expect(page.get_by_text("Link copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{root}tools/hex-move/?terrain=forest&option=comb&night=yes"


def agreed_refusal(shown):
    """Checks that the terminal gives the page's figures, or its very reason for giving none."""
    calculator_id = live(shown).get_attribute("data-calculator")
    pairs = read_query(shown.page.url.partition("?")[2])
    run = tallgrass("calc", calculator_id, *(f"{n}={v}" for n, v in pairs), "--json")
    if (form := opened_with(BOOK, calculator_id, pairs)).solve():
        assert (run.returncode, run.stderr) == (0, "")
        expected = json.loads(run.stdout)["figures"]
        assert shown_figures(shown) == {n: v for n, v in expected.items() if v is not None}
        return None
    reason = form.problems[0].message
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1), run.stderr
    assert reason in run.stderr
    expect(shown.get_by_role("alert").filter(has_text=reason).first).to_be_visible()
    assert shown_figures(shown) == {}
    return reason


@pytest.mark.parametrize("calculator_id", calculator_ids())
def test_after_any_taps_the_page_agrees_with_the_terminal(tool, calculator_id):
    """This also shows that no calculator needs a module that was cut from the runtime."""
    dice, shown = Random(calculator_id), tool(calculator_id)
    controls = shown.locator("[data-part] :is(button, [type=radio], [type=checkbox]):visible")
    for _ in range(15):
        controls.nth(dice.randrange(controls.count())).dispatch_event("click")
        live(shown)
    agreed_refusal(shown)
    assert len(shown.page.workers) == 1


def test_the_page_and_the_terminal_refuse_for_the_same_reason(tool):
    assert "Desert" in agreed_refusal(tool("hex-move", "?terrain=desert&option=forage"))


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


def test_bad_input_is_named_beside_its_field_and_the_rest_stays(tool):
    move = tool("hex-move", "?terrain=desert&route=fast&night=yes")
    expect(move.locator(".tg-number").get_by_role("alert")).to_contain_text("takes a number from")
    expect(move.locator("[name=night]")).to_be_checked()
    assert shown_figures(move) == {}
    move.locator("[name=route]").fill("")
    move.locator("[name=route]").press_sequentially("1,5", delay=60)
    assert shown_figures(move) == {"cost": 2.5}
    expect(move.locator("[name=route]")).to_be_focused()
    assert move.page.url.endswith("?terrain=desert&option=normal&night=yes&route=1.5")


def test_a_field_can_be_emptied_and_retyped(tool):
    trip = tool("hex-trip")
    speed = trip.locator("[name=speed]")
    speed.fill("")
    live(trip)
    speed.press_sequentially("12", delay=150)
    live(trip)
    expect(speed).to_have_value("12")


def test_an_unknown_name_is_text_and_can_be_left_out(tool):
    move = tool("hex-move", "?terrain=ocean&<img src%3Dx>=1")
    expect(move.get_by_role("alert")).to_contain_text("<img src=x>")
    move.get_by_role("button", name="Leave it out").tap()
    assert shown_figures(move) == {"cost": 4}


def test_one_worker_survives_navigation_and_back(page, root):
    page.goto(f"{root}hex/movement/")
    move = live(calculator(page, "hex-move"))
    (worker,) = page.workers
    tap(unfolded(move), "Mountain")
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


@pytest.mark.parametrize(
    ("address", "button", "value"),
    [
        ("hex-trip/?stock=2⅓", "Stock: more", "10/3"),
        ("hex-trip/?stock=0.12345678901234567", "Stock: more", "1.12345678901234567"),
        ("hex-trip/?hex=ocean", "Swim speed: more", "1"),
        ("hex-trip/?speed=0", "Speed: more", "1"),
        ("hex-trip/?speed=2000", "Speed: less", "1000"),
        ("hex-trip/?speed=fast", "Speed: less", "5"),
        ("watch-forage/?rank=3&roll=30", "Your roll: less", "18"),
        ("downtime-tutor/?roll=00", "Your roll: less", "99"),
    ],
)
def test_a_stepper_is_exact_and_leads_out_of_an_error(warm, root, address, button, value):
    follow(warm, f"{root}tools/{address}")
    tool = live(warm.locator("[data-calculator]"))
    stepper = tool.get_by_role("button", name=button, exact=True)
    stepper.tap()
    expect(stepper.locator("..").locator("input")).to_have_value(value)
    expect(live(tool).get_by_role("alert")).to_have_count(0)


def test_a_calculator_in_a_rule_keeps_its_inputs_through_a_reload(page, root):
    page.goto(f"{root}hex/movement/#terrain")
    move = live(calculator(page, "hex-move"))
    tap(unfolded(move), "Mountain", "Night")
    live(move)
    page.reload()
    expect(move.locator("[data-figure=cost]")).to_have_text("6")


def test_a_browser_that_limits_history_calls_keeps_running_and_catches_up(page, root):
    trip = open_tool(page, root, "hex-trip", "?stock=0")
    page.evaluate(
        """() => {
            window.refusing = true;
            const replace = history.replaceState;
            history.replaceState = (...args) => {
                if (refusing && args[2]) throw new DOMException("Too many calls", "SecurityError");
                replace.apply(history, args);
            };
        }"""
    )
    trip.get_by_role("button", name="Stock: more").tap()
    assert shown_figures(trip)["stock_left"] == 1
    page.evaluate("refusing = false")
    expect(page).to_have_url(re.compile("stock=1"))


def test_back_undoes_clear_and_a_link_within_the_page_keeps_the_inputs(page, root):
    trip = open_tool(page, root, "hex-trip")
    trip.get_by_role("button", name="Add Desert").tap()
    live(trip).get_by_role("button", name="Clear", exact=True).tap()
    assert shown_figures(trip)["cost"] == 0
    page.go_back()
    expect(trip.locator("[data-figure=cost]")).to_have_text("16")
    page.get_by_role("link", name="Skip to content").press("Enter")
    expect(page).to_have_url(re.compile("hex=desert"))
    assert shown_figures(trip)["cost"] == 16
