"""How a party stands. The GM's header and the players' link both say this."""

from typing import NamedTuple

from tallgrass.campaign.players.shown import ShownFood
from tallgrass.notation import count


class Summary(NamedTuple):
    """`time` is how much of the day has gone. A game without `food` keeps no count of it."""

    day: int
    time: str
    food: ShownFood | None = None
    weather: str = ""
    lost: bool = False

    def headline(self) -> str:
        return f"Day {self.day}, {food_for(self.food.days) if self.food else self.time}"


def food_for(days: int | None) -> str:
    if days is None:
        return "no food needed"
    return f"food for {count(days, 'day')}" if days else "short of food"
