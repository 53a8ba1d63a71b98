"""Watch travel."""

from tallgrass.campaign.game import Game, MapUse, Source

_NO_USE = """
    tool.area party.reveal party.hide river.secret place.lodging place.secret
    route.speed route.difficulty route.hazards
"""

GAME = Game(
    "watch",
    Source("one campaign's house rules for", "Pokémon Tabletop United 1.05"),
    food="Rations",
    shares=("watch-trip", "watch-pace", "watch-march", "watch-rations"),
    map=MapUse(hidden=True, lacks=frozenset(_NO_USE.split())),
)
