"""The control for a list of entries: adders, the entries, and the editor of the open one."""

from typing import Any

from htpy import Node, button, div, fieldset, input, legend, li, ol, p, small, span, strong

from tallgrass.calculators.answer import Panel
from tallgrass.calculators.panels import Days, Strip
from tallgrass.forms.fields import Chip, resolve
from tallgrass.forms.form import Button, Edit
from tallgrass.forms.rows import Row, Rows
from tallgrass.render.controls import Controls
from tallgrass.render.strip import days_html, strip_html
from tallgrass.render.widgets import action, chip_width, face, remembered, taps


def rows_control(
    controls: Controls, field: Rows[Any], at: int | None, shape: Panel | None, example: list[str]
) -> Node:
    """`at` is the position of the open entry, and `shape` draws the list if the answer has one.

    The `example`'s entries say what they are, so that nobody adds their own to them unawares.
    """
    form, name = controls.form, field.name
    texts = form.texts[name] if len(form.texts[name]) <= field.most else []
    problem = controls.problems.get(name)
    editor: Node = None
    if at is not None and at < len(texts):
        (row,) = field.rows([texts[at]], form.book)
        editor = _editor(controls, field, row, at, len(texts))
        if problem and problem.row == at and any(part.name for part in row.problems):
            problem = None  # the editor shows it, beside the part at fault
    clear = action(Button(f"Remove all {len(form.texts[name])}", [Edit("set", name)]))
    adders = list(resolve(field.adders, form.book))
    as_example: Node = [field.label, " ", small[strong["This is an example"]]]
    return fieldset(".tg-group.tg-rows", id=controls.id(f"{name}-group"), tabindex="-1")[
        legend[as_example if texts and texts == example else controls.title(field)],
        len(form.texts[name]) > 1 and div(".tg-rows__clear")[clear],
        div(".tg-rows__list")[
            div(".tg-chips", chip_width(adders))[(_adder(name, chip) for chip in adders)],
            div(".tg-entries", id=controls.id(f"{name}-entries"))[
                strip_html(shape, name, at, editor)
                if isinstance(shape, Strip)
                else _entries(controls, field, texts, at, editor),
                isinstance(shape, Days) and days_html(shape),
            ],
        ],
        controls.problem(name) if problem else None,
        div(hidden=True)[(_hidden(name, text) for text in texts)],
    ]


@remembered
def _hidden(name: str, text: str) -> Node:
    return input(type="hidden", name=name, value=text)


@remembered
def _entry(name: str, position: int, chip: Chip, *, is_open: bool, faulty: bool) -> Node:
    return li[
        button(
            ".tg-chip",
            taps([Edit("open", name, "" if is_open else str(position))]),
            aria_expanded=str(is_open).lower(),
            data_tint=chip.icon or None,
            data_faulty=faulty,
            data_key=f"{name}.{position}",
        )[face(chip)]
    ]


@remembered
def _adder(name: str, chip: Chip) -> Node:
    edits = taps([Edit("add", name, chip.value)])
    return button(".tg-chip.tg-adder", edits, data_tint=chip.icon or None)[
        span(".tg-unseen")["Add "], face(chip)
    ]


def _entries(
    controls: Controls, field: Rows[Any], texts: list[str], at: int | None, editor: Node
) -> Node:
    if not texts:
        return p(".tg-empty")["None yet."]
    problem = controls.problems.get(field.name)
    items: list[Node] = []
    for n, row in enumerate(field.rows(texts, controls.form.book)):
        chip = Chip("", f"{field.noun} {n + 1}", "tap to mend") if row.problems else row.chip()
        faulty = bool(row.problems or (problem and problem.row == n))
        items.append(_entry(field.name, n, chip, is_open=n == at, faulty=faulty))
        if n == at:
            items.append(li(".tg-wide")[editor])
    return ol(".tg-entries__list")[items]


def _editor(controls: Controls, field: Rows[Any], row: Row, at: int, length: int) -> Node:
    scope = controls.id(f"{field.name}-editor")
    parts = Controls(row, controls.links, scope, f"{field.name}.{at}.")
    buttons = {
        "earlier": Button("Move earlier", [Edit("earlier", field.name)] * (at > 0)),
        "later": Button("Move later", [Edit("later", field.name)] * (at < length - 1)),
        "remove": Button("Remove", [Edit("remove", field.name)]),
        "done": Button("Done", [Edit("open", field.name)]),
    }
    return fieldset(".tg-editor", id=scope)[
        legend[f"{field.noun} {at + 1} of {length}"],
        parts.all(),
        div(".tg-actions")[(action(spec, parts.id(key)) for key, spec in buttons.items())],
    ]
