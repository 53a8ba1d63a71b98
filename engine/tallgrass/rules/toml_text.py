"""Read TOML that was typed and pasted by someone who is no programmer."""

import re
import tomllib
from typing import Any

from tallgrass.notation import quoted
from tallgrass.rules.schema import DataError

LARGEST_FILE = 2_000_000
_LARGEST_REST = 200_000  # apart from charts, since TOML's other forms can be slow to read
_CHART = re.compile(r"(\"{3}|'{3}).*?\1", re.DOTALL)

_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_STATEMENT = re.compile(r"\s*\[|[^{#=]+=")
_LONGEST_QUOTE = 120
_VALUE_ENDS = r"(?=\s*(?:[,}\]#]|$))"

# A pattern, its replacement, and the advice, which is given only if that change mends the line.
_REPAIRS = (
    (r"(=\s*[+-]?\d+),(\d\d?)\b", r"\1.\2", "Write a decimal with a point: {}"),
    (r"(=\s*[+-]?)\.(\d)", r"\g<1>0.\2", "Start a decimal with a digit: {}"),
    (r"=\s*((?:\d+ )?\d+ ?/ ?\d+|\d*[¼-¾⅐-⅞])", r'= "\1"', "Put a fraction in quotes: {}"),
    (r"(=\s*)[−–]", r"\1-", "Write a minus as a plain hyphen: {}"),
    (r"[“”„«»]|(?<!\w)[‘’]|[‘’](?!\w)", '"', "Use straight quotes: {}"),  # noqa: RUF001
    (r"[^\S \t]", " ", "It holds a special space. Type its spaces again."),
    (rf"(?i)=\s*(?:true|yes|on){_VALUE_ENDS}", "= true", "Write it as: {}"),
    (rf"(?i)=\s*(?:false|no|off){_VALUE_ENDS}", "= false", "Write it as: {}"),
    (
        rf"(=\s*\[?|,\s*)(?!true\b|false\b)([A-Za-z][\w ']{{0,200}}?){_VALUE_ENDS}",
        r'\1"\2"',
        "Write a number in digits, and put text in straight quotes.",
    ),
    (r"^\s*([\w.]+)(?:\s*:\s*|\s+(?=\d))", r"\1 = ", "Put = between a name and its value: {}"),
    (r"(=\s*[\d.]+)(?:\s+[A-Za-z][^=]*|\s*[;,]\s*)$", r"\1", "End it at the number: {}"),
    (r'^([^"]*"[^"]*)$', r'\1"', "Close the quotes: {}"),
    (r"^\s*(\w+) +(\w+\s*=)", r"\1_\2", "Join the words of a name with _: {}"),
    (r"^\s*(\[[\w.]+)\s*$", r"\1]", "Close the section's name: {}"),
    (r"^\s*```\w*\s*$", "", "It only frames an example. Remove it."),
    (r"^(?=\s*\{)", ",", "The row before it needs a comma at its end."),
    (r"^(?=\s*[{\]])", "chart = [", "No line above it opens a list. Is that line behind a #?"),
    (r"^", "]\n", "The list above it has no closing ]. Is that line behind a #?"),
)


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise DataError("", f"It is larger than the limit of {LARGEST_FILE // 10**6} MB.")


def read_parts(text: str) -> list[dict[str, Any]]:
    """The text as TOML documents, a new one starting wherever a section is opened again.

    TOML itself forbids that, but it is what pasting an example under another gives.
    """
    check_size(len(text.encode()))
    if len(_CHART.sub("", text)) > _LARGEST_REST:
        limit = f"{_LARGEST_REST // 1000} KB"
        raise DataError("", f"Apart from its charts, it is larger than the limit of {limit}.")
    lines = text.split("\n")
    parts: list[dict[str, Any]] = []
    start = 0
    while fault := _fault(lines[start:]):
        reason, offset = fault
        if not (offset and reason.startswith("Cannot declare")):
            raise DataError("", _explained(lines, start, reason, offset))
        parts.append(_parsed(lines[start : start + offset]))
        start += offset
    return [*parts, _parsed(lines[start:])]


def _parsed(lines: list[str]) -> dict[str, Any]:
    return tomllib.loads("\n".join(lines) + "\n")


def _fault(lines: list[str]) -> tuple[str, int | None] | None:
    """The parser's complaint, and the index of its line, or None for the end of the text."""
    try:
        _parsed(lines)
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.fullmatch(str(error))
        assert place, error
        return place[1], int(place[2]) - 1 if place[2] else None
    except ValueError:
        raise DataError("", "holds a number with thousands of digits.") from None
    return None


def _explained(lines: list[str], start: int, reason: str, offset: int | None) -> str:
    if offset is None:
        at = _last_statement(lines)
        problem = "is left open: a list needs its closing ], and a text its closing quote."
    elif reason.startswith("Cannot overwrite"):
        at = _last_statement(lines[: start + offset + 1])
        problem = "sets what is already set above. Remove one of the two."
    else:
        at = start + offset
        advice = _advice(lines[start:at], lines[at])
        problem = f"is not valid TOML. {advice or f'{reason}.'}"
    return f"line {at + 1}, {quoted(lines[at], _LONGEST_QUOTE)}, {problem}"


def _last_statement(lines: list[str]) -> int:
    """Where the last section or value starts. A list may run on for many lines."""
    return max((n for n, line in enumerate(lines) if _STATEMENT.match(line)), default=0)


def _advice(above: list[str], line: str) -> str | None:
    if len(line) > 10 * _LONGEST_QUOTE:
        return None
    for pattern, replacement, advice in _REPAIRS:
        mended = re.sub(pattern, replacement, line)
        fault = _fault([*above, mended])
        # The text is cut short here, so a fault at its very end is no fault of this line.
        if not fault or fault[1] is None:
            return advice.format(mended.strip())
    return None
