"""The drafts of a map from a picture, and what its buttons do."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Draft, blank, until_used
from tallgrass.campaign.map.deeds import afresh
from tallgrass.campaign.map.picture.lining import FEWEST, Lining, Rings, rows_that_fit
from tallgrass.campaign.party.forms import form_of
from tallgrass.campaign.store.journal import Change
from tallgrass.forms.fields import Flag, Text, whole
from tallgrass.forms.form import Form
from tallgrass.rules.grid import SIDE, Spot
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Bearings, Region

OFF = "-"
"""The answer for hexes that are no part of the map."""


class GridForm(Form):
    """The page's script gives the picture's `id` and `shape`, and the `rings` as four numbers."""

    id = Text("Picture")
    shape = Text("Shape")
    rings = Text("Rings", longest=100)
    across = whole("Hexes across", FEWEST, SIDE - 1, default=30)
    low = Flag("First column sits lower", hint="to match a picture's own hexes")


class LooksForm(Form):
    """`found` is what the way in `pictures` gave. `which` group is asked about, from 0."""

    found = Text("Groups", longest=5 * SIDE * SIDE)
    answers = Text("Answers", longest=SIDE * SIDE)
    which = whole("Group", 0, SIDE)


class Tracing(Form):
    shown = Flag("Picture", on=True)


def _rings(text: str) -> Rings | None:
    if not text:
        return None
    left, top, right, bottom = map(float, text.split())
    return complex(left, top), complex(right, bottom)


@lru_cache(maxsize=2)
def _rows_form(fitting: int) -> type[Form]:
    return form_of({"down": whole("Hexes down", FEWEST, SIDE - 1, default=fitting)})


def _rows(desk: Desk, _: str) -> Bound[Form]:
    """Until it is typed in, it follows the picture's shape."""
    grid = desk.form(GRID)
    fitting = rows_that_fit(float(grid.shape or 1), _rings(grid.rings), grid.across, grid.low)
    return Bound(_rows_form(fitting))


def grid_key(desk: Desk) -> str:
    """It changes whenever the grid does."""
    typed = sorted((name, *texts) for d in (GRID, ROWS) for name, texts in desk.typed(d).items())
    return str(crc32(repr(typed).encode()))


GRID: Draft[GridForm] = Draft("grid", blank(GridForm), lives=until_used)
ROWS: Draft[Form] = Draft("rows", _rows, lives=until_used)
LOOKS = Draft("looks", blank(LooksForm), lives=grid_key)
TRACING = Draft(
    "tracing", blank(Tracing), lives=lambda desk: getattr(desk.campaign.picture, "id", "")
)
DRAFTS = (GRID, ROWS, LOOKS, TRACING)


def lining(desk: Desk) -> Lining:
    """Raises RefusedError if the grid is not one that a map can have."""
    grid, down = desk.good(GRID), desk.good(ROWS).values["down"]
    if not grid.id:
        raise RefusedError("", "Open a picture first.")
    if down >= SIDE:
        problem = f"That is {down} hexes down, and a map can have {SIDE - 1}. Try fewer across."
        raise RefusedError("", problem)
    return Lining(grid.id, grid.across, down, grid.low, _rings(grid.rings))


class Group(NamedTuple):
    """Hexes that look alike. Their `terrain` is our guess until it is `answered`."""

    spots: list[Spot]
    typical: Spot
    terrain: str
    answered: bool


def groups(desk: Desk) -> list[Group]:
    """There are none until the hexes have been sorted."""
    if not (looks := desk.form(LOOKS)).found:
        return []
    found, answers = json.loads(looks.found), json.loads(looks.answers or "{}")
    allowed = [*desk.play.palette(desk.book), OFF]
    hexes = [*zip(lining(desk).blank.frame, found["hexes"], strict=True)]
    return [
        Group(
            [spot for spot, group in hexes if group == n],
            typical,
            next(t for t in (answers.get(str(n)), guess or OFF, allowed[0]) if t in allowed),
            answers.get(str(n)) in allowed,
        )
        for n, (typical, guess) in enumerate(found["groups"])
    ]


def drawn(desk: Desk) -> Region | None:
    """The map by the answers so far, unless no hex is on it."""
    land = {s: g.terrain for g in desk.once(groups) if g.terrain != OFF for s in g.spots}
    lined = lining(desk)
    return lined.blank.with_terrain(land, lined.ends) if land else None


def _answer(desk: Desk, which: int, terrain: str) -> None:
    """Then on to the next group with no answer, or past the last."""
    looks, each = desk.form(LOOKS), desk.once(groups)
    answers = json.loads(looks.answers or "{}") | {str(which): terrain}
    onward = [*range(which + 1, len(each)), *range(min(which, len(each)))]
    waiting = next((n for n in onward if not each[n].answered), len(each))
    desk.write(LOOKS, found=looks.found, answers=json.dumps(answers), which=waiting)


def _forget(desk: Desk) -> None:
    for draft in (GRID, ROWS, LOOKS):
        desk.drop(draft)
    desk.open(None)


def act(desk: Desk, verb: str, value: str) -> Change | None:
    first, _, rest = value.partition(" ")
    match verb:
        case "open":
            desk.write(ROWS)
            desk.write(GRID, id=first, shape=rest)
            desk.open(opens.Page.GRID, "map")
        case "found" if first == grid_key(desk):
            desk.write(LOOKS, found=rest)
        case "answer":
            _answer(desk, int(first), rest)
        case "cancel":
            _forget(desk)
        case "use":
            if not (region := drawn(desk)):
                raise RefusedError("", "Give some of the hexes a terrain first.")
            after = afresh(desk.campaign, region, Bearings(), lining(desk).picture)
            _forget(desk)
            return Change(after, "A map from a picture")
        case "remove" if desk.campaign.picture:
            desk.open(None)
            return Change(replace(desk.campaign, picture=None), "Remove the picture")
    return None
