"""The party's layer of a calculator's inputs, from a players' link."""

from tallgrass.calculators import find_calculator
from tallgrass.calculators.layers import Given, by_name
from tallgrass.campaign.party.inputs import party_layer
from tallgrass.campaign.players.shown import read_shown
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.address import read_query
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError

_ANYONE = Member("anyone", "Anyone", "trainer")


def link_layer(book: Rulebook, link: str, age: str, calculator_id: str) -> Given:
    """`age` says when the link was made, as in "3 days ago"."""
    try:
        shown = read_shown(link)
    except RefusedError as refusal:
        return Given(note=refusal.message)
    kind, query = find_calculator(calculator_id), shown.queries.get(calculator_id)
    if not query or kind.game != shown.game:
        return Given(note=f"The link from {shown.name} has nothing for this calculator.")
    # A query leaves out what is as usual, and that must hide the example too. Any party of this
    # game shows which inputs are a party's to give.
    anyone = party_layer(book, Campaign(shown.game, (_ANYONE,)), kind)
    sent = by_name(read_query(query))
    note = f"Filled in from {shown.name} on day {shown.day}. Your GM made that link {age}."
    if shown.food and shown.food.unsized and "stock" in anyone.texts:
        note += f" No Size is set for {shown.food.unsized} Pokémon, so the food is a guess."
    return Given(
        {name: sent.get(name, []) for name in anyone.texts},
        note,
        anyone.unknown,
        anyone.guessed,
    )
