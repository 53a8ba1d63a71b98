"""Hex travel."""

from tallgrass.campaign.game import Game, MapUse, Source

# Whether the GM has charts of their own is their secret.
_CHARTS = "Weather and encounters come from the GM's charts, or this handbook's samples."

GAME = Game(
    "hex",
    Source(
        "the “Travelling” page of", "Pokémon Tabletop Evolution", "pokemontabletopevolution.com"
    ),
    food="Resources",
    footnote=_CHARTS,
    map=MapUse(),
    shares=("hex-food", "hex-move"),  # and the trip planner, whose inputs have a key of their own
)
