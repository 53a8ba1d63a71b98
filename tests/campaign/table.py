"""A campaign page without the browser: taps go in, and stored text comes out."""

import json
from functools import lru_cache
from itertools import count
from pathlib import Path

from bs4 import BeautifulSoup

from tallgrass.browser.campaigns import Campaigns
from tallgrass.campaign.store.file import read_campaign
from tallgrass.campaign.store.journal import read_entry
from tallgrass.campaign.store.model import EMPTY
from tallgrass.render.links import Links
from tallgrass.site.checks import published_ids
from tests.support import BOOK

VERSION_1, VERSION_2, VERSION_3 = (
    Path(__file__).parents[1] / f"fixtures/campaign-v{n}.json" for n in (1, 2, 3)
)
LINKS = Links("/", dict.fromkeys(published_ids(Path(__file__).parents[2] / "docs"), ("A rule", "")))
_read = lru_cache(maxsize=1)(read_campaign)


@lru_cache(maxsize=1)
def parsed(html):
    """With a map's land out of its template, where no selector would find it."""
    page = BeautifulSoup(html, "html.parser")
    for template in page("template"):
        template.unwrap()
    return page


class Table:
    def __init__(self, text=None, book=BOOK, game="hex", seed=0):
        self.text, self.journal, self.desk = text, [], {}
        self.seeds = count(seed)
        self.engine = Campaigns(book, LINKS)
        self.tap("set", "campaign.game", game) if game != "hex" else self.draw()

    @property
    def stored(self):
        return {"text": self.text, "length": len(self.journal), "recent": self.journal}

    @property
    def campaign(self):
        return EMPTY if self.text is None else _read(self.text)[0]

    @property
    def events(self):
        """What the last step brought."""
        return read_entry(json.loads(self.journal[-1])).events

    @property
    def html(self):
        return "".join(self.reply["parts"].values())

    @property
    def page(self):
        return parsed(self.html)

    @property
    def problem(self):
        alerts = self.page.select("[role=alert]") if "alert" in self.html else ()  # parsing is slow
        return " ".join(alert.text for alert in alerts)

    def shown(self, selector):
        return " ".join(tag.text.strip() for tag in self.page.select(selector))

    def store(self, reply):
        if change := reply.get("change"):
            self.text, self.journal = change["text"], [*self.journal, *change["entries"]]
        return reply

    def draw(self, *edits):
        self.reply = json.loads(
            json.dumps(self.engine.page(self.stored, self.desk, edits, next(self.seeds)))
        )
        self.desk = self.reply.get("desk", self.desk)
        self.store(self.reply)
        return self

    def tap(self, verb, name, value=""):
        """Any work in slices is seen out, since how much fits in the first depends on the clock."""
        self.draw([verb, name, value])
        while verb == "touch" and self.reply.get("working"):
            while not self.engine.work():
                pass
            self.draw()
        return self

    def set(self, sheet, **values):
        for name, value in values.items():
            self.tap("set", f"{sheet}.{name}", "" if isinstance(value, list) else str(value))
            for item in value if isinstance(value, list) else ():
                self.tap("add", f"{sheet}.{name}", item)
            assert not self.problem
        return self

    def add(self, kind, owner="", **values):
        self.tap("do", f"add.{kind}", owner)
        opened, _, new_id = self.desk["opened"].partition(":")
        self.set(f"{opened}.{new_id}", **values).tap("open", "play")
        return new_id

    def press(self, selector):
        """Tap a button that the page shows."""
        return self.draw(*json.loads(self.page.select_one(selector)["data-edits"]))

    @property
    def main(self):
        return self.page.select_one("#play-main")["data-play"]

    def play(self, *steps, **dice):
        """Take each step. With `dice`, the one step uses the table's own."""
        for step in steps:
            mode = ["set", "mode.real", "yes" if dice else "no"]
            self.draw(mode, ["open", "play", f"step:{step}"]).set("dice", **dice)
            assert "change" in self.press("#play-main").reply, self.problem
        return self

    def file(self):
        """What Export would give."""
        return json.dumps(json.loads(self.text) | {"journal": list(map(json.loads, self.journal))})
