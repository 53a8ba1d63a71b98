"""A day of downtime, as a story. Its Clocks are told in any game."""

from collections.abc import Sequence
from itertools import groupby

from tallgrass.campaign.journal.prose import Prose, Story, ended, introduced, only, spelled, they
from tallgrass.games.downtime.words import DONE, NOBODY_TRAINS, gains
from tallgrass.notation import listing, titled
from tallgrass.rules.charts.notes import told_words
from tallgrass.rules.downtime import events
from tallgrass.rules.play import Event

DOINGS = {
    "cook": ("cooks", "cook"),
    "learn": ("takes a lesson", "take lessons"),
    "teach": ("teaches", "teach"),
    "research": ("does research", "do research"),
    "hide": ("tries to hide it", "try to hide it"),
    "watch": ("keeps watch", "keep watch"),
    "fish": ("goes fishing", "go fishing"),
    "train": ("does Super Training", "do Super Training"),
    "respec": ("re-specs", "re-spec"),
    "roster": ("swaps Pokémon", "swap Pokémon"),
    "moves": ("swaps moves", "swap moves"),
}


def _subject(event: Event) -> object:
    return (event.name, event.secret) if isinstance(event, events.ClockChanged) else type(event)


def _tell(run: Sequence[Event], prose: Prose) -> None:
    for _, same in groupby(run, _subject):
        alike = [*same]
        match last := alike[-1]:
            case events.ClockChanged():
                prose.say(_clock(only(events.ClockChanged, alike)), secret=last.secret)
            case events.ClockRemoved():
                names = [f"“{gone.name}”" for gone in only(events.ClockRemoved, alike)]
                clocks, are = ("Clock", "is") if len(names) == 1 else ("Clocks", "are")
                prose.say(f"The {clocks} for {listing(names)} {are} put away")
            case events.Revealed():
                for name, found in groupby(only(events.Revealed, alike), lambda e: e.name):
                    if texts := [text for e in found if (text := prose.quote(e.text, told_words))]:
                        prose.say(introduced(f"You learn of “{name}”", " ".join(map(ended, texts))))
                    prose.say("")
            case events.Withheld():
                for gone in only(events.Withheld, alike):
                    prose.say(
                        f"What Span {gone.span} of “{gone.name}” told is taken back", secret=True
                    )
            case events.Trained():
                prose.say(gains(last) if last.names else NOBODY_TRAINS)
            case events.Hid():
                prose.say(_hid(only(events.Hid, alike)))
                prose.known["told of"] = "hide"
            case events.Acted():
                told = prose.known.pop("told of", "")
                prose.say(_acted([a for a in only(events.Acted, alike) if a.action != told]))
            case events.Rested():
                prose.say(_rested(last))
                buff = prose.quote(last.buff, told_words)
                prose.say(buff and introduced("The meal's buff lasts until the next camp", buff))
                prose.say(they(last.weary, "is still Weary", "are still Weary") * bool(last.weary))
            case events.TimePassed() if last.day == prose.day:  # the next day has its own heading
                prose.say(f"{last.span} comes")


def _clock(changes: Sequence[events.ClockChanged]) -> str:
    """A Clock's name is in quotes, since it may be a sentence itself."""
    first, last = changes[0], changes[-1]
    name, danger = f"“{last.name}”", last.kind == "danger"
    begun = "" if first.result else f"{name} begins to loom" if danger else f"Work starts on {name}"
    if not (result := last.result):
        return f"{begun}, on a Clock of {spelled(last.size, 'Span')}"
    moved = sum(change.result.degrees for change in changes if change.result)
    stands = f"{result.filled} of {result.size}"
    if result.filled == result.size:
        if danger:
            return f"{name} comes to a head: its Clock is full"
        return f"Work on {name} is over: {DONE[last.kind].lower()}"
    if begun:
        return f"{begun}, and its Clock stands at {stands}"
    if danger:
        way = "draws nearer" if moved > 0 else "recedes" if moved else "holds off"
        return f"{name} {way}, with its Clock at {stands}"
    gains = {change.result.degrees > 0 for change in changes if change.result}
    how = "has its ups and downs" if len(gains) > 1 else "goes well" if moved > 0 else "goes badly"
    return f"Work on {name} {how}, leaving its Clock at {stands}"


def _hid(tries: Sequence[events.Hid]) -> str:
    if hiders := [each.name for each in tries if each.roll <= each.target]:
        return f"{they(hiders, 'hides', 'hide')} the camp"
    return f"{they([each.name for each in tries], 'fails', 'fail')} to hide the camp"


def _acted(actions: Sequence[events.Acted]) -> str:
    def doing(acted: events.Acted) -> str:
        other = titled(acted.action)  # a stored journal may hold any word
        verbs = DOINGS.get(acted.action, (f"chooses {other}", f"choose {other}"))
        return they(acted.names, *verbs) + " to no effect" * acted.unrolled

    if not actions:
        return ""
    *most, last = map(doing, actions)
    return f"In camp, {', '.join([*most, f'and {last}']) if most else last}"


def _rested(rest: events.Rested) -> str:
    if rest.center:
        return "You rest at the Pokémon Center, and wake fully restored"
    if rest.curry_hp:
        return f"You rest, and {rest.meal or 'the Curry'} heals {rest.curry_hp} HP each"
    return "You rest, which brings back PP but no HP"


STORY = Story(_tell, left_out=(events.Exposed,))  # the hiding and the watch are told as actions
