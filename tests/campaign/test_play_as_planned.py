"""Play and the planner agree, on random parties and trips, from the start and from midway."""

from random import Random

import pytest

from tallgrass.calculators import find_calculator
from tallgrass.rules.hex.movement import Move, ban
from tallgrass.rules.refusal import RefusedError
from tests.campaign.table import Table
from tests.readings import reading
from tests.support import BOOK, after, filled

pytestmark = pytest.mark.slow

PLANNER = find_calculator("hex-trip")
DIETS = [
    [],
    [],
    ["phototroph"],
    ["ergovore"],
    ["terravore", "herbivore"],
    ["phototroph", "omnivore"],
]


HEX_READINGS = ("one_guide", "strict_cap", "no_cave_forage", "per_head", "lost_by_cost_paid")
BOOKS = {name: reading(f"hex.{name}") for name in HEX_READINGS[:-1]} | {
    "ours": BOOK,
    "together": reading(*(f"hex.{name}" for name in (*HEX_READINGS, "round_up"))),
    "all_phases": reading("hex.all_phases"),
}


def random_table(dice, book):
    table = Table(book=book)

    def speeds():
        return {gait: dice.randint(2, 6) for gait in ("overland", "swim", "fly")}

    mount = table.add("pokemon", size="large", naturewalk=["forest"], **speeds())
    if book.hex.reading.one_guide:
        table.add("trainer", naturewalk=["caves", "ocean", "mountain"], **speeds())
    for n in range(dice.randint(1, 2)):
        rides = mount if not n and dice.random() < 0.3 else ""
        table.add("trainer", survival=dice.randint(1, 5), rides=rides, **speeds())
    for _ in range(2):
        table.add("pokemon", size=dice.choice(["mini", "small", "huge"]), diets=dice.choice(DIETS))
    return table.set("hex", stock=dice.randint(0, 40)).set("road", marked_route="yes")


def random_hex(dice, book, mounted):
    terrain = dice.choice([*BOOK.hex.terrain, "caves", "caves", "ocean"])
    moves = (Move(terrain=terrain, option=o, mounted=mounted) for o in BOOK.hex.option)
    option = dice.choice([move.option for move in moves if not ban(book.hex, move)])
    return f"{terrain}:{option}{':river' * (dice.random() < 0.2)}"


def planned(book, table, pairs):
    """The planner's journey from where the party stands, by "Use my party"."""
    planner = filled(table.campaign, "hex-trip", book)
    return after(planner, *(("add", *pair) for pair in pairs)).journey


def damage(journey):
    """Each night's Mind Damage, whether anyone starved, and the meal's shortfall."""
    return [
        (day.mind_damage, day.body_damage(starving=True), day.meal.short)
        for day in journey.days
        if day.meal
    ]


@pytest.mark.parametrize(
    ("name", "seed"), [(name, n) for name in BOOKS for n in range(25 if name == "ours" else 4)]
)
def test_points_stock_and_damage_are_the_same_both_ways(name, seed):
    dice, book = Random(seed), BOOKS[name]
    table = random_table(dice, book)
    mounted = any(member.rides for member in table.campaign.members)
    ways = ["camp", "camp", "lodge", *["march"] * (not book.hex.reading.all_phases)]
    stays = {day: dice.choice(ways) for day in range(1, 30)}
    nights = [(stay, str(day)) for day, stay in stays.items() if stay != "camp"]
    hexes, whole = [("hex", random_hex(dice, book, mounted)) for _ in range(6)], None
    while whole is None:
        try:
            whole = planned(book, table, hexes + nights)
        except RefusedError as refusal:
            if not book.hex.reading.strict_cap:
                raise
            hexes[refusal.row] = "hex", random_hex(dice, book, mounted)
    speeds = [(gait, "100") for gait in ("speed", "swim", "fly")]
    table.store(table.engine.send(table.stored, "hex-trip", hexes + speeds))
    assert table.draw().campaign.road.ahead

    ends, played = [], []
    while table.campaign.road.ahead or table.campaign.hex.marching(book.hex):
        state = table.campaign.hex
        if table.campaign.road.ahead:
            ends.append(planned(book, table, nights).end)
        goes_on = table.main == "enter" and table.campaign.road.ahead
        table.play("enter" if goes_on else stays[state.day])
        if table.campaign.hex.day > state.day:
            played.append(
                {type(event).__name__: event for event in reversed(table.events)}
                | {
                    "starving": max(
                        (e.damage for e in table.events if getattr(e, "starving", 0)), default=0
                    )
                }
            )

    now = table.campaign.hex
    for end in (whole.end, *ends):
        assert (end.day, end.phase, end.points, end.stock) == (
            now.day,
            now.phase,
            now.points,
            now.stock,
        )
    assert damage(whole) == [
        (getattr(night.get("Sleepless"), "damage", 0), night["starving"], night["Meal"].short)
        for night in played
    ]
    starvers = [m for m in table.campaign.members if m.diets in (("phototroph",), ("ergovore",))]
    taken = {harm.id: harm.body_damage for harm in now.harm}
    assert {taken.get(m.id, 0) for m in starvers} - {0} == set(whole.starving.values())
