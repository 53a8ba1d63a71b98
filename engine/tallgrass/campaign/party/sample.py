"""The offer of its game's sample, for a campaign that is still empty."""

from htpy import Node, button, div, span

from tallgrass.campaign.game import Game


def sample_offer(game: Game) -> Node:
    what, about = (
        ("region", "A map and a party, ready to travel.")
        if game.has_map
        else ("campaign", "A party, ready to play.")
    )
    offer = button(".tg-button", type="button", data_sample=game.id)
    return div(".tg-sample")[offer[f"Try the sample {what}"], span[about]]
