"""A place as the GM reads it at the table: on Play where the party stands, and on its own page."""

import re
from collections.abc import Iterator, Sequence
from zlib import crc32

from htpy import Node, blockquote, button, div, em, h3, p, section, small, span, strong

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, opener
from tallgrass.campaign.desk.sheets import Draft, blank
from tallgrass.campaign.key.reading import LONGEST_NAME
from tallgrass.forms.fields import Flag
from tallgrass.forms.form import Edit, Form
from tallgrass.render.map.words import KIND_NAMES
from tallgrass.render.widgets import action, gm_only, remembered, taps
from tallgrass.rules.charts.notes import told_lines
from tallgrass.rules.region import Feature

_AT_A_GLANCE = 120  # characters
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?)([^\s*](?:[^*\n]*[^\s*])?)\1(?![\w*])")
# A line that a page's width has broken, as text copied from a PDF has.
_WRAPPED = re.compile(r"(?<=[\w,;])\n(?=[a-z])")


class _Shown(Form):
    folded = Flag("Folded")


ARRIVAL = Draft("arrival", blank(_Shown), lives=lambda desk: desk.campaign.bearings.at)


def is_read(place: Feature) -> bool:
    """Whether it has more to say than a name."""
    return place.has_passages or (place.kind == "note" and bool(place.text))


def title_of(place: Feature) -> str:
    """A note that is too long for a name is its own first paragraph."""
    return place.text if 0 < len(place.text) <= LONGEST_NAME else KIND_NAMES[place.kind]


def to_read_aloud(place: Feature) -> str:
    """Up to any mark such as `GM:`."""
    return told_lines(place.aloud)


def _emphasised(text: str) -> Iterator[Node]:
    pieces = _EMPHASIS.split(text)
    yield pieces[0]
    for mark, inside, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        yield [(em if mark == "*" else strong)[inside], after]


def _paragraphs(text: str, lead: Node = None) -> Iterator[Node]:
    for n, each in enumerate(filter(str.strip, re.split(r"\n\s*\n", _WRAPPED.sub(" ", text)))):
        yield p[not n and lead and [lead, " "], _emphasised(each.strip())]


@remembered
def passages(place: Feature) -> Node:
    aloud = to_read_aloud(place)
    gm = f"{place.aloud[len(aloud) :]}\n\n{place.gm}".strip()
    label = span(".tg-badge", data_basis="gm")["Read aloud"]
    return div(".tg-passages")[
        len(place.text) > LONGEST_NAME and _paragraphs(place.text, place.secret and gm_only()),
        aloud and blockquote[_paragraphs(aloud, label)],
        gm and div(".tg-passages__gm")[_paragraphs(gm, gm_only())],
    ]


def heading(place: Feature) -> Node:
    named = title_of(place) != (kind := KIND_NAMES[place.kind])
    facts = [named and kind, place.lodging and "lodging", place.secret and "secret"]
    return [title_of(place), " ", small[", ".join(fact for fact in facts if fact)]]


def arrival(canvas: Canvas, places: Sequence[Feature]) -> Node:
    """Beside Play's map, with the party's own hex first. Folded, it keeps its first line."""
    if not places:
        return div(".tg-arrival", id="arrival", aria_live="polite")
    folded, (first, *others) = canvas.desk.form(ARRIVAL).folded, places
    fold = taps([Edit("set", "arrival.folded", "no" if folded else "yes")])

    def whole(place: Feature) -> Node:
        is_long = len(place.text) + len(place.aloud) + len(place.gm) > _AT_A_GLANCE
        return action(opener("Read all" if is_long else "Open", opens.Places(place.at)))

    # Under another id, the next place's text starts at its top.
    text = (
        not folded
        and div(".tg-arrival__text", id=f"arrival-{_named(places)}", tabindex="0")[
            passages(first),
            (
                [h3[span[heading(place)], place.at != first.at and whole(place)], passages(place)]
                for place in others
            ),
        ]
    )
    more = bool(others) and small[f" and {len(others)} more"]
    return div(".tg-arrival", id="arrival", aria_live="polite")[
        section(aria_label="The hex key")[
            h3[
                button(fold, id="arrival-fold", aria_expanded=str(not folded).lower())[
                    span[heading(first), more]
                ],
                whole(first),
            ],
            text,
        ]
    ]


def _named(places: Sequence[Feature]) -> int:
    return crc32(" ".join(place.at for place in places).encode())
