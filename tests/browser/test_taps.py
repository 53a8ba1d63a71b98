"""Nothing moves under a finger, and the focus never drops to the page."""

import pytest
from playwright.sync_api import expect

from tallgrass.calculators import calculator_ids
from tests.browser.pages import follow, live, shown_figures, tap_again_and_again

# Taps each control in turn, from the same inputs, and says where one moved or lost the focus.
TAP_ALL = """async (root, query) => {
  const settled = async () => {
    do await new Promise(requestAnimationFrame); while (root.dataset.state !== "live");
  };
  const controls = () => [...root.querySelectorAll(
    "[data-part] :is(button:not([aria-disabled]), [type=radio], [type=checkbox])"
  )].filter((control) => control.checkVisibility());
  const name = (e) =>
    e && (e.dataset.key ?? (e.name ? e.name + e.value : e.ariaLabel ?? e.textContent));
  const reset = root.querySelector(".tg-calc__tools [data-edits]");
  const faults = [];
  let n = 0;
  for (; ; n++) {
    reset.dataset.edits = JSON.stringify(query);
    reset.click();
    await settled();
    const control = controls()[n];
    if (!control) return { faults, tapped: n };
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect(), before = name(control);
    control.focus();
    control.click();
    await settled();
    const under = document.elementFromPoint(x + width / 2, y + height / 2).closest("button, input");
    const stays = controls().some((other) => name(other) === before);
    if (stays && name(under) !== before) faults.push(`${before} became ${name(under)}`);
    if (!root.contains(document.activeElement)) faults.push(`${before} dropped the focus`);
  }
}"""

OPENED = {
    "hex-trip": [("open", "hex", "2")],
    "hex-food": [("open", "special", "0")],
    "downtime-camp": [("open", "character", "3")],
    "downtime-research": [("set", "roll", "12")],
    "hex-encounter": [("set", "roll", "2"), ("set", "second_roll", "3"), ("set", "weather", "4")],
}


@pytest.mark.parametrize("calculator_id", calculator_ids())
def test_every_control_stays_under_the_finger(warm, root, calculator_id):
    warm.set_viewport_size({"width": 320, "height": 640})
    follow(warm, f"{root}tools/{calculator_id}/")
    tool = live(warm.locator("[data-calculator]"))
    example = warm.evaluate(
        "pairs => `${new URLSearchParams(JSON.parse(pairs))}`", tool.get_attribute("data-pairs")
    )
    found = tool.evaluate(TAP_ALL, [("load", "", example), *OPENED.get(calculator_id, ())])
    assert found["tapped"] > 5
    assert found["faults"] == []


def taps(control, times, gap):
    """Real touches, all at one point of the screen."""
    control.evaluate("control => control.scrollIntoView({ block: 'center' })")
    box = control.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tap_again_and_again(control.page, *middle, gap, times)


@pytest.mark.parametrize("gap", [120, 600])
def test_five_taps_on_speed_add_five(tool, gap):
    trip = tool("hex-trip")
    taps(trip.get_by_role("button", name="Speed: more", exact=True), 5, gap)
    expect(live(trip).locator("[name=speed]")).to_have_value("10")
    expect(trip.locator("[name=day_phases][value='2']")).to_be_checked()


def test_two_taps_on_a_hexs_own_cost_leave_its_terrain_alone(tool):
    trip = tool("hex-trip")
    trip.get_by_role("button", name="Hex 3, Forest").tap()
    taps(live(trip).get_by_role("button", name="GM's own cost: more"), 2, 300)
    expect(live(trip).get_by_role("button", name="Hex 3, Forest, costs 2")).to_be_visible()


@pytest.mark.parametrize("gap", [0, 150, 700])
def test_a_double_tap_carries_on_once(tool, gap):
    research = tool("downtime-research", "?skill=45&modifier=-10&roll=30")
    taps(research.get_by_role("button", name="Carry on"), 2, gap)
    assert shown_figures(research)["target"] == 35
    expect(research.locator("[name=filled]")).to_have_value("1")


@pytest.mark.parametrize("gap", [0, 150])
def test_a_double_tap_on_a_button_that_goes_away_touches_nothing_else(tool, gap):
    trip = tool("hex-trip")
    trip.get_by_role("button", name="Hex 1,").tap()
    taps(live(trip).get_by_role("button", name="Remove", exact=True), 2, gap)
    assert shown_figures(trip)["cost"] == 11
    expect(trip.locator(".tg-editor")).to_have_count(0)
    assert "lodge" not in trip.page.url and "march" not in trip.page.url


def test_a_button_marked_once_drops_a_second_tap_but_not_a_later_one(tool):
    trip = tool("hex-trip")
    more = trip.get_by_role("button", name="Speed: more", exact=True)
    more.evaluate("button => { button.dataset.once = ''; button.click(); button.click() }")
    expect(live(trip).locator("[name=speed]")).to_have_value("6")
    trip.page.wait_for_timeout(600)
    more.tap()
    expect(live(trip).locator("[name=speed]")).to_have_value("7")


@pytest.mark.parametrize("calculator_id", calculator_ids())
def test_no_table_scrolls_sideways_on_the_narrowest_phone(tool, calculator_id):
    shown = tool(calculator_id)
    shown.page.set_viewport_size({"width": 320, "height": 640})
    wide = "all => all.filter(box => box.scrollWidth > box.clientWidth).map(box => box.ariaLabel)"
    assert shown.locator(".tg-scroll").evaluate_all(wide) == []
