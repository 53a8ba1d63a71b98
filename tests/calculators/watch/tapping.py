"""Press the buttons of an answer, as the page would."""

from random import Random

from tallgrass.calculators.edits import edited


def tap(calculator, button):
    for edit in button.edits:
        pairs = edited(calculator, None, edit, Random(1)).pairs
        calculator = type(calculator)(calculator.book, pairs)
    return calculator


def figure(calculator, name):
    return next(figure.value for figure in calculator.solve().figures if figure.name == name)
