import re

import pytest
from playwright.sync_api import expect

from tallgrass.pages.marks import LABELS
from tallgrass.rules.book import GAMES
from tests.browser.pages import PHONE

RESULTS = ".md-search-result a.md-search-result__link"

QUERIES = {
    # Abbreviations
    "MP": "hex/travel-phase",
    "DoS": "downtime/degrees",
    "DoF": "downtime/degrees",
    "TM": "downtime/tms",
    "TMs": "downtime/tms",
    "TR": "downtime/trs",
    "PP": "downtime/rest",
    "DC": "watch/skill-checks",
    "HP": "watch/ticks",
    "Exp": "watch/exploration-exp",
    "xp": "downtime/super-training",
    "mph": "watch/travel-speed",
    "save mp": "hex/saving-points",
    # Spellings
    "traveling": "hex/travel-phase",
    "traveling at night": "hex/night-travel",
    "travelling at night": "hex/night-travel",
    "Pokemon Center": "downtime/pokemon-center",
    "pokémon centre": "downtime/pokemon-center",
    "feeding pokemon": "watch/pokemon-rations",
    "leveling": "downtime/level-up",
    "respec": "downtime/respec",
    "re-spec": "downtime/respec",
    "nature walk": "hex/naturewalk",
    # Words from tables
    "Gigantic": "hex/daily-food",
    "sandstorm": "hex/weather",
    "taxing": "downtime/challenge-ratings",
    "wetlands": "hex/terrain",
    # Plurals and other forms
    "rivers": "hex/rivers",
    "injury": "watch/injuries",
    "compasses": "hex/compass",
    "hustle": "watch/hustling",
    "watchmen": "watch/watchman",
    "starving": "hex/hunger",
    "flying": "hex/party-speed",
    "exhausted": "watch/fatigue",
    "navigating": "watch/navigation",
    # Irregular forms
    "dying": "watch/injuries",
    "fed": "watch/pokemon-rations",
    "flew": "hex/party-speed",
    "ridden": "hex/party-speed",
    # One word or two
    "pokeball": "watch/pokemon-rations",
    "poké balls": "watch/pokemon-rations",
    "nighttime": "hex/night-travel",
    "campsite": "downtime/camping",
    "campfire": "downtime/camping",
    "timeskip": "downtime/flexible-downtime",
    "dayclock": "downtime/day-clock",
    "sand storm": "hex/weather",
    "wet lands": "hex/terrain",
    # Negations
    "what happens if we dont eat": "hex/hunger",
    "what happens if we don't eat": "hex/hunger",
    "what if we can’t rest": "hex/lack-of-rest",
    "run out of food": "hex/hunger",
    "we ran out of supplies": "hex/hunger",
    "no sleep": "hex/lack-of-rest",
    "who never eats": "hex/nullivores",
    # Prefixes
    "going withou": "hex/lack-of-rest",
    "natu": "hex/naturewalk",
    "fati": "watch/fatigue",
    "forced mar": "watch/forced-march",
    "dispos": "hex/disposition",
    # Typos
    "naturwalk": "hex/naturewalk",
    "fatgiue": "watch/fatigue",
    "reserch": "downtime/research",
    "wether": "hex/weather",
    # Questions
    "how much food": "hex/daily-food",
    "how do I teach a move": "downtime/tutoring",
    "how fast can we go": "watch/travel-speed",
    "we are lost": "hex/finding-your-way",
    "how big is a hex": "hex/hexes",
    "what does a bandage do": "watch/recovery",
    "whats a tick": "watch/ticks",
    "what's a tick": "watch/ticks",
    "im tired": "watch/fatigue",
    "cost of a forest": "hex/terrain",
    "can I forage in a cave?": "hex/cave-foraging",
}


@pytest.fixture(scope="module")
def searcher(browser, root):
    """One page for all the queries: a function from a query to its top three results."""
    with browser.new_context(**PHONE, service_workers="block") as context:
        page = context.new_page()
        page.goto(root)
        page.get_by_role("button", name="Open search").tap()
        expect(page.locator(".md-search-result__meta")).to_contain_text("Type a rule")

        def top_three(query):
            page.locator("input.md-search__input").fill(query)
            return page.locator(RESULTS).evaluate_all(
                "links => links.slice(0, 3).map(link => [link.href, link.textContent])"
            )

        yield top_three


@pytest.mark.parametrize(("query", "rule"), QUERIES.items())
def test_the_right_rule_is_in_the_top_three_with_its_game(searcher, query, rule):
    game, anchor = rule.split("/")
    found = searcher(query)
    texts = [text for href, text in found if re.search(f"/{game}/[^/]+/#{anchor}(--.+)?$", href)]
    assert texts, [href for href, _ in found]
    assert GAMES[game] in texts[0]


