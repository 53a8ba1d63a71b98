"""The other places that must say what play says: a calculator, the header and the players' link."""

from tallgrass.calculators import find_calculator
from tallgrass.campaign.party.inputs import party_edits
from tallgrass.campaign.players.link import shown
from tallgrass.campaign.players.public import public
from tests.support import BOOK, after


def filled(table, calculator_id, pairs=(), book=BOOK):
    """The calculator with the table's party in it, and then these inputs."""
    kind = find_calculator(calculator_id)
    edits, _ = party_edits(book, table.campaign, kind)
    party = after(kind(book, []), *edits).pairs()
    given = [(name, str(value)) for name, value in pairs]
    return kind(book, [pair for pair in party if pair[0] not in dict(given)] + given)


def figures_of(calculator):
    return {figure.name: figure.value for figure in calculator.solved().figures}


def header(table):
    return table.reply["parts"]["headline"]


def players_see(table, book=BOOK):
    return shown(public(book, table.campaign), 0)
