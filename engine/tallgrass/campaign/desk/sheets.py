"""Join each form of the campaign page to the record that it edits.

A control is named by a sheet and a field: `hex.stock`, `member.ab12.size`, `move.terrain`.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from types import SimpleNamespace
from typing import Any, NamedTuple

from tallgrass.campaign.house.fields import as_text, setting_form
from tallgrass.campaign.house.rules import table_rules, with_rule
from tallgrass.campaign.party import forms as member_forms
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.forms import member_chips
from tallgrass.campaign.play import forms as play_forms
from tallgrass.campaign.store.model import Campaign, Member, changed, find, put
from tallgrass.forms.address import written
from tallgrass.forms.fields import Choice, Field, Repeated
from tallgrass.forms.form import Form, Pair
from tallgrass.house.settings import setting
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.state import Camper
from tallgrass.rules.hex.state import Harm, State
from tallgrass.rules.watch.state import Tallies

Texts = Mapping[str, Sequence[str]]

_STATES = {
    "road": play_forms.RoadForm,
    "watch": play_forms.WatchForm,
    "downtime": play_forms.CampForm,
}
# What a game's state keeps for each member: the form, the game, the list, and a blank record.
_KEPT: dict[str, tuple[type[Form], str, str, Callable[[str], Any]]] = {
    "harm": (member_forms.HarmForm, "hex", "harm", Harm),
    "tallies": (member_forms.TalliesForm, "watch", "tallies", Tallies),
    "camper": (member_forms.CamperForm, "downtime", "campers", Camper),
    "action": (play_forms.ActionForm, "downtime", "campers", Camper),
}
_CLOCKS = {"danger": play_forms.DangerForm, "research": play_forms.ResearchForm}
# The numbers of a game's state whose changes the journal records. The GM's DCs are not among them.
_TOLD = {"day", "phase", "points", "stock", "days_awake", "span", "curry_hp"}
_TOLD |= {"watches", "miles", "rations", "bandages", "hours_marched", "hours_stopped"}


class Sheet(NamedTuple):
    """`store` saves changed values. A sheet without it is a draft, which opens on its `record`.

    The journal records a change to any number that is `told`. With `by_amount`, a number that is
    typed with a sign is added to the one held.
    """

    kind: type[Form]
    record: Any = None
    store: Callable[..., Campaign] | None = None
    owner: str = ""
    told: Collection[str] = ()
    by_amount: bool = False

    def form(self, book: Rulebook, typed: Texts) -> Form:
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


def saved_sheet(book: Rulebook, campaign: Campaign, path: str) -> Sheet | None:
    """None if the path is a draft's. Raises RefusedError if its member or Clock is gone."""

    def within(part: str, **values: Any) -> Campaign:
        return changed(campaign, **{part: getattr(campaign, part)._replace(**values)})

    match path.split("."):
        case ["campaign"]:
            return Sheet(play_forms.CampaignForm, campaign, lambda **v: replace(campaign, **v))
        case ["hex"]:
            return Sheet(
                play_forms.HexForm,
                campaign.hex,
                lambda **v: replace(campaign, hex=_by_hand(campaign.hex, **v)),
                told=_TOLD,
            )
        case [part] if part in _STATES:
            return Sheet(
                _STATES[part], getattr(campaign, part), lambda **v: within(part, **v), told=_TOLD
            )
        case ["rule", *parts] if known := setting(".".join(parts)):
            return Sheet(
                *setting_form(book, table_rules(book, campaign).book, known),
                lambda value: with_rule(book, campaign, known.key, as_text(value)),
            )
        case ["dcs"]:
            dcs = campaign.hex.lost_dc
            return Sheet(
                play_forms.LostDCs, dcs, lambda **v: within("hex", lost_dc=replace(dcs, **v))
            )
        case ["watchers"]:
            return _watchers(
                table_rules(book, campaign).book, campaign, lambda ids: within("road", watchers=ids)
            )
        case ["member", member_id]:
            member = find(campaign.members, member_id)
            return Sheet(
                member_forms.member_form(campaign, member),
                member,
                lambda **v: _with_member(book, campaign, replace(member, **v)),
                member.name,
            )
        case [kept, member_id] if kept in _KEPT:
            kind, game, name, blank = _KEPT[kept]
            records = getattr(getattr(campaign, game), name)
            record = next((r for r in records if r.id == member_id), None) or blank(member_id)
            return Sheet(
                kind,
                record,
                lambda **v: within(game, **{name: put(records, record._replace(**v))}),
                find(campaign.members, member_id).name,
                told=kind.fields,
                by_amount=True,
            )
        case ["clock", clock_id]:
            clock = find(clocks := campaign.downtime.clocks, clock_id)
            return Sheet(
                _CLOCKS.get(clock.kind) or play_forms.tutor_form(clock.size),
                clock,
                lambda **v: within("downtime", clocks=put(clocks, replace(clock, **v))),
                clock.name,
            )
    return None


def _with_member(book: Rulebook, campaign: Campaign, member: Member) -> Campaign:
    table = table_rules(book, campaign).book
    return party.with_members(table, campaign, put(campaign.members, member))


def _by_hand(state: State, **values: Any) -> State:
    """With all that goes with being somewhere else, or with being Lost."""
    if (terrain := values.get("terrain", state.terrain)) != state.terrain:
        state = state.put_in(terrain)
    if (lost := values.get("lost", state.lost)) != state.lost:
        state = state.with_lost(lost)
    return state._replace(**values)


def _watchers(
    book: Rulebook, campaign: Campaign, store: Callable[[tuple[str, ...]], Campaign]
) -> Sheet:
    chips = member_chips(party.of_kind(campaign, "trainer"))
    kind = play_forms.watchers_form(book.hex.rest.watches, chips)
    named = dict.fromkeys(kind.fields, "") | dict(
        zip(kind.fields, campaign.road.watchers, strict=False)
    )
    return Sheet(kind, SimpleNamespace(**named), lambda **v: store(tuple((named | v).values())))
