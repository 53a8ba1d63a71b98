"""Tables with random rules of their own."""

from functools import cache
from random import Random

from tallgrass.house.settings import settings_of
from tallgrass.house.texts import fitted, is_chart, value_at, with_texts
from tallgrass.rules.book import GAMES
from tallgrass.rules.leaves import rules_with_settings
from tests.support import BOOK

RULES = [rule for game in GAMES for rule in rules_with_settings(game)]
SETTINGS = [known for rule in RULES for known in settings_of(BOOK, rule)]
SEEDS = range(12)
CHART = '2d6\n2-6 Nothing\n7 3 "Pidgey" \\ co (lighter)\n8-12 Lost'


def another_value(key, random):
    value = value_at(BOOK, key)
    if is_chart(key):
        return CHART if "encounter" in key else "1-3 One thing\n4-10 Another"
    if isinstance(value, bool):
        return "no" if value else "yes"
    if key.endswith(".not_in"):
        return random.choice(["forest", "grassland, caves", "none"])
    if key.endswith(".prefers"):
        return random.choice(["encounter", "discovery", "nothing", "none"])
    if isinstance(value, str | tuple):
        return "hard" if isinstance(value, str) else ", ".join(f"Its {name}" for name in value)
    return str((value or 0) + random.choice([-1, 1, 2]))


@cache
def random_table(seed):
    random, rules = Random(seed), ()
    for known in SETTINGS:
        if random.random() < 0.3:
            tried = (*rules, (known.key, another_value(known.key, random)))
            rules = rules if fitted(BOOK, tried).refused else tried
    return with_texts(BOOK, rules)
