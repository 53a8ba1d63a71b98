"""What shared code asks of a game. Each package in `games` gives one of these, as `GAME`."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from tallgrass.rules.book import GAMES

if TYPE_CHECKING:
    from tallgrass.campaign.party.inputs import Filler, Sender


class Game(NamedTuple):
    """`food` is what its stock is called, and `footnote` ends its journal for the players.

    Its larger parts are modules beside it, so that a page loads only those that it needs.
    """

    id: str
    food: str = ""
    footnote: str = ""

    @property
    def fillers(self) -> "Mapping[str, Filler]":
        """By calculator, what gives its inputs from a campaign."""
        fillers: Mapping[str, Filler] = import_module(f"tallgrass.games.{self.id}.inputs").FILLERS
        return fillers

    @property
    def send(self) -> "Sender":
        """Only a game that has a calculator which `sends` has one."""
        send: Sender = import_module(f"tallgrass.games.{self.id}.sending").send
        return send


@cache
def game_of(name: str) -> Game:
    game: Game = import_module(f"tallgrass.games.{name}").GAME
    return game


def every_game() -> list[Game]:
    return [*map(game_of, GAMES)]
