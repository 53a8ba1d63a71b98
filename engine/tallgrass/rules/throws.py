"""Dice that are thrown together for one total: `d12`, `2d10`, `d8+d12` or `d66`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from random import Random
from typing import NamedTuple


class Throw(NamedTuple):
    """`sides` has each die. With `tens`, the first is read as tens and the second as units."""

    sides: tuple[int, ...]
    tens: bool = False

    @classmethod
    def of(cls, count: int, sides: int) -> "Throw":
        return cls((sides,) * count)

    @property
    def name(self) -> str:
        """One die of 66 sides is `1d66`, since `d66` is two."""
        if self.tens:
            return "d{}{}".format(*self.sides)
        if self.sides == (66,):
            return "1d66"
        alike = ((len([*dice]), sides) for sides, dice in groupby(self.sides))
        return "+".join(f"{count if count > 1 else ''}d{sides}" for count, sides in alike)

    @property
    def counted(self) -> str:
        """Its name, with the count of a single die too: `1d8`."""
        return f"1d{self.sides[0]}" if len(self.sides) == 1 else self.name

    @property
    def low(self) -> int:
        return self._total([1] * len(self.sides))

    @property
    def high(self) -> int:
        return self._total(self.sides)

    def _total(self, faces: Sequence[int]) -> int:
        return 10 * faces[0] + faces[1] if self.tens else sum(faces)

    def roll(self, random: Random) -> int:
        return self._total([random.randint(1, sides) for sides in self.sides])

    def shows(self, total: int) -> bool:
        return self.low <= total <= self.high and not (
            self.tens and not 1 <= total % 10 <= self.sides[1]
        )

    def after(self, total: int) -> int:
        """The next total that it shows, or one past its highest."""
        return next((n for n in range(total + 1, self.high) if self.shows(n)), total + 1)

    def never(self, total: int, plus: int = 0) -> str:
        """Why it cannot show that total."""
        digits = f", with each digit from 1 to {self.sides[0]}" * self.tens
        return f"{self.name} shows {self.low + plus} to {self.high + plus}{digits}, not {total}."


D66 = Throw((6, 6), tens=True)


@lru_cache(maxsize=16)
def ways(throw: Throw) -> Mapping[int, int]:
    """In how many ways each total comes up."""
    if throw.tens or len(throw.sides) == 1:
        return dict.fromkeys(filter(throw.shows, range(throw.high + 1)), 1)
    totals = Counter([0])
    for sides in throw.sides:
        before, totals = totals, Counter()
        for total, count in before.items():
            totals.update(dict.fromkeys(range(total + 1, total + sides + 1), count))
    return totals
