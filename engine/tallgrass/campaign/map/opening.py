"""Whether a file that is no picture is a map that we can read."""

import re

from tallgrass.campaign.map.text_mapper.syntax import LONGEST_MAP
from tallgrass.rules.refusal import RefusedError

# A number and then a word, a label or nothing. A slip in it is left for the reader to point out.
_HEX_LINE = re.compile(r"""-?\d[-.\d]{2,}(?:$|[\s,;:]+(?:[a-z]{2}|["“„]))""", re.I | re.A)
_LINES_TO_A_HEX = 50  # at most: the rest may be drawing instructions


def check_map_text(text: str, *, whole: bool) -> None:
    """Raises RefusedError for any other program's file, whose lines are not about hexes."""
    lines = [line for each in text.splitlines() if (line := each.strip()) and line[0] != "#"]
    hexes = sum(bool(_HEX_LINE.match(line)) for line in lines)
    if "\0" in text or not hexes or hexes * _LINES_TO_A_HEX < len(lines):
        raise RefusedError(
            "",
            "That file is not a PNG, JPEG or WebP picture, or Text Mapper text. In the program"
            " that made it, export the map as one of those pictures, and open that.",
        )
    if not whole:
        raise RefusedError("", f"Text Mapper text can be up to {LONGEST_MAP // 10**6} MB.")
