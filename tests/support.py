"""Run a calculator as the command line would, without the process."""

import shlex

from tallgrass.calculators import find_calculator
from tallgrass.rules.loading import load_rulebook

BOOK = load_rulebook()


def form(call, book=BOOK):
    """`form("hex-move terrain=forest")` is that calculator, with its inputs read."""
    calculator_id, *inputs = shlex.split(call)
    return find_calculator(calculator_id)(book, [i.partition("=")[::2] for i in inputs])


def answer(call, book=BOOK):
    calculator = form(call, book)
    result = calculator.solve()
    assert result is not None, calculator.problems
    return result


def figures(call, book=BOOK):
    """The figures as `calc --json` gives them."""
    return {figure.name: figure.plain() for figure in answer(call, book).figures}


def refusal(call, book=BOOK):
    calculator = form(call, book)
    assert calculator.solve() is None
    return calculator.problems[0]
