"""Hex travel."""

from tallgrass.campaign.game import Game

# Whether the GM has charts of their own is their secret.
_CHARTS = "Weather and encounters come from the GM's charts, or this handbook's samples."

GAME = Game("hex", food="Resources", footnote=_CHARTS, has_map=True)
