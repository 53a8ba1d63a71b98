"""The journal, newest day first, and the GM's own notes."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, groupby

from htpy import Node, a, button, details, div, h2, li, mark, p, section, span, strong, summary, ul
from markupsafe import Markup

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Draft, blank, until_used
from tallgrass.campaign.desk.tab import Tab
from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.journal.prose import Sentence
from tallgrass.campaign.journal.search import days_with, excerpt, is_sought, places_with, terms_of
from tallgrass.campaign.journal.story import Day, days, last_days, paragraphs
from tallgrass.campaign.journal.words import told
from tallgrass.campaign.key.passages import heading, title_of
from tallgrass.campaign.store.journal import (
    LONGEST_NOTE,
    MOST_ENTRIES,
    SEARCHED,
    Change,
    Noted,
    entry,
)
from tallgrass.forms.fields import Flag, Text, whole
from tallgrass.forms.form import Button, Edit, Form
from tallgrass.notation import count, listing
from tallgrass.render.widgets import action, gm_only, taps
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Feature

PAGE = 30  # entries
_MOST_HITS = 30


class _Note(Form):
    text = Text("A note", longest=LONGEST_NOTE)
    secret = Flag("GM only", hint="never copied")


NOTE = Draft("note", blank(_Note), lives=until_used, lasting=("secret",))


class _Search(Form):
    text = Text("Search your places, notes and journal", longest=200)
    entries = whole("Entries", 1, MOST_ENTRIES, default=SEARCHED)


SEARCH = Draft("search", blank(_Search), lives=lambda desk: desk.tab)


def share_buttons() -> Node:
    """`js/campaign/share.js` answers them, wherever on the campaign page they stand."""
    ways = {"link": "Copy players' link", "code": "Show QR code"}
    return (button(".tg-button", type="button", data_share=n)[text] for n, text in ways.items())


def entries_wanted(desk: Desk) -> int:
    """How many of the journal's last the tab needs."""
    return desk.form(SEARCH).entries if _terms(desk) else max(desk.reading, PAGE)


def _terms(desk: Desk) -> list[str]:
    return terms_of(desk.form(SEARCH).text or "")


def _html(canvas: Canvas) -> Node:
    desk, terms = canvas.desk, _terms(canvas.desk)
    days = _numbered(canvas) if terms else {}
    if isinstance(desk.opened, opens.Day) and (day := days.get(desk.opened.id)):
        back = div(".tg-spot__head")[action(opener("Back"))]
        return [back, _day(day, canvas.line, terms)]
    clear = Button("Clear", [Edit("set", "search.text")] if desk.text(SEARCH) else [])
    return [
        div(".tg-search", role="search", data_fresh=desk.fresh)[
            canvas.controls(SEARCH).only("text"), action(clear)
        ],
        _hits(canvas, terms, days) if terms else _journal(canvas),
    ]


def _numbered(canvas: Canvas) -> dict[str, Day]:
    """The days that are searched, by the number of their first entry."""
    entries = canvas.recent[-entries_wanted(canvas.desk) :]
    found = days(entries)
    starts = accumulate((len(day.entries) for day in found), initial=canvas.length - len(entries))
    return dict(zip(map(str, starts), found, strict=False))


