"""Some days of each game, played at random through the page."""

from dataclasses import replace
from random import Random

from tallgrass.campaign.store.file import write_campaign
from tallgrass.rules.grid import around
from tests.campaign.sample import SAMPLE
from tests.campaign.table import Table


def _step(table, name):
    """A step that the rules refuse changes nothing."""
    campaign = table.campaign
    table.tap("open", "play").tap("do", f"play.{name}", f"{campaign.game}.{campaign.steps}")


def _hex(table, dice):
    campaign = table.campaign
    if campaign.hex.lost and campaign.hex.check_due:
        _step(table.set("check", dc=11), "check")
    elif dice.random() < 0.03:
        table.set("hex", stock=int(campaign.hex.stock) + 20)
    else:
        near = [s for s in around(campaign.bearings.believed) if s in campaign.region.terrain]
        option = dice.choice(["normal"] * 4 + ["forage", "survey", "hurry"])
        table.tap("set", "move.option", option).tap("open", "play")
        table.tap("touch", "", dice.choice(near or [campaign.bearings.believed]))
        if table.campaign.bearings.at == campaign.bearings.at:
            _step(table, dice.choice(["camp"] * 5 + ["lodge", "march"]))


def _watch(table, dice):
    if dice.random() < 0.3:
        mode = dice.choice(["hustle", "cautious", "explore", "call", "forage", "forage"])
        table.tap("set", f"modes.{mode}", dice.choice(["yes", "no", "no"]))
    if dice.random() < 0.2:
        table.set("watch", terrain=dice.choice(["", "road", "forest", "caves"]))
    if not table.campaign.bearings.goal or dice.random() < 0.1:
        spot = dice.choice(sorted(table.campaign.region.terrain))
        table.tap("open", "play").tap("touch", "", spot)
    usual = table.tap("open", "play").main
    _step(table, dice.choice([usual] * 6 + ["travel", "travel", "camp", "find", "force"]))


def _downtime(table, dice):
    for member in dice.sample(table.campaign.members, 2):
        action = dice.choice(["cook", "hide", "watch", "research", "moves", ""])
        table.tap("set", f"action.{member.id}.action", action)
    clocks = table.campaign.downtime.clocks
    if len(clocks) < 2 or dice.random() < 0.1:
        table.set("inquiry", subject=f"Ruin {len(clocks)}").tap("do", "add.inquiry")
        table.add("danger", name=f"Storm {len(clocks)}", shown=dice.choice(["yes", "no"]))
    elif dice.random() < 0.4:
        clock = dice.choice(clocks)
        table.tap("do", "tick.success" if clock.kind == "danger" else "tick.random", clock.id)
    _step(table, dice.choice([table.tap("open", "play").main] * 2 + ["span"]))


def played(game, days, seed=0):
    watch = SAMPLE.watch._replace(rations=20, bandages=3, forage_dc=10, navigation_dc=9)
    camp = SAMPLE.downtime._replace(town=True, curry_hp=15)
    campaign = replace(SAMPLE, game=game, watch=watch, downtime=camp)
    table, dice = Table(write_campaign(campaign), seed=1000 * seed), Random(seed)
    for _ in range(40 * days):
        if table.campaign.day > days:
            break
        {"hex": _hex, "watch": _watch, "downtime": _downtime}[game](table, dice)
    return table
