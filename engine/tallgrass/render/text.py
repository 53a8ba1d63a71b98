"""An answer for the terminal: as text, or as JSON."""

import json
from collections.abc import Iterator, Sequence

from tallgrass.calculators.answer import Answer, Panel
from tallgrass.calculators.panels import Aside, Cell, Note, Options, Share, Table
from tallgrass.notation import listing, percent
from tallgrass.render.answer import BASIS_LABELS


def answer_json(answer: Answer, advice: Sequence[Panel], changed: Sequence[str] = ()) -> str:
    return json.dumps(
        {
            "headline": answer.headline,
            "figures": {figure.name: figure.plain() for figure in answer.figures},
            "steps": [step._asdict() for step in answer.steps],
            "advice": [line for p in advice if isinstance(p, Note | Options) for line in p.lines],
            "house_rules": changed,
        },
        indent=2,
    )


def answer_text(answer: Answer, advice: Sequence[Panel], changed: Sequence[str] = ()) -> str:
    figures = [f"  {f.label}: {f.shown()}" for f in answer.figures if f.value is not None]
    working = [
        f"  {n}. {step.text} [{', '.join(filter(None, (BASIS_LABELS[step.basis], step.rule)))}]"
        for n, step in enumerate(answer.steps, 1)
    ]
    panels = [list(_panel(panel)) for panel in (*advice, *answer.lead, *answer.panels)]
    housed = [f"House rules change {listing(changed)}."] if changed else []
    blocks = [[answer.headline], figures, *panels, ["Why", *working], housed]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _panel(panel: Panel) -> Iterator[str]:
    """Tables and notes. Charts and buttons belong to the page."""
    if isinstance(panel, Note | Options) and panel.lines:
        yield from filter(None, [panel.title])
        yield from (f"  {line}" for line in panel.lines)
    elif isinstance(panel, Table):
        rows = [list(panel.columns), *([_cell(cell) for cell in row] for row in panel.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield panel.title
        for row in rows:
            yield ("  " + "  ".join(map(str.ljust, row, widths))).rstrip()


def _cell(cell: Cell) -> str:
    if isinstance(cell, Share):
        return percent(cell.chance)
    if isinstance(cell, Aside):
        return " ".join(cell)
    parts = cell.splitlines() if isinstance(cell, str) else (b.label for b in cell if b.pressed)
    return ", ".join(parts)
