"""Whose answer a calculator shows, and passing that answer on."""

from playwright.sync_api import expect

from tests.browser.campaigns import with_party
from tests.browser.pages import calculator, follow, live, open_tool
from tests.browser.test_look import page_with
from tests.browser.test_return import kept, python_held
from tests.browser.test_table_rules import forest_at_4

PASTE = """async () => {
  for (let tries = 0; tries < 500; tries++) {
    const text = await navigator.clipboard.readText().catch(() => "");
    if (text) return text;
    await new Promise((again) => setTimeout(again, 20));
  }
}"""


def mark(tool):
    return tool.get_by_text("Example", exact=True)


def copied(tool, button="Copy answer"):
    tool.page.evaluate("navigator.clipboard.writeText('')")
    tool.get_by_role("button", name=button).tap()
    return tool.page.evaluate(PASTE)


def test_the_example_says_so_until_an_input_is_the_readers(page, root):
    trip = open_tool(page, root, "hex-trip")
    trip.get_by_role("button", name="Hex 1,").tap()
    live(trip).get_by_role("button", name="Use my party").tap()
    expect(live(trip)).to_contain_text("No party is saved")
    expect(mark(trip)).to_be_visible()
    assert copied(trip).startswith("Example: You arrive on day 2")
    trip.get_by_role("button", name="Stock: more").tap()
    expect(mark(live(trip))).to_be_hidden()
    page.reload()
    expect(mark(live(trip))).to_be_hidden()


def test_a_link_is_no_example_even_with_the_same_inputs(page, root):
    with python_held(page):
        page.goto(f"{root}tools/hex-move/?terrain=forest")
        move = calculator(page, "hex-move")
        expect(mark(move)).to_be_hidden()
    expect(mark(live(move))).to_be_hidden()


def test_back_to_the_bare_address_is_the_example_again(tool):
    trip = tool("hex-trip")
    trip.get_by_role("button", name="Clear", exact=True).tap()
    expect(mark(live(trip))).to_be_hidden()
    trip.page.go_back()
    expect(mark(trip)).to_be_visible()


def test_house_rules_leave_it_an_example_and_a_party_does_not(page, root):
    forest_at_4(page, root)
    expect(mark(open_tool(page, root, "hex-food"))).to_be_visible()
    with_party(page, root)
    food = open_tool(page, root, "hex-food")
    expect(mark(food)).to_be_hidden()
    kept(page, root, "hex-food", "eats 8")
    with python_held(page):
        page.reload()
        expect(food).to_have_attribute("data-recalled", "")
        expect(mark(food)).to_be_hidden()
        assert copied(food).startswith("The party eats 8")
        assert "medium=2" in copied(food, "Copy link")


def test_an_answer_is_copied_with_its_link_from_inside_a_rule(warm, root, site):
    follow(warm, root + page_with(site, "hex-move"))
    move = live(calculator(warm, "hex-move"))
    move.locator("[value=mountain]").tap()
    assert copied(move) == (
        "Entering this Mountain hex costs 5 Movement Points.\n"
        f"{root}tools/hex-move/?terrain=mountain&option=normal"
    )


def test_copy_waits_for_the_answer_to_the_inputs_in_view(page, root):
    with python_held(page):
        page.goto(f"{root}tools/hex-move/")
        move = calculator(page, "hex-move")
        move.locator("[name=night]").tap()
        move.get_by_role("button", name="Copy answer").tap()
    expect(page.get_by_text("Answer copied")).to_be_visible()
    assert "costs 4 Movement" in page.evaluate("navigator.clipboard.readText()")


def test_a_refusal_is_not_copied_as_an_answer(tool):
    move = tool("hex-move", "?terrain=desert&option=forage")
    move.get_by_role("button", name="Copy answer").tap()
    expect(move.page.get_by_text("There is no answer to copy")).to_be_visible()


def test_the_gms_notes_stay_out_of_the_clipboard(tool):
    encounter = tool("hex-encounter", "?weather=1&hex.charts.weather.grassland=1-6 Fog (GM: hush)")
    expect(encounter.get_by_role("status")).to_contain_text("hush")
    text = copied(encounter)
    assert ("Weather: Fog." in text, "hush" in text) == (True, False)
