"""Who is on the road, and who sets the pace. Both travel games count alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from tallgrass.rules.play import Event


class Rider(Protocol):
    """`rides` is the id of its mount, if it has one."""

    @property
    def id(self) -> str: ...
    @property
    def in_ball(self) -> bool: ...
    @property
    def rides(self) -> str: ...


@dataclass(frozen=True)
class Mounted(Event):
    """With no `mount`, the rider gets off the one that they `left`."""

    name: str
    mount: str
    left: str = ""


R = TypeVar("R", bound=Rider)


def on_the_road(party: Sequence[R]) -> list[R]:
    ridden = {member.rides for member in party}
    return [m for m in party if not m.in_ball or m.rides or m.id in ridden]


def movers(party: Sequence[R]) -> list[R]:
    """Those who move themselves: a mount stands in for its rider."""
    return [member for member in on_the_road(party) if not member.rides]
