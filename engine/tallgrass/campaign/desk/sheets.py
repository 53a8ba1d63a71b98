"""The forms of the campaign page: those that edit the campaign, and drafts, which a tab holds.

A control is named by a sheet, any key and a field: `hex.stock`, `member.ab12.size`.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from tallgrass.campaign.store.model import Campaign, changed, find, put
from tallgrass.forms.address import written
from tallgrass.forms.fields import Choice, Field, Repeated
from tallgrass.forms.form import Form, Pair
from tallgrass.rules.book import Rulebook

if TYPE_CHECKING:
    from tallgrass.campaign.desk.desk import Desk

F_co = TypeVar("F_co", bound=Form, covariant=True)
Texts = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Bound(Generic[F_co]):
    """A form, and the record that it opens on. `store` gives the campaign with changed values.

    The journal records a change to any number that is `told`, and a sign typed before one adds to
    it or takes from it. `owner` names the record, for Undo.
    """

    kind: type[F_co]
    record: Any = None
    store: Callable[..., Campaign] | None = None
    owner: str = ""
    told: Collection[str] = ()
    secrets: Collection[str] = ()  # told only to the GM

    def form(self, book: Rulebook, typed: Texts) -> F_co:
        """The record's values, with anything typed over them."""
        return self.kind(book, self._pairs(book, typed))

    def _pairs(self, book: Rulebook, typed: Texts) -> Iterator[Pair]:
        for name, field in self.kind.fields.items():
            texts: Sequence[str] = ()
            if name in typed:
                texts = typed[name]
            elif hasattr(self.record, name):
                value = getattr(self.record, name)
                texts = value if field.repeats else [written(value)]
            yield from ((name, text) for text in texts if offered(field, text, book))


def offered(field: Field[Any], text: str, book: Rulebook) -> bool:
    """False for a choice that has no chip now, such as another table's terrain."""
    choice = field.item if isinstance(field, Repeated) else field
    return not isinstance(choice, Choice) or choice.match(text, book) is not None


Bind = Callable[["Desk", str], Bound[F_co]]
"""Given the sheet's key. Raises RefusedError if that record is gone."""


@dataclass(frozen=True)
class Sheet(Generic[F_co]):
    """One that `closes` what is open does so as soon as a choice is made on it."""

    name: str
    bind: Bind[F_co]
    key: str = ""
    closes: bool = False

    def of(self, key: str) -> Self:
        return replace(self, key=key)

    @property
    def path(self) -> str:
        return f"{self.name}.{self.key}" if self.key else self.name


Lifetime = Callable[["Desk"], object]
"""A draft is dropped once this gives anything else, whether by a tap, by Undo or by another tab."""


def until_used(_: "Desk") -> None:
    """That is, until a tap that read it with `Desk.use` has been taken. Many never are."""


def while_open(desk: "Desk") -> object:
    return desk.tab, desk.opened


def this_step(desk: "Desk") -> object:
    return desk.campaign.steps


@dataclass(frozen=True, kw_only=True)
class Draft(Sheet[F_co]):
    """A choice for a tap that is still to come. No rule may rest on one once that is taken.

    What is typed in its `lasting` fields outlives the rest.
    """

    lives: Lifetime
    lasting: tuple[str, ...] = ()


def blank(kind: type[F_co]) -> Bind[F_co]:
    bound = Bound(kind)
    return lambda *_: bound


def changed_in(campaign: Campaign, part: str, **values: Any) -> Campaign:
    """With other values in one of its parts, such as a game's state."""
    return changed(campaign, **{part: getattr(campaign, part)._replace(**values)})


def part_sheet(
    part: str, kind: type[F_co], told: Collection[str] = (), secrets: Collection[str] = ()
) -> Sheet[F_co]:
    def bind(desk: "Desk", _: str) -> Bound[F_co]:
        campaign = desk.campaign
        record = getattr(campaign, part)
        store = partial(changed_in, campaign, part)
        return Bound(kind, record, store, told=told, secrets=secrets)

    return Sheet(part, bind)


def kept_for_each(kind: type[F_co], part: str, name: str, new: Callable[[str], Any]) -> Bind[F_co]:
    """By a member's id, their record in the list `name` of a game's state."""

    def bind(desk: "Desk", member_id: str) -> Bound[F_co]:
        campaign = desk.campaign
        records = getattr(getattr(campaign, part), name)
        record = next((r for r in records if r.id == member_id), None) or new(member_id)
        return Bound(
            kind,
            record,
            lambda **v: changed_in(campaign, part, **{name: put(records, record._replace(**v))}),
            find(campaign.members, member_id).name,
            told=kind.fields,
        )

    return bind
