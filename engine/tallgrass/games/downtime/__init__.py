"""Downtime and camping."""

from tallgrass.campaign.game import Game

GAME = Game("downtime")
