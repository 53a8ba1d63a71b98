"""A hex key as GMs write one. Where it is unclear whose a word is, it is the GM's."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from tallgrass.campaign.key.tabular import keyed_rows
from tallgrass.cells import clean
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
_BULLET = r"(?:[-*+•] |[0-9]{1,3}[.)] (?=\D{0,4}[0-9]{4})|[\u2190-\U0001faff]{1,3}(?<!\w) ?)"
_LEAD = rf"(?P<lead>{_BULLET}?(?P<heading>#{{1,6}} ?|={{2,6}} ?)?(?P<bold>{_BOLD}|[*_`])?)"
_HEAD = re.compile(
    rf"{_LEAD}(?P<open>[\[(]{{1,2}})?(?P<hex>hex(?:es)?[ :#]{{0,3}})?{_NUMBER}[\])]{{0,2}}"
    r"(?P<rest>.*)",
    re.I,
)
_NAME_FIRST = re.compile(
    rf"{_LEAD}(?P<name>[^:()\[\]>\\]{{1,{LONGEST_NAME}}})"
    rf" [\[(](?P<hex>hex )?{_NUMBER}[\])](?P<rest>.*)",
    re.I,
)
# What might have been meant to start an entry, in a form that is not read as one
_NEARLY = re.compile(
    r"\W{0,4}(?:([0-9]{3,4})[a-z]?[ ,;:.]+(?=[A-Z])"
    r"|[^.:(]{1,60}?(?:\(| [-–—] )([0-9]{4})\)?(?:$| [-–—] ))"
)
_BETWEEN = " \t:.,;)|-–—"
_TAG = r"(?:town|landmark|note|(?:no )?lodging|public|secret)"
_TAGS = rf"[\[(](?P<tags>{_TAG}(?:, ?{_TAG})*)[\])]"
_TAGGED = re.compile(rf"(?P<name>[^:\t]{{0,{LONGEST_NAME}}}?) ?{_TAGS}(?P<rest>.*)", re.I)
_QUOTED = re.compile(rf'"(?P<name>.*)" {_TAGS}:?(?P<rest>)', re.I)
_SHORTENED = r"(?<!\b[A-Z])(?<!\b[A-Z][tr])(?<!\bMrs)(?<!\bProf)(?<!\bCapt)(?<!\bNo)"
_NAME_ENDS = re.compile(rf":(?=\s|$)|\t|\s[-–]\s|—|{_SHORTENED}\.\s")
_CLAUSE_ENDS = re.compile(rf"{_NAME_ENDS.pattern}|{_TAGS}|[.!?…]+(?:\s*$|(?<!\.)\s)", re.I)
_READ = r"(?:read[ -]?(?:aloud|out)(?: text)?|box(?:ed)? text|(?:tell |for )the players)"
_ALOUD = re.compile(
    rf"[*_]{{0,2}}(?:(?:\b{_READ}|^players)[*_]{{0,2}} ?:|\[{_READ}\]|\({_READ}\):?)[*_]{{0,2}}"
    rf"|^[#*_ ]*{_READ}[*_ ]*$",
    re.I,
)
_GM_LABEL = re.compile(
    r"[#*_ ]*(?:for the )?[gd]m(?:['’]?s)?(?: notes?| only)?(?:[*_ ]*:[*_]{0,2} ?|[*_ ]*$)", re.I
)
_CALLOUT = re.compile(r"\[!(?:(?P<aloud>quote|cite|read|boxed|players?)?[\w -]*)\][-+]?(.*)", re.I)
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
    """A `marked` one is surely a hex's. A `loose` one's number might be a roll or a date.

    Its `lead` is the kind of bullet, heading or emphasis that it starts with.
    """

    spots: list[Spot]
    rest: str
    marked: bool
    loose: bool
    lead: str

    @property
    def runs_on(self) -> bool:
        """As “1010 steps lead down” does."""
        return self.rest[:1] == " " and self.rest[1:2].islower()

    @property
    def is_prose(self) -> bool:
        """Whether its number could be a sentence's first word, as in “1200 Poké are hidden.”"""
        start = self.rest[: 2 * LONGEST_NAME]
        end = _CLAUSE_ENDS.search(start)
        words = start[: end.start()] if end else start
        stops = bool(end and end[0][0] in ".!?…") or len(words) > LONGEST_NAME
        return stops and words[:1] == " " and words[1:2].isalpha() and len(words.split()) > 2

    @property
    def could_be_a_sum(self) -> bool:
        return not (self.marked or self.spots[0].startswith("0")) and self.is_prose


def read_key(text: str, on_map: Collection[Spot]) -> Key:
    """Raises RefusedError past a limit."""
    lines = text[:LONGEST_PASTE].removeprefix("\ufeff").replace("\xa0", " ").splitlines()
    if len(text) > LONGEST_PASTE or len(lines) > MOST_LINES:
        limit = f"{LONGEST_PASTE:,} characters and {MOST_LINES:,} lines"
        raise RefusedError("", f"A pasted key can have up to {limit}.")
    if table := _tabular(lines):
        return table
    found, spots = {}, 0
    for n, line in enumerate(lines, 1):
        if head := _head(line):
            found[n], spots = head, spots + len(head.spots)
        _check_count(spots)
    heads = _meant(found, on_map)
    others = ((n, line) for n, line in enumerate(lines, 1) if n not in heads)
    key = Key([], {}, {n: line for n, line in others if _is_doubtful(line, found.get(n), on_map)})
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


