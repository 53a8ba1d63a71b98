"""Watch travel."""

from tallgrass.campaign.game import Game

GAME = Game("watch", food="Rations")
