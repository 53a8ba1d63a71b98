"""A pasted table as rows of clean cells, wherever it was copied from.

What the cells mean is for the reader of charts or of teams to say.
"""

from tallgrass.cells.cutting import LINES, SPACES, WIKI, read_cells, separator
from tallgrass.cells.markup import clean, escaped
from tallgrass.cells.row import CellsError, Row

__all__ = [
    "LINES",
    "SPACES",
    "WIKI",
    "CellsError",
    "Row",
    "clean",
    "escaped",
    "read_cells",
    "separator",
]
