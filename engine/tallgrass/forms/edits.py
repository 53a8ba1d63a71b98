"""Apply a reader's taps to a calculator's inputs.

The page sends taps, not its state, so those made while Python loads are replayed in order.

| Verb | Effect on the input `name` |
| --- | --- |
| `set` | replaces its value; a blank value leaves it out |
| `add`, `drop` | appends a value to a repeated input, or takes that value out |
| `remove`, `earlier`, `later` | deletes or moves the open entry |
| `open` | opens the entry at the position `value` for editing; a blank value closes it |
| `roll` | throws its dice |
| `load` | replaces every input with those of the query in `value` |
| `rules`, `party` | goes back to the reader's own rules, or party: see `calculators.layers` |
| `resume` | goes back to the layers in `value`, or with none to the example |
| `step` | moves a number by `value`, as far as its bounds allow |
| `do` | takes the action `name`, on the campaign page only |
| `touch` | picks the hex `value` of a map, on the campaign page only |

A part of an entry is named by position, as `hex.3.option`, and a numbered roll as `roll.9`.
"""

from random import Random
from typing import Any, NamedTuple, cast

from tallgrass.forms.address import read_query, written
from tallgrass.forms.fields import Number, Repeated, Total
from tallgrass.forms.form import Edit, Form, Pair
from tallgrass.forms.rolls import Rolls
from tallgrass.forms.rows import Rows
from tallgrass.notation import Exact, read_number, well_formed
from tallgrass.rules.refusal import RefusedError

Opened = tuple[str, int] | None


class Draft(NamedTuple):
    """The inputs as typed, and the entry that is open for editing."""

    pairs: list[Pair]
    opened: Opened = None


def edited(form: Form, opened: Opened, edit: Edit, dice: Random) -> Draft:
    """The inputs after an edit and all that it implies. Names that are no input are dropped."""
    edit = edit._replace(value=well_formed(edit.value))
    if edit.verb == "load":
        return Draft(read_query(edit.value))
    for first in form.implied(edit):
        form = type(form)(form.book, _applied(form, opened, first, dice).pairs)
    return _applied(form, opened, edit, dice)


def _applied(form: Form, opened: Opened, edit: Edit, dice: Random) -> Draft:
    name, _, inner = edit.name.partition(".")
    if name not in form.fields:
        return Draft(form.pairs(), opened)
    field, texts = form.fields[name], list(form.texts[name])
    if inner and isinstance(field, Rows):
        position, _, part = inner.partition(".")
        if (at := int(position)) < len(texts):
            (row,) = field.rows([texts[at]], form.book)
            parts = edited(row, None, edit._replace(name=part), dice).pairs
            texts[at] = field.kind(form.book, parts).written()
    elif edit.verb in ("set", "roll"):
        text = edit.value if edit.verb == "set" else str(form.throw(name).roll(dice))
        if inner and isinstance(field, Rolls):
            texts = field.with_roll(texts, int(inner), text)
        else:
            texts = [text] if text else []
        opened = None if opened and opened[0] == name else opened
    elif edit.verb == "step":
        assert isinstance(field, Number)
        texts = [written(_stepped(field, form, read_number(edit.value)))]
    elif edit.verb == "add":
        texts.append(edit.value)
        if isinstance(field, Rows):
            opened = (name, len(texts) - 1) if field.edit_new else None
    elif edit.verb == "drop":
        assert isinstance(field, Repeated)
        dropped = _meaning(field, edit.value, form)
        texts = [text for text in texts if _meaning(field, text, form) != dropped]
    elif edit.verb == "open":
        opened = (name, int(edit.value)) if edit.value and int(edit.value) < len(texts) else None
    elif opened and opened[0] == name:
        opened = _arrange(texts, edit, opened[1])
    changed = form.texts | {name: texts}
    return Draft([(name, text) for name in changed for text in changed[name]], opened)


def _stepped(field: Number[Any], form: Form, by: Exact) -> Exact | None:
    """An empty number goes to its start. One that may be empty is emptied below its lowest."""
    (low, high), value = field.bounds(form.book), form.values[field.name]
    if value is None:
        return field.start(form.book)
    if value + by < low and field.default(form.book) is None:
        return None
    if isinstance(field, Total) and low < value + by < high:  # a d66 shows no 17
        shown = range(int(value + by), int(high + 1 if by > 0 else low - 1), 1 if by > 0 else -1)
        return next(filter(field.throw(form.book).shows, shown))
    return cast(Exact, min(max(value + by, min(low, value)), max(high, value)))


def _meaning(field: Repeated[object], text: str, form: Form) -> object:
    try:
        return field.item.parse(text, form.book)
    except RefusedError:
        return text


def _arrange(texts: list[str], edit: Edit, at: int) -> Opened:
    """Move or remove the open entry in place, and say which is open afterwards."""
    if edit.verb == "remove":
        del texts[at]
        return None
    to = at + {"earlier": -1, "later": 1}[edit.verb]
    if not 0 <= to < len(texts):
        return edit.name, at
    texts.insert(to, texts.pop(at))
    return edit.name, to