def _hits(canvas: Canvas, terms: Sequence[str], days: Mapping[str, Day]) -> Node:
    region, starts, searched = canvas.desk.campaign.region, [*days], [*days.values()]
    places = places_with(terms, region.features if region else ())
    told = days_with(terms, searched)

    def hit(to: opens.Opened, title: Node, text: str) -> Node:
        words = _marked(terms, excerpt(terms, text))
        return li[button(taps([opens.opening(to)]))[strong[title], " ", span[words]]]

    def of_place(place: Feature) -> Node:
        text = f"{place.text * (place.text != title_of(place))} {place.aloud} {place.gm}"
        return hit(opens.Places(place.at), [f"{place.at} ", heading(place)], text)

    found = [count(len(places), "place")] * bool(places) + [count(len(told), "day")] * bool(told)
    cut = max(len(places), len(told)) > _MOST_HITS
    length = sum(len(day.entries) for day in searched)
    further = str(min(2 * length, MOST_ENTRIES))
    return div(id="hits")[
        p(".tg-empty.tg-group", role="status")[
            f"Found in {listing(found)}." if found else "Nothing has all of those words.",
            cut and f" The first {_MOST_HITS} of each are here: add a word to narrow it.",
        ],
        ul(".tg-hits")[
            map(of_place, places[:_MOST_HITS]),
            (
                hit(opens.Day(starts[n]), f"Day {searched[n].number}", text)
                for n, text in told[:_MOST_HITS]
            ),
        ],
        canvas.length > entries_wanted(canvas.desk)
        and bool(searched)
        and div(".tg-group")[
            p(".tg-empty")[f"The journal was searched back to day {searched[0].number}."],
            action(Button("Search earlier days", [Edit("set", "search.entries", further)])),
        ],
    ]


def _journal(canvas: Canvas) -> Node:
    shown = canvas.recent[-max(canvas.desk.reading, PAGE) :]
    earlier = do("Show earlier", "earlier", str(len(shown) + 4 * PAGE))
    more = len(shown) < canvas.length
    line = cache(lambda each: Markup(canvas.line(each)))  # many lines come up again and again
    copies = {"today": "Copy today", "all": "Copy all"}
    return [
        div(".tg-sharing.tg-group", role="group", aria_label="Show the players")[
            share_buttons(),
            (button(".tg-button", type="button", data_recap=n)[text] for n, text in copies.items()),
        ],
        p(".tg-empty.tg-group")[
            "Each leaves out your secrets. ",
            a(href=f"{canvas.links.base}about/players-link/")["What the players see"],
        ],
        div(".tg-note", data_submits=True)[
            canvas.controls(NOTE).all(), div(".tg-actions")[action(do("Add note", "note"))]
        ],
        not shown and p(".tg-empty.tg-group")["The story of each day is written here."],
        (_day(day, line) for day in reversed(last_days(shown, more=more))),
        more and div(".tg-group")[action(earlier)],
    ]


def _day(day: Day, line: Callable[[Line], Node], terms: Sequence[str] = ()) -> Node:
    steps = (ul(".tg-lines.tg-entry")[map(line, told(e.events))] for e in day.entries)
    return section(".tg-story")[
        h2[f"Day {day.number}", day.cut and ", its last steps"],
        (p[_sentences(each, terms)] for each in paragraphs(day)),
        details(".tg-fold")[summary["Step by step"], steps],
    ]


def _sentences(paragraph: Sequence[Sentence], terms: Sequence[str]) -> Iterator[Node]:
    for secret, run in groupby(paragraph, lambda sentence: sentence.secret):
        text = " ".join(sentence.text for sentence in run)
        words = _marked(terms, text) if terms else text
        yield [span(".tg-secret")[gm_only(), " ", words] if secret else words, " "]


def _marked(terms: Sequence[str], text: str) -> Iterator[Node]:
    return (mark[word] if is_sought(terms, word) else word for word in re.split(r"(\s+)", text))


def _note(desk: Desk, *_: str) -> Change:
    if not (note := desk.use(NOTE)).text:
        raise RefusedError("", "Write the note first.")
    noted = entry(desk.campaign, [Noted(note.text, note.secret)])
    return Change(desk.campaign, "Add a note", (noted,))


def _earlier(desk: Desk, _: str, entries: str) -> None:
    desk.reading = int(entries)


def _search(desk: Desk, *_: str) -> None:
    desk.open(None, "journal", fresh=True)


JOURNAL = Tab(_html, [NOTE, SEARCH], {"note": _note, "search": _search, "earlier": _earlier})
