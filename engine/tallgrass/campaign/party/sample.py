"""What a campaign that is still empty can start from: its game's sample, or a file."""

from htpy import Node, button, div, span

from tallgrass.campaign.game import Game


def starts(game: Game) -> Node:
    what, about = (
        ("region", "A map and a party, ready to travel.")
        if game.has_map
        else ("campaign", "A party, ready to play.")
    )
    offer = button(".tg-button", type="button", data_sample=game.id)
    importing = button(".tg-button", type="button", data_do="import")
    return [
        div(".tg-sample")[offer[f"Try the sample {what}"], span[about]],
        div(".tg-sample")[
            importing[span(".tg-icon", data_icon="import"), "Import"],
            span["Your campaign, from another device or a backup."],
        ],
    ]
