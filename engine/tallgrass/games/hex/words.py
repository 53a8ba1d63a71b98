"""Hex travel's events in words."""

from fractions import Fraction

from tallgrass.campaign.journal.line import Line, Weight
from tallgrass.notation import count, listing, number, titled
from tallgrass.rules.charts.notes import apart
from tallgrass.rules.grid import DIRECTION_NAMES
from tallgrass.rules.hex import events
from tallgrass.rules.hex.lost import direction
from tallgrass.rules.hex.movement import forages_in_caves
from tallgrass.rules.play import Event

_MET = {"lost": "Lost", "encounter": "Encounter", "nothing": "Nothing", "discovery": "Discovery"}
_KINDS = {"town": "town", "landmark": "Landmark", "note": "note"}
_MOST_NAMED = 6


def line(event: Event) -> Line | None:
    match event:
        case events.PhaseStarted():
            gain = f"{number(event.saved)} + " * bool(event.saved) + number(event.gained)
            if event.night:
                text = f"Night march: {gain} MP. Nobody sleeps or eats."
                if event.skipped:
                    text = f"You give up {count(event.skipped, 'phase')} of daylight. {text}"
                weight: Weight = "warn" if event.skipped else "plain"
                return Line("phase", text, "ruling", "hex/night-march", weight)
            return Line("phase", f"Phase {event.phase}: {gain} MP.")
        case events.PointsChanged():
            return _points(event)
        case events.Weather():
            name = "Night weather" if event.night else "Weather"
            text = f"{name} ({event.roll}): {weather_words(event.text, event.cost)}."
            return (
                Line("weather", text, "gm", weight="news") if event.cost else Line("weather", text)
            )
        case events.Halted():
            price = f"{titled(event.terrain)} costs {number(event.cost)} MP"
            have = f"{price}, and you have {number(event.points)}"
            if event.saving_up:
                return Line("halt", f"{have}: saving up for it.", "ruling", "hex/saving-points")
            return Line("halt", f"{have} as the day ends.")
        case events.Entered():
            return _entered(event)
        case events.Foraged():
            return Line("forage", f"Foraging gains {count(event.resources, 'Resource')}.", "ruling")
        case events.Surveyed():
            return Line("survey", f"You learn the terrain of {event.hexes} hexes around.", "ruling")
        case events.Met():
            return _met(event)
        case events.CheckOffered() | events.WayChecked() | events.Wandered():
            return _lost(event)
        case events.Meal():
            return _meal(event)
        case events.Sleepless():
            return Line("damage", f"No rest: {event.damage} Mind Damage each.", weight="warn")
        case events.Unfed():
            who = (
                listing(event.names)
                if len(event.names) <= _MOST_NAMED
                else f"{len(event.names)} of you"
            )
            if event.starving:
                text = f"Starving, whatever the stock: {who}. {event.damage} Body Damage."
                return Line("damage", text, "ruling", "hex/special-diets", "warn")
            return Line("damage", f"Unfed: {who}. {event.damage} Body Damage.", weight="warn")
    return _on_map(event)


def weather_words(text: str, cost: Fraction) -> str:
    """The cost comes before any note of the GM's, which runs to the end."""
    if not cost:
        return text
    told, note = apart(text)
    return (
        f"{told.rstrip('.') or 'Weather'}, +{number(cost)} MP a hex {note}".strip()
        if cost
        else text
    )


def _on_map(event: Event) -> Line | None:
    match event:
        case events.Located(at=""):
            return Line("place", "The party leaves the map.")
        case events.Located():
            return _located(event)
        case events.Reached():
            name = (
                f"{titled(event.kind)}: {event.text}" if event.text else f"A {_KINDS[event.kind]}"
            )
            stop = "" if name.endswith((".", "!", "?")) else "."
            text = name + stop + " It has lodging." * event.lodging
            rule = "hex/landmarks" if event.kind == "landmark" else ""
            return Line(event.kind, text, rule=rule, weight="news")
        case events.RouteJoined():
            return Line("route", f"You follow {event.name}.")
        case events.RouteDangers():
            level = f"Difficulty {event.difficulty}" if event.difficulty else ""
            hazards = event.hazards and f"Hazards: {event.hazards.rstrip('.')}"
            text = f"{event.name}. {'. '.join(filter(None, [level, hazards]))}."
            return Line(
                "route", text, rule="" if hazards else "hex/route-difficulty", weight="news"
            )
        case events.Mapped():
            hexes = count(event.hexes, "more hex", "more hexes")
            text = {
                "seen": f"You sight {hexes}.",
                "found": f"Your map catches up, with {hexes}.",
                "shown": f"You learn of {hexes}.",
                "hidden": f"Taken off the party's map: {count(event.hexes, 'hex', 'hexes')}.",
            }[event.cause]
            return Line("map", text, "ruling")
        case events.TownRecognised():
            text = "You know this town, so you are no longer Lost."
            return Line("lost", text, "ruling", weight="news")
        case events.TurnedBack():
            where = f"into hex {event.to}" if event.to else "off the map"
            return Line("direction", f"The party cannot go {where}: a new d6.", "ruling")
    return None


