"""What a row's words say of its kind, and the words that say a kind."""

import re
from typing import cast

from tallgrass.rules.charts.row_dice import check_dice_in
from tallgrass.rules.charts.rows import LONGEST_ROW, ChartRow, EncounterRow, Kind, Shade
from tallgrass.rules.schema import DataError

LABEL = r"(?a:lost|nothing|discovery|encounter)"
SHADE = r" ?\((?a:(lighter|darker))\)"
_BLANK = r"[-\u2010-\u2015\u2212]{0,3}+|(?a:n/a)"
_ENDS = r"(?![-'’][a-z]) ?(?![^\W_]| )"
_WHO = r"(?:you(?: all)?|we|they|(?:the )?(?:party|group|team|players|trainers|pcs))"
_OPENINGS: dict[Kind, str] = {
    "nothing": r"nothing(?![a-z])|no (?:random |wild )?(?:encounters?|events?)\b"
    rf"|(?:none|no one|no pok[eé]mon|no result|no effect){_ENDS}",
    "discovery": "discovery(?![a-z])",
    "lost": rf"lost{_ENDS}|(?:(?:{_WHO}(?:['’]re| are| is| have| has)? )"
    r"(?:(?:gets?|got|becomes?) )?|(?:get|getting|got|become) )"
    r"(?:(?:[a-z]+ly )?lost|los(?:es?|t) (?:your|our|their|its|the) (?:way|bearings))"
    rf"(?:{_ENDS}|(?= (?:in|on|for|among|and|until|again|while|after)\b))",
}
_PERHAPS = (
    r"\b(?:lost|astray|off course|wrong (?:turn|way)|los(?:es?|ing) \w+ (?:way|trail|path))\b"
    r"|^(?:no|none|nil|(?:all |all is |an? )?(?:quiet|calm|clear|uneventful|peaceful|empty|safe))\b"
    r"|\b(?:nothing|no encounters?)\b|^\(GM: "
)


def _match(pattern: str, text: str) -> re.Match[str] | None:
    return re.match(pattern, text, re.IGNORECASE)


def is_blank(cell: str) -> bool:
    return bool(_match(f"(?:{_BLANK})$", cell))


def is_label(cell: str) -> bool:
    """Whether it is only the name of a kind, as in a column of them."""
    return bool(_match(f"{LABEL}(?: happens|{SHADE})?$", cell))


def meaning(text: str, shade: str = "darker") -> tuple[Kind, Shade, str]:
    """An encounter row's kind and shade, and its text without the labels that say so."""
    if marks := list(re.finditer(SHADE, text, re.IGNORECASE)):
        shade = marks[-1][1].lower()
        text = (text[: marks[-1].start()] + text[marks[-1].end() :]).strip()
    if label := _match(rf"({LABEL}) ?: ?(?=\S)", text):
        return cast(Kind, label[1].lower()), cast(Shade, shade), text[label.end() :]
    kinds = (kind for kind, opening in _OPENINGS.items() if _match(opening, text.lstrip("*_")))
    return next(kinds, "encounter"), cast(Shade, shade), text


def is_doubtful(text: str) -> bool:
    """Whether an Encounter that is not labelled as one might be Lost or Nothing."""
    unlabelled = meaning(text)[0] == "encounter" and not _match(f"{LABEL} ?:", text)
    return unlabelled and bool(re.search(_PERHAPS, text, re.IGNORECASE))


def unshaded(text: str) -> str:
    return re.sub(SHADE, "", text, flags=re.IGNORECASE).strip() or text


def _is_outright(text: str) -> bool:
    return "[" in text and bool(_match("encounter ?:", unshaded(text)))


def met_row(row: ChartRow, shade: Shade = "darker") -> EncounterRow:
    """The row as an encounter chart has it. It has this `shade` unless it gives its own."""
    kind, shade, words = meaning(row.text, shade)
    return EncounterRow(
        row.low, row.high, words, kind, shade, _is_outright(row.text), dice=row.dice
    )


def row_of(low: int, high: int, text: str, *, encounters: bool) -> ChartRow:
    """Raises DataError."""
    row = ChartRow(low, high, text)
    row = met_row(row) if encounters else row
    if not (text := row.text):
        raise DataError("", "the row has a roll but no text.")
    if len(text) > LONGEST_ROW:
        problem = f"a row's text can have at most {LONGEST_ROW} characters, not {len(text)}."
        raise DataError("", problem)
    check_dice_in(text)
    return row


def labelled(row: ChartRow) -> str:
    """The words that `meaning` takes back to this row."""
    text = " ".join(row.text.split())
    if not isinstance(row, EncounterRow):
        return text
    marked = row.shade == "lighter" or re.search(SHADE, text, re.IGNORECASE)
    words = f"{text} ({row.shade})" if marked else text
    plain = meaning(words) == (row.kind, row.shade, text) and not is_blank(words)
    return words if plain and not row.outright else f"{row.kind.capitalize()}: {words}"
