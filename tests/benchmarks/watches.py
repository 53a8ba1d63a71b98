"""Watch travel for the party of 28, over a long way."""

from dataclasses import replace
from fractions import Fraction

from tallgrass.campaign.store.file import read_campaign, write_campaign
from tallgrass.rules.grid import spot_at
from tallgrass.rules.region import Bearings
from tallgrass.rules.watch.state import State
from tests.benchmarks.on_the_map import map_file


def watch_file(side):
    """Across a square map, to its far corner. With a side of 0 there is no map."""
    campaign = read_campaign(map_file(side or 30).decode())[0]
    state = State(rations=100_000, terrain="forest", weather="Fair", to_go=Fraction(1000))
    bearings = Bearings("0202", goal=spot_at(side, side)) if side else Bearings()
    region = campaign.region if side else None
    played = replace(campaign, game="watch", watch=state, region=region, bearings=bearings)
    return write_campaign(played).encode()
