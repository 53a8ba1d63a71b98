"""A day of Watch travel, as a story."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from tallgrass.campaign.journal.prose import Prose, Story, alike, introduced, only, spelled, they
from tallgrass.games.watch import map_words
from tallgrass.games.watch.fields import mode_name
from tallgrass.notation import count, listing, titled
from tallgrass.rules.play import Event
from tallgrass.rules.watch import events

_MODES = {"cautious": "moving cautiously", "call": "calling for Pokémon"}
_STRETCHES = (
    events.Marched,
    events.ForcedMarch,
    events.Camped,
    events.Ate,
    events.Fought,
    events.Weather,
)
_MET = {
    "ambush": "You are caught off guard",
    "spotted": "You see it coming",
    "encounter": "You have an encounter",
    "people": "Your calls are answered",
    "find": "You make a discovery",
    "forced": "Your commotion brings an encounter",
    "lost": "You stray",
}

_Shift = events.Tired | events.Recovered | events.MarchChecked


def _tell(run: Sequence[Event], prose: Prose) -> None:
    """Watches spent alike make a stretch, which is told at once and then what came of it."""
    stretches: list[list[Event]] = []
    for event in run:
        if not stretches or _breaks(stretches[-1], event):
            stretches.append([])
        stretches[-1].append(event)
    parts = _road, _course, map_words.tell, _forage, _hustle, _camp, _met, _fatigue, _others
    for stretch in stretches:
        for part in parts:
            part(stretch, prose)


def _breaks(stretch: Sequence[Event], event: Event) -> bool:
    """A forced hour is its checks and then its miles."""
    forced = isinstance(stretch[-1], events.ForcedMarch | events.MarchChecked)
    if forced and isinstance(event, events.Marched):
        return False
    return isinstance(event, _STRETCHES) and type(event) is not type(stretch[0])


def _road(stretch: Sequence[Event], prose: Prose) -> None:
    if not (gone := only(events.Marched, stretch)):
        return
    miles = count(sum((march.miles or 0 for march in gone), Fraction(0)), "mile")
    hours = spelled(sum(march.hours for march in gone), "hour")
    going = "travel" if prose.is_news("under way", True) else "go another"
    crossed = [*dict.fromkeys(terrain for march in gone for terrain in march.terrains)]
    if crossed and any(march.miles and not march.terrains for march in gone):
        crossed.append("other ground")
    if crossed and prose.is_news("ground", crossed):
        miles += f" of {listing(titled(terrain).lower() for terrain in crossed)}"
    text = (
        f"force the march for {hours}, covering {miles}"
        if isinstance(stretch[0], events.ForcedMarch)
        else f"{going} {miles} in {hours}"
    )
    modes = Counter(mode for march in gone for mode in march.modes)
    how = listing(_MODES.get(mode) or mode_name(mode).lower() for mode in modes)
    partly = any(times < len(gone) for times in modes.values())
    prose.say(f"You {text}, {'at times ' * partly}{how}" if how else f"You {text}")


def _met(stretch: Sequence[Event], prose: Prose) -> None:
    for met in (met for met in only(events.Met, stretch) if met.sort in _MET):
        prose.say(introduced(_MET[met.sort], prose.quote(met.text)), secret=met.is_secret())
    if only(events.JourneyEnded, stretch):
        prose.say("You reach your journey's end")
    for weather in only(events.Weather, stretch):
        lead = "The next day dawns" if weather.at_dawn else "The weather"
        prose.say(introduced(lead, prose.quote(weather.text)))


def _course(stretch: Sequence[Event], prose: Prose) -> None:
    """Without a DC there is only a total, which the GM has judged."""
    turns = [
        f"{check.name} {'has you on course' if check.total >= check.dc else 'leads you astray'}"
        for check in only(events.Navigated, stretch)
        if check.dc is not None and prose.is_news("on course", check.total >= check.dc)
    ]
    prose.say(", then ".join(turns), secret=True)


def _forage(stretch: Sequence[Event], prose: Prose) -> None:
    if tries := only(events.Foraged, stretch):
        finders = (name for each in tries if each.rations for name in (each.name, each.helper))
        names = [*dict.fromkeys(filter(None, finders))]
        found = count(sum(each.rations for each in tries), "Ration")
        prose.say(f"{they(names, 'finds', 'find')} {found}" if names else "You find no food")


def _hustle(stretch: Sequence[Event], prose: Prose) -> None:
    hurt = ((each.name, (each.injuries, each.condition)) for each in only(events.Hustled, stretch))
    for (injuries, condition), names in alike(hurt):
        had = spelled(injuries, "Injury", "Injuries") + " each" * (len(names) > 1)
        if condition == "dead":
            prose.say(f"{they(names, 'dies', 'die')} of the hustle, with {had}")
        else:
            how = "Heavily Injured, " * (condition == "heavily_injured")
            prose.say(f"The hustle leaves {listing(names)} {how}with {had}")


def _camp(stretch: Sequence[Event], prose: Prose) -> None:
    if watches := only(events.Camped, stretch):
        names = [*dict.fromkeys(name for watch in watches for name in watch.watchmen)]
        turns = " by turns" * (len({watch.watchmen for watch in watches}) > 1)
        guard = f", with {listing(names)} on guard{turns}" if names else ""
        prose.say(f"You camp for {spelled(len(watches), 'Watch', 'Watches')}{guard}")


def _spells(stretch: Sequence[Event]) -> list[list[_Shift]]:
    """Changes of Fatigue with one cause go together, but never ahead of a member's earlier one."""
    spells: list[list[_Shift]] = []
    latest: dict[str, int] = {}
    passes = {check for check in only(events.MarchChecked, stretch) if check.passed}
    for shift in (each for each in stretch if isinstance(each, _Shift) and each not in passes):
        at = latest.get(shift.name, 0)
        while at < len(spells) and type(spells[at][0]) is not type(shift):
            at += 1
        if at == len(spells):
            spells.append([])
        spells[at].append(shift)
        latest[shift.name] = at
    return spells


