"""The GM screens, and rule pages on paper."""

from io import BytesIO
from itertools import product

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tallgrass.rules.book import GAMES


def sheets(page, paper, *, landscape=False):
    pdf = PdfReader(BytesIO(page.pdf(format=paper, landscape=landscape)))
    return [sheet.extract_text() for sheet in pdf.pages]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("game", GAMES)
def test_a_gm_screen_prints_whole_on_one_sheet(page, root, game, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{root}{game}/screen/")
    last_heading = page.locator(".tg-screen h2 a[data-rule]").last.inner_text()
    rulings = page.locator('.tg-mark[data-basis="ruling"]').count()
    for paper, landscape in product(("A4", "Letter"), (False, True)):
        (sheet,) = sheets(page, paper, landscape=landscape)
        assert last_heading in " ".join(sheet.split())
        assert sheet.count("Ruling") == rulings > 0


@pytest.mark.parametrize("game", GAMES)
def test_a_gm_screen_is_linked_from_its_game_and_fits_a_laptop(page, root, game):
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(f"{root}{game}/")
    page.locator(".tg-contents").get_by_role("link", name="GM screen").click()
    expect(page.locator(".tg-screen")).to_be_in_viewport(ratio=1)


def test_a_rule_page_prints_dark_on_white_and_without_controls(page, root):
    page.emulate_media(color_scheme="dark")
    page.goto(f"{root}hex/movement/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("#naturewalk")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("button, input, header, footer").filter(visible=True)).to_have_count(0)
    assert "Naturewalk Capability" in " ".join(" ".join(sheets(page, "A4")).split())


def test_rulings_examples_and_charts_are_open_on_paper_alone(page, root):
    page.goto(f"{root}hex/encounters/#weather")
    opened = page.locator("details[open]").count()
    printed = " ".join(" ".join(sheets(page, "A4")).split())
    for words in ("when neither die gives", "A still night", "Example: hurrying", "Wary"):
        assert words in printed
    expect(page.locator("details[open]")).to_have_count(opened)
