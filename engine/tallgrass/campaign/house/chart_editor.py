"""A chart as text, beside the table that it makes."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from htpy import Node, details, div, p, span, strong, summary

from tallgrass.calculators.panels import Aside, Cell, Share, Table
from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import (
    Draft,
)
from tallgrass.campaign.house.deeds import CHART, FILING, chart_paste, chart_text
from tallgrass.campaign.house.filing import Filed, Paste, filed, with_filed
from tallgrass.campaign.house.named import table_remarks
from tallgrass.campaign.house.rules import with_rule
from tallgrass.forms.form import Button, Edit, Form
from tallgrass.house.settings import Setting
from tallgrass.house.texts import fitted, value_at
from tallgrass.notation import count, quoted
from tallgrass.render.panels import panel_html
from tallgrass.render.rule_words import dice_of, kind_name, span_of
from tallgrass.render.widgets import action, alert
from tallgrass.rules.charts.kinds import met_row
from tallgrass.rules.charts.notes import apart
from tallgrass.rules.charts.outcomes import deciders
from tallgrass.rules.charts.rows import row_chances
from tallgrass.rules.charts.tables import is_table
from tallgrass.rules.charts.text import EXAMPLE, with_title
from tallgrass.rules.hex.data import ChartRow, EncounterRow
from tallgrass.rules.leaves import leaves
from tallgrass.rules.refusal import RefusedError

if TYPE_CHECKING:
    from tallgrass.rules.charts.reader.found import Found

# What one tap on a row's kind goes through. Only a row whose table decides has the third.
_OUTRIGHT = "encounter darker outright"
_KINDS = (
    "encounter darker",
    "encounter lighter",
    _OUTRIGHT,
    "discovery darker",
    "nothing darker",
    "lost darker",
)
_FORMS = "Paste a table with rolls, percents or weights, or a plain list."
_DOUBT = "Might it be Lost, or Nothing?"
_TOLD = "For a note of your own, write “GM:” before it, or give it a column headed “GM notes”."


def paste_charts(game: str) -> Button | None:
    """It leads to the game's first chart."""
    rule = next((f"{game}/{leaf.rule}" for leaf in leaves(game).values() if leaf.chart), None)
    return opener("Paste your own charts", opens.Rule(rule), "rules") if rule else None


class Editor(NamedTuple):
    """What the table's editor and an area's differ in. `rows` raises RefusedError.

    The `deed` takes the verbs chart, kind, file and join, each with the chart's `key`.
    """

    deed: str
    key: str
    box: Draft[Form]
    paste: Callable[[Desk, str], Paste]
    filing: Draft[Form]
    rows: Callable[[], Sequence[ChartRow]]

    def marks(self, label: str, row: int, kind: str, name: str) -> Button:
        edit = Edit("do", f"{self.deed}.kind", f"{self.key} {row} {kind}")
        return Button(label, [edit], key=f"{name}-{row}")


def chart_editor(canvas: Canvas, chart: Setting) -> Node:
    desk, key = canvas.desk, chart.key

    def rows() -> Sequence[ChartRow]:
        after = with_rule(desk.base, desk.campaign, key, chart_text(desk, key))
        return cast(Sequence[ChartRow], value_at(fitted(desk.base, after.house_rules).book, key))

    editor = Editor("rule", key, CHART.of(key), chart_paste, FILING, rows)
    return editor_html(canvas, editor, chart.label, opener("Back", opens.Rule(chart.rule)))


def editor_html(
    canvas: Canvas, editor: Editor, title: str, back: Button, if_empty: str = ""
) -> Node:
    """Only a chart that says what happens `if_empty` can be saved so."""
    save = do("Save the chart", f"{editor.deed}.chart", editor.key)
    text = canvas.desk.text(editor.box) or ""
    preview: Node = p(".tg-empty")[f"Left empty, {if_empty}." if if_empty else _FORMS]
    try:
        paste = editor.paste(canvas.desk, editor.key)
        if not (text := paste.text).strip():
            save = save if if_empty else save._replace(edits=[])
        elif len(charts := paste.charts()) > 1:
            preview, save = _several(canvas, editor, paste)
        else:
            rows = editor.rows()
            preview = [
                (_as_read(chart, editor) for chart in charts),
                (_title_doubt(chart, editor, text) for chart in charts if chart.untitled),
                table_remarks(canvas, rows),
                _named(canvas, rows) if is_table(editor.key) else _table(canvas, rows, editor),
            ]
    except RefusedError as problem:
        preview, save = alert(problem, canvas.links, "chart-problem"), save._replace(edits=[])
    body = [
        canvas.text_box(editor.box, "Paste or type the chart", text, 7, EXAMPLE),
        p(".tg-empty")[_TOLD],
        div(".tg-group.tg-chart-preview", id="chart-preview")[preview],
    ]
    return canvas.editor("chart", title, body, [save, back])


