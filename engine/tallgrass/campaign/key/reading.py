"""A hex key as GMs write one. Where it is unclear whose a word is, it is the GM's."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from tallgrass.rules.charts.notes import UNTOLD, apart
from tallgrass.rules.grid import Spot
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import LONGEST_KEY

LONGEST_PASTE = LONGEST_KEY * 5 // 4  # a key that is copied out has names and marks too
MOST_LINES = 50_000
_MOST_ENTRIES = 10_000
LONGEST_NAME = 60
VERBATIM = "\\"  # begins a line that is text, whatever it looks like

_BOLD = r"(?:\*\*|__)"
_MORE = r"(?:(?: ?[,&+/] ?| and |[-–])[0-9]{4}\b){0,100}"
_NUMBER = (
    rf"(?:(?P<sure>[0-9]{{4}}{_MORE}|[0-9]{{2}}\.[0-9]{{2}})"
    r"|(?P<loose>[0-9]{1,2}(?:[-–./,:]|, )[0-9]{1,2}|[0-9]{3}(?=\t)))(?![^\W_]|[.,][0-9]|%)"
)
_LEAD = rf"(?:[-*+•] )?(?P<heading>#{{1,6}} ?)?(?P<bold>{_BOLD})?"
_HEAD = re.compile(
    rf"{_LEAD}(?P<open>[\[(])?(?P<hex>hex(?:es)?[ :#]{{0,3}})?{_NUMBER}[\])]?(?P<rest>.*)", re.I
)
_NAME_FIRST = re.compile(
    rf"{_LEAD}(?P<name>[^:()\[\]>\\]{{1,{LONGEST_NAME}}})"
    rf" [\[(](?P<hex>hex )?{_NUMBER}[\])](?P<rest>.*)",
    re.I,
)
_BETWEEN = " \t:.,)|-–—"
_TAG = r"(?:town|landmark|note|(?:no )?lodging|public|secret)"
_TAGS = rf"[\[(](?P<tags>{_TAG}(?:, ?{_TAG})*)[\])]"
_TAGGED = re.compile(rf"(?P<name>[^:\t]{{0,{LONGEST_NAME}}}?) ?{_TAGS}(?P<rest>.*)", re.I)
_QUOTED = re.compile(rf'"(?P<name>.*)" {_TAGS}:?(?P<rest>)', re.I)
_NAME_ENDS = re.compile(r":(?=\s|$)|\t|\s[-–]\s|—|(?<!\b[A-Z]t)(?<!\b[A-Z]r)(?<!\bMrs)\.\s")
_READ = r"(?:read[ -]?(?:aloud|out)(?: text)?|box(?:ed)? text|(?:tell |for )the players)"
_ALOUD = re.compile(
    rf"[*_]{{0,2}}(?:(?:\b{_READ}|^players)[*_]{{0,2}} ?:|\[{_READ}\]|\({_READ}\):?)[*_]{{0,2}}"
    rf"|^[#*_ ]*{_READ}[*_ ]*$",
    re.I,
)
_GM_LABEL = re.compile(
    r"[#*_ ]*(?:for the )?[gd]m(?:['’]?s)?(?: notes?| only)?(?:[*_ ]*:[*_]{0,2} ?|[*_ ]*$)", re.I
)
_RULED = re.compile(r"[-*_=| :]{3,}")
_ENDED = re.compile(r"[.!?…][\"'”’)*_]*$")


class Keyed(NamedTuple):
    """What a key says of one hex, from this `line` on. `tags` are words such as `town`."""

    line: int
    at: Spot
    name: str = ""
    tags: frozenset[str] = frozenset()
    aloud: str = ""
    gm: str = ""


class Key(NamedTuple):
    """By their numbers, the lines that are `unread` for want of a hex above them, and those that
    start like a hex but are `doubtful`, and were kept as the text of the one above."""

    entries: list[Keyed]
    unread: dict[int, str]
    doubtful: dict[int, str]


class _Head(NamedTuple):
    """A `marked` one is surely a hex's. A `loose` one's number might be a roll or a date."""

    spots: list[Spot]
    rest: str
    marked: bool
    loose: bool

    @property
    def runs_on(self) -> bool:
        """As “1010 steps lead down” does."""
        return self.rest[:1] == " " and self.rest[1:2].islower()


def read_key(text: str, on_map: Collection[Spot]) -> Key:
    """Raises RefusedError past a limit."""
    lines = text[:LONGEST_PASTE].removeprefix("\ufeff").replace("\xa0", " ").splitlines()
    if len(text) > LONGEST_PASTE or len(lines) > MOST_LINES:
        limit = f"{LONGEST_PASTE:,} characters and {MOST_LINES:,} lines"
        raise RefusedError("", f"A pasted key can have up to {limit}.")
    found, spots = {}, 0
    for n, line in enumerate(lines, 1):
        if head := _head(line):
            found[n], spots = head, spots + len(head.spots)
        if spots > _MOST_ENTRIES:
            raise RefusedError("", f"A pasted key can name up to {_MOST_ENTRIES:,} hexes.")
    heads = _meant(found, on_map)
    key = Key([], {}, {n: lines[n - 1] for n in found if n not in heads and not found[n].loose})
    starts = [*heads, len(lines) + 1]
    for n, line in enumerate(lines[: starts[0] - 1], 1):
        if line.strip() and not _RULED.fullmatch(line):
            key.unread[n] = line
            key.doubtful.pop(n, None)
    for (n, head), end in zip(heads.items(), starts[1:], strict=True):
        name, tags, first = _named(head.rest)
        aloud, gm = _passages([first] * bool(first) + lines[n : end - 1])
        key.entries.extend(Keyed(n, at, name, tags, aloud, gm) for at in head.spots)
    return key


def _meant(found: dict[int, _Head], on_map: Collection[Spot]) -> dict[int, _Head]:
    """Those that start an entry. The rest of the key says what its writer's entries look like."""
    only_loose = all(head.loose for head in found.values())
    in_lower_case = 2 * sum(head.runs_on for head in found.values()) > len(found)

    def is_meant(head: _Head) -> bool:
        if head.marked or head.loose:
            return head.marked or only_loose
        if head.runs_on and not head.spots[0].startswith("0"):
            return in_lower_case and head.spots[0] in on_map
        return True

    return {n: head for n, head in found.items() if is_meant(head)}


