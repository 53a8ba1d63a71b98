"""Run a calculator as the command line would, without the process."""

import shlex
from random import Random

from tallgrass.calculators import find_calculator
from tallgrass.calculators.layers import Layers, Stack, by_name
from tallgrass.campaign.party.inputs import party_layer
from tallgrass.forms.edits import Draft, edited
from tallgrass.forms.form import Edit
from tallgrass.rules.loading import load_rulebook

BOOK = load_rulebook()


def form(call, book=BOOK):
    """`form("hex-move terrain=forest")` is that calculator, with its inputs read."""
    calculator_id, *inputs = shlex.split(call)
    return find_calculator(calculator_id)(book, [i.partition("=")[::2] for i in inputs])


def filled(campaign, call, book=BOOK):
    """The same, with the call's inputs lying over the campaign's party."""
    calculator_id, *inputs = shlex.split(call)
    given = party_layer(book, campaign, find_calculator(calculator_id))
    own = by_name(i.partition("=")[::2] for i in inputs)
    return Stack(book, calculator_id, (), lambda _: given).laid(Layers(own=own))[1]


def answer(call, book=BOOK):
    calculator = form(call, book)
    result = calculator.solve()
    assert result is not None, calculator.problems
    return result


def figures(call, book=BOOK):
    """The figures as `calc --json` gives them."""
    return {figure.name: figure.plain() for figure in answer(call, book).figures}


def after(calculator, *edits, seed=0):
    """The calculator after these edits, each an Edit or its parts."""
    kind, dice, draft = type(calculator), Random(seed), Draft(calculator.pairs())
    for edit in edits:
        draft = edited(kind(calculator.book, draft.pairs), draft.opened, Edit(*edit), dice)
    return kind(calculator.book, draft.pairs)


def tap(calculator, button, seed=0):
    return after(calculator, *button.edits, seed=seed)


def figure(calculator, name):
    return next(figure.value for figure in calculator.solve().figures if figure.name == name)


def refusal(call, book=BOOK):
    calculator = form(call, book)
    assert calculator.solve() is None
    return calculator.problems[0]
