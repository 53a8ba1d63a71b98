"""The reader's game comes first: in search, in the A-Z index and among the tools."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tallgrass.campaign.store.file import write_campaign
from tallgrass.rules.book import GAMES
from tests.browser.campaigns import link_to, load, open_campaign, view
from tests.browser.pages import follow, live
from tests.campaign.sample import SAMPLE

BALLS = "do Pokémon in their balls need to eat"
STORED = """async () => [
    (await indexedDB.databases()).length,
    Object.keys(localStorage).filter(key => key.startsWith("tallgrass")).length,
]"""


def search(page, query):
    page.get_by_role("button", name="Open search").tap()
    page.locator("input.md-search__input").fill(query)
    return page.locator(".md-search-result__link")


def choose(page, name, within="article"):
    page.locator(within).get_by_role("radio", name=name).tap()


def expect_tools_first(page, game):
    """To the eye, and to a keyboard."""
    sections = page.locator(".tg-by-game > section")
    expect(sections.first).to_have_attribute("data-game", game)
    tops = [section.bounding_box()["y"] for section in sections.all()]
    assert len(tops) == len(GAMES)
    assert tops == sorted(tops)


def listed_games(page):
    return set(page.locator(".tg-index small:visible").all_text_contents())


def test_the_pages_game_answers_first_and_another_is_a_tap_away(page, root):
    page.goto(f"{root}hex/routes/")
    results = search(page, BALLS)
    expect(results.first).to_contain_text("Daily food")
    expect(page.locator(".tg-results__heading + li").first).to_contain_text(GAMES["watch"])
    choose(page, "Watch", ".md-search")
    expect(results.first).to_contain_text("Feeding Pokémon")


def test_a_word_that_only_another_game_has_is_still_found_first(page, root):
    page.goto(f"{root}hex/routes/")
    expect(search(page, "super training").first).to_contain_text(GAMES["downtime"])


def test_the_game_last_read_or_chosen_leads_the_lists(page, root):
    page.goto(f"{root}watch/")
    follow(page, f"{root}tools/")
    expect_tools_first(page, "watch")
    choose(page, "Downtime")
    expect_tools_first(page, "downtime")
    page.goto(f"{root}hex/routes/")
    follow(page, f"{root}a-z/")
    assert listed_games(page) == {GAMES["hex"]}
    choose(page, "All games")
    assert listed_games(page) == {*GAMES.values()}


def test_reading_and_choosing_make_no_campaign(page, root):
    page.goto(f"{root}hex/routes/")
    follow(page, f"{root}a-z/")
    choose(page, "Watch")
    expect(search(page, BALLS).first).to_contain_text("Feeding Pokémon")
    assert page.evaluate(STORED) == [0, 1]


def test_a_campaign_outweighs_a_page_that_was_read_but_not_a_later_choice(page, root):
    open_campaign(page, root)
    load(page, json.dumps(json.loads(write_campaign(SAMPLE)) | {"game": "watch"}).encode())
    page.wait_for_function("Object.values(localStorage).includes('watch')")
    follow(page, f"{root}downtime/")
    follow(page, f"{root}a-z/")
    assert listed_games(page) == {GAMES["watch"]}
    choose(page, "Hex")
    open_campaign(page, root)
    follow(page, f"{root}a-z/")
    assert listed_games(page) == {GAMES["hex"]}


def test_an_empty_campaign_page_names_no_game(page, root):
    page.goto(f"{root}watch/")
    follow(page, f"{root}campaign/")
    live(page.locator("[data-campaign]"))
    follow(page, f"{root}a-z/")
    assert listed_games(page) == {GAMES["watch"]}


def test_the_players_page_searches_its_game_and_stores_no_choice(page, root):
    page.goto(link_to(root, SAMPLE))
    view(page)
    results = search(page, BALLS)
    expect(results.first).to_contain_text("Daily food")
    choose(page, "Watch", ".md-search")
    expect(results.first).to_contain_text("Feeding Pokémon")
    assert page.evaluate(STORED) == [0, 0]


@pytest.mark.parametrize("address", ["tools/", "a-z/"])
def test_a_list_is_in_its_order_before_the_scripts_arrive(page, root, address):
    page.goto(f"{root}a-z/")
    choose(page, "Downtime")
    places = """links => links.map(link => [link.href, link.getBoundingClientRect().y]).sort()"""
    held = []

    def hold(route):
        held.append(route)

    page.route("**/main.js", hold)
    page.goto(root + address, wait_until="commit")
    expect(page.locator(".md-footer")).to_be_visible()
    before = page.locator("article a").evaluate_all(places)
    page.unroute("**/main.js")
    expect(page.locator("article").get_by_role("radio", name="Downtime")).to_be_checked()
    assert held
    assert page.locator("article a").evaluate_all(places) == before


def test_a_link_to_what_the_readers_game_lacks_still_arrives(page, root):
    page.goto(f"{root}a-z/")
    choose(page, "Downtime")
    page.goto(f"{root}tools/#watch-travel")
    expect(page.locator("#watch-travel")).to_be_in_viewport()
    page.goto(f"{root}a-z/#o")
    expect(page.locator('a[data-rule="watch/overland"]').first).to_be_in_viewport()


@pytest.mark.parametrize(
    "fault",
    [
        "localStorage[KEY + 'game'] = localStorage[KEY + 'played'] = 'hex]{'",
        """for (const name of ["getItem", "setItem"]) {
          const works = Storage.prototype[name];
          Storage.prototype[name] = function (key, value) {
            if (key.startsWith(KEY)) throw new DOMException("No", "SecurityError");
            return works.call(this, key, value);
          };
        }""",
    ],
    ids=["damaged", "blocked"],
)
def test_storage_that_fails_stops_nothing(page, root, fault):
    page.add_init_script(f"const KEY = 'tallgrass:{urlsplit(root).path}:'; {fault}")
    page.goto(f"{root}a-z/")
    assert listed_games(page) == {*GAMES.values()}
    choose(page, "Watch")
    follow(page, f"{root}tools/")
    expect_tools_first(page, "watch")


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_without_scripts_every_list_is_whole(page, root):
    page.goto(f"{root}a-z/")
    assert listed_games(page) == {*GAMES.values()}
    expect(page.locator("article .tg-which")).to_be_hidden()
    page.goto(f"{root}tools/#watch-travel")
    expect(page.locator("#watch-travel")).to_be_in_viewport()
