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
        return f"Day {self.day}, {food_for(self.food) if self.food else self.time}"


def food_for(food: ShownFood) -> str:
    if food.days is None:
        return "no food needed"
    if not food.days:
        return "maybe " * bool(food.unsized and food.stock) + "short of food"
    return f"food for {'about ' * bool(food.unsized)}{count(food.days, 'day')}"
