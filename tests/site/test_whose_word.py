"""Plain text is what a game says. Anything else is marked, and stays true under house rules."""

import pytest
from bs4 import BeautifulSoup

from tallgrass.pages.marks import marker
from tallgrass.pages.renderer import resolve_links
from tallgrass.pages.templates import PageError
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook
from tallgrass.site import checks
from tests.site.drafting import Draft, rule_of
from tests.support import BOOK


def text(path, changes=None):
    """A page's words, under house rules given by their dotted keys."""
    plain = BOOK.as_plain()
    for key, value in (changes or {}).items():
        *tables, name = key.split(".")
        table = plain
        for step in tables:
            table = table[step]
        table[name] = value
    return Draft(Rulebook(plain, frozenset(changes or ()))).text(f"{path}.md")


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("hex/day", "which leaves 2 to move in (Ruling)"),
        ("hex/day", "hold 8 points at most, but leaving a cave for a Mountain costs 10"),
        ("hex/encounters", "1 to 8 for a darker Encounter, and 3 to 10 for a lighter one"),
        ("hex/encounters", "1d8+2 (Ruling)"),
        ("hex/food", "one Resource for each Trainer and Pokémon"),
        (
            "hex/movement",
            "goes from 3 down to 2. We follow the table, so a party on a Lapras pays 3",
        ),
        ("hex/screen", "Up to 3 Travel Phases"),
        ("hex/screen", "2 Watches of up to 4 hours"),
        ("hex/screen", "The Extended Rest uses up one (Ruling)"),
        ("hex/screen", "Not at night. Not on a mount (Ruling)"),
        ("hex/screen", "Mountain Expert Master (Ruling)"),
        ("hex/screen", "lighter 1d8+2 (Ruling)"),
        ("hex/screen", "false north"),
        ("watch/screen", "×½ 2 −4 ×¼ (Ruling) 3 −6 ×⅛ (Ruling)"),
        ("downtime/screen", "Only from Curry (Ruling)"),
        ("downtime/screen", "Exposure Stays (Ruling)"),
        ("downtime/screen", "Degree of Success (DoS)"),
        ("downtime/tutoring", "above the Student gives a −20 penalty"),
        ("about/look-alikes", "one of the day's Travel Phases (Ruling)"),
    ],
)
def test_the_page_says_whose_word_it_is(path, words):
    assert words in text(path)


@pytest.mark.parametrize(
    ("key", "value", "path", "false", "true"),
    [
        ("hex.map.hex_km", 20, "hex/day", "stretches of 6 miles", "prints 10 km for a hex"),
        ("hex.day.saved_phases", 0, "hex/day", "used the next day", "than 1 Travel Phase's worth"),
        ("hex.day.saved_phases", 2, "hex/day", "At speed 4", "At speed 3, say, the cap lets you"),
        ("hex.day.phase_hours_low", 8, "hex/day", "4 to 8", "lasts 8 hours"),
        ("hex.rest.downtime_actions", 1, "hex/day", "split between", "1 Downtime Action."),
        ("hex.terrain.ocean", 3, "hex/movement", "We follow the table", "prints 4 for Ocean"),
        ("hex.naturewalk.minimum", 0.25, "hex/movement", "so Hurrying", "stays as it is."),
        ("hex.option.hurry.not_in", ["sky"], "hex/movement", "so Hurrying", "do it in Sky."),
        (
            "hex.option.hurry.prefers",
            None,
            "hex/movement",
            "by ½. Make the hex's encounter roll twice",
            "½. Make the hex's encounter roll only once.",
        ),
        ("hex.option.hurry.prefers", None, "hex/screen", "×½ Two", "×½ One encounter roll."),
        ("hex.option.normal.cost", 2, "hex/screen", "Effect Hurry", "None ×2"),
        ("hex.cave_forage.not_in", ["caves"], "hex/movement", "You can hunt", "rules keep it"),
        ("hex.cave_forage.mounted", True, "hex/movement", "ban on mounts", "and drop it."),
        ("hex.survey.mountain_factor", 1, "hex/movement", "times as far", "(6 hexes)."),
        ("hex.lost.night_tiers", 0, "hex/lost", "the hour set", "Night makes it no harder"),
        ("hex.disposition.lighter_bonus", 0, "hex/encounters", "sets the range", "3 to 10"),
        ("hex.size.mini", 1, "hex/food", "too small to count", "prints no amount for a Mini"),
        ("watch.rations.trainer", 2, "watch/food", "needs 1 Ration a day", "that as 1 Ration"),
        ("watch.forage.extra_rations", 0, "watch/food", "more for every", "however high"),
        ("watch.march.dc_step", 0, "watch/marching", "The DC climbs", "DC 13 every time"),
        ("watch.march.fatigue", 0, "watch/marching", "by failing", "gain it by standing"),
        ("watch.hustle.injuries", 0, "watch/pace", "such an Injury", "0 Injuries"),
        ("downtime.rest.weary_removed", 0, "downtime/camping", "can block that", "no Weary"),
        ("downtime.research.difficulty.easy", 40, "downtime/research", "+20 for an", "prints +20"),
        ("downtime.tutoring.per_grade_above", 5, "downtime/tutoring", "−20 penalty", "+5 bonus"),
        ("downtime.tutoring.type_match_clock", 6, "downtime/tutoring", "in place of", "any other"),
    ],
)
def test_a_sentence_follows_house_rules_or_drops_out(key, value, path, false, true):
    assert false in text(path)
    housed = text(path, {key: value})
    assert false not in housed
    assert true in housed


@pytest.mark.parametrize(
    ("summary", "rest", "message"),
    [
        ("", marker("gm")("hex/one"), "cites hex/one, but that rule has no `!!! gm` box"),
        (marker("ruling")("hex/two"), "", "can cite only its own boxes"),
        ("", '<div class="ruling"><p>Text.</p></div>', "has a box without a title"),
    ],
)
def test_a_mark_or_a_box_that_cannot_travel_fails_the_build(summary, rest, message):
    def built():
        rule = rule_of(f"## One {{ #one }}\n\nSummary {summary}\n\n{rest}")
        checks.check_travelling_text(rule)
        resolve_links(soup := rule.body[0].parent, rule.page, Links("", {rule.id: "ab"}), "")
        checks.check_marks(rule.page.name, soup, {rule.id: rule})

    with pytest.raises(PageError, match=message):
        built()


@pytest.mark.parametrize(
    ("game", "links"),
    [
        ("hex", ["https://pokemontabletopevolution.com/"]),
        ("watch", []),
        ("downtime", ["https://2e.ptr.wiki/"]),
    ],
)
def test_each_page_of_a_game_names_its_source_and_links_to_its_site(site, game, links):
    paths = [*(site / game).rglob("index.html"), *site.glob(f"tools/{game}-*/index.html")]
    assert len(paths) > 5
    for path in paths:
        (source,) = BeautifulSoup(path.read_text("utf-8"), "html.parser").select(".tg-source")
        assert [link["href"] for link in source.select("a")] == links
