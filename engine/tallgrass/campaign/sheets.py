"""Join each form of the campaign page to the record that it edits.

A control is named by a sheet and a field: `hex.stock`, `member.ab12.size`, `move.terrain`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tallgrass.calculators.address import written
from tallgrass.calculators.fields import Choice, Field, Repeated
from tallgrass.calculators.form import Form, Pair
from tallgrass.campaign import forms
from tallgrass.campaign.model import Campaign, find, swapped
from tallgrass.rules.book import Rulebook

Texts = Mapping[str, Sequence[str]]


class Sheet(NamedTuple):
    """`store` puts the changed record back. A sheet without a record is only a draft."""

    kind: type[Form]
    record: Any = None
    store: Callable[[Any], Campaign] | None = None
    owner: str = ""

    def form(self, book: Rulebook, typed: Texts) -> Form:
        """The record's values, with anything typed over them."""
        return self.kind(book, self._pairs(book, typed))

    def _pairs(self, book: Rulebook, typed: Texts) -> Iterator[Pair]:
        for name, field in self.kind.fields.items():
            texts: Sequence[str] = ()
            if name in typed:
                texts = typed[name]
            elif self.record is not None:
                value = getattr(self.record, name)
                texts = value if field.repeats else [written(value)]
            yield from ((name, text) for text in texts if offered(field, text, book))


def offered(field: Field[Any], text: str, book: Rulebook) -> bool:
    """False for a ticked choice that has no chip now, such as another table's terrain."""
    several = isinstance(field, Repeated) and field.item
    return not isinstance(several, Choice) or several.match(text, book) is not None


def sheet(book: Rulebook, campaign: Campaign, path: str) -> Sheet:
    """Raises RefusedError if the member or Clock is gone."""
    match path.split("."):
        case ["campaign"]:
            return Sheet(forms.GameForm, campaign, lambda changed: changed)
        case ["hex"]:
            return Sheet(forms.HexTally, campaign.hex, lambda r: replace(campaign, hex=r))
        case ["watch"]:
            return Sheet(forms.WatchTally, campaign.watch, lambda r: replace(campaign, watch=r))
        case ["member", member_id]:
            member = find(campaign.members, member_id)
            return Sheet(
                forms.member_form(book, campaign, member),
                member,
                lambda r: replace(campaign, members=swapped(campaign.members, r)),
                member.name,
            )
        case ["clock", clock_id]:
            clock = find(campaign.clocks, clock_id)
            return Sheet(
                forms.DangerForm if clock.kind == "danger" else forms.ClockForm,
                clock,
                lambda r: replace(campaign, clocks=swapped(campaign.clocks, r)),
                clock.name,
            )
        case ["result", _]:
            return Sheet(forms.ResultForm)
        case ["move"]:
            return Sheet(forms.NextHex)
        case ["turn"]:
            return Sheet(forms.watch_form(campaign))
        case ["battle"]:
            return Sheet(forms.battle_form(campaign))
    raise ValueError(f"No sheet is called {path!r}")
