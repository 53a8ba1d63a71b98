"""The parts of the rule data that each calculator's answer can rest on. Its links carry those."""

from collections.abc import Iterable
from functools import lru_cache

from tallgrass.forms.form import Pair
from tallgrass.house.texts import is_chart

_MOVING = "terrain cost naturewalk option cave_forage reading"
_DAYS = "map.hex_km day rest.watches hardship size"
_PACE = "time speed mode hustle march fatigue overland health check"

READS = {
    "hex-encounter": f"{_MOVING} rest disposition charts",
    "hex-food": "terrain size hardship day reading",
    "hex-lost": "terrain cost.night option.normal lost check reading",
    "hex-move": f"{_MOVING} survey",
    "hex-trip": f"{_MOVING} {_DAYS} charts.encounter charts.encounter_in",
    "watch-forage": "forage check overland.average_rank",
    "watch-march": _PACE,
    "watch-pace": _PACE,
    "watch-rations": "rations",
    "watch-recovery": "fatigue health.bandage_hours reading",
    "watch-rota": "time fatigue watchman health.bandage_hours reading",
    "downtime-camp": "check day camp rest tm super_training",
    "downtime-research": "check research",
    "downtime-tutor": "check challenge grade_level tutoring tm indirect reading",
}


def needed(calculator_id: str, rules: Iterable[Pair]) -> list[Pair]:
    game = calculator_id.partition("-")[0]
    parts = tuple(f"{game}.{part}." for part in READS[calculator_id].split())
    read = [rule for rule in rules if f"{rule[0]}.".startswith(parts)]
    return [(key, _shared(calculator_id, key, t) if is_chart(key) else t) for key, t in read]


@lru_cache(maxsize=64)
def _shared(calculator_id: str, key: str, chart: str) -> str:
    """A link may go to the players. A trip's advice needs none of a chart's words."""
    from tallgrass.rules.hex import chart_text  # noqa: PLC0415 (hex travel only)

    if calculator_id == "hex-trip":
        return chart_text.without_words(chart)
    return chart_text.without_asides(chart, encounters="encounter" in key)
