"""The party's layer of a calculator's inputs, worked out from the campaign."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from tallgrass.calculators import find_calculator
from tallgrass.calculators.base import Calculator
from tallgrass.calculators.layers import NO_PARTY, Given, Texts, flat
from tallgrass.campaign.game import game_of
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign, Game, Member
from tallgrass.forms.address import Writable, shared_pairs, written
from tallgrass.forms.form import Pair
from tallgrass.forms.rows import Row, Rows
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.refusal import RefusedError

Parts = dict[str, Writable | tuple[str, ...]]
_Inputs = Mapping[str, Writable | list[str] | list[Parts]]


class Filling(NamedTuple):
    """Inputs by name, and a sentence that says where they came from.

    `unknown` names the inputs that are about the party, but that the campaign cannot give.
    `guessed` names those, or parts such as `person.stands`, that give way to any the reader set.
    `worked_out` gives those that follow from other inputs, for the calculator as it now stands.
    """

    inputs: dict[str, Writable | list[str] | list[Parts]]
    note: str
    unknown: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()
    worked_out: Callable[[Any], Mapping[str, Writable]] | None = None


Filler = Callable[[Rulebook, Campaign], Filling]
Sender = Callable[[Campaign, Calculator, str], tuple[Change, str]]
"""The way back: from a calculator and a name, a change to the campaign and a sentence about it."""


def trip_followed(campaign: Campaign, game: Game, note: str) -> tuple[Change, str]:
    """For a Sender: a campaign that now holds a trip goes over to that trip's game."""
    if campaign.game != game:
        note += f" Your campaign has changed from {GAMES[campaign.game]} to {GAMES[game]}."
    return Change(replace(campaign, game=game, steps=campaign.steps + 1), "Follow a trip"), note


def best(members: Iterable[Member], measure: Callable[[Member], int]) -> Member:
    best = max(members, key=measure, default=None)
    if best is None:
        raise RefusedError("", "Your party has no Trainer yet. Add one on the Campaign page.")
    return best


def party_layer(book: Rulebook, campaign: Campaign, kind: type[Calculator]) -> Given:
    """Raises RefusedError if the campaign has nothing for this calculator."""
    if not campaign.members:
        raise RefusedError("", NO_PARTY)
    inputs, note, unknown, guessed, work = game_of(kind.game).fillers[kind.id](book, campaign)
    if campaign.game != kind.game:
        note += f" Check the numbers: your party is entered for {GAMES[campaign.game]}."
    return Given(
        _texts(book, kind, inputs),
        note,
        unknown,
        (*guessed, *_parts_left_out(kind, inputs)),
        (lambda form: _texts(book, kind, work(form))) if work else None,
    )


def party_pairs(book: Rulebook, campaign: Campaign, calculator_id: str) -> list[Pair]:
    """The party as a calculator's address has it. Empty if there is nothing to give."""
    kind = find_calculator(calculator_id)
    try:
        return shared_pairs(kind(book, flat(party_layer(book, campaign, kind).texts)))
    except RefusedError:
        return []


def _parts_left_out(kind: type[Calculator], inputs: _Inputs) -> Iterable[str]:
    for name, value in inputs.items():
        if isinstance(field := kind.fields[name], Rows) and isinstance(value, list):
            given = {
                p for row in value for p in (row if isinstance(row, dict) else field.kind.fields)
            }
            yield from (f"{name}.{part}" for part in field.kind.fields if part not in given)


def _texts(book: Rulebook, kind: type[Calculator], inputs: _Inputs) -> Texts:
    def text(name: str, item: Writable | Parts) -> str:
        if not isinstance(item, dict):
            return written(item)
        field = kind.fields[name]
        assert isinstance(field, Rows)
        return _row(book, field, item)

    lists = {name: v if isinstance(v, list) else [v] for name, v in inputs.items()}
    return {name: [t for item in lists[name] if (t := text(name, item))] for name in lists}


def _row(book: Rulebook, field: Rows[Row], parts: Parts) -> str:
    pairs = [
        (name, written(value))
        for name, given in parts.items()
        for value in (given if isinstance(given, tuple) else [given])
    ]
    return field.kind(book, pairs).written()
