"""Learning a game on a phone: how long its pages are, and its folded Rulings."""

import json

import pytest
from playwright.sync_api import expect

from tallgrass.rules.book import GAMES

SCREEN = {"width": 390, "height": 664}
MOST_SCREENS = {"hex": 28, "watch": 17.6, "downtime": 18.2}


@pytest.fixture(autouse=True)
def phone(page):
    page.set_viewport_size(SCREEN)


def chapters(site, game):
    rules = json.loads((site / "rules.json").read_bytes())["rules"]
    return [*dict.fromkeys(r["url"].partition("#")[0] for r in rules if r["id"].startswith(game))]


def opened(page):
    return page.locator("[data-section] > details[open]")


@pytest.mark.parametrize("game", GAMES)
def test_a_games_chapters_are_short_and_each_ruling_is_one_line(page, root, site, game, capsys):
    height = 0
    for chapter in chapters(site, game):
        page.goto(root + chapter)
        expect(page.locator(".tg-rule-head + p").first).to_have_css("font-size", "16px")
        height += page.evaluate("document.documentElement.scrollHeight")
        wrapped = "boxes => boxes.filter(box => box.offsetHeight > 45).map(box => box.innerText)"
        assert page.locator("[data-section] > .ruling").evaluate_all(wrapped) == []
    screens = height / SCREEN["height"]
    with capsys.disabled():
        print(f"\nThe chapters of {GAMES[game]} take {screens:.1f} screens")
    assert screens <= MOST_SCREENS[game]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_opens_on_how_to_play_it_in_three_screens(page, root, game):
    page.goto(root)
    way_in = page.locator(f"section[data-game={game}]").get_by_role("link", name="How to play")
    expect(way_in).to_be_in_viewport(ratio=1)
    way_in.tap()
    expect(page.locator(".tg-drawing").first).to_be_in_viewport()
    steps = page.locator(".tg-steps").bounding_box()
    assert steps["y"] + steps["height"] <= 3 * SCREEN["height"]


def test_a_ruling_opens_for_a_tap_and_for_a_link_to_it_or_to_its_rule(page, root):
    page.goto(f"{root}hex/day/")
    expect(opened(page)).to_have_count(0)
    page.get_by_text("No hex is out of reach").tap()
    expect(page.get_by_role("switch", name="The cap on saving holds for every hex")).to_be_visible()

    page.goto(f"{root}hex/movement/#rivers--ruling-2")
    expect(opened(page)).to_contain_text(["Going along a river"])
    expect(opened(page)).to_be_in_viewport(ratio=1)

    page.goto(f"{root}r/hex/saving-points/")
    expect(opened(page)).to_have_count(3)


def test_a_ruling_opens_for_a_mark_on_its_own_page_and_on_another(page, root):
    for address in ("hex/day/", "hex/"):
        page.goto(root + address)
        page.locator('.tg-mark[data-rule="hex/phases-per-day"]').tap()
        page.get_by_role("link", name="Go to the rule").tap()
        expect(opened(page)).to_contain_text(["Resting leaves 2 phases"])


def test_a_search_result_opens_the_ruling_that_it_quotes(page, root):
    page.goto(f"{root}hex/day/")
    page.get_by_role("button", name="Open search").tap()
    page.keyboard.type("do Pokémon in their balls need to eat")
    first = page.locator(".md-search-result__link").first
    expect(first).to_contain_text("spent the day in its ball")
    first.tap()
    expect(opened(page).get_by_text("spent the day in its ball")).to_be_in_viewport()
