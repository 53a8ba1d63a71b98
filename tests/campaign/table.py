"""A campaign page without the browser: taps go in, and stored text comes out."""

import json
from pathlib import Path
from random import Random

from tallgrass.browser_campaign import Campaigns
from tallgrass.campaign.desk import Desk, promise
from tallgrass.campaign.file import read_campaign
from tallgrass.campaign.model import EMPTY
from tallgrass.render.links import Links
from tests.support import BOOK

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "campaign-v1.json"


class Table:
    def __init__(self, text=None, book=BOOK):
        self.text, self.view, self.book = text, None, book
        self.engine = Campaigns(book, Links("/", {}), Random(1))

    @property
    def campaign(self):
        return EMPTY if self.text is None else read_campaign(self.text)

    def tap(self, verb, name, value="", before=None):
        reply = json.loads(
            json.dumps(self.engine.page(self.text, self.view, [verb, name, value], before))
        )
        self.view = reply["view"]
        self.text = reply.get("change", {"text": self.text})["text"]
        return reply

    def set(self, sheet, **values):
        for name, value in values.items():
            for verb, text in (
                [("add", v) for v in value] if isinstance(value, list) else [("set", value)]
            ):
                assert "problem" not in self.tap(verb, f"{sheet}.{name}", str(text))

    def add(self, kind, **values):
        self.tap("do", f"add.{kind}")
        self.set(self.view["opened"], **values)
        return self.view["opened"].partition(".")[2]

    def offer(self, step):
        return Desk(self.book, self.campaign, self.view, Random(0)).offer(step)

    def play(self, *steps):
        for step in steps:
            assert "change" in self.tap("do", f"play.{step}", promise(self.offer(step)))

    def each(self, name):
        return [getattr(member, name) for member in self.campaign.members]
