"""The worker's calls for a map from a picture."""

from binascii import a2b_base64
from typing import Any

from tallgrass.campaign.map.looks.groups import Sorted, Sorter
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook
from tallgrass.rules.grid import Spot
from tallgrass.slices import Work, one_slice


class Pictures:
    def __init__(self, book: Rulebook, links: Links) -> None:
        self._job: tuple[Sorter, Work[Sorted]] | None = None

    def start(self, pixels: str, spots: list[Spot]) -> None:
        """In place of any other. `pixels` is a square for each hex, in base 64."""
        sorter = Sorter(a2b_base64(pixels), spots)
        self._job = sorter, sorter.work()

    def work(self) -> dict[str, Any]:
        """One slice: how much is `done`, and at last what was `found`."""
        if not self._job:
            raise RuntimeError("Python started afresh while it sorted the hexes.")
        sorter, work = self._job
        if (found := one_slice(work)) is None:
            return {"done": sorter.done}
        self._job = None
        return {"done": 1, "found": found._asdict()}
