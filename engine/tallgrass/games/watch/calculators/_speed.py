"""The travel modes as inputs, and the working for a speed."""

from collections.abc import Iterator

from tallgrass.calculators.answer import Step
from tallgrass.forms.form import Form
from tallgrass.games.watch.fields import MODES, mode_name
from tallgrass.notation import count, listing, number, titled
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.fatigue import slowed
from tallgrass.rules.watch.ground import underfoot
from tallgrass.rules.watch.pace import Pace, base_mph, mix_needs_gm, mph
from tallgrass.rules.watch.state import State

GROUND = ("terrain", "terrain_factor", "weather_factor")


def chosen_modes(form: Form) -> tuple[str, ...]:
    return tuple(mode for mode in MODES if form.values[mode])


def chosen_ground(form: Form) -> State:
    """A state with the form's terrain and weather. Without a terrain, its factor counts."""
    return State(**{name: form.values[name] for name in GROUND})


def unused_ground(form: Form) -> list[str]:
    return ["terrain_factor" if form.values["terrain"] else "weather_factor"]


def chosen_pace(form: Form, capability: int) -> Pace:
    factor = underfoot(form.book.watch, chosen_ground(form)).speed
    return Pace(capability, form.values["fatigue"], chosen_modes(form), factor)


def speed_steps(rules: WatchRules, pace: Pace, where: State) -> Iterator[Step]:
    capability = slowed(rules, pace.capability, pace.fatigue)
    if pace.fatigue:
        text = f"Fatigue: {pace.capability} − {rules.fatigue.penalty} × {pace.fatigue}"
        stopped = pace.capability - capability < rules.fatigue.penalty * pace.fatigue
        yield Step(f"{text} {'stops at' if stopped else '='} {capability}.", "watch/fatigue")
    yield Step(
        f"Capability {capability} ÷ {number(rules.speed.divisor)}, rounded up, is "
        f"{count(base_mph(rules, pace.capability, pace.fatigue), 'mile')} an hour.",
        "watch/travel-speed",
    )
    so_far = Pace(pace.capability, pace.fatigue)
    for mode in pace.modes:
        was, so_far = mph(rules, so_far), so_far._replace(modes=(*so_far.modes, mode))
        name, rule = MODES[mode]
        by, now = rules.mode[mode].speed, mph(rules, so_far)
        yield Step(f"{name}: {number(was)} × {number(by)} = {number(now)}.", rule)
    if mix_needs_gm(pace.modes):
        mix = listing(map(mode_name, pace.modes))
        yield Step(f"Your GM decides whether {mix} can be mixed.", "watch/travel-modes", "gm")
    if pace.terrain_factor != 1:
        text = f"{number(mph(rules, so_far))} × {number(pace.terrain_factor)}"
        name = titled(where.terrain) or "Terrain"
        name += " and weather" * (not where.terrain or where.weather_factor != 1)
        yield Step(f"{name}: {text} = {number(mph(rules, pace))}.", "watch/terrain", "gm")
    if mph(rules, pace).denominator != 1:
        yield Step("The fraction is kept.", "watch/travel-speed", "ruling")
