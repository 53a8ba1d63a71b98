"""Watch travel."""

from tallgrass.campaign.game import Game, Source

GAME = Game(
    "watch",
    Source("one campaign's house rules for", "Pokémon Tabletop United 1.05"),
    food="Rations",
    shares=("watch-trip", "watch-pace", "watch-march", "watch-rations"),
)
