"""A whole calculator: the parts that Python redraws, and the frame that holds them."""

import json
from collections.abc import Sequence
from typing import Any

from htpy import (
    Node,
    a,
    button,
    details,
    div,
    form,
    fragment,
    input,
    label,
    p,
    progress,
    span,
    summary,
)

from tallgrass.calculators.answer import Answer, Panel
from tallgrass.calculators.base import Calculator, Naming
from tallgrass.calculators.panels import Note
from tallgrass.calculators.reads import needed
from tallgrass.calculators.told import told
from tallgrass.forms.address import default_text, read_query, shared_pairs
from tallgrass.forms.edits import Opened
from tallgrass.forms.fields import Field
from tallgrass.forms.form import Button, Edit, Pair
from tallgrass.forms.rolls import Rolls
from tallgrass.forms.rows import Rows
from tallgrass.render.answer import answer_html
from tallgrass.render.controls import Controls
from tallgrass.render.links import Links
from tallgrass.render.panels import panel_html
from tallgrass.render.rolls import rolls_control
from tallgrass.render.rows import rows_control
from tallgrass.render.widgets import action, icon, taps

THINKING = [Note("Advice", ["Looking for the best way…"])]


def parts(
    calculator: Calculator,
    answer: Answer | None,
    advice: Sequence[Panel],
    links: Links,
    opened: Opened = None,
    table: Sequence[Pair] = (),
    *,
    whole: bool = False,
) -> dict[str, Node]:
    """The content of each `data-part` element. `table` is the reader's rules for its game.

    `whole` opens the fold that keeps a calculator short.
    """
    links = links.carrying(calculator.book)
    controls = Controls(calculator, links, calculator.id, unfolds=calculator.about.unfolds)

    housed = bool(
        {*calculator.book.changes_to(calculator.game)} - dict(calculator.book.added).keys()
    )

    def own(field: Field[Any]) -> Node:
        if isinstance(field, Rolls):
            return rolls_control(controls, field)
        if not isinstance(field, Rows):
            return None
        at = opened[1] if opened and opened[0] == field.name else None
        shape = answer.lists.get(field.name) if answer else None
        example = [text for n, text in read_query(calculator.about.example) if n == field.name]
        return rows_control(controls, field, at, shape, example)

    main = calculator.about.main.split()
    rest = calculator.fields.keys() - main
    return {
        "headline": _headline(calculator, answer),
        "rules": _rules(calculator, table, links),
        "lead": answer and [panel_html(panel, links) for panel in answer.lead],
        "inputs": [
            controls.problem("", action(Button("Leave it out", [Edit("set", "")]))),
            controls.all(own, main),
            details(
                ".tg-fold.tg-rest",
                id=controls.id("rest"),
                open=whole or not rest.isdisjoint(controls.problems),
            )[summary["More inputs, and why"], controls.all(own, rest)],
        ],
        "advice": advice_html(advice, links),
        "result": answer
        and answer_html(answer, links, calculator.about.quiet.split(), housed=housed),
    }


def advice_html(advice: Sequence[Panel], links: Links) -> Node:
    return [panel_html(panel, links) for panel in advice]


def _rules(calculator: Calculator, table: Sequence[Pair], links: Links) -> Node:
    """Says whose rules the answer is for, unless they are the site's and the reader's alike."""
    used, own = (needed(calculator.id, rules) for rules in (calculator.book.added, table))
    if not used and not own:
        return None
    from tallgrass.house.settings import summed_up  # noqa: PLC0415 (seldom needed)

    words = summed_up(calculator.book, used)
    if used == own:
        return p(".tg-calc__note")[
            a(href=f"{links.base}campaign/#rules")["Your table"], f": {words}"
        ]
    whose = f"This link's rules: {words}" if used else "By the book's rules, not your table's."
    switch = Button("Use my table's rules" if own else "Use the book's rules", [Edit("rules", "")])
    return p(".tg-calc__note")[whose, " ", action(switch)]


