"""A table's rules as `house-rules.toml`, and back."""

import json
import re
from itertools import groupby

from tallgrass.house.texts import is_chart, laid_over, text_at, value_at
from tallgrass.rules.book import OwnRule, Rulebook
from tallgrass.rules.overlay import with_house_rules
from tallgrass.rules.schema import DataError, unstructure
from tallgrass.rules.toml_text import check_size, read_parts


def read_file(book: Rulebook, text: str) -> Rulebook:
    """Raises DataError."""
    try:
        parts = read_parts(text.removeprefix("\ufeff").replace("\r\n", "\n"))
        return laid_over(book, with_house_rules(book, parts))
    except RecursionError:
        raise DataError("", "It is nested far deeper than the rule data.") from None


def write_file(book: Rulebook) -> str:
    """All that differs from the games' own rules, whether the site or the table changed it.

    Raises DataError rather than write what could not be read back.
    """
    lines = ["# House rules for Tall Grass."]
    keys = sorted(key.rpartition(".") for key in book.changed)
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


def _own(rule: OwnRule) -> list[str]:
    # The reader's measure of a file's size would take three apostrophes for the start of a block.
    title = re.sub(r".+", _escaped, rule.title).replace("'''", "''\\u0027")
    lines = ["", "[[rule]]", f'under = "{rule.under}"', f'title = "{title}"']
    return [*lines, *["reading = true"] * rule.reading, f"text = {_block(rule.text)}"]


def _written(book: Rulebook, key: str) -> str:
    if is_chart(key):
        return _block(text_at(book, key))
    value = unstructure(value_at(book, key))
    return json.dumps("none" if value is None else value, ensure_ascii=False)
