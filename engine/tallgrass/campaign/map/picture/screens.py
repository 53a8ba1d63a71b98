"""The screens of a map from a picture: lining the grid up, and a question for each look.

`js/map/tracing.js` shows the picture in any element that has `data-picture`.
"""

from collections.abc import Callable, Sequence

from htpy import Node, button, canvas, div, label, p, progress, small, span

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.map.picture import deeds
from tallgrass.campaign.map.picture.deeds import GRID, LOOKS, OFF, ROWS, TRACING, Group
from tallgrass.campaign.map.picture.lining import PATCH, Lining, patch_side
from tallgrass.campaign.store.model import Picture
from tallgrass.forms.form import Button, Edit
from tallgrass.notation import count, titled
from tallgrass.render.map import Overlay, map_html
from tallgrass.render.widgets import action, alert, icon, taps
from tallgrass.rules.grid import Spot
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Region

KEPT = "The picture is kept in this browser only. It is in no export, link or saved image."
_POINTY = (
    "Our hexes have a flat top. If the picture's are pointed, the grid cannot match them:"
    " each of ours takes the terrain that most of it lies on."
)


def _placed(picture: Picture) -> str:
    return " ".join(map(str, picture))


def beneath(page: Canvas) -> Node:
    """Over the Map tab's map: the switch for the picture that lies under it."""
    if not (picture := page.desk.campaign.picture):
        return None
    return div(
        ".tg-picture__switch",
        id="picture-switch",
        data_picture=_placed(picture),
        data_beneath=page.desk.form(TRACING).shown,
    )[page.controls(TRACING).all()]


def unfinished(page: Canvas) -> Node:
    """The way back to a picture that was left for another tab."""
    back = opens.Page.LOOKS if page.desk.form(LOOKS).found else opens.Page.GRID
    return bool(page.desk.form(GRID).id) and action(opener("Go on with your picture", back))


def opened(page: Canvas, warning: Callable[[Region | None], Node]) -> Node:
    """None unless a picture is on its way to being a map. `warning` says what that replaces."""
    desk = page.desk
    if desk.opened not in (opens.Page.GRID, opens.Page.LOOKS) or not desk.form(GRID).id:
        return None
    try:
        lined = deeds.lining(desk)
    except RefusedError as problem:
        unsaid = not problem.name and alert(problem, page.links, "grid-problem")
        return _grid(page, None, unsaid)
    if desk.opened is opens.Page.GRID:
        return _grid(page, lined, None)
    if groups := desk.once(deeds.groups):
        return _looks(page, lined, groups, warning(desk.campaign.region))
    return _sorting(page, lined)


def _view(lined: Lining, *, drags: bool = False, lit: Sequence[Spot] = ()) -> Node:
    return div(
        ".tg-map",
        id="picture",
        data_picture=_placed(lined.picture),
        data_frame=f"{lined.blank.left} {lined.blank.top} {lined.across} {lined.down}",
        data_drags=drags,
        data_lit=" ".join(lit),
    )[
        div(id="picture-holder", data_holder=True),
        p(".tg-picture__missing")["This browser no longer has that picture. Open it again."],
    ]


def _screen(view: Node, controls: Node, buttons: Sequence[Button], *notes: Node) -> Node:
    return [
        div(".tg-picture", data_fills_window=True)[
            view,
            div(".tg-picture__controls")[controls],
            div(".tg-picture__buttons")[map(action, buttons)],
        ],
        notes,
    ]


def _grid(page: Canvas, lined: Lining | None, problem: Node) -> Node:
    """While a number is bad, the picture stays in view with no grid to drag."""
    onward = opener("Next", opens.Page.LOOKS) if lined else Button("Next", [])
    grid = page.controls(GRID)
    bare = Lining(page.desk.form(GRID).id, 2, 2, False, None)
    controls = [
        problem
        or p(".tg-picture__words")[
            "Drag the rings onto the map's corner hexes, inside any margin. Zoom in to be exact."
        ],
        div(".tg-numbers")[grid.number("across"), page.controls(ROWS).number("down")],
        grid.only("low"),
    ]
    return _screen(
        _view(lined or bare, drags=bool(lined)),
        controls,
        [do("Cancel", "picture.cancel"), onward],
        (p(".tg-empty.tg-group")[note] for note in (KEPT, _POINTY)),
    )


def _sorting(page: Canvas, lined: Lining) -> Node:
    """The page's script starts the work when it sees this."""
    hexes = lined.across * lined.down
    sample = f"{deeds.grid_key(page.desk)} {patch_side(hexes)} {PATCH}"
    bar = label(".tg-picture__words", id="picture-sorting")[
        f"Sorting {hexes:,} hexes by their look…", progress(max=1, value=0, data_sample=sample)
    ]
    return _screen(_view(lined), bar, [opener("Back", opens.Page.GRID), Button("Next", [])])


def _name(terrain: str) -> str:
    return "Not on the map" if terrain == OFF else titled(terrain)


def _looks(page: Canvas, lined: Lining, groups: Sequence[Group], warning: Node) -> Node:
    desk = page.desk
    which, region = desk.form(LOOKS).which, deeds.drawn(desk)

    def swatch(n: int, group: Group) -> Node:
        guessed = "" if group.answered else ", as a guess"
        return button(
            ".tg-picture__look",
            taps([Edit("set", "looks.which", str(n))]),
            aria_pressed=str(n == which).lower(),
            aria_label=f"Look {n + 1}: {_name(group.terrain)}{guessed}",
            data_key=f"look-{n}",
        )[
            canvas(width=96, height=96, data_look=group.typical),
            span["?" if guessed else "✕" if group.terrain == OFF else icon(group.terrain)],
        ]

    def answer(terrain: str) -> Node:
        chosen = terrain == groups[which].terrain
        return button(
            ".tg-chip",
            taps([Edit("do", "picture.answer", f"{which} {terrain}")]),
            aria_pressed=str(chosen).lower(),
            data_key=f"answer-{terrain}",
        )[terrain != OFF and icon(terrain), span[_name(terrain)]]

    view, answers = _view(lined), None
    words: Node = "That is every look. Tap one to change it. Single hexes can be painted later."
    if which < len(groups):
        group = groups[which]
        view = _view(lined, lit=group.spots)
        guess = "" if group.answered else f" Our guess: {_name(group.terrain)}."
        words = [
            f"Which terrain is look {which + 1} of {len(groups)}? ",
            small[f"{count(len(group.spots), 'hex', 'hexes')}, lit on the picture.{guess}"],
        ]
        answers = div(".tg-chips")[map(answer, [*desk.play.palette(desk.book), OFF])]
    elif region:
        view = map_html(region, Overlay(), has=page.land, camera="import")
    controls = [
        div(".tg-picture__looks", data_picture=_placed(lined.picture))[
            (swatch(n, group) for n, group in enumerate(groups))
        ],
        p(".tg-picture__words", role="status")[words],
        div(".tg-picture__answers")[answers or [warning, p(".tg-empty")[KEPT]]],
    ]
    use = do("Replace my map" if desk.campaign.region else "Use this map", "picture.use")
    return _screen(view, controls, [opener("Back", opens.Page.GRID), use], answers and warning)