def _worn(failed: Sequence[events.MarchChecked]) -> str:
    ticks = Counter[str]()
    for check in failed:
        ticks[check.name] += check.ticks
    return listing(
        f"{listing(names)} ({count(lost, 'Tick')} lost, Fatigue {fatigue})"
        for (lost, fatigue), names in alike((c.name, (ticks[c.name], c.fatigue)) for c in failed)
    )


def _fatigue(stretch: Sequence[Event], prose: Prose) -> None:
    for spell in _spells(stretch):
        if failed := only(events.MarchChecked, spell):
            prose.say(f"The march wears down {_worn(failed)}")
            continue
        tired = isinstance(spell[0], events.Tired)
        cause, way = ("Standing Watches in a row", "up") if tired else ("Rest", "down")
        levels = alike((shift.name, shift.fatigue) for shift in spell)
        moved = (f"{listing(who)} {way} to Fatigue {n}" for n, who in levels)
        prose.say(f"{cause} brings {', and '.join(moved)}")
    users = (each for each in stretch if isinstance(each, events.Bandaged | events.Recovered))
    if used := sum(each.bandages for each in users):
        prose.say(f"You use {spelled(used, 'Bandage')}")


def _others(stretch: Sequence[Event], prose: Prose) -> None:
    if battles := only(events.Fought, stretch):
        names = [*dict.fromkeys(name for battle in battles for name in battle.names)]
        fought = "a battle" if len(battles) == 1 else f"in {spelled(len(battles), 'battle')}"
        prose.say(f"{they(names, 'fights', 'fight')} {fought}")
    if finds := only(events.Found, stretch):
        made = "a find" if len(finds) == 1 else spelled(len(finds), "find")
        prose.say(f"Each Trainer earns {sum(find.exp for find in finds)} Exp for {made}")
    for meal in only(events.Ate, stretch):
        if meal.short:
            prose.say(f"You end the day hungry, {count(meal.short, 'Ration')} short")
        else:
            left = count(meal.rations, "Ration") if meal.rations else "no Rations"
            prose.say(f"You end the day with {left} left")


STORY = Story(_tell, left_out=(events.Quiet,))
