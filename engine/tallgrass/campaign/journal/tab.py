"""The journal, newest day first, and the GM's own notes."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby

from htpy import Node, a, button, details, div, h2, p, section, span, summary, ul
from markupsafe import Markup

from tallgrass.campaign.desk.canvas import Canvas, do
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Draft, blank, until_used
from tallgrass.campaign.desk.tab import Tab
from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.journal.prose import Sentence
from tallgrass.campaign.journal.story import Day, last_days, paragraphs
from tallgrass.campaign.journal.words import told
from tallgrass.campaign.store.journal import LONGEST_NOTE, Change, Noted, entry
from tallgrass.forms.fields import Flag, Text
from tallgrass.forms.form import Form
from tallgrass.render.widgets import action, gm_only
from tallgrass.rules.refusal import RefusedError

PAGE = 30  # entries


class _Note(Form):
    text = Text("A note", longest=LONGEST_NOTE)
    secret = Flag("GM only", hint="never copied")


NOTE = Draft("note", blank(_Note), lives=until_used, lasting=("secret",))


def share_buttons() -> Node:
    """`js/campaign/share.js` answers them, wherever on the campaign page they stand."""
    ways = {"link": "Copy players' link", "code": "Show QR code"}
    return (button(".tg-button", type="button", data_share=n)[text] for n, text in ways.items())


def _html(canvas: Canvas) -> Node:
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


def _day(day: Day, line: Callable[[Line], Node]) -> Node:
    steps = (ul(".tg-lines.tg-entry")[map(line, told(e.events))] for e in day.entries)
    return section(".tg-story")[
        h2[f"Day {day.number}", day.cut and ", its last steps"],
        (p[_sentences(each)] for each in paragraphs(day)),
        details(".tg-fold")[summary["Step by step"], steps],
    ]


def _sentences(paragraph: Sequence[Sentence]) -> Iterator[Node]:
    for secret, run in groupby(paragraph, lambda sentence: sentence.secret):
        text = " ".join(sentence.text for sentence in run)
        yield [span(".tg-secret")[gm_only(), " ", text], " "] if secret else f"{text} "


def _note(desk: Desk, *_: str) -> Change:
    if not (note := desk.use(NOTE)).text:
        raise RefusedError("", "Write the note first.")
    noted = entry(desk.campaign, [Noted(note.text, note.secret)])
    return Change(desk.campaign, "Add a note", (noted,))


def _earlier(desk: Desk, _: str, entries: str) -> None:
    desk.reading = int(entries)


JOURNAL = Tab(_html, [NOTE], {"note": _note, "earlier": _earlier})
