"""“Use my party”: a calculator's inputs, worked out from the campaign.

They become ordinary inputs, so a shared address gives everyone the same answer.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tallgrass.calculators.base import Calculator
from tallgrass.campaign.game import game_of
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.address import Writable, written
from tallgrass.forms.form import Edit
from tallgrass.forms.rows import Row, Rows
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.refusal import RefusedError

Parts = dict[str, Writable | tuple[str, ...]]


class Filling(NamedTuple):
    """Inputs by name, and a sentence that says where they came from.

    `unknown` names the inputs that are about the party, but that the campaign cannot give.
    `guessed` names those, or parts such as `person.stands`, that give way to any the reader set.
    """

    inputs: dict[str, Writable | list[str] | list[Parts]]
    note: str
    unknown: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()


Filler = Callable[[Rulebook, Campaign], Filling]


def best(members: Iterable[Member], measure: Callable[[Member], int]) -> Member:
    best = max(members, key=measure, default=None)
    if best is None:
        raise RefusedError("", "Your party has no Trainer yet. Add one on the Campaign page.")
    return best


def party_edits(
    book: Rulebook, campaign: Campaign, kind: type[Calculator], *, example: bool = False
) -> tuple[list[Edit], str]:
    """The taps that fill a calculator in, and a sentence about them.

    If it shows its `example`, what is left of that party's situation is cleared.
    """
    if not campaign.members:
        raise RefusedError("", "No party is saved in this browser yet.")
    inputs, note, unknown, _ = game_of(kind.game).fillers[kind.id](book, campaign)
    if campaign.game != kind.game:
        note += f" Check the numbers: your party is entered for {GAMES[campaign.game]}."
    edits = [Edit("set", name) for name in unknown if example]
    for name, value in inputs.items():
        field = kind.fields[name]
        if not isinstance(value, list):
            edits.append(Edit("set", name, written(value)))
            continue
        edits.append(Edit("set", name))
        for item in value:
            text = (
                _row(book, field, item)
                if isinstance(field, Rows) and isinstance(item, dict)
                else str(item)
            )
            edits.append(Edit("add", name, text))
    return [
        *edits,
        *(Edit("open", name) for name in inputs if isinstance(kind.fields[name], Rows)),
    ], note


def _row(book: Rulebook, field: Rows[Row], parts: Parts) -> str:
    pairs = [
        (name, written(value))
        for name, given in parts.items()
        for value in (given if isinstance(given, tuple) else [given])
    ]
    return field.kind(book, pairs).written()
