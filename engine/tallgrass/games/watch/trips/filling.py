"""The inputs of `watch-trip`, from a campaign."""

from tallgrass.campaign.party.inputs import Filling, Parts, best
from tallgrass.campaign.party.members import of_kind
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.games.watch.party import alive, survivors
from tallgrass.games.watch.trips.inputs import leg_input
from tallgrass.rules.book import Rulebook
from tallgrass.rules.riding import movers, on_the_road
from tallgrass.rules.watch.camping import due_by_night, rest_of_day
from tallgrass.rules.watch.legs import ahead
from tallgrass.rules.watch.state import State
from tallgrass.rules.watch.travelling import foragers, help_from
from tallgrass.rules.watch.trip import MOST_TOLD_APART


def trip_filling(book: Rulebook, campaign: Campaign) -> Filling:
    rules, state, party = book.watch, campaign.watch, alive(book, campaign)
    campaign = survivors(book, campaign)
    trainers, walking = of_kind(campaign, "trainer"), movers(campaign.members)
    most_hurt = best(trainers, lambda member: state.of(member.id).injuries)
    walking.sort(key=lambda m: (-state.of(m.id).fatigue, m.kind != "trainer"))
    slowest = best(walking, lambda member: -getattr(member, state.gait))
    helpers = {who.id: help_from(helper) for who, helper in foragers(party)}

    def row(member: Member) -> Parts:
        survival, athletics = (
            min(max(rank, 1), len(rules.check.ranks))
            for rank in (member.survival, member.athletics)
        )
        apart = member is not slowest
        return {
            "survival": survival,
            "athletics": athletics,
            "helper": helpers[member.id],
            "capability": getattr(member, state.gait) or None if apart else None,
            "fatigue": state.of(member.id).fatigue * apart,
            "rides": bool(member.rides),
        }

    shifts, legs = rest_of_day(rules, state), [*ahead(state)]
    left = max(len(shifts.travel) * rules.time.watch_hours + shifts.begun - state.hour, 0)
    camped = bool(state.hours_stopped and state.watches) or not shifts.watches
    marched = state.hours_marched if camped or not left else rules.march.hours - left
    tonight = due_by_night(rules, party, state)
    usual = len(trainers) < 2 or tonight == due_by_night(rules, party, State())
    out = [member for member in on_the_road(campaign.members) if member.kind != "trainer"]
    filling = Filling(
        {
            "capability": getattr(slowest, state.gait),
            "fatigue": state.of(slowest.id).fatigue,
            "stock": state.rations,
            "trainers": len(trainers),
            "pokemon": len(out),
            "trainer": [*map(row, trainers[:MOST_TOLD_APART])],
            "injured": max(state.of(member.id).injuries for member in (most_hurt, *walking)),
            "bandages": state.bandages * state.use_bandages,
            "start_day": state.day,
            "marched": marched,
            "camped": camped,
            "tonight": None if usual and not camped else tonight,
        },
        f"Filled in your party. {slowest.name} sets the pace, and you start from day {state.day}.",
        () if legs else ("leg",),
    )
    if legs:
        filling.inputs["leg"] = [leg_input(book, leg) for leg in legs]
    return filling
