"""The journal, newest first, and the GM's own notes."""

from itertools import groupby

from htpy import Node, a, button, div, h2, p, ul

from tallgrass.campaign.desk.canvas import View, do
from tallgrass.campaign.journal.words import told
from tallgrass.forms.form import Button, Edit
from tallgrass.render.widgets import action

PAGE = 30  # entries


def share_buttons() -> Node:
    """`js/campaign/share.js` answers them, wherever on the campaign page they stand."""
    ways = {"link": "Copy players' link", "code": "Show QR code"}
    return (button(".tg-button", type="button", data_share=n)[text] for n, text in ways.items())


def journal_html(view: View) -> Node:
    shown = view.recent[-max(view.desk.reading, PAGE) :]
    earlier = Button("Show earlier", [Edit("open", "reading", str(len(shown) + 4 * PAGE))])
    copies = {"today": "Copy today", "all": "Copy all"}
    return [
        div(".tg-sharing.tg-group", role="group", aria_label="Show the players")[
            share_buttons(),
            (button(".tg-button", type="button", data_recap=n)[text] for n, text in copies.items()),
        ],
        p(".tg-empty.tg-group")[
            "Each leaves out your secrets. ",
            a(href=f"{view.links.base}about/players-link/")["What the players see"],
        ],
        div(".tg-note", data_submits=True)[
            view.controls("note").all(), div(".tg-actions")[action(do("Add note", "note"))]
        ],
        not shown and p(".tg-empty.tg-group")["Each step of play is written here."],
        (
            [
                h2[f"Day {day}"],
                (ul(".tg-lines.tg-entry")[map(view.line, told(e.events))] for e in entries),
            ]
            for day, entries in groupby(reversed(shown), lambda entry: entry.day)
        ),
        len(shown) < view.length and div(".tg-group")[action(earlier)],
    ]
