"""A planned way: its line and camps on the map, and what it comes to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from htpy import Node, a, div, p, span

from tallgrass.calculators.panels import Note, ToolLink
from tallgrass.forms.form import Button, Edit, Pair
from tallgrass.games.hex.trips.advice import advice_in_brief
from tallgrass.games.hex.trips.planning import trip_pairs
from tallgrass.games.hex.trips.ways import Outcome, Question, advised_options
from tallgrass.games.hex.trips.working import consequences, weather_assumed
from tallgrass.notation import count, titled, write_number
from tallgrass.render.calculator import THINKING, advice_html
from tallgrass.render.links import Links
from tallgrass.render.map import Overlay, Tag, hex_text
from tallgrass.render.widgets import action
from tallgrass.rules.grid import Spot
from tallgrass.rules.hex.areas import local_weather
from tallgrass.rules.hex.encounters import weather_may_cost
from tallgrass.rules.hex.journey import Journey

_TOOL = "hex-trip"


def way_overlay(asked: Question, outcome: Outcome, under: Overlay) -> Overlay:
    """`under`, with the way on it. Hexes where the advice changes the option say so."""
    overlay = replace(under, picked=asked.plan.goal, stops=asked.plan.stops)
    if not (outcome.way and outcome.journey):
        return overlay
    path = outcome.way.path
    advised = {path[n]: Tag(titled(option)) for n, option in advised_options(outcome).items()}
    return replace(
        overlay,
        way=[asked.start, *path],
        camps=list(_camps([asked.start, *path], outcome.journey)),
        first_night=asked.state.day,
        tags={**under.tags, **advised},
    )


def _camps(spots: Sequence[Spot], journey: Journey) -> Iterator[Spot]:
    entered = 0
    for day in journey.days:
        entered += len(day.legs)
        if day.meal:
            yield spots[entered]


def way_sentence(asked: Question, outcome: Outcome) -> str:
    if asked.plan.adding:
        return "Tap a hex to go through."
    if outcome.refusal:
        return outcome.refusal.message
    if not (outcome.way and outcome.journey):
        return "Looking for the earliest way…" if outcome.working else "Tap a hex to plan a way."
    if not outcome.way.path:
        return "You are here."
    rest = consequences(outcome.way.trip, outcome.journey)
    return " ".join([f"You arrive on day {outcome.journey.arrival[0]}.", *rest])


def way_html(asked: Question, outcome: Outcome, inputs: Sequence[Pair], links: Links) -> Node:
    """For the players, who cannot follow the advice, and so see it in the trip planner."""
    parts = way_parts(asked, outcome, inputs, links, _to_planner(asked, outcome, inputs))
    return div(".tg-way", id="way", data_working=outcome.working)[parts]


def way_parts(
    asked: Question,
    outcome: Outcome,
    inputs: Sequence[Pair],
    links: Links,
    advised: Sequence[ToolLink] = (),
) -> tuple[Node, Node, Node]:
    """The sentence, the buttons and the details. `inputs` give the trip planner the party."""
    plan, way, links = asked.plan, outcome.way, links.carrying(asked.book)
    pairs = trip_pairs(asked.book, inputs, way) if way and way.path else []
    over = "" if asked.allowed is None else ", over known ground"
    length = f". The way is {count(len(way.path), 'hex', 'hexes')}{over}." if way and pairs else ""
    hungry = outcome.journey and any(day.unfed for day in outcome.journey.days)
    stop, clear = ([Edit("touch", name)] * bool(plan.goal) for name in ("stop", "clear"))
    advice = THINKING if way and outcome.working else []
    if way and outcome.advice:
        advice = [Note("Advice", [advice_in_brief(way.trip, outcome.advice)], advised)]
    may_cost = weather_may_cost(asked.book, local_weather(asked.region))
    assumed = bool(pairs) and weather_assumed(asked.state, may_cost=may_cost)
    return (
        p(role="status", data_weight="warn" if (hungry or outcome.refusal) else None)[
            way_sentence(asked, outcome)
        ],
        div(".tg-actions")[
            action(Button("Add a stop", stop, pressed=plan.adding if stop else None), "way-stop"),
            action(Button("Clear", clear), "way-clear"),
            a(".tg-button", href=links.tool(_TOOL, pairs))["Trip planner"]
            if pairs
            else span(".tg-button", aria_disabled="true")["Trip planner"],
        ],
        [
            p(".tg-way__hex")[plan.goal and hex_text(asked.region, plan.goal) + length],
            assumed and p(".tg-way__hex", id="way-weather")[assumed],
            advice_html(advice, links),
        ],
    )


def _to_planner(asked: Question, outcome: Outcome, inputs: Sequence[Pair]) -> list[ToolLink]:
    """The way with the advice's options, or else with what it says to buy."""
    way, advice, options = outcome.way, outcome.advice, advised_options(outcome)
    if not (way and advice and (options or advice.buy)):
        return []
    if not options:
        stock = write_number(way.trip.start.stock + advice.buy)
        inputs = [*(pair for pair in inputs if pair[0] != "stock"), ("stock", stock)]
    pairs = trip_pairs(asked.book, inputs, way._replace(trip=way.trip.with_options(options)))
    return [ToolLink("See it in the planner", _TOOL, pairs)]
