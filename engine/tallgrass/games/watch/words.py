"""Watch travel's events in words."""

from fractions import Fraction

from tallgrass.campaign.journal.line import Line, Weight
from tallgrass.games.watch.fields import mode_name
from tallgrass.notation import count, listing, number, titled
from tallgrass.rules.play import Event
from tallgrass.rules.watch import events
from tallgrass.rules.watch.pace import mix_needs_gm

_DANGERS = {"heavily_injured": "Heavily Injured", "dead": "dead"}
_SORTS = {
    "ambush": "Caught off guard",
    "spotted": "Seen in time",
    "encounter": "Encounter",
    "people": "Your calls are answered",
    "find": "Discovery",
    "forced": "Forced encounter",
    "nothing": "Nothing happens",
    "lost": "Off course",
}
_WEIGHTS: dict[str, Weight] = {"nothing": "plain", "ambush": "warn", "lost": "warn"}


def line(event: Event) -> Line | None:
    match event:
        case events.Marched():
            return _marched(event)
        case events.Camped():
            return Line("watchman", f"Watch {event.watch} in camp: {listing(event.watchmen)}.")
        case events.Navigated():
            text = f"Navigation: {event.name} makes {number(event.total)}"
            if event.dc is None:
                return Line("navigation", f"{text}.", "gm")
            course = "on course" if event.total >= event.dc else "off course"
            return Line("navigation", f"{text} against DC {event.dc}, and is {course}.", "gm")
        case events.Quiet() | events.Met() | events.Weather():
            return _rolled(event)
        case events.JourneyEnded():
            return Line(
                "arrival", f"You arrive, {count(event.so_far, 'mile')} along.", weight="news"
            )
        case events.ForcedMarch():
            text = f"Forced march, hour {event.hour}: each Trainer checks at DC {number(event.dc)}."
            return Line("march", text, "ruling")
        case events.MarchChecked(passed=True):
            return Line("check", f"{event.name} passes, with {event.total}.")
        case events.MarchChecked():
            toll = f"{count(event.ticks, 'Tick')} lost, and Fatigue {event.fatigue}"
            return Line("check", f"{event.name} fails, with {event.total}: {toll}.", weight="warn")
        case events.Hustled():
            text = f"{event.name} has {count(event.injuries, 'Injury', 'Injuries')}"
            if danger := _DANGERS.get(event.condition):
                return Line("injury", f"{text}, and is {danger}.", "game", "watch/injuries", "warn")
            return Line("injury", f"{text}.")
        case events.Foraged():
            who = f"{event.name} and {event.helper} find" if event.helper else f"{event.name} finds"
            found = count(event.rations, "Ration") if event.rations else "nothing"
            text = f"{who} {found}, with {event.total} against DC {event.dc}."
            return Line("forage", text, weight="news")
        case events.Tired():
            text = f"{event.name} stood Watches in a row: Fatigue {event.fatigue}."
            return Line("fatigue", text, weight="warn")
        case events.Bandaged():
            left = f", with {count(event.hours, 'hour')} still to run" if event.hours else ""
            text = f"{event.name} uses {count(event.bandages, 'Bandage')}{left}"
            return Line("recovery", f"{text} (your table's reading).")
        case events.Recovered():
            used = f", using {count(event.bandages, 'Bandage')}" if event.bandages else ""
            return Line(
                "recovery", f"{event.name} rests down to Fatigue {event.fatigue}{used}.", "ruling"
            )
        case events.Ate():
            text = f"The day takes {count(event.needed, 'Ration')}"
            if event.short:
                return Line("meal", f"{text}, and is {event.short} short.", "ruling", weight="warn")
            return Line("meal", f"{text}, leaving {event.rations}.", "ruling", weight="news")
        case events.Fought():
            return Line("battle", f"A battle for {listing(event.names)}.")
        case events.Found():
            return Line("find", f"A find: {event.exp} Exp for each Trainer.", weight="news")
    return None


def weather_words(text: str, factor: Fraction) -> str:
    return f"{text.rstrip('.') or 'Weather'}{f', speed ×{number(factor)}' * (factor != 1)}"


def _rolled(event: events.Quiet | events.Met | events.Weather) -> Line:
    if isinstance(event, events.Weather):
        name = "Weather at dawn" if event.at_dawn else "Weather"
        text = f"{name} ({event.roll}): {weather_words(event.text, event.factor)}."
        return Line("weather", text, "gm", weight="plain" if event.factor == 1 else "news")
    if isinstance(event, events.Quiet):
        text = f"No encounter ({event.roll})."
        # In camp it runs on with the Watch's own line, so that a night stays short.
        return (
            Line("watchman", text, rule="watch/watchman") if event.in_camp else Line("quiet", text)
        )
    sort, what = _SORTS[event.sort], event.text.rstrip(".")
    text = f"{sort} ({', '.join(map(str, event.rolls))}){f': {what}' * (what != sort)}."
    if event.sort == "forced":
        text += " It starts badly, and earns no Exp."
        return Line("encounter", text, "ruling", "watch/exploration-exp", "warn")
    text, weight = f"Watch {event.watch}. {text}", _WEIGHTS.get(event.sort, "news")
    return Line("encounter", text, "gm", weight=weight, leads=event.sort != "nothing")


def _marched(event: events.Marched) -> Line:
    modes = f" ({listing(map(mode_name, event.modes))})" if event.modes else ""
    hours = count(event.hours, "hour")
    over = f" of {listing(map(titled, event.terrains))}" if event.terrains else ""
    gone = hours + over if event.miles is None else f"{count(event.miles, 'mile')}{over} in {hours}"
    text = f"Watch {event.watch}: {gone}{modes}, with {listing(event.watchmen)} on watch."
    if mix_needs_gm(event.modes):
        return Line("travel", text, "gm", "watch/travel-modes", "news")
    return Line("travel", text, weight="news")
