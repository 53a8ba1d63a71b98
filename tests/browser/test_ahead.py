"""A first tap is answered from what the build drew, where that is what Python would say."""

import json

import pytest
from playwright.sync_api import expect

from tallgrass.calculators import calculator_ids
from tests.browser.campaigns import with_party
from tests.browser.pages import calculator, follow, live, shown_figures
from tests.browser.test_look import page_with
from tests.browser.test_return import headline, nothing_recalled, python_held
from tests.browser.test_table_rules import forest_at_4

# Taps each control in view, from the example, and gives the edits that it sent and Python's reply.
EVERY_TAP = """async (root) => {
  const { postMessage } = Worker.prototype;
  let asked;
  Worker.prototype.postMessage = function (call) {
    if (call.method === "calculators.calculate") {
      asked = new Promise((resolve) => this.addEventListener("message", ({ data }) => {
        if (data.id === call.id) resolve([JSON.parse(call.args).edits, JSON.parse(data.result)]);
      }));
    }
    postMessage.call(this, call);
  };
  const tap = async (control) => {
    control.click();
    do await new Promise((again) => setTimeout(again)); while (root.dataset.state !== "live");
    return asked;
  };
  const reset = root.querySelector(".tg-calc__tools [data-edits]");
  reset.dataset.edits = JSON.stringify([["resume", "", ""]]);
  const taps = [];
  for (;;) {
    await tap(reset);
    root.querySelector(".tg-rest").open = false;
    const control = [...root.querySelectorAll(
      "[data-part] :is(button:not([aria-disabled]), [type=checkbox], [type=radio]:not(:checked))"
    )].filter((control) => control.checkVisibility())[taps.length];
    if (!control) break;
    taps.push(await tap(control));
  }
  Worker.prototype.postMessage = postMessage;
  return taps;
}"""


@pytest.mark.parametrize("calculator_id", calculator_ids())
def test_every_tap_but_a_roll_is_drawn_ahead_as_python_draws_it(warm, root, site, calculator_id):
    path = page_with(site, calculator_id)
    follow(warm, root + path)
    tool = live(calculator(warm, calculator_id))
    ahead = json.loads(tool.locator("[data-ahead]").get_attribute("data-ahead"))
    base = "../" * path.count("/")
    built = {
        str(json.loads(edits)): [
            drawing["suffix"],
            drawing["sentence"],
            {
                part: "".join(ahead["pieces"][n] for n in ns)
                for part, ns in drawing["parts"].items()
            },
        ]
        for edits, drawing in ahead["drawings"].items()
    }
    drawn = {
        str(edits): [
            reply["suffix"],
            reply["sentence"],
            {part: html.replace(root, base) for part, html in reply["parts"].items()},
        ]
        for edits, reply in tool.evaluate(EVERY_TAP)
        if not any(verb == "roll" for verb, *_ in edits)
    }
    assert len(drawn) >= 4
    assert built == drawn


@pytest.fixture
def in_its_rule(page, root, site):
    def opened(calculator_id, **how):
        page.goto(root + page_with(site, calculator_id), **how)
        return calculator(page, calculator_id)

    return opened


def waits_for_python(page, tool):
    nothing_recalled(page, tool)
    expect(headline(tool)).to_be_hidden()


def test_a_first_tap_is_answered_at_once_and_python_moves_nothing(page, root, in_its_rule):
    with python_held(page):
        trip = in_its_rule("hex-trip")
        trip.get_by_role("button", name="Add Desert").tap()
        expect(trip).to_have_attribute("data-recalled", "")
        hexes = trip.locator(".tg-hex, .tg-pending")
        expect(hexes).to_have_count(6)
        expect(hexes.last).to_have_accessible_name("Hex 6, Desert, costs 3")
        expect(trip.get_by_text("Example", exact=True)).to_be_hidden()
        trip.get_by_role("button", name="Copy answer").tap()
        expect(page.get_by_text("Answer copied")).to_be_visible()
        assert "hex=forest&hex=desert" in page.evaluate("navigator.clipboard.readText()")
        before = headline(trip).inner_text(), hexes.last.bounding_box()
    assert shown_figures(trip)["cost"] == 16
    assert (headline(trip).inner_text(), hexes.last.bounding_box()) == before


def test_a_second_tap_waits_for_python_and_both_count_once(page, in_its_rule):
    with python_held(page):
        food = in_its_rule("hex-food")
        more = food.get_by_role("button", name="Large: more")
        more.tap()
        expect(headline(food)).to_be_visible()
        expect(headline(food)).to_contain_text("eats 20½")
        food.get_by_role("button", name="Small: more").tap()
        waits_for_python(page, food)
        more.tap()
    assert shown_figures(food)["per_day"] == 24.5


@pytest.mark.parametrize(("terrains", "answered"), [(["ocean"], True), (["sky", "ocean"], False)])
def test_taps_made_before_any_script_arrives_are_treated_alike(
    page, in_its_rule, terrains, answered
):
    scripts = []
    page.route("**/main.js", lambda route: scripts.append(route))  # noqa: PLW0108
    with python_held(page):
        move = in_its_rule("hex-move", wait_until="commit")
        for terrain in terrains:
            move.locator(f"[value={terrain}]").tap()
        expect(headline(move)).to_be_hidden()
        scripts[0].continue_()
        if answered:
            expect(move.get_by_text("Entering this Ocean")).to_be_visible()
        else:
            nothing_recalled(page, move)
    assert shown_figures(move) == {"cost": 4}


def test_dice_wait_for_python(page, in_its_rule):
    with python_held(page):
        encounter = in_its_rule("hex-encounter")
        encounter.get_by_role("button", name="Roll everything").tap()
        nothing_recalled(page, encounter)
    assert "weather" in shown_figures(encounter)


def test_nothing_is_drawn_ahead_for_a_links_inputs(page, root):
    with python_held(page):
        page.goto(f"{root}tools/hex-move/?terrain=forest&night=yes")
        move = calculator(page, "hex-move")
        move.locator("[value=ocean]").tap()
        waits_for_python(page, move)
    assert shown_figures(move) == {"cost": 5}


def test_nothing_is_drawn_ahead_under_house_rules(page, root, in_its_rule):
    forest_at_4(page, root)
    with python_held(page):
        trip = in_its_rule("hex-trip")
        trip.get_by_role("button", name="Add Forest").tap()
        waits_for_python(page, trip)
    assert shown_figures(trip)["cost"] == 19


def test_nothing_is_drawn_ahead_for_a_party_but_in_another_game(page, root, in_its_rule):
    with_party(page, root)
    with python_held(page):
        food = in_its_rule("hex-food")
        food.get_by_role("button", name="Huge: more").tap()
        waits_for_python(page, food)
    assert shown_figures(food)["per_day"] == 13
    with python_held(page):
        pace = in_its_rule("watch-pace")
        pace.get_by_role("button", name="Miles to go: more").tap()
        expect(pace).to_have_attribute("data-recalled", "")
