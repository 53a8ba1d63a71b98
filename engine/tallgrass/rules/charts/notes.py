"""The GM's own notes in a chart: marked in a row's text, or in a column of their own.

Where it is unclear whose a word is, it is the GM's.
"""

import re

_GM = r"(?<![^\W_])(?:[gd]\.?m\.?|(?:game|dungeon) ?master)(?:['’]?s)?"
_ONLY = r"(?:[ -]?(?:only|notes?|info|secrets?|eyes)){1,2}(?![^\W_])"
_SECRET = r"(?<![^\W_])(?:secret|spoiler)s?(?: (?:notes?|info|details?))?"
_FOR = r"(?:\b(?:notes? (?:to|for)|for) (?:the )?)?"
_BOLD = r"[*_]{0,2}"
_COLON = rf"{_BOLD} ?[:\uff1a]"
_GM_MARKS = (
    rf"{_FOR}{_GM}{_ONLY}",
    rf"{_FOR}{_GM}(?: [^\W_]{{1,12}})?{_COLON}",
    rf"(?:[(\[]|[-–—] ?){_BOLD}{_FOR}{_GM}(?={_BOLD} ?[-–—,;)\]])",
)
_OTHER_MARKS = (
    rf"{_SECRET}{_COLON}",
    rf"[(\[]{_BOLD}{_SECRET}(?={_BOLD} ?[-–—,;)\]])",
    rf"(?:^|[(\[]|(?<=[.,;!] )){_BOLD}(?:hidden|private|referee){_COLON}",
    r"\|\||>!|<!--|%%",  # a chat's or a forum's spoiler, or a comment in Markdown
)
_GM_MARK, _MARK = (
    re.compile(rf"{_BOLD}[(\[]?{_BOLD}(?:{'|'.join(marks)})", re.IGNORECASE)
    for marks in (_GM_MARKS, _GM_MARKS + _OTHER_MARKS)
)
# These two are patterns for a heading, and for a header whose last heading has run into the others.
GM_HEADING = (
    rf"{_GM}(?:{_ONLY}|(?![^\W_]))|not for (?:the )?players"
    r"|(?<![^\W_])(?:secret|spoiler|hidden|private|referee)(?! (?:abilit|power|move|base))"
)
GM_RUN_IN = (
    rf"(?:\S+ .*(?:\w \(?{_GM}{_ONLY})|.*(?:encounter|result|event|weather|pok[eé]mon|name|rate"
    rf"|levels?|chance|weight|%) \(?(?:{_GM}(?:{_ONLY})?|{_SECRET}))\)?"
)
UNTOLD = "…"


def apart(text: str, marks: re.Pattern[str] = _MARK) -> tuple[str, str]:
    """What the players may read of a row's text, and the rest, which starts at a mark like `GM:`.

    A mark with nothing after it is about what stands before: in its brackets, or else the row.
    """
    if not (mark := marks.search(text)):
        return text, ""
    at, rest = mark.start(), text[mark.end() :].lstrip("*_ ")
    before = re.sub(r"\[[^\[\]]*+\]", lambda name: " " * len(name[0]), text[:at])  # a table's
    opened = max(map(before.rfind, "(["))
    inside = opened > max(map(before.rfind, ")]"))
    if inside and rest.startswith((")", "]")):
        at = opened
    elif not rest.strip(" .*_)]") and not mark[0].endswith(":"):
        at = 0
    return text[:at].rstrip(" ([{,;/-–—") or UNTOLD, text[at:]


def told_part(text: str) -> str:
    return apart(text)[0]


def told_words(text: str) -> str:
    """The same for a note or a name, where “the secret: a cave” is only a turn of phrase."""
    return apart(text, _GM_MARK)[0]


def told_lines(text: str) -> str:
    """What stands before the first mark, where each paragraph and each line is read as a row."""
    rows = (row for part in (r".+(?:\n.+)*", r".+") for row in re.finditer(part, text))
    noted = ((row.end(), apart(re.sub(r"\s", " ", row[0]))[1]) for row in rows)
    starts = [end - len(note) for end, note in noted if note]
    return text[: min(starts)].rstrip(" \t\n([{,;/-–—") if starts else text