def _headline(calculator: Calculator, answer: Answer | None) -> Node:
    if answer:
        return span(data_tone=answer.tone)[answer.headline]
    problem = calculator.problems[0]
    field = calculator.fields.get(problem.name)
    check = f"No answer yet: check {f'“{field.label}”' if field else 'the address'} below."
    return span(data_tone="warn")[problem.message if problem.rule else check]


def _namer(naming: Naming, scope: str) -> Node:
    marks = {"data-namer": True, f"data-{naming.thing}-namer": True}
    field = f"{scope}-{naming.thing}-name"
    return div(".tg-calc__note.tg-text", marks, hidden=True)[
        label(for_=field)[naming.label],
        input(type="text", id=field, placeholder=naming.example),
        button(".tg-button", type="submit")["Save"],
    ]


def _tools(calculator: Calculator, address: str, *, own_page: bool) -> Node:
    send = calculator.sends
    return [
        div(".tg-calc__tools")[
            button(".tg-button", type="button", data_use_party=True)[icon("party"), "Use my party"],
            send
            and button(".tg-button", {f"data-{send.id}": True}, type="button", data_send=send.tab)[
                icon(send.icon), send.label
            ],
            button(".tg-button", type="button", data_copy_link=True)[icon("link"), "Copy link"],
            button(".tg-button", taps([Edit("load", "")]))[icon("clear"), "Clear"],
            a(".tg-button", href=address, data_address=True, hidden=own_page)[
                icon("expand"), "Full page"
            ],
        ],
        send and send.naming and _namer(send.naming, calculator.id),
    ]


def markup(node: Node) -> str:
    return str(fragment[node])


def _top_line(title: str, sentence: str) -> Node:
    return p(".tg-calc__top")[
        span(".tg-calc__title")[title],
        span(".tg-calc__whose")[span(data_example_mark=True)["Example"], span(data_status=True)],
        button(
            type="button",
            aria_label="Copy answer",
            title="Copy the answer, with its link",
            data_sentence=sentence,
        )[icon("copy"), "Copy"],
    ]


def calculator_html(calculator: Calculator, links: Links, ahead: str, *, own_page: bool) -> Node:
    """The calculator as it is built into a page: already answered, and not yet live.

    `ahead` is what a first tap will show: see `site/ahead.py`.
    """
    answer = calculator.solved()
    content = parts(calculator, answer, calculator.advice(), links, whole=own_page)
    title = calculator.about.title
    address = links.tool(calculator.id, shared_pairs(calculator))
    tools = _tools(calculator, address, own_page=own_page)
    return div(
        ".tg-calc",
        data_calculator=calculator.id,
        data_state="static",
        data_game=calculator.game,
        data_own_page=own_page,
        data_pairs=json.dumps(calculator.pairs()),
        data_defaults=json.dumps({n: default_text(calculator, n) for n in calculator.fields}),
        data_shows_example=True,
        data_search_exclude=True,
    )[
        form(aria_label=title, autocomplete="off", novalidate=True)[
            div(".tg-calc__head")[
                _top_line(title, told(calculator, answer).sentence),
                p(".tg-calc__headline", data_part="headline", role="status")[content["headline"]],
                p(".tg-problem", data_failure=True, role="alert", hidden=True)[
                    "The calculator is not running. ",
                    span(data_cause=True),
                    button(".tg-button", type="button", data_retry=True)["Retry"],
                ],
                progress(max="1", value="0", aria_label="Loading the calculator"),
            ],
            div(data_part="rules"),
            own_page and tools,
            p(".tg-calc__note", data_party_note=True)[
                span(data_part="party"),
                span(data_said=True),
                " ",
                a(href=f"{links.base}campaign/")["Open your campaign"],
            ],
            div(".tg-calc__lead", data_part="lead")[content["lead"]],
            div(".tg-calc__body")[
                div(".tg-calc__inputs", data_part="inputs")[content["inputs"]],
                div(".tg-calc__answer")[
                    div(data_part="advice", aria_live="polite")[content["advice"]],
                    div(data_part="result")[content["result"]],
                ],
            ],
            not own_page and tools,
        ],
        div(hidden=True, data_ahead=ahead),
    ]