def _check_count(spots: int) -> None:
    if spots > _MOST_ENTRIES:
        raise RefusedError("", f"A pasted key can name up to {_MOST_ENTRIES:,} hexes.")


def _tabular(lines: Sequence[str]) -> Key | None:
    """A key that is all one table is read by its columns."""

    def spots(cell: str) -> list[Spot]:
        head = _head(cell.zfill(4) if cell.isdecimal() and cell[2:] else cell)
        return head.spots if head and not head.rest else []

    key = Key([], {}, {})
    for row in keyed_rows(lines, spots, _READ):
        if row.spots:
            name, tags, first = _named(row.name) if row.name else ("", frozenset[str](), "")
            told = (f"> {line}" for line in row.aloud.splitlines())
            aloud, gm = _passages([first, "", *told, "", *row.gm.splitlines()])
            key.entries.extend(Keyed(row.line, at, name, tags, aloud, gm) for at in row.spots)
            _check_count(len(key.entries))
        elif _head(lines[row.line - 1]):
            return None
        else:
            key.unread[row.line] = lines[row.line - 1]
    return key if len(key.entries) > len(key.unread) // 2 else None


def _is_doubtful(line: str, head: _Head | None, on_map: Collection[Spot]) -> bool:
    if head:
        return not head.loose
    nearly = not line.startswith((VERBATIM, f"> {VERBATIM}")) and _NEARLY.match(line)
    return bool(nearly and (nearly[1] or nearly[2]).zfill(4) in on_map)


def _meant(found: dict[int, _Head], on_map: Collection[Spot]) -> dict[int, _Head]:
    """Those that start an entry. The rest of the key says what its writer's entries look like."""
    only_loose = all(head.loose for head in found.values())
    in_lower_case = 2 * sum(head.runs_on for head in found.values()) > len(found)
    sure = (h for h in found.values() if h.marked or (not h.loose and h.spots[0].startswith("0")))
    leads = {head.lead for head in sure}
    plain = [h for h in found.values() if not h.loose and not h.could_be_a_sum]
    in_prose = any(head.is_prose for head in plain)

    def is_meant(head: _Head) -> bool:
        if head.marked or head.loose:
            return head.marked or only_loose
        if leads and head.lead not in leads:
            return False
        if head.runs_on and not head.spots[0].startswith("0"):
            return in_lower_case and head.spots[0] in on_map
        if plain and head.could_be_a_sum:
            return in_prose and (head.spots[0] in on_map or bool(_named(head.rest)[0]))
        return True

    return {n: head for n, head in found.items() if is_meant(head)}


def _head(line: str) -> _Head | None:
    line = line.strip()
    if line.startswith("|"):
        line = re.sub(r" ?\| ?", "\t", line).strip()
    if match := _HEAD.match(line):
        rest = match["rest"].rstrip("= ") if "=" in match["lead"] else match["rest"]
        marked = any(match.group("heading", "bold", "open", "hex"))
        if match["bold"]:  # which may end after the number, or after the name
            inside, _, after = rest.partition(match["bold"])
            name = inside.strip(_BETWEEN)
            rest = f"**{name}**{after}" if name else after
        marked &= not match["loose"] or bool(match["hex"] or match["heading"])
        return _Head(_spots(match), rest, marked, bool(match["loose"]), _lead(match))
    match = _NAME_FIRST.match(line)
    if match and (match["heading"] or match["bold"] or match["rest"].startswith(":")):
        rest = f"**{match['name'].strip(' *_')}**{match['rest'].lstrip('*_:')}"
        if match["sure"] or match["hex"]:
            return _Head(_spots(match), rest, True, False, _lead(match))
    return None


def _lead(match: re.Match[str]) -> str:
    return re.sub(r"[0-9]+|[^\x00-\x7f]+", "0", match["lead"])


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
    if tagged and (tagged.re is _QUOTED or _is_name(tagged["name"])):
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
    return _plain(name.strip(" \t:.,-–—")), frozenset(), rest


def _is_name(words: str) -> bool:
    return not _NAME_ENDS.search(words) and _before_marks(words) == words


def _plain(name: str) -> str:
    return re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", clean(name))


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
    aside = False  # whether a GM's mark, or a callout such as `[!note]`, has ended what `>` began
    for line in lines:
        text = line.strip()
        if quoted := text.startswith(">") and not text.startswith(">!"):
            text, label = re.sub(r"^(?:>(?!!)| )+", "", text), ""
        aside &= quoted
        if callout := quoted and _CALLOUT.match(text):
            aside = not (callout["aloud"] or _ALOUD.search(callout[2]))
            text = callout[2].strip() * aside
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