@pytest.mark.parametrize(
    ("query", "address"), [("trip calculator", "tools/hex-trip/"), ("gm screen", "hex/screen/")]
)
def test_tools_and_other_pages_are_found(searcher, root, query, address):
    assert root + address in dict(searcher(query))


@pytest.mark.parametrize("query", ["", "  ", "zzqqxx", "<>(*[\\", "'’", "zq" * 500])
def test_nonsense_finds_nothing(searcher, query):
    assert searcher(query) == []


def test_nothing_of_search_loads_until_it_is_opened(page, root):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{root}hex/routes/")
    page.wait_for_load_state("networkidle")
    assert any(url.endswith("main.js") for url in asked), asked
    assert [url for url in asked if re.search("/search/|/results-|lunr", url)] == []
    assert page.workers == []


def test_search_is_worked_by_keyboard(page, root):
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(f"{root}a-z/")
    box, results = page.locator("input.md-search__input"), page.locator(RESULTS)
    page.keyboard.press("/")
    page.keyboard.type("landmark")
    expect(box).to_have_value("landmark")
    expect(results.first).to_be_visible()
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(results.first).to_be_focused()
    page.keyboard.press("Escape")
    expect(results.first).to_be_hidden()

    page.keyboard.press("/")
    page.keyboard.type("hazards")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{root}hex/routes/#route-hazards")
    expect(results.first).to_be_hidden()


def test_an_address_can_ask_for_a_search(page, root):
    page.goto(f"{root}?q=sandstorm")
    expect(page.locator(RESULTS).first.locator("mark")).to_have_text("Sandstorm")
    page.keyboard.press("Escape")
    expect(page).to_have_url(root)


def test_search_says_when_it_cannot_load_and_tries_again(page, root):
    page.route("**/search/index.json", lambda route: route.abort())
    page.goto(f"{root}?q=river")
    expect(page.locator(".md-search-result__meta")).to_contain_text("could not load")
    page.unroute("**/search/index.json")
    page.keyboard.type("s")
    expect(page.locator(RESULTS).first).to_contain_text("Crossing a river")


def first_result(page, address, query):
    page.goto(address)
    page.get_by_role("button", name="Open search").tap()
    page.locator("input.md-search__input").fill(query)
    return page.locator(RESULTS).first


@pytest.mark.parametrize(
    ("query", "basis", "sentence"),
    [
        ("do Pokémon in their balls need to eat", "ruling", "in its ball"),
        ("do mons in pokeballs need feeding", "ruling", "in its ball"),
        ("do we still pay for a river with a bridge", "ruling", "bridge"),
        ("can one guide have naturewalk for everyone", "ruling", "must have Naturewalk"),
        ("what dc to stop being lost", "gm", "DC"),
        ("sandstorm", "gm", "Sandstorm"),
        ("naturewalk", None, "1 Movement Point less"),
        ("gigantic", None, "Gigantic"),
    ],
)
def test_a_result_quotes_the_answer_and_says_whose_word_it_is(page, root, query, basis, sentence):
    result = first_result(page, f"{root}hex/routes/", query)
    expect(result).to_contain_text(sentence)
    expect(result).not_to_contain_text("Other reading")
    expect(result.locator(".tg-badge")).to_have_text([LABELS[basis]] if basis else [])


def test_one_tap_copies_a_results_permanent_link(page, root):
    first_result(page, f"{root}hex/routes/", "does a bridge help")
    button = page.get_by_role("button", name="Copy link to Crossing a river")
    button.tap()
    expect(button).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{root}r/hex/rivers/"
    expect(page).to_have_url(f"{root}hex/routes/")


def test_a_result_in_view_takes_the_tables_words_once_they_are_written(page, root):
    page.goto(f"{root}r/hex/daily-food/")
    switch = page.locator("[data-switch='hex.reading.per_head']")
    switch.dispatch_event("click")
    expect(switch).to_have_attribute("aria-checked", "true")
    result = first_result(page, f"{root}hex/routes/", "daily food")
    expect(result).to_contain_text("takes one Resource, whatever its Size")
    expect(result).not_to_contain_text("By the book")


def test_a_page_for_makers_comes_after_every_rule_however_well_it_fits(page, root):
    def with_such_a_page(route):
        index = route.fetch().json()
        rule = next(entry for entry in index["entries"] if entry["id"] == "hex/forage")
        made = rule | {"kind": "makers", "game": None, "id": None, "title": "Berries"}
        route.fulfill(json=index | {"entries": [made, *index["entries"]]})

    page.route("**/search/index.json", with_such_a_page)
    expect(first_result(page, root, "berries")).to_contain_text("Forag")
    expect(page.locator(RESULTS).last.locator(".tg-result__title")).to_have_text("Berries")
