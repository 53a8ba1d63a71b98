"""Watch travel on a small map, with the dice in hand."""

from dataclasses import replace

from tallgrass.campaign.house.rules import with_rules
from tallgrass.campaign.store.file import write_campaign
from tallgrass.rules.region import Bearings
from tests.campaign.sample import WATCH_SAMPLE
from tests.campaign.table import Table
from tests.regions import drawn
from tests.support import BOOK

PLAIN = "ggggg " * 9
CALM = {f"watch.terrain.{terrain}.encounters": "0" for terrain in BOOK.watch.terrain}


class Walking(Table):
    """The party walks 12 miles a Watch on a road, 9 on Grassland and 6 in Forest."""

    def __init__(self, rows=PLAIN, *lines, at="0309", rules=(), region=None):
        region = region or drawn(rows, *lines)
        campaign = replace(WATCH_SAMPLE, region=region, bearings=Bearings(at))
        super().__init__(write_campaign(with_rules(BOOK, campaign, (CALM | dict(rules)).items())))

    def head(self, spot):
        return self.tap("open", "play").tap("touch", "", spot)

    def march(self, veer=""):
        """A fresh Watch. With `left` or `right` Juno fails her check, and rolls that if need be."""
        self.set("watch", hours_marched=0).set("tallies.juno", in_a_row=0)
        self.tap("open", "play").set("rota", watchmen=["juno"])
        self.draw(["set", "mode.real", "yes"], ["open", "play", "step:travel"])
        for name, total in {
            "navigation_juno": 3 if veer else 18,
            "veer": 3 + (veer == "right"),
        }.items():
            if self.page.select(f'[name="dice.{name}"]'):
                self.set("dice", **{name: total})
        return self.press("#play-main")

    @property
    def place(self):
        return self.campaign.bearings.at, self.campaign.bearings.thinks_at

    @property
    def result(self):
        return self.shown("#play-result > ul")
