"""No rule data that the schema accepts can break a page."""

import dataclasses
from copy import deepcopy
from fractions import Fraction
from random import Random
from typing import Annotated, Literal, get_args, get_origin

import pytest

from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.charts.rows import read_dice
from tallgrass.rules.hex.data import EncounterRow
from tallgrass.rules.schema import DataError, Name, OrText, Says, Within, unstructure
from tallgrass.rules.throws import ways
from tests.site.drafting import PAGES, Draft
from tests.support import BOOK

pytestmark = pytest.mark.slow

WORDS = ["a", "1. One", "<b>&", "{{ 1 }} | *x*", "%d", "W" * 200, "2d4+1 <b>&"]
TERRAINS = [*BOOK.hex.terrain]


def leaves(kind, value, path):
    """Each value that house rules can set: its path, its type and what it is now."""
    if dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            yield from leaves(field.type, getattr(value, field.name), (*path, field.name))
    elif hasattr(value, "items"):
        table = get_args(kind)[0] if get_origin(kind) is Annotated else kind
        for name, item in value.items():
            yield from leaves(get_args(table)[1], item, (*path, name))
    else:
        yield path, kind, value


def drawn(random, kind, now, mood):
    """A value of the type. `mood` picks its lowest, its highest, or one near the game's own."""
    if get_origin(kind) is Annotated:
        inner, *notes = (arg for arg in get_args(kind) if not isinstance(arg, Says))
        kind = Annotated[inner, *notes] if notes else inner
    origin, args = get_origin(kind), get_args(kind)
    if kind is bool:
        return not now
    if kind == Name:
        return random.choice([*BOOK.downtime.challenge])
    if origin is Literal:
        return random.choice(args)
    if origin is tuple and args[0] == Name:
        return random.sample(TERRAINS, random.randint(0, len(TERRAINS)))
    inner, bounds = args
    if isinstance(bounds, OrText):
        return chart(random, get_args(inner)[0])
    if not isinstance(bounds, Within):  # it can be turned off
        return random.choice([None, drawn(random, get_args(inner)[0], now, mood)])
    step = Fraction(1, 3) if inner is Fraction else 1
    near = (now if isinstance(now, int | Fraction) else 10) + step * random.randint(-3, 3)
    number = {"low": bounds.low, "high": bounds.high, "near": near}[mood]
    if get_origin(inner) is tuple:
        return random.choices(WORDS, k=min(number, bounds.high))
    return unstructure(number)


def chart(random, row):
    name = random.choice(["d1", "d2", "d6", "d20", "d200", "2d6", "3d6", "d8+d12", "d66"])
    totals = sorted(ways(throw := read_dice(name)))
    highs = sorted({throw.high, *random.choices(totals, k=random.randint(0, 3))})
    choices = {
        f.name: get_args(f.type) for f in dataclasses.fields(row) if get_origin(f.type) is Literal
    }
    return [
        {"low": low, "high": high, "text": random.choice(WORDS), "dice": name * (low == throw.low)}
        | {key: random.choice(allowed) for key, allowed in choices.items()}
        for low, high in zip([throw.low, *map(throw.after, highs)], highs, strict=False)
    ]


def random_book(seed):
    """Changes are tried one by one, and each is kept if the schema accepts it."""
    random = Random(seed)
    moods = [["low"], ["high"], ["near"], ["low", "high"], ["low", "high", "near"]][seed % 5]
    share = [1, 0.5, 0.2][seed % 3]
    plain, changed = deepcopy(BOOK.as_plain()), set()
    if seed % 2:
        plain["hex"]["terrain"]["deep_snow"] = 7
        changed.add("hex.terrain.deep_snow")
    for table in ("encounter_in", "night_encounter_in"):
        for terrain in random.sample([*plain["hex"]["terrain"]], seed % 4):
            plain["hex"]["charts"][table][terrain] = chart(random, EncounterRow)
            changed.add(f"hex.charts.{table}.{terrain}")
    places = [leaf for game in GAMES for leaf in leaves(None, getattr(BOOK, game), (game,))]
    for path, kind, now in random.sample(places, int(len(places) * share)):
        table = plain
        for name in path[:-1]:
            table = table[name]
        before, table[path[-1]] = table[path[-1]], drawn(random, kind, now, random.choice(moods))
        try:
            getattr(Rulebook(plain), path[0])
        except DataError:
            table[path[-1]] = before
        if table[path[-1]] != before:
            changed.add(".".join(path))
    return Rulebook(plain, frozenset(changed))


@pytest.mark.parametrize("seed", range(30))
def test_every_page_renders(seed):
    draft = Draft(random_book(seed))
    assert len(draft.book.changed) > 10
    shown = draft.tools()
    for page in PAGES:
        shown += [draft.source(page), *draft.filled(page)]
    assert not [text for text in shown if "<b>&" in text or "Fraction(" in text]


def kinds_of_box(book):
    draft = Draft(book)
    rules = (rule for page in PAGES if page.startswith(tuple(GAMES)) for rule in draft.rules(page))
    return {rule.id: {box.kind for box in rule.boxes} - {"house"} for rule in rules}


def test_every_rule_keeps_its_summary_and_the_boxes_that_marks_and_steps_cite():
    standard = kinds_of_box(BOOK)
    assert standard["hex/weather"] == {"ruling", "gm"}
    for seed in (0, 6, 3, 9):  # these change every value, to its lowest or its highest
        assert kinds_of_box(random_book(seed)) == standard
