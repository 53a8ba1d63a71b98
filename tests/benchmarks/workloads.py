"""The inputs that are measured."""

from itertools import cycle, islice

from tallgrass.calculators import calculator_ids, find_calculator
from tests.campaign.table import Table

# The slowest to draw, and one that must import the dice library. Neither is its page's example.
SHARED = {
    "hex-trip": "speed=4&eats=12&stock=30&hex=grassland&hex=desert&hex=forest:river"
    "&hex=forest&hex=wetlands&hex=caves&hex=mountain",
    "hex-lost": "terrain=forest&night=yes&rank=3&compass=yes&dc=14&heading=ne&d6=3",
}

# By calculator: its other inputs, the usual length of its list, and entries for that list.
LISTS = {
    "hex-trip": (
        "speed=6&eats=17.5&stock=90&survival=7",
        30,
        ["hex=grassland", "hex=forest:river", "hex=wetlands:forage", "hex=mountain", "hex=desert"],
    ),
    "hex-food": ("days=7&stock=90", 20, ["special=small:phototroph", "special=large:terravore"]),
    "watch-rations": ("trainers=4", 20, ["pokemon=2:1:name=P{}", "pokemon=1:3:name=P{}"]),
    "watch-trip": (
        "capability=6&trainers=4&pokemon=3&stock=30",
        10,
        ["leg=20:terrain=road", "leg=8:terrain=forest:cautious", "leg=6:factor=1/2:forage"],
    ),
    "watch-rota": ("watches=3", 5, ["person=name=T{}:stands=1", "person=name=T{}:fatigue=1"]),
    "downtime-camp": (
        "curry_hp=20",
        20,
        ["character=name=C{}:cook:weary=1", "character=name=C{}:hide:skill=50"],
    ),
}


def workloads():
    """By calculator: its usual inputs, and then ten times as many if it has a list."""

    def sized(name, times):
        rest, length, entries = LISTS[name]
        listed = enumerate(islice(cycle(entries), length * times))
        return "&".join([rest, *(entry.format(n) for n, entry in listed)])

    return {
        name: [sized(name, 1), sized(name, 10)]
        if name in LISTS
        else [find_calculator(name).about.example]
        for name in calculator_ids()
    }


STEPS_A_YEAR = 52 * 25


def campaign_file(entries):
    """A party of 4 Trainers and 24 Pokémon, whose journal has so many entries of real play."""
    table = Table()
    for _ in range(4):
        trainer = table.add("trainer")
        for _ in range(6):
            table.add("pokemon", trainer)
    table.set("hex", stock=100_000).set("road", marked_route="yes")
    for _ in range(25):
        table.press("#play-main")
    table.journal = list(islice(cycle(table.journal), entries))
    return table.file().encode()
