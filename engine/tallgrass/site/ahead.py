"""What one tap on a main input gives, drawn at build time, to show while Python is downloaded.

It is drawn by the very call that the page would make, so Python agrees when it arrives.
"""

import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

from bs4 import BeautifulSoup, Tag

from tallgrass.browser.calculators import Calculators
from tallgrass.calculators.base import Calculator
from tallgrass.forms.edits import edited
from tallgrass.forms.form import Edit
from tallgrass.render.links import Links

# A tap leaves most of these as they were, so each is written once for all the drawings.
_PIECE = re.compile(r"(?=<(?:div|fieldset|li|tr|label|button)\b)")


def drawn_ahead(calculator: Calculator, links: Links) -> str:
    """JSON for `calculator/ahead.js`: each drawing by its tap's edits, with `parts` in `pieces`."""
    engine, pieces = Calculators(calculator.book, links), dict[str, int]()

    def drawn(edits: list[Any]) -> Any:
        return engine.calculate(calculator.id, calculator.pairs(), None, edits)

    def numbered(html: str) -> list[int]:
        return [pieces.setdefault(piece, len(pieces)) for piece in _PIECE.split(html) if piece]

    drawings = {}
    for edits in _taps(calculator, drawn([])["parts"]):
        unthrown = engine.dice.getstate()
        reply = drawn(edits)
        if engine.dice.getstate() == unthrown:  # or every reader would roll the same
            drawings[_compact(edits)] = {
                "suffix": reply["suffix"],
                "sentence": reply["sentence"],
                "example": reply["example"],
                "parts": {name: numbered(html) for name, html in reply["parts"].items()},
            }
    return _compact({"drawings": drawings, "pieces": list(pieces)})


def _taps(calculator: Calculator, parts: dict[str, str]) -> Iterator[list[Any]]:
    """The edits that each control sends, of those that show before the fold is opened."""
    shown = BeautifulSoup(parts["lead"] + parts["inputs"], "html.parser")
    for fold in shown.select(".tg-rest"):
        fold.decompose()
    for control in shown.select("button, [type=checkbox], [type=radio]:not([checked])"):
        if edits := _edits(calculator, control):
            yield edits


def _edits(calculator: Calculator, control: Tag) -> list[Any]:
    if control.has_attr("data-edits"):
        return list(json.loads(str(control["data-edits"])))
    if control.has_attr("data-step"):
        (field,) = (control.parent or control).select("input")
        step = Edit("step", str(field["name"]), str(control["data-step"]))
        after = dict(edited(calculator, None, step, Random()).pairs)
        return [Edit("set", step.name, after.get(step.name, ""))]
    name, value, ticked = str(control["name"]), str(control["value"]), control.has_attr("checked")
    if control.has_attr("data-repeats"):
        return [Edit("drop" if ticked else "add", name, value)]
    return [Edit("set", name, "no" if ticked else value)]


def _compact(value: object) -> str:
    """As JavaScript writes it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
