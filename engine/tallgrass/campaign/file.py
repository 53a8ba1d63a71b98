"""A campaign as JSON text. The browser stores this very text, and Export hands it over."""

import json
import re
from functools import lru_cache
from itertools import accumulate

from tallgrass.campaign.model import Campaign
from tallgrass.rules.schema import DataError, structure, unstructure

FORMAT = "tallgrass-campaign"
VERSION = 1
LARGEST_FILE = 5_000_000
DEEPEST = 20

_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?')


class FileError(Exception):
    """Text that is no usable campaign. The message names the cause."""


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise FileError(f"It is larger than the limit of {LARGEST_FILE // 10**6} MB.")


@lru_cache(maxsize=2)
def read_campaign(text: str) -> Campaign:
    check_size(len(text.encode(errors="surrogatepass")))
    plain = _parsed(text.removeprefix("\ufeff").strip())
    if not isinstance(plain, dict) or plain.pop("format", None) != FORMAT:
        raise FileError("It is not a Tall Grass campaign.")
    version = plain.pop("version", None)
    if type(version) not in (int, float) or version < 1:
        raise FileError("It has no valid version number.")
    if version != VERSION:
        raise FileError(
            f"It is version {version}, from a newer Tall Grass. This one reads version {VERSION}."
        )
    try:
        return structure(Campaign, plain)
    except DataError as error:
        raise FileError(f"It is damaged at {error}") from None


def write_campaign(campaign: Campaign) -> str:
    """Raises FileError rather than write what could not be read back."""
    plain = {"format": FORMAT, "version": VERSION, **unstructure(campaign)}
    text = json.dumps(plain, ensure_ascii=False, indent=1) + "\n"
    read_campaign(text)
    return text


def _parsed(text: str) -> object:
    if not text:
        raise FileError("It is empty.")
    if not text.startswith("{"):
        raise FileError("It is not a Tall Grass campaign.")
    # Checked first, because overflowing the stack would end Python in the browser.
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    depths = list(accumulate(1 if bracket in "[{" else -1 for bracket in brackets))
    if max(depths) > DEEPEST:
        raise FileError(f"It is nested deeper than the limit of {DEEPEST} levels.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError as error:
        if depths[-1] > 0:
            raise FileError("It is cut short: the end of the file is missing.") from None
        raise FileError(f"It is not valid JSON: {error}.") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table:
            raise FileError(f"It gives “{key[:40]}” twice in one place.")
        table[key] = value
    return table
