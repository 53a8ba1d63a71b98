"""Downtime and camping."""

from tallgrass.campaign.game import Game, Source

GAME = Game(
    "downtime", Source("the “Downtime” page of", "Pokémon Tabletop Reunited 2e", "2e.ptr.wiki")
)
