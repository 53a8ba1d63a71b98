"""Each other reading has a switch in its box, and a page built with it on follows it."""

import re

import pytest

from tallgrass.rules.book import GAMES
from tests.readings import reading
from tests.site.drafting import DOCS, PAGES, Draft
from tests.support import BOOK

SWITCHES = [f"{game}.{name}" for game in GAMES for name in vars(getattr(BOOK, game).reading)]


def test_each_reading_has_one_switch_under_its_other_reading():
    pages = "".join((DOCS / page).read_text("utf-8") for page in PAGES)
    found = re.findall(r'\*Other reading:\* .*\n+    \{\{ switch\("(.*)"\) \}\}', pages)
    assert sorted(found) == sorted(switch.replace(".", ".reading.") for switch in SWITCHES)


@pytest.mark.parametrize(
    ("switch", "page", "false", "true"),
    [
        ("hex.all_phases", "hex/day", "which leaves 2 to move in", "you move in all of them"),
        ("hex.all_phases", "hex/day", "may move in the day's last", "none for a night march"),
        ("hex.all_phases", "about/look-alikes", "uses up one", "uses up none"),
        ("hex.round_up", "hex/movement", "; keep halves", "round the result up"),
        ("hex.one_guide", "hex/movement", "must have Naturewalk", "one guide with it is enough"),
        ("hex.strict_cap", "hex/day", "save up without limit", "can ever hold is impassable"),
        ("hex.strict_cap", "hex/day", "Saving up is for one hex", "out of reach (set aside)"),
        ("hex.no_cave_forage", "hex/movement", "You can hunt", "cannot hunt or forage in Caves"),
        ("hex.no_cave_forage", "hex/screen", "Forage in Caves", "Not in Caves."),
        ("hex.per_head", "hex/food", "by its Size", "takes one Resource, whatever its Size"),
        ("hex.per_head", "hex/food", "too small to count", "a Mini creature eats one Resource"),
        ("hex.per_head", "hex/screen", "Gigantic", "Any 1"),
        ("hex.per_head", "about/look-alikes", "eats by Size", "eats one a day"),
        ("hex.lost_by_cost_paid", "hex/lost", "Novice in terrain", "goes by what you paid"),
        ("hex.lost_by_cost_paid", "hex/screen", "Master", "In between Adept Expert 4 or more"),
        ("watch.bandage_lasts", "watch/marching", "uses that Bandage up", "speeds every level"),
        ("watch.bandage_lasts", "watch/screen", "a fresh one", "every level for 6 hours"),
        ("downtime.dof_add_up", "downtime/tutoring", "does not carry", "DoF left over carry"),
    ],
)
def test_a_page_follows_the_reading(switch, page, false, true):
    assert false in Draft(BOOK).text(f"{page}.md")
    text = Draft(reading(switch)).text(f"{page}.md")
    assert false not in text
    assert true in text


def test_no_example_is_refused_with_every_reading_on():
    draft = Draft(reading(*SWITCHES))
    shown = [html for page in PAGES for html in draft.filled(page)]
    assert shown
    assert not [html for html in shown if "impassable" in html or "cannot be done" in html]