def _located(event: events.Located) -> Line:
    if event.how == "believed":
        return Line("place", f"You think you are in hex {event.at}.", "ruling", "hex/lost-on-a-map")
    if event.secret:
        return Line("place", f"The party is really in hex {event.at}.")
    if event.how == "found":
        return Line("place", f"You turn out to be in hex {event.at}.", weight="news")
    return Line("place", f"You {'reach' if event.how == 'moved' else 'are in'} hex {event.at}.")


def _points(event: events.PointsChanged) -> Line:
    before, after = number(event.before), number(event.after)
    return {
        "cap": Line("points", f"Only {after} of your {before} MP can be saved."),
        "turned": Line("points", f"Turning aside cuts {before} MP to {after}.", "ruling"),
        "speed": Line(
            "points", f"At this speed {before} MP become {after}.", "ruling", "hex/party-speed"
        ),
        "adventure": Line(
            "points", f"Adventure Phase: {before} MP are lost.", rule="hex/adventure-phase"
        ),
    }[event.cause]


def _entered(event: events.Entered) -> Line:
    move = event.move
    marks = {
        titled(move.option): move.option != "normal",
        f"no {event.planned} at night": move.option != event.planned,
        "Route": move.route is not None,
        "river": move.river,
        "night": move.night,
        f"your table's weather +{number(move.weather)}": bool(move.weather) and not event.own_cost,
        "cave mouth": move.cave_mouth,
        "Naturewalk": move.naturewalk,
    }
    how = ", ".join(mark for mark, applies in marks.items() if applies)
    where = f"{titled(move.terrain)} ({how})" if how else titled(move.terrain)
    text = f"{where}: {number(event.cost)} MP, leaving {number(event.left)}."
    if event.saved_up:
        return Line("hex", f"{text} Saving up leaves none.", "ruling", "hex/saving-points")
    if event.own_cost:
        return Line("hex", text, "gm", "hex/planning-a-trip")
    if forages_in_caves(move.terrain, move.option):
        return Line("hex", text, "ruling", "hex/cave-foraging")
    mixed = (move.river or move.night) and move.option != "normal"
    if mixed or move.cave_mouth or move.route is not None:
        return Line("hex", text, "ruling", "hex/entering-a-hex")
    return Line("hex", text, "ruling" if move.terrain == "ocean" else "game")


def _met(event: events.Met) -> Line:
    what = event.text or "The marked Route keeps you right"
    roll, bonus = event.mood_roll or 0, event.mood_bonus
    total = f"{roll} + {bonus} = {roll + bonus}" if bonus else roll
    mood = f", {event.mood.rstrip('.')} (Disposition {total})" if event.mood else ""
    kind, what = _MET[event.kind], what.rstrip(".")
    words = "" if what.lower() == kind.lower() else f": {what}"
    text = f"{kind} ({', '.join(map(str, event.rolls))}){words}{mood}."
    weight: Weight = "plain" if event.kind == "nothing" else "news"
    if not event.watch:
        return Line("encounter", text, weight=weight)
    who = f", {event.watcher}" if event.watcher else ""
    return Line(
        "encounter", f"Watch {event.watch}{who}. {text}", "game", "hex/night-encounters", weight
    )


def _lost(event: events.CheckOffered | events.WayChecked | events.Wandered) -> Line:
    if isinstance(event, events.CheckOffered):
        cause = {"lost": "You are Lost:", "terrain": "New terrain:", "landmark": "A Landmark:"}
        return Line("lost", f"{cause[event.cause]} try to find the way.", weight="warn")
    if isinstance(event, events.WayChecked):
        aid = " with the compass" if event.compass else ""
        check = f"{event.guide} makes {number(event.total)}{aid} against DC {event.dc}"
        if event.found:
            return Line("lost", f"{check}, and finds the way.", weight="news")
        return Line("lost", f"{check}: still Lost.", weight="warn")
    rule = "hex/compass" if event.compass else ""
    return Line(
        "direction",
        f"{wandering(event.d6, compass=event.compass)} ({event.d6}).",
        "ruling",
        rule,
        "news",
    )


def wandering(d6: int, *, compass: bool) -> str:
    way = DIRECTION_NAMES[direction(d6)]
    return f"You take {way} for north" if compass else f"You go {way}"


def _meal(event: events.Meal) -> Line:
    if event.stay == "march":
        return Line("meal", "The day ends with no meal.", "ruling", "hex/night-march")
    if event.stay == "lodge":
        return Line("meal", "Paid lodging feeds everyone.", "ruling", "hex/lodging")
    if event.short:
        text = f"The meal takes {number(event.needed)}, and is {number(event.short)} short."
        return Line("meal", text, weight="warn")
    return Line("meal", f"The meal takes {number(event.needed)}, leaving {number(event.stock)}.")
