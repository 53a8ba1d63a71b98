"""A row of cells, and why a text has none."""

from typing import NamedTuple


class Row(NamedTuple):
    """The cells that stand from `line` to `last` of the text, counted from 1."""

    line: int
    last: int
    cells: tuple[str, ...]


class CellsError(ValueError):
    """Its message names the line."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"Line {line}: {problem}")
