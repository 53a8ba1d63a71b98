"""Whose word a statement is, where it is not the game's: the badge on a box, and inline marks."""

from collections.abc import Callable

from bs4 import BeautifulSoup
from htpy import a

from tallgrass.render.answer import BASIS_LABELS

LABELS = {
    "ruling": BASIS_LABELS["ruling"],
    "gm": BASIS_LABELS["gm"],
    "elsewhere": BASIS_LABELS["elsewhere"],
}


def marker(kind: str) -> Callable[[str], str]:
    """The macro that marks the words before it, with a link to the rule whose box explains them."""

    def mark(rule_id: str) -> str:
        return str(a(".tg-badge.tg-mark", data_basis=kind, href=f"rule:{rule_id}")[LABELS[kind]])

    return mark


def fold_boxes(soup: BeautifulSoup) -> None:
    """Each box becomes one line, its badge and its title, that opens on the rest."""
    for kind, label in (LABELS | {"example": ""}).items():
        for title in (box.p for box in soup.find_all("div", class_=f"admonition {kind}")):
            if not title or not title.parent or title.get("class") != ["admonition-title"]:
                continue
            title.name, title.parent.name = "summary", "details"
            if label:
                badge = soup.new_tag("span", attrs={"class": "tg-badge", "data-basis": kind})
                badge.string = label
                title.insert(0, badge)
                badge.insert_after(" ")
