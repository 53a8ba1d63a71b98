"""Read the rule data from its TOML files, with a table's house rules laid over it."""

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.schema import DataError, join, nearest, unknown_key

LARGEST_FILE = 200_000

# The tables that house rules may add names to. Anywhere else a new name is a mistake.
_OPEN_TABLES = frozenset({"hex.terrain", "hex.charts.weather"})
_NEW_NAME = re.compile(r"[a-z][a-z0-9_]{0,29}")
_TYPO_LIKENESS = 0.8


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
        standard = Rulebook(plain).as_plain()
        housed = Rulebook(_overlaid(standard, _read(house_rules), "")).as_plain()
    except DataError as error:
        raise HouseRulesError(f"{house_rules}: {error}") from None
    return Rulebook(housed, frozenset(_differences(standard, housed, "")))


def _read(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise DataError("", f"is larger than the limit of {LARGEST_FILE // 1000} KB.")
        return tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise DataError("", f"cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise DataError("", "is not UTF-8 text. Use Save As, with the encoding UTF-8.") from None
    except RecursionError:
        raise DataError("", "is nested far deeper than the rule data.") from None
    except ValueError as error:
        raise DataError(
            "",
            f"is not valid TOML: {error}. Write a decimal with a point (2.5) "
            'and put text in straight quotes ("Rain").',
        ) from None


def _overlaid(standard: Any, changes: Any, key: str) -> Any:
    """Tables merge name by name. A list, such as a chart, is replaced whole."""
    if isinstance(changes, list):
        return [_names(row, key) if isinstance(row, dict) else row for row in changes]
    if not (isinstance(standard, dict) and isinstance(changes, dict)):
        return changes
    merged = dict(standard)
    for name, value in _names(changes, key).items():
        if name not in standard:
            _check_new_name(name, standard, key)
        merged[name] = _overlaid(standard.get(name), value, join(key, name))
    return merged


def _names(table: dict[str, Any], key: str) -> dict[str, Any]:
    """The table with `Deep Snow` and `deep-snow` both read as `deep_snow`."""
    named: dict[str, Any] = {}
    for typed, value in table.items():
        name = re.sub(r"[\s-]+", "_", typed.strip().lower())
        if name in named:
            raise DataError(join(key, name), "is given twice, in different spellings.")
        named[name] = value
    return named


def _check_new_name(name: str, standard: dict[str, Any], key: str) -> None:
    if key not in _OPEN_TABLES:
        raise unknown_key(key, name, standard)
    if twin := nearest(name, standard, likeness=_TYPO_LIKENESS):
        raise DataError(
            join(key, name),
            f"looks like a misspelling of {join(key, twin)}. "
            "To add a terrain, give it a name that differs more.",
        )
    if not _NEW_NAME.fullmatch(name):
        raise DataError(
            join(key, name[:50]),
            "a new name starts with a letter and has at most 30 letters (a to z), digits or _.",
        )


def _differences(standard: Any, housed: Any, key: str) -> Iterator[str]:
    if isinstance(standard, dict):
        for name, value in housed.items():
            yield from _differences(standard.get(name), value, join(key, name))
    elif standard != housed:
        yield key
