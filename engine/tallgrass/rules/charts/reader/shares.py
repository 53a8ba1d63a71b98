"""Percents and weights, and the smallest die that gives them exactly."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm

from tallgrass.rules.charts.reader.rolls import DASH, Placed, refusal
from tallgrass.rules.charts.rows import HIGHEST_ROLL
from tallgrass.rules.throws import Throw

_NUMBER = r"[0-9]{1,6}+(?:[.,][0-9]{1,6}+)?"
_PERCENT = rf"{_NUMBER} ?%"
_FRACTION = r"(?<![0-9/])[0-9]{1,3}(?:/| in )[1-9][0-9]{0,5}"
_TIMES = rf"[x×] ?{_NUMBER}|{_NUMBER} ?[x×]"
_SHARE = re.compile(rf"[x×]? ?({_NUMBER})(?:(?:/| in )([1-9][0-9]{{0,5}})| ?[%x×])?")
_APART = rf"(?: ?[,;:=] ?| {DASH} | ?\.{{2,99}}+ ?)"
_COUNTED = r"(?<!level)(?<!levels)(?<!lv)(?<!lv\.)(?<!lvl)(?<!lvl\.)(?<!route)"
# The surest first. Each has a share and the words beside it.
_INLINE = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"[(\[]?(?P<share>{_PERCENT}|{_TIMES})[)\]]?(?:{_APART}| )(?P<words>.+)",
        rf"(?P<words>.+?)(?:{_APART}| )[(\[]?(?P<share>{_PERCENT})(?: chance)?[)\]]?"
        r"(?P<more>[ ,:].*|\.?)",
        rf"[(\[](?:weight:? )?(?P<share>{_NUMBER})[)\]] (?P<words>.+)",
        rf"(?P<words>.+?){_COUNTED}(?:{_APART}| [(\[](?![x×])| (?=[x×]|weight))(?:weight:? )?"
        rf"(?P<share>{_TIMES}|{_NUMBER}(?:/[1-9][0-9]?)?)[)\]]?",
    )
]
_BARE = [
    re.compile(rf"(?P<words>.+?)(?<![:,]){_COUNTED}{share}", re.IGNORECASE)
    for share in (rf"(?:{_APART}| \(?)(?P<share>{_FRACTION})\)?", rf" (?P<share>{_NUMBER})")
]
_IN_WORDS = re.compile(rf"[~≈]?({_NUMBER})(?:%| per ?cent\b)", re.IGNORECASE)
_LONGEST = 400


def share(cell: str) -> Fraction | None:
    if not (found := _SHARE.fullmatch(cell)):
        return None
    digits = re.sub(r",(?=[0-9]{3}$)", "", found[1]).replace(",", ".")
    return Fraction(digits) / int(found[2] or 1)


def is_percent(cell: str) -> bool:
    return cell.endswith("%") and share(cell) is not None


def is_unsure(words: str, given: str) -> bool:
    """Whether a row's words, without the percent that was `given`, still hold one."""
    return is_percent(given) and bool(re.search(_PERCENT, words))


def is_whole(total: Fraction | int) -> bool:
    """Whether a sum of shares is 100, give or take their rounding."""
    return 98 <= total <= 102


def make_a_whole(cells: Sequence[str]) -> bool:
    """Whether they are percents that add up to a whole."""
    return all(map(is_percent, cells)) and is_whole(sum(share(cell) or 0 for cell in cells))


def inline(line: str, *, bare: bool = False) -> tuple[str, str] | None:
    """A line's words, and the share before or after them. A `bare` one has only a space."""
    patterns = [*_INLINE, *_BARE] if bare else _INLINE
    line = _IN_WORDS.sub(r"\1%", line[:_LONGEST])
    for found in filter(None, (pattern.fullmatch(line) for pattern in patterns)):
        return found["words"] + found.groupdict().get("more", "").rstrip("."), found["share"]
    return None


def fair_die(line: int, shares: Sequence[Fraction]) -> tuple[Throw, list[Placed]]:
    """A row with a share of 0 has no place on it."""
    if not any(shares):
        raise refusal(line, "no row has a share above 0.")
    scale = lcm(*(each.denominator for each in shares))
    common = gcd(*(int(each * scale) for each in shares))
    faces = [int(each * scale) // common for each in shares]
    if sum(faces) > HIGHEST_ROLL:
        raise refusal(line, f"these shares need a die of over {HIGHEST_ROLL} sides. Round them.")
    highs = enumerate(zip(faces, accumulate(faces), strict=True))
    return Throw((sum(faces),)), [Placed(high - n + 1, high, at) for at, (n, high) in highs if n]
