"""A chart as text, beside the table that it makes."""

from collections.abc import Sequence

from htpy import Node, div, p

from tallgrass.calculators.panels import Aside, Cell, Share, Table
from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.desk.sheets import (
    Draft,
)
from tallgrass.campaign.house.deeds import CHART, chart_text
from tallgrass.campaign.house.named import table_remarks
from tallgrass.campaign.house.rules import with_rule
from tallgrass.forms.form import Button, Edit, Form
from tallgrass.house.settings import Setting
from tallgrass.house.texts import fitted, value_at
from tallgrass.render.panels import panel_html
from tallgrass.render.rule_words import dice_of, kind_name, span_of
from tallgrass.render.widgets import alert
from tallgrass.rules.charts.notes import apart
from tallgrass.rules.charts.rows import row_chances
from tallgrass.rules.charts.text import EXAMPLE
from tallgrass.rules.hex.data import ChartRow, EncounterRow
from tallgrass.rules.leaves import leaves
from tallgrass.rules.refusal import RefusedError

# What one tap on a row's kind goes through.
_KINDS = (
    "encounter darker",
    "encounter lighter",
    "discovery darker",
    "nothing darker",
    "lost darker",
)
_TOLD = "For a note of your own, write “GM:” before it, or give it a column headed “GM notes”."


def paste_charts(game: str) -> Button | None:
    """It leads to the game's first chart."""
    rule = next((f"{game}/{leaf.rule}" for leaf in leaves(game).values() if leaf.chart), None)
    return opener("Paste your own charts", opens.Rule(rule), "rules") if rule else None


def chart_editor(canvas: Canvas, chart: Setting) -> Node:
    desk, save = canvas.desk, Button("Save the chart", [])
    preview: Node = p(".tg-empty")["Each line is a roll or a range, then what happens."]
    text = desk.text(CHART.of(chart.key)) or ""
    try:
        if (text := chart_text(desk, chart.key)).strip():
            after = with_rule(desk.base, desk.campaign, chart.key, text)
            rows = value_at(fitted(desk.base, after.house_rules).book, chart.key)
            preview = chart_table(canvas, rows, "rule.kind", chart.key)
            save = do(save.label, "rule.chart", chart.key)
    except RefusedError as problem:
        preview = alert(problem, canvas.links, "chart-problem")
    body = chart_box(canvas, CHART.of(chart.key), text, preview)
    return canvas.editor("chart", chart.label, body, [save, opener("Back", opens.Rule(chart.rule))])


def chart_box(canvas: Canvas, box: Draft[Form], text: str, preview: Node) -> Node:
    return [
        canvas.text_box(box, "Paste or type the chart", text, 7, EXAMPLE),
        p(".tg-empty")[_TOLD],
        div(".tg-group.tg-chart-preview", id="chart-preview")[preview],
    ]


def chart_table(canvas: Canvas, rows: Sequence[ChartRow], action: str, key: str) -> Node:
    """A tap on a row's kind takes the `action`, with the chart's key, the row and its next kind."""

    def kind(n: int, row: ChartRow) -> list[Cell]:
        if not isinstance(row, EncounterRow):
            return []
        now = f"{row.kind} {row.shade if row.kind == 'encounter' else 'darker'}"
        following = _KINDS[(_KINDS.index(now) + 1) % len(_KINDS)]
        edit = Edit("do", action, f"{key} {n} {following}")
        return [[Button(kind_name(row), [edit], key=f"kind-{n}")]]

    cells: list[list[Cell]] = [
        [span_of(row), _words(row), *kind(n, row), Share(chance)]
        for n, (row, chance) in enumerate(zip(rows, row_chances(rows), strict=True))
    ]
    columns = [dice_of(rows), "Players read", *["Kind"] * (len(cells[0]) > 3), "Chance"]
    table = panel_html(
        Table(
            "As it will be rolled" + ". Tap a kind to change it" * (len(cells[0]) > 3),
            columns,
            cells,
        ),
        canvas.links,
    )
    return [table_remarks(canvas, rows), table]


def _words(row: ChartRow) -> Cell:
    told, secret = apart(row.text)
    return Aside(told, secret) if secret else told
