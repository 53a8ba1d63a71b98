"""The sample region, and playing it without a page."""

import json
from dataclasses import replace
from pathlib import Path

from tallgrass.browser.campaigns import Campaigns
from tallgrass.campaign.store.file import read_campaign, write_campaign
from tallgrass.campaign.store.journal import entry, plain_entry
from tallgrass.games.hex.party import for_hex
from tallgrass.rules.grid import as_spots
from tallgrass.rules.hex.exits import Go
from tallgrass.rules.hex.on_map import step_on_map
from tallgrass.rules.hex.state import EndDay
from tallgrass.rules.play import Dice
from tallgrass.rules.region import Bearings
from tests.campaign.table import LINKS
from tests.support import BOOK

FILE = Path(__file__).parents[2] / "docs/assets/sample-hex.json"
SAMPLE = read_campaign(FILE.read_text("utf-8"))[0]
WATCH_SAMPLE = read_campaign(FILE.with_name("sample-watch.json").read_text("utf-8"))[0]
UNMAPPED = replace(SAMPLE, game="watch", region=None, bearings=Bearings())
VERSION_1 = Path(__file__).parents[1] / "fixtures/players-v1.txt"
PAGE = "https://tall-grass.example/handbook/view/"


def play(campaign, *commands):
    """The campaign after the commands, and their journal."""
    journal = []
    for command in commands:
        members, state = for_hex(campaign), campaign.hex
        state, bearings, events = step_on_map(
            BOOK.hex, members, campaign.region, state, campaign.bearings, command
        )
        journal.append(entry(campaign, events))
        campaign = replace(campaign, hex=state, bearings=bearings, steps=campaign.steps + 1)
    return campaign, journal


def explored():
    """With every hex known, after a walk to Gullhaven and back."""
    first, second = (route.paths[0].split() for route in SAMPLE.region.routes[:2])
    there = first + second[1:]
    campaign, journal = replace(SAMPLE, hex=SAMPLE.hex._replace(stock=90)), []
    for n, spot in enumerate(there[1:] + there[-2::-1]):
        camp = [EndDay("camp", dice=Dice(seed=n))] * (n % 4 == 3)
        campaign, entries = play(campaign, Go(spot, dice=Dice(seed=n)), *camp)
        journal += entries
    known = as_spots(campaign.region.terrain)
    return replace(campaign, bearings=replace(campaign.bearings, known=known)), journal


def stored(campaign, journal=()):
    recent = [json.dumps(plain_entry(each)) for each in journal]
    return {"text": write_campaign(campaign), "length": len(recent), "recent": recent}


def share(campaign, journal=(), rooms=(2000,), made=30_000_000):
    return Campaigns(BOOK, LINKS).players_link(stored(campaign, journal), PAGE, rooms, made)
