"""What a tab of the campaign page is drawn with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from htpy import (
    Element,
    Node,
    a,
    button,
    div,
    fieldset,
    label,
    legend,
    li,
    p,
    strong,
    textarea,
)

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import (
    Draft,
    Sheet,
)
from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.store import links
from tallgrass.campaign.store.journal import Entry
from tallgrass.campaign.store.model import EMPTY
from tallgrass.forms.form import Button, Edit, Form, Pair
from tallgrass.render.answer import BASIS_LABELS
from tallgrass.render.controls import Controls
from tallgrass.render.links import Links
from tallgrass.render.map import Overlay, map_html
from tallgrass.render.widgets import action, alert, gm_only
from tallgrass.rules.refusal import RefusedError


def do(label: str, what: str, value: str = "") -> Button:
    return Button(label, [Edit("do", what, value)])


def opener(label: str, what: opens.Opened = None, tab: str = "") -> Button:
    """Without anything to open, it closes what is open."""
    return Button(label, [opens.opening(what, tab)])


@dataclass(frozen=True)
class Canvas:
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
        self,
        sheet: Sheet[Form],
        more: str = "More options",
        barred: Mapping[Pair, str] | None = None,
    ) -> Controls:
        return Controls(
            self.desk.form(sheet),
            self.links,
            sheet.path.replace(".", "-"),
            f"{sheet.path}.",
            more,
            unfolds=False,
            saved=not isinstance(sheet, Draft),
            barred=barred,
        )

    def editor(self, path: str, title: str, body: Node, buttons: Sequence[Button]) -> Element:
        return fieldset(
            ".tg-editor", id=f"{path}-editor".replace(".", "-"), data_fresh=self.desk.fresh
        )[legend[title], body, div(".tg-actions")[map(action, buttons)]]

    def text_box(
        self,
        draft: Draft[Form],
        title: str,
        text: str,
        rows: int = 4,
        example: str = "",
        *,
        prose: bool = False,
    ) -> Node:
        box = textarea(
            id="text-box",
            name=f"{draft.path}.text",
            rows=rows,
            placeholder=example,
            spellcheck=str(prose).lower(),
        )
        return div(".tg-text.tg-group")[label(for_="text-box")[title], box[f"\n{text}"]]

    def map(self, overlay: Overlay, camera: str = "near") -> Node:
        region = self.desk.campaign.region
        return map_html(region, overlay, has=self.land, camera=camera) if region else None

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
        secret = line.secret and gm_only()
        return li(data_event=line.kind, data_weight=line.weight)[line.text, " ", badge, " ", secret]


def stray_link(canvas: Canvas, name: str, text: str, where: str) -> Node:
    """A link from a chat opens in the browser, though the campaign may be in an installed app."""
    link = links.found(name, text)
    if not link or replace(canvas.desk.campaign, house_rules=()) != EMPTY:
        return None
    address = f"{canvas.links.base}campaign/{link[0]}"
    return div(".tg-stray.tg-group", data_stray=True)[
        p[
            strong["This browser has no campaign yet."],
            " If yours is in the Home Screen app or another browser, copy this link and paste it"
            f" there, under {where}.",
        ],
        button(".tg-button", type="button", data_copy=address)["Copy this link"],
    ]


def cancel(box: Draft[Form], name: str, text: str) -> Button:
    """It turns a link down, which then leaves the address. Any other text stays in its box."""
    forget = [Edit("set", f"{box.path}.text")] if links.found(name, text) else []
    return Button("Cancel", [*forget, opens.opening()])
