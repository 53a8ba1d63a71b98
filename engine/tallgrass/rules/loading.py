"""Read the rule data from its TOML files, with a table's house rules laid over it."""

import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any

from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.named import check_weather
from tallgrass.rules.overlay import with_house_rules
from tallgrass.rules.schema import DataError
from tallgrass.rules.toml_text import check_size, read_parts


class HouseRulesError(Exception):
    """A house-rules file that cannot be used. The message names the file and the cause."""


def load_rulebook(house_rules: Path | None = None) -> Rulebook:
    """The games' own rule data, or that data as a house-rules file changes it."""
    plain = {
        game: tomllib.loads((files("tallgrass.rules") / game / "rules.toml").read_text("utf-8"))
        for game in GAMES
    }
    if house_rules is None:
        return Rulebook(plain)
    try:
        return check_weather(with_house_rules(Rulebook(plain), _read(house_rules)))
    except DataError as error:
        raise HouseRulesError(f"{house_rules}: {error}") from None
    except RecursionError:
        raise HouseRulesError(f"{house_rules}: is nested far deeper than the rule data.") from None


def _read(path: Path) -> list[dict[str, Any]]:
    try:
        check_size(path.stat().st_size)
        return read_parts(path.read_text("utf-8-sig"))
    except OSError as error:
        raise DataError("", f"cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise DataError("", "is not UTF-8 text. Use Save As, with the encoding UTF-8.") from None
