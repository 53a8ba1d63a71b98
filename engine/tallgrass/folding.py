"""Text as it is compared, where case and accents don't matter."""

import re
from unicodedata import normalize

_ACCENT = re.compile("[\u0300-\u036f]")
_PLAINER = {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "’": "'", "“": '"', "”": '"'}
_ORNATE = re.compile(f"[{''.join(_PLAINER)}]")


def folded(text: str) -> str:
    bare = _ACCENT.sub("", normalize("NFKD", normalize("NFKD", text).casefold()))
    return _ORNATE.sub(lambda letter: _PLAINER[letter[0]], bare)
