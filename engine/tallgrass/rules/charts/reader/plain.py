"""Any text would pass for a plain list, so one is a list only if each of its lines is a row."""

import re
from collections.abc import Iterator, Sequence

from tallgrass.notation import quoted
from tallgrass.rules.charts.kinds import is_label, meaning
from tallgrass.rules.charts.reader import rolls
from tallgrass.rules.charts.reader.headings import role
from tallgrass.rules.charts.reader.rolls import refusal
from tallgrass.rules.charts.reader.sheet import Entry

BULLET = re.compile(r"^(?:[-*+] (?:\[[ xX]\] )?|[•●○▪◦] ?)(?=.)")
_TITLE = re.compile(
    rf"route [0-9]+|.*\((?:roll {rolls.DICE}|d[0-9%]+)\)"
    r"|(?:wild pok[eé]mon|encounters) (?:in|on|of|for|at|by) .*"
    r"|.*\b(?:encounters|(?:encounter|random|loot|weather|pok[eé]mon|event)s? (?:table|chart|list))"
    r"(?: ?\(.*\))?"
    r"|.* — (?:(?:today|yesterday) at |[0-9/.-]+,? )?[0-9]{1,2}:[0-9]{2}(?: [ap]m)?",  # a chat's
    re.IGNORECASE,
)
_PLACE = re.compile(
    r"(?!an? )(?:(?:mt\.?|mount|lake|route) .+|(?:[^,]+ )?(?:forest|woods?|caves?|cavern|tunnel"
    r"|road|path|city|town|island|lake|mountains?|hills|plains|grass(?:land)?|swamp|marsh|desert"
    r"|beach|coast|valley|meadow|park|zone|area|pok[eé]mon|table|chart|list))",
    re.IGNORECASE,
)
_RARITY = r"(?:very |ultra )?(?:(?:un)?common|rare)"
_GROUP = re.compile(
    rf"(?:{_RARITY}|morning|day|night|walking|surfing|fishing)(?:$|:)", re.IGNORECASE
)
_ODDS = re.compile(
    rf"[0-9] ?%|%[0-9]|\^[0-9]|[(\[]{_RARITY}[)\]]|[,:–—-] {_RARITY}$|^{_RARITY} [(–—-]",
    re.IGNORECASE,
)
_NO_ROW = re.compile(r"(?:etc\.?|\.\.\.|…|(?:page|p\.) ?[0-9]+|~~.*~~)$|notes?:", re.IGNORECASE)
_WRAPS_AT = 30  # characters, in the narrowest column of a book
_ONE_LIST = "Give each row a percent or a weight, or paste one list at a time."


def is_title(words: str, written: str, others: Sequence[str]) -> bool:
    """Whether its words or its look say so. `others` are the lines around it, as written."""
    if re.match(r"#++(?![0-9])|==", words) or words.endswith(":"):
        return True
    if meaning(words)[0] != "encounter":
        return False
    look = _look(written)
    stands_out = look and 2 * sum(_look(each) == look for each in others) < len(others) > 1
    return bool(stands_out or _TITLE.fullmatch(words[:200]))


def _look(written: str) -> str:
    line = written.strip()
    if re.fullmatch(r"(\*\*|__).*\1", line):
        return "bold"
    return "capitals" * (line.isupper() and line[0].isalpha() and " " in line)


def is_of_sorts(lines: Sequence[str]) -> bool:
    """In a list such as `Trainer`, `Item`, `Nothing`, a first line `Pokémon` is a row too."""
    sorts = (role(line) == "result" or re.match(r"(?i)(?:a )?trainers?\b", line) for line in lines)
    return any(sorts) or all(map(is_label, lines))


def give_odds(lines: Sequence[str]) -> bool:
    """Whether many of them have a percent, or a word such as `rare`."""
    return 2 * sum(bool(_ODDS.search(line[:200])) for line in lines) >= len(lines)


def check_list(entries: Sequence[Entry], written: Sequence[str], *, untitled: bool) -> None:
    """`written` is each entry's line as it was pasted. Raises DataError."""
    lines = [", ".join(filter(None, entry.cells))[:200] for entry in entries]
    for at, problem in _faults(lines, written, untitled=untitled):
        raise refusal(entries[at].line, f"{quoted(lines[at])} {problem}")


def _faults(
    lines: Sequence[str], written: Sequence[str], *, untitled: bool
) -> Iterator[tuple[int, str]]:
    if give_odds(lines):
        at = next(n for n, line in enumerate(lines) if _ODDS.search(line))
        yield at, 'seems to give its odds. Write a share in each row, as in "Pidgey 40%".'
    groups = [n for n, line in enumerate(lines) if _GROUP.match(line)]
    labels = [n for n in groups if not _GROUP.fullmatch(lines[n])]
    if labels[1:] or 0 < len(groups) - len(labels) <= len(lines) / 2:
        yield groups[0], f"seems to head a group. {_ONE_LIST}"
    dashed = [bool(BULLET.match(line.strip())) for line in written]
    depths = [len(line) - len(line.lstrip()) for line in written]
    depths[0] = max(depths[0], min(depths[1:], default=0))  # a copy may leave out its margin
    for n, line in enumerate(lines):
        above = lines[n - 1] if n else ""
        open_ended = len(above) >= _WRAPS_AT and above[0].isupper() and above[-1] not in ".!?)"
        if line[:1].islower() and not dashed[n] and (open_ended or (n and dashed[n - 1])):
            yield n, "seems to go on from the line above. Give each row one line."
        if n + 1 < len(lines) and depths[n + 1] > depths[n] + 1:
            yield n, f"has lines set in under it. {_ONE_LIST}"
        if dashed[n]:
            continue
        if is_title(line, written[n], written) and not all(map(_TITLE.fullmatch, lines)):
            yield n, f"seems to head a group. {_ONE_LIST}"
        if any(dashed) and not _NO_ROW.match(line):
            yield n, "has no dash, as other rows have. Give it one, or paste one list at a time."
    for n, line in enumerate(lines):
        if _NO_ROW.match(line):
            yield n, "does not seem to be a row. Take it out."
    places = [bool(_PLACE.fullmatch(line)) for line in lines]
    if untitled and places[0] and not any(places[1:]) and not is_of_sorts(lines[1:]):
        yield 0, "might be a title or a row. End a title with a colon, or give each row a dash."
