"""The drawings in the rule text. Each is made from the rule data, so house rules redraw it."""

from collections.abc import Callable
from typing import Any

from htpy import Node

from tallgrass.games.downtime import drawings as downtime
from tallgrass.games.hex import drawings as hex
from tallgrass.games.watch import drawings as watch
from tallgrass.render.calculator import markup
from tallgrass.rules.book import Rulebook

DRAWINGS: dict[str, Callable[[Any], Node]] = {
    "hex-day": hex.day,
    "hex-phases": hex.phases,
    "hex-costs": hex.costs,
    "hex-sight": hex.sight,
    "hex-survey": hex.survey,
    "hex-directions": hex.directions,
    "watch-day": watch.day,
    "downtime-camp": downtime.camp,
    "downtime-clock": downtime.clock,
}


def drawn(book: Rulebook, name: str) -> str:
    return markup(DRAWINGS[name](getattr(book, name.partition("-")[0])))
