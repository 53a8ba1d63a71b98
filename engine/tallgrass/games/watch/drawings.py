"""Watch travel, drawn: a day's Watches, and who stands each."""

from htpy import Node, figcaption

from tallgrass.notation import count, listing, number
from tallgrass.render.drawing import Stretch, day_bar
from tallgrass.rules.book import Rulebook
from tallgrass.rules.watch.pace import base_mph, overland, watches_a_day, watches_begun
from tallgrass.rules.watch.rota import Shifts, fair_rota
from tallgrass.rules.watch.state import State, Walker

_NAMES = ("Mira", "Joss", "Tam")


def day(book: Rulebook) -> Node:
    """Average Trainers march as long as they safely can, then camp."""
    rules = book.watch
    rank, length = rules.overland.average_rank, rules.time.watch_hours
    speed, watches = base_mph(rules, overland(rules, rank, rank)), watches_a_day(rules)
    hours = min(rules.march.hours, watches * length)
    on_road = range(1, watches_begun(rules, hours) + 1)
    party = [Walker(name, name, is_trainer=True) for name in _NAMES]
    rota = fair_rota(rules, party, State(), Shifts(watches, on_road))
    watchman = {watch: listing(names) for watch, names in enumerate(rota.watchmen, 1)}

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
