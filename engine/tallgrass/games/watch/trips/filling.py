"""The inputs of `watch-trip`, from a campaign."""

from fractions import Fraction

from tallgrass.campaign.party.inputs import Filling, Parts, best
from tallgrass.campaign.party.members import of_kind
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.games.watch.party import alive, survivors
from tallgrass.games.watch.trips.inputs import leg_input
from tallgrass.rules.book import Rulebook
from tallgrass.rules.riding import movers, on_the_road
from tallgrass.rules.watch.camping import due_by_night, rest_of_day
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.legs import ahead, as_reckoned
from tallgrass.rules.watch.pace import watches_a_day
from tallgrass.rules.watch.state import EndDay, Leg, State
from tallgrass.rules.watch.step import step
from tallgrass.rules.watch.travelling import foragers, help_from
from tallgrass.rules.watch.trip import MOST_TOLD_APART


def trip_filling(book: Rulebook, campaign: Campaign) -> Filling:
    rules, state, party = book.watch, campaign.watch, alive(book, campaign)
    if _done_for_today(rules, state):
        state, _ = step(rules, party, state, EndDay())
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

    tonight, legs = due_by_night(rules, party, state), _legs(campaign)
    usual = len(trainers) == 1 or tonight == due_by_night(rules, party, State())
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
            "marched": _marched(rules, state),
            "weather_factor": state.weather_factor,
            "tonight": None if usual else tonight,
        },
        f"Filled in your party. {slowest.name} sets the pace, and you set out on day {state.day}"
        + ", after tonight's meal" * (state.day > campaign.watch.day)
        + ". The miles to go are as the party reckons them" * bool(legs)
        + ".",
        () if legs else ("leg",),
    )
    if legs:
        filling.inputs["leg"] = [leg_input(book, leg) for leg in legs]
    return filling


def _done_for_today(rules: WatchRules, state: State) -> bool:
    camped = state.hours_stopped and state.watches
    return (
        bool(camped)
        or state.hours_marched > rules.march.hours
        or not rest_of_day(rules, state).watches
    )


def _marched(rules: WatchRules, state: State) -> int:
    """A day that is too far gone for a whole march counts the hours that it has lost."""
    gone = state.watches * rules.time.watch_hours + state.hour
    left = watches_a_day(rules) * rules.time.watch_hours - gone
    lost = rules.march.hours - left if gone > state.hours_marched else 0
    return max(state.hours_marched, lost)


def _legs(campaign: Campaign) -> list[Leg]:
    """The trip being followed, or else the miles to go, on the ground underfoot.

    They are as the party reckons them, so that the planner's link never tells that it is lost.
    """
    state = as_reckoned(campaign.watch)
    if campaign.on_map or not state.to_go:
        return []
    factor = Fraction(1) if state.terrain else state.terrain_factor
    return [*ahead(state)] or [Leg(state.to_go, state.terrain, factor)]
