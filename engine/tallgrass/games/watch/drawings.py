"""Watch travel, drawn: a day's Watches, and who stands each."""

from htpy import Node, figcaption

from tallgrass.notation import count, listing, number
from tallgrass.render.drawing import Stretch, day_bar
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.pace import base_mph, overland, watches_a_day, watches_begun
from tallgrass.rules.watch.rota import Person, fair_rota

_NAMES = ("Mira", "Joss", "Tam")


def day(rules: WatchRules) -> Node:
    """Average Trainers march as long as they safely can, then camp."""
    rank, length = rules.overland.average_rank, rules.time.watch_hours
    speed, watches = base_mph(rules, overland(rules, rank, rank)), watches_a_day(rules)
    hours = min(rules.march.hours, watches * length)
    on_road = range(1, watches_begun(rules, hours) + 1)
    rota = fair_rota(rules, [Person() for _ in _NAMES], watches, on_road)
    watchman = {watch: name for name, turns in zip(_NAMES, rota, strict=True) for watch in turns}

    def stretch(watch: int) -> Stretch:
        if watch not in on_road:
            return Stretch(f"Watch {watch}", "night", "Camp", watchman[watch])
        miles = speed * min(length, hours - (watch - 1) * length)
        return Stretch(f"Watch {watch}", "move", f"{number(miles)} mi", watchman[watch])

    return [
        figcaption[
            f"{listing(_NAMES)} cover {count(speed * hours, 'mile')} in {count(hours, 'hour')}, "
            "and take turns as Watchman."
        ],
        day_bar(map(stretch, range(1, watches + 1))),
    ]
