"""A day of hex travel, as a story."""

from collections import Counter
from collections.abc import Sequence

from tallgrass.campaign.journal.prose import (
    E,
    Prose,
    Story,
    introduced,
    is_phrase,
    only,
    spelled,
    they,
)
from tallgrass.notation import count, listing, number, titled
from tallgrass.rules.charts.notes import told_words
from tallgrass.rules.grid import DIRECTION_NAMES
from tallgrass.rules.hex import events
from tallgrass.rules.hex.lost import direction
from tallgrass.rules.play import Event

_PLACES = {"town": "a town", "landmark": "a Landmark"}
_OPTIONS = {"hurry": "hurrying", "cautious": "going cautiously", "comb": "combing the ground"}
_MET = {"encounter": "an encounter", "discovery": "a discovery"}


def _tell(run: Sequence[Event], prose: Prose) -> None:
    """Hexes entered one after another make a leg, which is told at once with all that is on it."""
    parts: list[list[Event]] = []
    for step in _steps([event for event in run if _matters(event, prose)]):
        if parts and _goes_on(parts[-1], step):
            parts[-1] += step
        else:
            parts.append(step)
    legs = [part for part in parts if isinstance(part[0], events.Entered)]
    for part in parts:
        if isinstance(part[0], events.Entered):
            _leg(part, prose, last=part is legs[-1])
        else:
            _event(part[0], prose)


def _matters(event: Event, prose: Prose) -> bool:
    match event:
        case events.Weather():
            return prose.is_news("weather", (event.text, event.night, event.cost))
        case events.Met():
            return event.kind != "nothing"
        case events.PointsChanged():
            return event.cause == "adventure"
        case events.CheckOffered():
            return event.cause == "landmark"
        case events.Mapped():
            return event.cause in ("shown", "hidden")
    return True


def _steps(run: Sequence[Event]) -> list[list[Event]]:
    """A hex has with it what was found there."""
    steps: list[list[Event]] = []
    for event in run:
        at = len(steps)
        if at and isinstance(steps[-1][0], events.Entered) and _in_the_hex(event):
            steps[-1].append(event)
            continue
        while at and _goes_before(event, steps[at - 1][0]):
            at -= 1
        steps.insert(at, [event])
    return steps


def _goes_before(event: Event, earlier: Event) -> bool:
    """A change in the weather breaks no leg. The camp, though played last, starts its night."""
    match event, earlier:
        case events.Weather(night=False), events.Entered():
            return True
        case events.Meal(stay="camp" | "lodge"), events.Weather(night=True) | events.Met():
            return True
    return False


def _in_the_hex(event: Event) -> bool:
    match event:
        case events.Located():
            return event.how in ("moved", "believed")
        case events.Met():
            return not event.watch
    found = events.Reached | events.RouteJoined | events.RouteDangers
    return isinstance(event, found | events.Foraged | events.Surveyed)


def _goes_on(leg: Sequence[Event], step: Sequence[Event]) -> bool:
    """A leg ends at a place, on getting Lost, and where the way of going changes."""
    first, then = leg[0], step[0]
    if not (isinstance(first, events.Entered) and isinstance(then, events.Entered)):
        return False
    ways = {(move.night, move.route is None) for move in (first.move, then.move)}
    turns = bool(_places(leg)) or bool(_open(events.RouteJoined, step))
    lost = any(met.kind == "lost" for met in only(events.Met, leg))
    return len(ways) == 1 and not turns and not lost


def _open(kind: type[E], run: Sequence[Event]) -> list[E]:
    """A secret has a sentence to itself, so that it can be marked."""
    return [event for event in only(kind, run) if not event.is_secret()]


def _places(leg: Sequence[Event]) -> list[events.Reached]:
    return [place for place in _open(events.Reached, leg) if place.kind in _PLACES]


