"""What shared code asks of a game. Each package in `games` gives one of these, as `GAME`."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from tallgrass.rules.book import GAMES

if TYPE_CHECKING:
    from tallgrass.campaign.party.inputs import Filler, Sender
    from tallgrass.campaign.play.part import Play


class Source(NamedTuple):
    """The rules are retold from this `part` of the game with this `name`."""

    part: str
    name: str
    site: str = ""


class MapUse(NamedTuple):
    """A `hidden` map is the GM's alone.

    It `lacks` what the game has no use for: a tool as `tool.area`, and a mode or a detail of one
    as `river.secret`.
    """

    hidden: bool = False
    lacks: frozenset[str] = frozenset()

    def kept(self, tool: str, names: Iterable[str]) -> list[str]:
        return [name for name in names if f"{tool}.{name}" not in self.lacks]


class Game(NamedTuple):
    """`food` is what its stock is called, and `footnote` ends its journal for the players.

    Their link has the party's inputs for each calculator that it `shares`.
    Its larger parts are modules beside it, so that a page loads only those that it needs.
    """

    id: str
    source: Source
    food: str = ""
    footnote: str = ""
    map: MapUse | None = None
    shares: tuple[str, ...] = ()

    @property
    def has_map(self) -> bool:
        return self.map is not None

    @property
    def hides_map(self) -> bool:
        return bool(self.map and self.map.hidden)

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

    @property
    def play(self) -> "Play":
        return _play(self.id)


@cache
def _play(name: str) -> "Play":
    play: Play = import_module(f"tallgrass.games.{name}.play").PLAY
    return play


@cache
def game_of(name: str) -> Game:
    game: Game = import_module(f"tallgrass.games.{name}").GAME
    return game


def every_game() -> list[Game]:
    return [*map(game_of, GAMES)]
