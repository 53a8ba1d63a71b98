"""The control for each value that a table can change."""

from fractions import Fraction
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, Literal, get_args, get_origin

from tallgrass.campaign.party.forms import form_of
from tallgrass.forms.address import written
from tallgrass.forms.fields import Chip, Choice, Field, Flag, Number, Repeated, Text
from tallgrass.forms.form import Form
from tallgrass.house.settings import Setting
from tallgrass.house.texts import text_at, value_at
from tallgrass.notation import titled
from tallgrass.rules.book import Rulebook


def _field(book: Rulebook, table: Rulebook, setting: Setting) -> Field[Any]:
    label, leaf = setting.label, setting.leaf
    kind, bounds = leaf.kind, leaf.bounds
    # A bare "no" would not say what holds in its place.
    usual = setting.said(book) if kind is bool and setting.is_off(book) else setting.shown(book)
    hint = f"{'ours' if leaf.ours else 'book'}: {usual}"
    if kind is bool:
        return Flag(label, hint=hint)
    if kind in (int, Fraction) and bounds:
        fine = Fraction(1, 10) if bounds.high == 1 else Fraction(1, 2)
        start = min(max(value_at(book, setting.key) or 10, bounds.low), bounds.high)
        how: Any = {"hint": hint, "step": leaf.step or (1 if kind is int else fine), "start": start}
        default = None if leaf.optional else 0
        return Number(label, (bounds.low, bounds.high), default, how, fractions=kind is Fraction)
    many = get_origin(kind) is tuple
    one = get_args(kind)[0] if many else kind
    if not leaf.choices and get_origin(one) is not Literal:
        return Text(label, longest=2000, hint=hint)
    names = value_at(table, f"{leaf.game}.{leaf.choices}") if leaf.choices else get_args(one)
    chips = [Chip(name, titled(name)) for name in names]
    if many:
        return Repeated(label, Choice(label, chips), most=100, hint=hint)
    return Choice(label, [Chip("", leaf.unset.capitalize())] * leaf.optional + chips, hint=hint)


@lru_cache(maxsize=64)
def setting_form(book: Rulebook, table: Rulebook, setting: Setting) -> tuple[type[Form], Any]:
    """A form whose one field is `value`, and a record that has the table's."""
    field, value = _field(book, table, setting), value_at(table, setting.key)
    value = text_at(table, setting.key) if isinstance(field, Text) else value
    return form_of({"value": field}), SimpleNamespace(value=value)


def as_text(value: Any) -> str:
    return (", ".join(value) if isinstance(value, tuple) else written(value)) or "none"
