"""A cell's words, without Markdown, footnote marks or unseen characters."""

import re
from unicodedata import normalize

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
_LIGATURES = {code: normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}  # from a PDF
_ESCAPABLE = r"[\\*_`\[\]<|~^#+.()!>\"†‡¹²³⁰⁴-⁹-]"
_ESCAPE = re.compile(rf"\\({_ESCAPABLE})")
# Each is replaced by its group. All are bounded, so that cleaning takes linear time.
_MARKUP = re.compile(
    r"""!?\[([^\[\]]{0,200}+)\]\((?:https?:|www\.|\.{0,2}/|\#)(?:[^()]|\([^()]{0,99}+\)){0,500}+\)
    | (?<![\w*])\*{1,3}+(?![\s/])([^*]{1,300}+)(?<![\s(])\*{1,3}+(?![\w*])
    | (?<![\w])_{1,3}+(?!\s)([^_]{1,300}+)(?<!\s)_{1,3}+(?!\w)
    | `([^`]{1,300}+)`
    | (?<=\S)\ ?\[(?:\^\w{1,20}|(?:note\ )?[0-9]{1,3})\]
    | (?<=[\w%)])(?:\[[a-z]\]|[†‡¹²³⁰⁴-⁹]{1,3}+(?!\w)|\*{1,3}+$)
    """,
    re.VERBOSE,
)
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_ASIDE = 0xF0000  # an escaped character waits in a private plane while the markup goes
_SET_ASIDE = re.compile("[\U000f0000-\U000f2079]")
_DEEPEST = 3


def plain(text: str) -> str:
    """Text that looks the same is the same."""
    return normalize("NFC", text.translate(_UNSEEN | _LIGATURES))


def clean(cell: str) -> str:
    """`[Name]` is no markup. A backslash keeps the character after it."""
    cell = _ESCAPE.sub(lambda found: chr(_ASIDE + ord(found[1])), plain(cell))
    cell = " ".join(_BREAK.sub(" ", cell).split())
    for _ in range(_DEEPEST):
        cell, found = _MARKUP.subn(lambda found: "".join(filter(None, found.groups())), cell)
        if not found:
            break
    return _SET_ASIDE.sub(lambda found: chr(ord(found[0]) - _ASIDE), " ".join(cell.split()))


def escaped(words: str) -> str:
    """What reads back as these words, between tabs."""
    if clean(words) == words and not words.startswith('"'):
        return words
    return re.sub(r"[\\*_`\[<\"†‡¹²³⁰⁴-⁹]", r"\\\g<0>", words)