def _leg(leg: Sequence[Event], prose: Prose, *, last: bool) -> None:
    """Only the `last` names its hex, since a number tells less than a place does."""
    moves = [event.move for event in only(events.Entered, leg)]
    places = _places(leg)
    spots, real = _open(events.Located, leg), only(events.Located, leg)[-1:]
    astray = bool(spots) and spots[-1].how == "believed"
    names = [prose.quote(joined.name, told_words) for joined in _open(events.RouteJoined, leg)]
    onward = not prose.is_news("under way", True)
    if moves[0].route is not None:
        going = f"follow {names[0]} through" if any(names) else "keep to the Route through"
    else:
        going = "wander through" if astray else "go on through" if onward else "cross"
    text = f"{'By night you' if moves[0].night else 'You'} {going} {_ground(leg)}{_doings(leg)}"
    if places:
        text += f", and reach {_place(places[0], prose)}"
    elif last and spots:
        text += f", and {'think you are in' if astray else 'reach'} hex {spots[-1].at}"
    prose.say(text)

    arrival = max(n for n, event in enumerate(leg) if isinstance(event, events.Entered))
    prose.known["where"] = None
    for n, event in enumerate(leg):
        where = "There" if n > arrival else "On the way"
        match event:
            case events.Met():
                _met(event, where, prose)
            case events.Reached(kind="note"):
                note = prose.quote(event.text, told_words)
                prose.say(note and introduced(where, note), secret=event.secret)
                prose.known |= {"where": where} if note else {}
            case events.Located() if not (last and event is real[0]):
                pass
            case _ if event.is_secret() or event in places[1:]:
                _event(event, prose)


def _ground(leg: Sequence[Event]) -> str:
    """`two hexes of Grassland and one of Forest` suits any terrain's name."""
    terrains = Counter(titled(event.move.terrain) for event in only(events.Entered, leg))
    return listing(
        f"{spelled(hexes) if n else spelled(hexes, 'hex', 'hexes')} of {terrain}"
        for n, (terrain, hexes) in enumerate(terrains.items())
    ).replace("one hex of", "a hex of", 1)


def _doings(leg: Sequence[Event]) -> str:
    moves = [event.move for event in only(events.Entered, leg)]
    rivers, options = sum(move.river for move in moves), Counter(move.option for move in moves)
    foraged = only(events.Foraged, leg)
    gained = sum(event.resources for event in foraged)
    doings = {
        **{
            doing + " at times" * (options[option] < len(moves)): options[option]
            for option, doing in _OPTIONS.items()
        },
        f"fording {'a river' if rivers == 1 else spelled(rivers, 'river')}": rivers,
        f"foraging {count(gained, 'Resource') if gained else 'in vain'}": foraged,
        "surveying the land around": only(events.Surveyed, leg),
    }
    done = listing(doing for doing, happened in doings.items() if happened)
    return f", {done}" if done else ""


def _place(place: events.Reached, prose: Prose) -> str:
    name = prose.quote(place.text, told_words)
    return name if is_phrase(name) else introduced(_PLACES[place.kind], name)


def _met(met: events.Met, where: str, prose: Prose) -> None:
    text = prose.quote(met.text)
    text = "" if text.rstrip(".").lower() == met.kind else text
    if met.kind == "lost":
        again = "" if prose.is_news("lost", True) else " again"
        prose.say(introduced(f"You get Lost{again}", text))
        return
    lead = f"{where}," if prose.is_news("where", where) else "Then"
    # “Another” points at the sentence before it, so nothing may have been said in between.
    here = len(prose.sentences)
    if text and prose.known.get("row") == (here, met.kind, text):
        told = f"{lead} another such {met.kind}"
    else:
        another = lead == "Then" and prose.known.get("met") == (here, met.kind)
        told = introduced(f"{lead} {'another' if another else _MET[met.kind]}", text)
    mood = prose.quote(met.mood).removesuffix(".")
    prose.say(f"{told.removesuffix('.')} ({mood})" if mood else told)
    here = len(prose.sentences)
    prose.known |= {"met": (here, met.kind), "row": (here, met.kind, text)}


