"""The control for each value that a table can change."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, Literal, get_args, get_origin

from tallgrass.campaign.party.forms import form_of
from tallgrass.forms.address import written
from tallgrass.forms.fields import Chip, Choice, Field, Flag, Number, Repeated, Text
from tallgrass.forms.form import Form
from tallgrass.house.settings import Setting, kind_of
from tallgrass.house.texts import value_at
from tallgrass.notation import titled
from tallgrass.rules.book import Rulebook


def _field(book: Rulebook, table: Rulebook, setting: Setting) -> Field[Any]:
    label, (kind, bounds) = setting.label, kind_of(setting.key)
    usual = value_at(book, setting.key)
    hint = f"{'ours' if '.reading.' in setting.key else 'book'}: {setting.shown(book)}"
    if kind is bool:
        return Flag(label, hint=hint)
    if kind in (int, Fraction) and bounds:
        fine = kind is Fraction and not setting.key.startswith("hex.terrain.")
        step = Fraction(1, 10) if bounds.high == 1 else Fraction(1, 2) if fine else 1
        default = None if ".dc." in setting.key else 0
        start = min(max(usual or 10, bounds.low), bounds.high)
        how: Any = {"hint": hint, "step": step, "start": start}
        return Number(label, (bounds.low, bounds.high), default, how, fractions=kind is Fraction)
    if setting.key.endswith(".not_in"):
        terrain = Choice(label, [Chip(name, titled(name)) for name in table.hex.terrain])
        return Repeated(label, terrain, most=100, hint=hint)
    if get_origin(kind) is Literal:
        return Choice(label, [Chip("", "No second roll"), *_chips(get_args(kind))], hint=hint)
    if isinstance(usual, str):
        return Choice(label, _chips(table.downtime.challenge), hint=hint)
    return Text(label, longest=2000, hint=hint)


def _chips(names: Iterable[str]) -> list[Chip]:
    return [Chip(name, titled(name)) for name in names]


@lru_cache(maxsize=64)
def setting_form(book: Rulebook, table: Rulebook, setting: Setting) -> tuple[type[Form], Any]:
    """A form whose one field is `value`, and a record that has the table's."""
    field, value = _field(book, table, setting), value_at(table, setting.key)
    value = ", ".join(value) if isinstance(field, Text) else value
    return form_of({"value": field}), SimpleNamespace(value=value)


def as_text(value: Any) -> str:
    return (", ".join(value) if isinstance(value, tuple) else written(value)) or "none"