def _head(line: str) -> _Head | None:
    line = line.strip()
    if line.startswith("|"):
        line = re.sub(r" ?\| ?", "\t", line).strip()
    if match := _HEAD.match(line):
        rest, marked = match["rest"], any(match.group("heading", "bold", "open", "hex"))
        if match["bold"]:  # which may end after the number, or after the name
            inside, _, after = rest.partition(match["bold"])
            name = inside.strip(_BETWEEN)
            rest = f"**{name}**{after}" if name else after
        marked &= not match["loose"] or bool(match["hex"] or match["heading"])
        return _Head(_spots(match), rest, marked, bool(match["loose"]))
    match = _NAME_FIRST.match(line)
    if match and (match["heading"] or match["bold"] or match["rest"].startswith(":")):
        rest = f"**{match['name'].strip(' *_')}**{match['rest'].lstrip('*_:')}"
        return _Head(_spots(match), rest, True, False) if match["sure"] or match["hex"] else None
    return None


def _spots(match: re.Match[str]) -> list[Spot]:
    """A range runs down its column. Across columns, it is only its ends."""
    number = match["sure"] or match["loose"]
    if not (spots := re.findall("[0-9]{4}", number)):
        return ["".join(part.zfill(2) for part in re.findall("[0-9]+", number)).zfill(4)]
    for column, first, last in re.findall(r"([0-9]{2})([0-9]{2})[-–]\1([0-9]{2})", number):
        spots += (f"{column}{row:02}" for row in range(int(first), int(last)))
    return sorted({*spots})


