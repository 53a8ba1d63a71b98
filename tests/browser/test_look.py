"""Inside a rule, a calculator is short."""

import pytest
from playwright.sync_api import expect

from tallgrass.calculators import calculator_ids, find_calculator
from tests.browser.pages import PHONE, calculator, follow, live, shown_figures, unfolded


def page_with(site, calculator_id):
    (page,) = (
        page.parent.relative_to(site).as_posix()
        for page in site.glob("*/*/index.html")
        if page.parts[-3] != "tools" and f'data-calculator="{calculator_id}"' in page.read_text()
    )
    return f"{page}/"


@pytest.mark.parametrize("calculator_id", calculator_ids())
def test_it_fits_a_phones_screen_and_one_tap_shows_the_rest(warm, root, site, calculator_id):
    follow(warm, root + page_with(site, calculator_id))
    tool = live(calculator(warm, calculator_id))
    working, copy = tool.locator(".tg-working"), tool.get_by_role("button", name="Copy link")
    screens = 1.25 if calculator_id == "hex-trip" else 1  # the whole trip is one of its inputs
    assert tool.bounding_box()["height"] < screens * PHONE["viewport"]["height"]
    expect(tool.locator("[data-part=headline]")).to_be_visible()
    expect(working.or_(copy).filter(visible=True)).to_have_count(0)
    names = "all => all.map(input => input.name.split('.')[0])"
    shown = tool.locator("input[name]:visible").evaluate_all(names)
    assert {*shown} <= {*find_calculator(calculator_id).about.main.split()}

    fold = tool.locator(".tg-rest > summary")
    fold.evaluate("fold => fold.scrollIntoView({ block: 'center' })")
    before = fold.bounding_box()
    unfolded(tool)
    expect(working).to_be_visible()
    expect(copy).to_be_visible()
    assert fold.bounding_box() == pytest.approx(before, abs=1)


def test_an_error_in_a_folded_input_opens_the_fold(warm, root):
    follow(warm, f"{root}hex/day/")
    trip = live(calculator(warm, "hex-trip"))
    expect(trip.locator(".tg-rest")).not_to_have_attribute("open", "")
    trip.get_by_role("button", name="Add Ocean").tap()
    expect(trip.locator(".tg-rest").get_by_role("alert")).to_contain_text("Swim speed")
    trip.locator("[name=swim]").fill("4")
    assert shown_figures(trip)
    expect(trip.locator("[name=swim]")).to_be_visible()


def test_every_cell_of_an_odds_table_is_as_tall_as_its_row(tool):
    cells = tool("hex-encounter").locator("td.tg-share")
    spare = "all => all.map(td => td.parentElement.offsetHeight - td.offsetHeight)"
    assert {*cells.evaluate_all(spare)} == {0}
    assert {*cells.evaluate_all("all => all.map(td => getComputedStyle(td).display)")} == {
        "table-cell"
    }
