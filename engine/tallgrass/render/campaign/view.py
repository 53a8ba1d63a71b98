"""What the parts of the campaign page share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from htpy import Element, Node, a, div, fieldset, label, legend, li, span, textarea

from tallgrass.campaign.desk import Desk
from tallgrass.campaign.journal import Entry
from tallgrass.forms.form import Button, Edit, Pair
from tallgrass.render.answer import BASIS_LABELS
from tallgrass.render.controls import Controls
from tallgrass.render.events.line import Line
from tallgrass.render.links import Links
from tallgrass.render.map import Overlay, map_html
from tallgrass.render.widgets import action, alert
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError


def do(label: str, what: str, value: str = "") -> Button:
    return Button(label, [Edit("do", what, value)])


def opener(label: str, what: str = "", tab: str = "") -> Button:
    """Without anything to open, it closes what is open."""
    return Button(label, [Edit("open", tab, what)])


PASTE_CHART = opener("Paste your own charts", "rule:hex/encounter-roll", "rules")


def whose_charts(book: Rulebook) -> str:
    housed = any(key.startswith("hex.charts.") for key in book.changed)
    charts = (
        "your table's charts, or this handbook's samples"
        if housed
        else "this handbook's sample charts"
    )
    return f"Weather and encounters come from {charts}."


@dataclass(frozen=True)
class View:
    """`recent` is the end of the journal, which has `length` entries. `problem` refused the tap.

    `land` names the map that the page has drawn already.
    """

    desk: Desk
    links: Links
    recent: Sequence[Entry]
    length: int
    problem: RefusedError | None
    land: str = ""

    def controls(
        self, path: str, more: str = "More options", barred: Mapping[Pair, str] | None = None
    ) -> Controls:
        return Controls(
            self.desk.form(path),
            self.links,
            path.replace(".", "-"),
            f"{path}.",
            more,
            unfolds=False,
            saved=self.desk.sheet(path).store is not None,
            barred=barred,
        )

    def editor(self, path: str, title: str, body: Node, buttons: Sequence[Button]) -> Element:
        return fieldset(
            ".tg-editor", id=f"{path}-editor".replace(".", "-"), data_fresh=self.desk.fresh
        )[legend[title], body, div(".tg-actions")[map(action, buttons)]]

    def text_box(self, path: str, title: str, text: str, rows: int = 4, example: str = "") -> Node:
        box = textarea(
            id="text-box", name=f"{path}.text", rows=rows, placeholder=example, spellcheck="false"
        )
        return div(".tg-text.tg-group")[label(for_="text-box")[title], box[f"\n{text}"]]

    def map(self, overlay: Overlay, view: str = "near") -> Node:
        region = self.desk.campaign.region
        return map_html(region, overlay, has=self.land, view=view) if region else None

    def refusal(self) -> Node:
        return alert(self.problem, self.links, "campaign-problem") if self.problem else None

    def line(self, line: Line) -> Element:
        """A ruling or a GM's call carries its badge, which leads to the rule."""
        badge = (
            line.basis != "game"
            and a(
                ".tg-badge",
                href=self.links.address(line.rule),
                data_rule=line.rule,
                data_basis=line.basis,
            )[BASIS_LABELS[line.basis]]
        )
        secret = line.secret and span(".tg-badge", data_basis="elsewhere")["GM only"]
        return li(data_event=line.kind, data_weight=line.weight)[line.text, " ", badge, " ", secret]
