"""Saved Clocks: starting one, and moving it on."""

from dataclasses import replace
from fractions import Fraction

from tallgrass.campaign.change import Change
from tallgrass.campaign.model import MOST_CLOCKS, Campaign, SavedClock, Tick, swapped
from tallgrass.rules.downtime.checks import degrees
from tallgrass.rules.downtime.clocks import Clock, advance, expected_rolls
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.refusal import RefusedError


def _clock(saved: SavedClock) -> Clock:
    return Clock(saved.size, saved.filled, grows=saved.kind == "tutor")


def rolls_left(rules: DowntimeRules, saved: SavedClock) -> Fraction | None:
    return expected_rolls(rules, _clock(saved), saved.target)


def with_new_clock(campaign: Campaign, clock: SavedClock) -> Campaign:
    if len(campaign.clocks) >= MOST_CLOCKS:
        raise RefusedError("", f"A campaign holds up to {MOST_CLOCKS} Clocks.")
    return replace(campaign, clocks=(*campaign.clocks, clock))


def tick_text(clock: SavedClock, tick: Tick) -> str:
    if clock.kind == "danger":
        result = "Filled a Span" if tick.degrees > 0 else "Cleared a Span"
    else:
        result = f"{abs(tick.degrees)} {'DoS' if tick.degrees > 0 else 'DoF'}"
    rolled = "" if tick.roll is None else f"Rolled {tick.roll}: "
    return f"{rolled}{result}, now {tick.filled} of {tick.size}"


def rolled(rules: DowntimeRules, campaign: Campaign, clock: SavedClock, roll: int) -> Change:
    return ticked(rules, campaign, clock, degrees(rules, clock.target, roll), roll)


def ticked(
    rules: DowntimeRules,
    campaign: Campaign,
    clock: SavedClock,
    result: int,
    roll: int | None = None,
) -> Change:
    """Apply degrees, negative for a failure. On a Danger Clock they are Spans to fill or clear."""
    if clock.kind == "danger":
        after = Clock(clock.size, clock.filled + result)
        if not 0 <= after.filled <= after.size:
            raise RefusedError("", f"{clock.name} is already {'full' if result > 0 else 'empty'}.")
    elif _clock(clock).done:
        raise RefusedError("", f"{clock.name} is already full.")
    else:
        after = advance(rules, _clock(clock), result)
    tick = Tick(result, after.filled, after.size, roll)
    moved = replace(clock, size=after.size, filled=after.filled, history=(*clock.history, tick))
    label = f"{clock.name}. {tick_text(clock, tick)}"
    return Change(replace(campaign, clocks=swapped(campaign.clocks, moved)), label)