def _event(event: Event, prose: Prose) -> None:
    if isinstance(event, events.Met):
        _met(event, f"On {event.watcher}'s watch" if event.watcher else "In the night", prose)
    else:
        prose.say(_of_the_day(event, prose) or _of_the_way(event, prose), secret=event.is_secret())


def _of_the_day(event: Event, prose: Prose) -> str:
    match event:
        case events.Weather():
            first = prose.is_news("day begun", True)
            when = "overnight" if event.night else "as the day begins" if first else "later on"
            # Like a forecast, this suits “Clear”, “Rain” and “A storm rolls in” alike.
            slows = f", adding {number(event.cost)} MP to each hex" * bool(event.cost)
            if is_phrase(text := prose.quote(event.text).removesuffix(".")):
                return f"{text[0].upper()}{text[1:]} {when}{slows}"
            return text and introduced(f"The weather {when}{slows}", text)
        case events.PointsChanged():
            return "You stop for an Adventure Phase"
        case events.Halted():
            return f"The day runs out short of the {titled(event.terrain)} ahead"
        case events.Meal(stay="march"):
            return "You go all night without food or sleep"
        case events.Meal(stay="lodge"):
            return "You pay for beds and a meal"
        case events.Meal():
            if event.short:
                return f"You camp, {count(event.short, 'Resource')} short of a meal"
            left = count(event.stock, "Resource") if event.stock else "no Resources"
            return f"You camp, with {left} left"
        case events.Sleepless() if event.damage:
            return f"Each of you takes {event.damage} Mind Damage"
        case events.Unfed():
            how = "without the food that they need" if event.starving else "hungry"
            each = " each" * (len(event.names) > 1)
            toll = f", taking {event.damage} Body Damage{each}" if event.damage else ""
            return f"{they(event.names, 'goes', 'go')} {how}{toll}"
    return ""


def _of_the_way(event: Event, prose: Prose) -> str:
    match event:
        case events.WayChecked():
            who = f"With the compass, {event.guide}" if event.compass else event.guide
            if event.found:
                return f"{who} finds the way"
            if prose.is_news("failed", event.guide):
                return f"{who} looks for the way, but you are still Lost"
            return f"{who} tries again, in vain"
        case events.TownRecognised():
            return "You know this town, and are Lost no more"
        case events.Wandered():
            way = DIRECTION_NAMES[direction(event.d6)]
            return f"You take {way} for north" if event.compass else f"You stray {way}"
        case events.TurnedBack():
            return f"The way {f'into hex {event.to}' if event.to else 'off the map'} is barred"
        case events.CheckOffered():
            return "You sight a Landmark"
        case events.Located(at=""):
            return "You leave the map"
        case events.Located():
            are = "turn out to be" if event.how == "found" else "are" + " really" * event.secret
            return f"You {are} in hex {event.at}"
        case events.Reached(kind="note"):
            return prose.quote(event.text, told_words)
        case events.Reached():
            return f"You {'pass' if event.secret else 'come to'} {_place(event, prose)}"
        case events.RouteJoined():
            return f"You are on {prose.quote(event.name, told_words) or 'a Route'}"
        case events.RouteDangers():
            level = [f"Difficulty {event.difficulty}"] * bool(event.difficulty)
            has = listing([*level, *["Hazards"] * bool(event.hazards)], "and these")
            return introduced(f"The Route has {has}", event.hazards)
        case events.Mapped(cause="shown"):
            return f"You learn of {spelled(event.hexes, 'more hex', 'more hexes')}"
        case events.Mapped():
            return f"Your map loses {spelled(event.hexes, 'hex', 'hexes')}"
    return ""


STORY = Story(_tell, left_out=(events.PhaseStarted,))