def _title_doubt(chart: "Found", editor: Editor, text: str) -> Node:
    titled = Edit("set", f"{editor.box.path}.text", with_title(text, chart.lines[0]))
    return div(".tg-group", data_title_doubt=True)[
        p[f"The first line, {quoted(chart.rows[0].text)}, is read as a row."],
        div(".tg-actions")[action(Button("It is a title", [titled], key="is-title"))],
    ]


def _as_read(chart: "Found", editor: Editor | None = None) -> Iterator[Node]:
    if chart.remarks:
        yield p(data_remarks=True)[" ".join(chart.remarks)]
    for n in chart.doubts:
        row = chart.rows[n]
        kinds = (
            action(editor.marks(kind.title(), n, f"{kind} darker", kind))
            for kind in ("lost", "nothing")
            if editor
        )
        yield div(".tg-group", data_doubt=True)[
            p[f"{quoted(row.text)}, on {span_of(row)}, is read as an Encounter. ", _DOUBT],
            editor and div(".tg-actions")[kinds],
        ]


def _several(canvas: Canvas, editor: Editor, paste: Paste) -> tuple[Node, Button]:
    desk, charts, draft = canvas.desk, paste.charts(), editor.filing.of(editor.key)
    controls, places = canvas.controls(draft), [*filed(desk, paste, draft)]
    kept = count(sum(bool(place.key) for place in places), "chart")
    save, problem = do(f"File {kept}", f"{editor.deed}.file", editor.key), None
    try:
        with_filed(desk, paste, draft)
    except RefusedError as refusal:
        save, problem = save._replace(edits=[]), alert(refusal, canvas.links, "chart-problem")

    def fate(n: int, chart: "Found", place: Filed) -> Node:
        replaces = ", in place of yours" * (place.key in dict(desk.book.added))
        words = f" becomes {place.label}{replaces}" if place.key else " is left out"
        return details(".tg-fold", id=f"filing-{n}", data_filed=place.key)[
            summary[span[strong[chart.name], words]],
            controls.only(f"place_{n}", *[f"terrain_{n}"] * place.by_terrain),
        ]

    def rows(chart: "Found", plain: "Found", place: Filed) -> Node:
        shown = plain if is_table(place.key) else chart
        table = _named if is_table(place.key) else _table
        return div(".tg-group")[table(canvas, shown.rows, name=chart.name), _as_read(shown)]

    join = do("Join them into one", f"{editor.deed}.join", editor.key)
    read = zip(charts, paste.charts(plain=True), places, strict=False)
    return [
        p[f"This table holds {len(charts)} charts. Tap one to file it elsewhere."],
        (fate(n, *each) for n, each in enumerate(zip(charts, places, strict=True))),
        problem,
        charts[0].shares_rolls
        and div(".tg-group", data_joins=True)[
            p(".tg-empty")["Or are its columns the parts of one result?"], action(join)
        ],
        (rows(chart, plain, place) for chart, plain, place in read if place.key),
    ], save


def _named(canvas: Canvas, rows: Sequence[ChartRow], name: str = "") -> Node:
    """A named table shows its rows' kinds only if some row gives one."""
    met = [*map(met_row, rows)]
    says = any((row.kind, row.shade) != ("encounter", "darker") for row in met)
    return _table(canvas, met if says else rows, name=name)


def _table(
    canvas: Canvas, rows: Sequence[ChartRow], editor: Editor | None = None, name: str = ""
) -> Node:
    """With an `editor`, a tap on a row's kind gives it the next."""

    def kind(n: int, row: ChartRow) -> list[Cell]:
        if not isinstance(row, EncounterRow):
            return []
        by_table = bool(deciders(row, canvas.desk.book.tables))
        now = f"{row.kind} {row.shade if row.kind == 'encounter' else 'darker'}"
        order = [each for each in _KINDS if by_table or row.outright or each != _OUTRIGHT]
        following = order[(order.index(_OUTRIGHT if row.outright else now) + 1) % len(order)]
        name = kind_name(row, by_table=by_table)
        return [[editor.marks(name, n, following, "kind")] if editor else name]

    cells: list[list[Cell]] = [
        [span_of(row), _words(row), *kind(n, row), Share(chance)]
        for n, (row, chance) in enumerate(zip(rows, row_chances(rows), strict=True))
    ]
    kinds = isinstance(rows[0], EncounterRow)
    columns = [dice_of(rows), "Players read", *["Kind"] * kinds, "Chance"]
    title = "As it will be rolled" + ". Tap a kind to change it" * (kinds and bool(editor))
    return panel_html(
        Table(f"{name}, {title.lower()}" if name else title, columns, cells), canvas.links
    )


def _words(row: ChartRow) -> Cell:
    told, secret = apart(row.text)
    return Aside(told, secret) if secret else told
