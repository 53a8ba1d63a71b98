import pytest
from bs4 import BeautifulSoup

from tallgrass.pages.dice import mark_dice


def dice_in(html):
    soup = BeautifulSoup(html, "html.parser")
    text = soup.text
    mark_dice(soup)
    assert soup.text == text
    assert not soup.select("button a")
    return [button.text for button in soup.select(".tg-dice")]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Roll 1d8+2.", ["1d8+2"]),
        ("a d6, or <em>d100</em>", ["d6", "d100"]),
        ("3d6 − 1 &lt; 2d4-2", ["3d6 − 1", "2d4-2"]),
        ("1d6+2d4", ["1d6", "2d4"]),
        ("a d6 -2 times", ["d6"]),
        ("and6, d6s, d0, 0d6", []),
    ],
)
def test_dice_become_buttons_with_their_bonus(text, dice):
    assert dice_in(f"<p>{text}</p>") == dice


def test_links_headings_code_and_comments_are_left_alone():
    assert dice_in("<h2>d6</h2><p><a><em>d6</em></a> <code>d6</code><!-- d6 --></p>") == []


def test_calculators_are_left_alone(site):
    page = BeautifulSoup((site / "hex/encounters/index.html").read_text("utf-8"), "html.parser")
    assert page.select(".tg-dice")
    assert page.select("[data-calculator]")
    assert not page.select("[data-calculator] .tg-dice")
