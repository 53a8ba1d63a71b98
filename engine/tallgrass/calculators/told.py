"""What leaves a calculator for the players: its link, and its answer as a sentence."""

from typing import NamedTuple

from tallgrass.calculators import opened_with
from tallgrass.calculators.answer import Answer
from tallgrass.calculators.base import Calculator
from tallgrass.calculators.reads import carried, needed
from tallgrass.forms.address import shared_pairs, suffix


class Told(NamedTuple):
    """`suffix` follows `tools/ID/` in the link. `sentence` is empty where there is no answer."""

    suffix: str
    sentence: str


def told(calculator: Calculator, answer: Answer | None) -> Told:
    """The sentence is the one that the link opens on, so it holds nothing that the link may not."""
    book, inputs = calculator.book, shared_pairs(calculator)
    rules = carried(calculator.id, book, inputs)
    if answer and rules != needed(calculator.id, book.added):
        answer = opened_with(book.base, calculator.id, [*inputs, *rules]).solve()
    return Told(suffix([*inputs, *rules]), answer.headline if answer else "")
