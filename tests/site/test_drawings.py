"""The drawings say what the rules give, under the book and under house rules."""

import pytest

from tallgrass.house.texts import with_texts
from tallgrass.pages.figures import FIGURES
from tallgrass.pages.own import parsed
from tests.support import BOOK


def soup(name, rules):
    return parsed(FIGURES["drawing"](with_texts(BOOK, tuple(rules.items())), None, {"id": name}))


@pytest.mark.parametrize(
    ("name", "rules", "words"),
    [
        ("hex-day", {}, "Phase 2 1 saved + 6 points Forest, river 4 Roll 10: Quiet Grassland 2"),
        ("hex-day", {}, "1 left, and the next hex costs 5"),
        ("hex-day", {}, "need 9 of their 20 Resources, and keep 1 point"),
        ("hex-day", {"hex.reading.per_head": "yes"}, "need 6 of their 20"),
        ("hex-day", {"hex.reading.all_phases": "yes"}, "Phase 3 1 saved + 6 points Mountain 5"),
        ("hex-day", {"hex.terrain.grassland": "20"}, "go 0 hexes, or 0 km. Phase 1 6 points Sav"),
        (
            "hex-day",
            {"table.Wood": "1 Nothing\n2 Mew", "hex.charts.encounter": "1-6 A wild [Wood]"},
            "Grassland 2 Roll 6: By its table",
        ),
        ("hex-day", {"hex.charts.encounter": "1-6 A wild [Mew]"}, "Grassland 2 Roll 6: Encounter"),
        ("hex-phases", {}, "Phase 2 Travel Phase 3 Extended Rest"),
        ("hex-phases", {"hex.reading.all_phases": "yes"}, "Phase 3 Travel Night Extended Rest"),
        ("hex-costs", {"hex.terrain.deep_snow": "7"}, "Mountain 5 Deep Snow 7"),
        ("hex-sight", {"hex.map.see_mountains_hexes": "100"}, "…"),
        ("hex-survey", {}, "most hexes: 6 hexes From a Mountain: 18 hexes"),
        ("hex-directions", {}, "1 N 2 NE 3 SE 4 S 5 SW 6 NW"),
        ("watch-day", {}, "Watch 2 12 mi Joss Watch 3 Camp Tam"),
        ("watch-day", {"watch.march.hours": "10"}, "Watch 3 6 mi Tam Watch 4 Camp"),
        ("downtime-camp", {}, "Afternoon Travel Evening Camp Action Night Rest"),
        ("downtime-camp", {"downtime.camp.rest_spans": "2"}, "Camp Action Evening Rest Night Rest"),
        ("downtime-clock", {}, "target is 50. After camp 3, the attack is learnt"),
        ("downtime-clock", {}, "rolls 78 2/7 3 DoF: grows by 1"),
        ("downtime-clock", {"downtime.tutoring.clock": "12"}, "the lessons go on"),
    ],
)
def test_a_drawing_says(name, rules, words):
    assert words in " ".join(soup(name, rules).get_text(" ").split())


def test_a_survey_has_a_hex_for_each_that_it_shows_and_the_one_that_you_are_in():
    lands = soup("hex-survey", {"hex.survey.rings": "2"}).select("path:first-child")
    assert [land["d"].count("M") for land in lands] == [18 + 1, 60 + 1]
