"""A rule as it stands in a rendered page, and as plain text for wherever else it is shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bs4 import Tag
from bs4.element import NavigableString

from tallgrass.pages.marks import LABELS
from tallgrass.pages.templates import Page
from tallgrass.rules.book import GAMES


class Box(NamedTuple):
    """A box beside a rule, as plain text. `more` is what follows its first paragraph."""

    kind: str
    label: str
    title: str
    text: str
    more: str = ""

    @property
    def brief(self) -> str:
        return f"{self.label}: {self.title.removesuffix('.')}. {self.text}".rstrip()

    @property
    def whole(self) -> str:
        return f"{self.brief} {self.more}".rstrip()


@dataclass(frozen=True)
class Rule:
    """`url` is relative to the site's root. `body` is what stands under the heading.

    `house` tells what house rules have changed in it, and what they add to it.
    """

    id: str
    title: str
    summary: str
    url: str
    page: Page
    heading: Tag
    body: tuple[Tag, ...]
    house: tuple[Box, ...] = ()

    @property
    def game(self) -> str:
        return self.id.partition("/")[0]

    @property
    def full_title(self) -> str:
        """The title as it is given away from the site, where nothing else names the game."""
        return f"{self.title} ({GAMES[self.game]})"

    @property
    def permalink(self) -> str:
        return f"r/{self.id}/"

    def notes(self, kind: str) -> list[Tag]:
        """Its boxes of one kind, as they stand in the page."""
        return [tag for tag in self.body if kind_of(tag) == kind]

    @property
    def boxes(self) -> list[Box]:
        """What must go wherever the summary goes, so that nothing passes for the game's word."""
        return [*self.house, *(_box(kind, tag) for tag in self.body if (kind := kind_of(tag)))]

    @property
    def lines(self) -> list[str]:
        return [self.summary, *(box.whole for box in self.boxes)]

    @property
    def preview(self) -> dict[str, object]:
        """What a link to it shows before it is followed."""
        boxes = [box._asdict() for box in self.boxes]
        return {
            "title": self.title,
            "game": self.game,
            "label": GAMES[self.game],
            "summary": self.summary,
            "boxes": [{name: box[name] for name in box if name != "more"} for box in boxes],
        }


def kind_of(tag: Tag) -> str | None:
    return next((kind for kind in LABELS if kind in tag.get_attribute_list("class")), None)


def _box(kind: str, tag: Tag) -> Box:
    title, text, *more = map(plain_text, tag.find_all(recursive=False))
    return Box(kind, LABELS[kind], title, text, " ".join(more))


def plain_text(tag: Tag) -> str:
    return " ".join("".join(_texts(tag)).split())


def _texts(tag: Tag) -> Iterator[str]:
    for child in tag.children:
        if type(child) is NavigableString:
            yield child
        elif isinstance(child, Tag):
            classes = child.get_attribute_list("class")
            if "tg-mark" in classes:
                yield f"({child.get_text()})"
            elif "tg-badge" not in classes and "headerlink" not in classes:
                yield from _texts(child)
