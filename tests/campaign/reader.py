"""A calculator without the browser, for a reader whose campaign goes on changing."""

import json

from tallgrass.browser.calculators import Calculators
from tallgrass.browser.parties import Parties
from tallgrass.calculators import find_calculator, opened_with
from tallgrass.campaign.store.file import write_campaign
from tallgrass.forms.address import read_query
from tests.campaign.table import LINKS
from tests.support import BOOK


class Reader:
    def __init__(self, calculator_id, campaign, table=""):
        self.kind, self.table, self.held = find_calculator(calculator_id), table, {}
        self.reply = {"layers": None}
        self.finds(campaign)

    def finds(self, campaign):
        Parties(BOOK, LINKS, self.held).hold(write_campaign(campaign), "now")
        self.seen = {"stamp": "now", "playing": campaign.game == self.kind.game}
        return self.draw()

    def draw(self, *edits):
        example = read_query(self.kind.about.example)
        reply = Calculators(BOOK, LINKS, self.held).calculate(
            self.kind.id, example, self.reply["layers"], edits, self.table, self.seen
        )
        self.reply = json.loads(json.dumps(reply))
        return self

    def tap(self, verb, name="", value=""):
        return self.draw([verb, name, value])

    @property
    def form(self):
        return opened_with(BOOK, self.kind.id, self.reply["pairs"])
