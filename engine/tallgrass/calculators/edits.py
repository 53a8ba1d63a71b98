"""Apply a reader's taps to a calculator's inputs.

The page sends taps, not its state, so those made while Python loads are replayed in order.

| Verb | Effect on the input `name` |
| --- | --- |
| `set` | replaces its value; a blank value leaves it out |
| `add`, `drop` | appends a value to a repeated input, or takes that value out |
| `remove`, `earlier`, `later` | deletes or moves the entry whose position is `value` |
| `open` | opens that entry for editing; a blank value closes it |
| `roll` | throws its dice |
| `load` | replaces every input with those of the query in `value` |
| `do` | takes the action `name`, on the campaign page only |

A part of an entry is named by position, as `hex.3.option`.
"""

from random import Random
from typing import NamedTuple

from tallgrass.calculators.address import read_query
from tallgrass.calculators.fields import Repeated
from tallgrass.calculators.form import Form, Pair
from tallgrass.calculators.panels import Edit
from tallgrass.calculators.rows import Rows
from tallgrass.rules.refusal import RefusedError

Opened = tuple[str, int] | None


class Draft(NamedTuple):
    """The inputs as typed, and the entry that is open for editing."""

    pairs: list[Pair]
    opened: Opened = None


def edited(form: Form, opened: Opened, edit: Edit, dice: Random) -> Draft:
    """The inputs after one edit. Names that are no input of the form are dropped."""
    if edit.verb == "load":
        return Draft(read_query(edit.value))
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
    elif edit.verb == "set":
        texts = [edit.value] if edit.value else []
        opened = None if field.repeats else opened
    elif edit.verb == "roll":
        count, sides = form.dice(name)
        texts = [str(sum(dice.randint(1, sides) for _ in range(count)))]
    elif edit.verb == "add":
        texts.append(edit.value)
        if isinstance(field, Rows):
            opened = (name, len(texts) - 1) if field.edit_new else None
    elif edit.verb == "drop":
        assert isinstance(field, Repeated)
        dropped = _meaning(field, edit.value, form)
        texts = [text for text in texts if _meaning(field, text, form) != dropped]
    else:
        opened = _arrange(texts, edit)
    changed = form.texts | {name: texts}
    return Draft([(name, text) for name in changed for text in changed[name]], opened)


def _meaning(field: Repeated[object], text: str, form: Form) -> object:
    try:
        return field.item.parse(text, form.book)
    except RefusedError:
        return text


def _arrange(texts: list[str], edit: Edit) -> Opened:
    """Open, move or remove an entry in place, and say which is open afterwards."""
    if not edit.value or (at := int(edit.value)) >= len(texts):
        return None
    if edit.verb == "remove":
        del texts[at]
        return None
    to = at + {"earlier": -1, "later": 1, "open": 0}[edit.verb]
    if not 0 <= to < len(texts):
        return edit.name, at
    texts.insert(to, texts.pop(at))
    return edit.name, to
