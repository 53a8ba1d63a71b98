"""The control for one field: chips for choices and flags, a stepper for a number."""

import dataclasses
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from htpy import Node, button, details, div, fieldset, input, label, legend, small, summary

from tallgrass.forms.address import default_text
from tallgrass.forms.fields import (
    Chip,
    Choice,
    Field,
    Flag,
    Number,
    Repeated,
    Text,
    resolve,
)
from tallgrass.forms.form import Button, Edit, Form, Pair
from tallgrass.notation import Exact, write_number
from tallgrass.render.links import Links
from tallgrass.render.widgets import action, alert, chip_width, face, icon, remembered, taps
from tallgrass.rules.refusal import RefusedError

OwnControl = Callable[[Field[Any]], Node]


@dataclass(frozen=True)
class _Group:
    """Two groups in the same `state` are drawn the same."""

    state: tuple[object, ...]
    draw: Callable[[], Node] = dataclasses.field(compare=False)


@remembered
def _remembered_group(group: _Group) -> Node:
    return group.draw()


@dataclass(frozen=True)
class Controls:
    """Draws a form. Ids start with `scope`, and the controls' names with `prefix`."""

    form: Form
    links: Links
    scope: str
    prefix: str = ""
    more: str = "More options"
    unfolds: bool = True  # whether the fold opens by itself once something in it is set
    saved: bool = False  # whether its values are stored, so that typing counts only once finished
    barred: Mapping[Pair, str] | None = None  # in place of the form's own

    @cached_property
    def problems(self) -> dict[str, RefusedError]:
        return {problem.name: problem for problem in reversed(self.form.problems)}

    def all(self, own: OwnControl | None = None, among: Collection[str] | None = None) -> Node:
        """Every field that matters now. `own` may draw a field itself, or return None."""
        hidden = self.form.hidden()
        fields = (f for n, f in self.form.fields.items() if among is None or n in among)
        shown = [f for f in fields if f.name not in hidden or f.name in self.problems]
        folded = [field for field in shown if field.layout.get("more")]
        in_use = any(
            f.name in self.problems
            or (self.unfolds and self.form.values[f.name] != f.default(self.form.book))
            for f in folded
        )
        return [
            self._groups([field for field in shown if field not in folded], own),
            bool(folded)
            and details(".tg-fold", id=self.id("more"), open=in_use)[
                summary[self.more], self._groups(folded, own)
            ],
        ]

    def only(self, *names: str) -> Node:
        return self._groups([self.form.fields[name] for name in names], None)

    def id(self, name: str) -> str:
        return f"{self.scope}-{name}"

    def problem(self, name: str, remedy: Node = None) -> Node:
        problem = self.problems.get(name)
        return alert(problem, self.links, self.id(f"{name}-problem"), remedy) if problem else None

    def title(self, field: Field[Any]) -> Node:
        hint = self._hint(field)
        return [field.label, hint and [" ", small[hint]]]

    def _hint(self, field: Field[Any]) -> str:
        return self._hints.get(field.name) or resolve(field.layout.get("hint", ""), self.form.book)

    @cached_property
    def _hints(self) -> Mapping[str, str]:
        return self.form.hints()

    def _groups(self, fields: list[Field[Any]], own: OwnControl | None) -> Node:
        """Neighbouring flags share a row of chips, and neighbouring numbers a grid."""
        starts: dict[str, str] = {}
        for before, field in zip([None, *fields], fields, strict=False):
            alike = isinstance(field, Flag | Number) and type(before) is type(field)
            joins = before and alike and "heading" not in field.layout
            starts[field.name] = starts[before.name] if before and joins else field.name
        return [
            self._group(list(group), own) for _, group in groupby(fields, lambda f: starts[f.name])
        ]

    def _group(self, fields: list[Field[Any]], own: OwnControl | None) -> Node:
        first = fields[0]
        if own and (drawn := own(first)):
            return drawn
        if self.problems:
            return self._draw_group(fields)
        texts = tuple(tuple(self.form.texts[field.name]) for field in fields)
        state = (
            self.form.book,
            self.scope,
            self.prefix,
            tuple(fields),
            texts,
            tuple(self._range(field) for field in fields if isinstance(field, Number)),
            *self._barred.items(),
            *self._hints.items(),
        )
        return _remembered_group(_Group(state, lambda: self._draw_group(fields)))

    def _draw_group(self, fields: list[Field[Any]]) -> Node:
        first = fields[0]
        title: Node = first.layout.get("heading")
        body: Node
        if isinstance(first, Flag):
            body = div(".tg-chips")[map(self._flag, fields)]
        elif isinstance(first, Number):
            body = div(".tg-numbers")[(self.number(field.name) for field in fields)]
        elif isinstance(first, Text):
            body = self._text(first)
        elif isinstance(first, Repeated) and first.tapped:
            return self._tapped(first)
        else:
            title, body = self.title(first), self._choices(first)
        return fieldset(".tg-group", id=self.id(f"{first.name}-group"))[
            title and legend[title],
            body,
            [self.problem(f.name, self._clear(f)) for f in fields if not isinstance(f, Number)],
        ]

    def _clear(self, field: Field[Any]) -> Node:
        """A way out of a bad value that no chip stands for."""
        if field.repeats and field.name in self.problems:
            return action(Button("Clear", [Edit("set", self.prefix + field.name)]))
        return None

    def _tapped(self, field: Field[Any]) -> Node:
        texts = () if field.name in self.problems else self.form.texts[field.name]
        return div(id=self.id(f"{field.name}-group"))[
            (input(type="hidden", name=self.prefix + field.name, value=text) for text in texts),
            self.problem(field.name, self._clear(field)),
        ]

    def _control(self, name: str) -> dict[str, str | None]:
        faulty = name in self.problems
        return {
            "name": self.prefix + name,
            "aria-invalid": "true" if faulty else None,
            "aria-describedby": self.id(f"{name}-problem") if faulty else None,
        }

    def _chip(self, name: str, chip: Chip, kind: str, *, ticked: bool) -> Node:
        reason = self._barred.get((name, chip.value))
        return label(".tg-chip", data_tint=chip.icon or None, data_barred=bool(reason))[
            input(
                self._control(name),
                type=kind,
                value=chip.value,
                checked=ticked,
                data_repeats=self.form.fields[name].repeats,
            ),
            face(chip._replace(hint=reason) if reason else chip),
        ]

    @cached_property
    def _barred(self) -> dict[tuple[str, str], str]:
        return dict(self.barred or self.form.barred())

    def option(self, name: str, chip: Chip) -> Node:
        """One chip of a choice that is laid out by hand."""
        return self._chip(name, chip, "radio", ticked=self.form.values[name] == chip.value)

    def _flag(self, field: Field[Any]) -> Node:
        chip = Chip("yes", field.label, self._hint(field))
        return self._chip(field.name, chip, "checkbox", ticked=self.form.values[field.name])

    def _choices(self, field: Field[Any]) -> Node:
        choice = field.item if isinstance(field, Repeated) else field
        assert isinstance(choice, Choice)
        book = self.form.book
        texts = self.form.texts[field.name]
        picked = {choice.match(text, book) for text in texts}
        if not any(map(str.strip, texts)) and field.name not in self.problems:
            picked = {default_text(self.form, field.name)}
        kind = "checkbox" if field.repeats else "radio"
        chips = choice.chips(book)
        return div(".tg-chips", chip_width(chips))[
            (self._chip(field.name, c, kind, ticked=c.value in picked) for c in chips)
        ]

    def _typed(self, field: Field[Any]) -> dict[str, str | None]:
        texts = self.form.texts[field.name]
        return self._control(field.name) | {
            "type": "text",
            "id": self.id(field.name),
            "data-saved": "" if self.saved else None,
            "value": texts[-1] if texts else default_text(self.form, field.name),
        }

    def _text(self, field: Text) -> Node:
        return div(".tg-text")[
            label(for_=self.id(field.name))[self.title(field)], input(self._typed(field))
        ]

    def plain_number(self, name: str) -> Node:
        """A number to type, where there is no room for a stepper, or for its problem."""
        field = self.form.fields[name]
        return div(".tg-text", id=self.id(f"{name}-field"))[
            label(for_=self.id(name))[self.title(field)],
            input(self._typed(field), inputmode="numeric", placeholder="auto"),
        ]

    def _range(self, field: Number[Any]) -> tuple[Exact, Exact]:
        """Where + and − stop. A roll keeps to what its dice can show."""
        if not field.stepper.get("rolled"):
            return field.bounds(self.form.book)
        throw = self.form.throw(field.name)
        return throw.low, throw.high

    def number(self, name: str) -> Node:
        field = self.form.fields[name]
        assert isinstance(field, Number)
        low, high = self._range(field)
        value, step = self.form.values[field.name], field.stepper.get("step", 1)
        start = min(max(field.start(self.form.book), low), high) if value is None else value
        keyboard = "text" if low < 0 else "decimal" if field.fractions else "numeric"
        rolled = field.stepper.get("rolled", False)
        return div(".tg-number", id=self.id(f"{field.name}-field"), data_rolled=rolled)[
            label(for_=self.id(field.name))[self.title(field)],
            div(".tg-stepper")[
                button(
                    type="button", data_step=write_number(-step), aria_label=f"{field.label}: less"
                )["−"],
                input(
                    self._typed(field),
                    inputmode=keyboard,
                    placeholder=default_text(self.form, field.name) or "–",
                    data_low=write_number(low),
                    data_high=write_number(high),
                    data_start=write_number(start),
                    data_understood=value is not None and name not in self.problems,
                    data_whole=not field.fractions,
                    data_optional=field.default(self.form.book) is None,
                ),
                button(
                    type="button", data_step=write_number(step), aria_label=f"{field.label}: more"
                )["+"],
                rolled
                and button(
                    ".tg-roll",
                    taps([Edit("roll", self.prefix + name)]),
                    aria_label=f"Roll: {field.label}",
                    data_once=True,
                )[icon("die"), "Roll"],
            ],
            self.problem(field.name),
        ]
