"""The other places that must say what play says: a calculator, the header and the players' link."""

import shlex

from tallgrass.campaign.players.link import shown
from tallgrass.campaign.players.public import public
from tests import support
from tests.support import BOOK


def filled(table, calculator_id, pairs=(), book=BOOK):
    """The calculator with the table's party in it, and then these inputs."""
    call = shlex.join([calculator_id, *(f"{name}={value}" for name, value in pairs)])
    return support.filled(table.campaign, call, book)


def figures_of(calculator):
    return {figure.name: figure.value for figure in calculator.solved().figures}


def header(table):
    return table.reply["parts"]["headline"]


def players_see(table, book=BOOK):
    return shown(public(book, table.campaign), 0)
