"""A table's rules as `house-rules.toml`, and back."""

import json
import re
from itertools import groupby

from tallgrass.house.texts import is_chart, laid_over, text_at, value_at
from tallgrass.rules.book import OwnRule, Rulebook
from tallgrass.rules.charts.tables import SECTION, is_table, name_of
from tallgrass.rules.named import check_weather
from tallgrass.rules.overlay import with_house_rules
from tallgrass.rules.schema import DataError, unstructure
from tallgrass.rules.toml_text import check_size, read_parts


def read_file(book: Rulebook, text: str) -> Rulebook:
    """Raises DataError."""
    try:
        parts = read_parts(text.removeprefix("\ufeff").replace("\r\n", "\n"))
        return laid_over(book, check_weather(with_house_rules(book, parts)))
    except RecursionError:
        raise DataError("", "It is nested far deeper than the rule data.") from None


def write_file(book: Rulebook) -> str:
    """All that differs from the games' own rules, whether the site or the table changed it.

    Raises DataError rather than write what could not be read back.
    """
    lines = ["# House rules for Tall Grass."]
    if book.tables.rows:
        lines += ["", f"[{SECTION}]"]
        lines += (f"{_line(name_of(k))} = {_written(book, k)}" for k in sorted(book.tables.rows))
    keys = sorted(key.rpartition(".") for key in book.changed if not is_table(key))
    for section, names in groupby(keys, lambda parts: parts[0]):
        lines += ["", f"[{section}]"]
        lines += (f"{name} = {_written(book, f'{section}.{name}')}" for *_, name in names)
    lines += (line for rule in book.own for line in _own(rule))
    text = "\n".join(lines) + "\n"
    check_size(len(text.encode()) + text.count("\n"))  # Windows may save it with longer line ends
    return text


def _escaped(cell: re.Match[str]) -> str:
    return json.dumps(cell[0], ensure_ascii=False)[1:-1].replace("\x7f", "\\u007f")


def _block(text: str) -> str:
    text = re.sub(r"[^\t\n]+", _escaped, text.strip())
    return f'"""\n{text}\n"""'


def _line(text: str) -> str:
    # The reader's measure of a file's size would take three apostrophes for the start of a block.
    return '"' + re.sub(r".+", _escaped, text).replace("'''", "''\\u0027") + '"'


def _own(rule: OwnRule) -> list[str]:
    lines = ["", "[[rule]]", f'under = "{rule.under}"', f"title = {_line(rule.title)}"]
    return [*lines, *["reading = true"] * rule.reading, f"text = {_block(rule.text)}"]


def _written(book: Rulebook, key: str) -> str:
    if is_chart(key):
        return _block(text_at(book, key))
    value = unstructure(value_at(book, key))
    return json.dumps("none" if value is None else value, ensure_ascii=False)