def _named(rest: str) -> tuple[str, frozenset[str], str]:
    """The name, the tags and the text in what follows a hex's number."""
    rest = rest.lstrip(_BETWEEN)
    name = None
    if bold := re.match(rf"({_BOLD})(.+?)\1(.*)", rest):
        inside = bold[2].strip(_BETWEEN)
        if len(inside) <= LONGEST_NAME and _before_marks(f"{inside}:") == f"{inside}:":
            name, rest = inside, bold[3].lstrip(_BETWEEN)
    whole = rest if name is None else f"{name} {rest}"
    tagged = _QUOTED.fullmatch(whole) or _TAGGED.fullmatch(whole)
    if tagged and (tagged.re is _QUOTED or not _NAME_ENDS.search(tagged["name"])):
        tags = frozenset(re.split(", ?", tagged["tags"].lower()))
        return tagged["name"], tags, tagged["rest"].lstrip(_BETWEEN)
    if name is None:
        start = _before_marks(rest[: 2 * LONGEST_NAME])
        end = _NAME_ENDS.search(start)
        name = start[: end.start()] if end else start
        is_sentence = len(name.split()) > 4 and (end[0] if end else name[-1]).startswith(".")
        if len(name) > LONGEST_NAME or is_sentence:
            name = ""
        rest = rest[len(name) :].lstrip(_BETWEEN)
    return name.strip(" \t:.,-–—"), frozenset(), rest


def _before_marks(text: str) -> str:
    told = "" if (told := apart(text)[0]) == UNTOLD else told
    aloud = _ALOUD.search(text)
    return (told[: aloud.start()] if aloud else told).partition(">")[0]


def _passages(lines: Iterable[str]) -> tuple[str, str]:
    """What is to be read aloud, and what is for the GM. Each stretch is a paragraph of its own."""
    parts: dict[bool, list[str]] = {True: [], False: []}
    last = None
    for aloud, text in _stretches(lines):
        if (part := parts[aloud]) and part[-1] and (aloud != last or not text):
            part.append("")
        part += [text] * bool(text)
        last = aloud
    return "\n".join(parts[True]).strip(), "\n".join(parts[False]).strip()


def _stretches(lines: Iterable[str]) -> Iterator[tuple[bool, str]]:
    """Each line, or part of one, and whether it is read aloud.

    A label that stands alone is for the next paragraph. Within a line it is for the rest of that,
    and for the next too while a sentence or a quotation is unfinished.
    """
    label = ""  # what the label in force covers: "", "sentence", "coming" or "paragraph"
    marks = 0  # of quotation, under that label so far
    aside = False  # whether a GM's mark has ended what `>` began
    for line in lines:
        text = line.strip()
        if quoted := text.startswith(">"):
            text, label = text.lstrip("> "), ""
        aside &= quoted
        if text.startswith(VERBATIM):
            yield quoted and not aside, text[1:]
            continue
        if not text or _RULED.fullmatch(text):
            label = "coming" if label == "coming" else ""
            yield quoted and not aside, ""
            continue
        if label == "coming":
            label = "paragraph"
        if mark := _ALOUD.search(text):
            if before := text[: mark.start()].strip():
                yield False, _unlabelled(before)
            text, marks, aside = text[mark.end() :].strip(), 0, False
            label = "sentence" if text else "coming"
        if aside or not (quoted or label) or _GM_LABEL.match(text):
            label, aside = "", quoted
            yield False, _unlabelled(text)
            continue
        told, rest = apart(text)
        if told != UNTOLD or not rest:
            yield True, told
        marks += sum(map(told.count, '"“”'))
        if rest or (label == "sentence" and _ENDED.search(told) and not marks % 2):
            label = ""
        if rest:
            aside = quoted
            yield False, _unlabelled(rest)


def _unlabelled(text: str) -> str:
    if text.startswith("(") and text.endswith(")") and _GM_LABEL.match(text, 1):
        text = text[1:-1]
    return text[label.end() :] if (label := _GM_LABEL.match(text)) else text
