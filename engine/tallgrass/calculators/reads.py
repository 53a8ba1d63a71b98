"""The parts of the rule data that each calculator's answer can rest on. Its links carry those."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import partial

from tallgrass.forms.form import Pair
from tallgrass.house.public import Charts, public_rules
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.tables import is_table
from tallgrass.rules.schema import word

_MOVING = "terrain cost naturewalk option cave_forage reading"
_DAYS = "map.hex_km day rest.watches hardship size"
_PACE = "time speed mode hustle march fatigue overland health check terrain.*.speed weather"

READS = {
    "hex-encounter": f"{_MOVING} rest disposition charts",
    "hex-food": "terrain size hardship day reading",
    "hex-lost": "terrain cost.night option.normal lost check reading",
    "hex-move": f"{_MOVING} survey",
    "hex-trip": f"{_MOVING} {_DAYS} charts.encounter charts.encounter_in",
    "watch-forage": "forage check overland.average_rank terrain.*.speed *terrain*.forage_dc",
    "watch-march": _PACE,
    "watch-pace": f"{_PACE} *terrain*.encounters encounter",
    "watch-rations": "rations",
    "watch-recovery": "fatigue health.bandage_hours reading",
    "watch-rota": "time fatigue watchman health.bandage_hours reading",
    "watch-trip": f"{_PACE} *terrain*.forage_dc forage rations watchman reading",
    "downtime-camp": "check day camp rest tm super_training",
    "downtime-research": "check research",
    "downtime-tutor": "check challenge grade_level tutoring tm indirect reading",
}


def needed(calculator_id: str, rules: Iterable[Pair]) -> list[Pair]:
    return [rule for rule in rules if _reads(calculator_id, rule[0])]


def _reads(calculator_id: str, key: str) -> bool:
    """One that reads all of its game's charts may roll on any named table."""
    game, parts = calculator_id.partition("-")[0], READS[calculator_id].split()
    if is_table(key):
        return "charts" in parts
    return any(fnmatchcase(f"{key}.", f"{game}.{part}.*") for part in parts)


def carried(calculator_id: str, table: Rulebook, inputs: Iterable[Pair]) -> list[Pair]:
    """The rules in a link to these inputs, which may go to the players.

    It tells of no terrain that the inputs do not name, and a trip needs no chart's words.
    """
    if not needed(calculator_id, table.added):
        return []
    named = {word(part.rpartition("=")[2]) for _, text in inputs for part in text.split(":")}
    charts: Charts = "odds" if calculator_id == "hex-trip" else "rows"
    return public_rules(table, charts, named, partial(_reads, calculator_id))
