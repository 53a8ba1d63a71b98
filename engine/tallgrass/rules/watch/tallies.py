"""Keeping count of what the road does to each member."""

from tallgrass.rules.play import Turn
from tallgrass.rules.watch.state import State, Tallies, Walker


def tally(turn: Turn[State], member: Walker, **more: int) -> Tallies:
    """Add to a member's tallies, and give them as they then are."""
    was = turn.state.of(member.id)
    return keep(turn, was._replace(**{name: getattr(was, name) + n for name, n in more.items()}))


def keep(turn: Turn[State], tallies: Tallies) -> Tallies:
    others = tuple(other for other in turn.state.tallies if other.id != tallies.id)
    turn.change(tallies=(*others, tallies) if any(tallies[1:]) else others)
    return tallies
