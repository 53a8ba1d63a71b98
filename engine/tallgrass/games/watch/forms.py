"""Watch travel's forms on the campaign page. A saved field is named as the value that it edits."""

from collections.abc import Collection
from types import SimpleNamespace
from typing import Any

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Draft, Sheet, kept_for_each, part_sheet, this_step
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.forms import member_chips, name_field, tally, travel_fields
from tallgrass.campaign.play.forms import day_field, dc_field, picks_form
from tallgrass.forms.fields import Chip, Choice, Field, Flag, amount, whole
from tallgrass.forms.form import Form
from tallgrass.games.watch.fields import ground_field, mode_field, terrain_field, weather_field
from tallgrass.games.watch.party import for_watch, survivors
from tallgrass.notation import titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.riding import on_the_road
from tallgrass.rules.schema import MOST_TALLY
from tallgrass.rules.watch.camping import next_watchman
from tallgrass.rules.watch.state import SECRETS, Tallies


def _ranks(book: Rulebook) -> int:
    return len(book.watch.check.ranks)


MEMBER_FIELDS: dict[str, Field[Any]] = {
    "name": name_field(),
    "athletics": whole("Athletics Rank", 0, _ranks),
    "perception": whole("Perception Rank", 0, _ranks),
    **travel_fields(_ranks),
}


class TalliesForm(Form):
    fatigue = tally("Fatigue", heading="On the road")
    injuries = tally("Injuries")
    ticks = tally("Ticks lost", more=True)
    exp = tally("Exploration Exp", more=True)
    watches = tally("Watches today", more=True)
    battles = tally("Battles today", more=True)
    in_a_row = tally("Watches in a row", more=True)
    rested_hours = amount("Hours rested", 0, MOST_TALLY, more=True)
    bandage_left = amount("Bandage hours left", 0, MOST_TALLY, more=True)

    def hidden(self) -> Collection[str]:
        return () if self.book.watch.reading.bandage_lasts else ["bandage_left"]


class WatchForm(Form):
    day = day_field()
    watches = tally("Watches today")
    miles = amount("Miles so far", 0, MOST_TALLY)
    to_go = amount("Miles to go", 0, MOST_TALLY, default=None, start=10, hint="GM only")
    rations = tally("Rations")
    bandages = tally("Bandages")
    hours_marched = tally("Hours marched")
    hours_stopped = tally("Hours stopped")
    terrain = ground_field("Own")
    terrain_factor = terrain_field(heading="Your own ground")
    forage_dc = dc_field("Foraging DC")
    navigation_dc = dc_field("Navigation DC")
    dc_modifier = whole("Forced march DC", -100, 100, hint="change", heading="The GM's calls")
    weather_factor = weather_field(hint="today")
    navigation_skill = Choice(
        "Navigation uses", [Chip(s, titled(s)) for s in ("survival", "perception")]
    )
    gait = Choice(
        "Moving by", [Chip("overland", "Overland"), Chip("swim", "Swim"), Chip("fly", "Sky")]
    )
    use_bandages = Flag("Use Bandages", on=True, hint="on Fatigue")
    lost = Flag("Off course", hint="GM only")

    def hidden(self) -> Collection[str]:
        own = ["terrain_factor", "forage_dc", "navigation_dc"]
        return own if self.values["terrain"] else ["weather_factor"]


class Modes(Form):
    hustle = mode_field("hustle")
    cautious = mode_field("cautious")
    explore = mode_field("explore")
    call = mode_field("call")
    forage = mode_field("forage")


def _modes(desk: Desk, _: str) -> Bound[Form]:
    return Bound(Modes, SimpleNamespace(**dict.fromkeys(desk.campaign.watch.modes, True)))


def _rota(desk: Desk, _: str) -> Bound[Form]:
    alive = survivors(desk.book, desk.campaign)
    kind = picks_form("watchmen", "On watch", member_chips(on_the_road(alive.members)))
    due = next_watchman(desk.book.watch, for_watch(alive), alive.watch)
    return Bound(kind, SimpleNamespace(watchmen=due))


def _battle(desk: Desk, _: str) -> Bound[Form]:
    pokemon = party.of_kind(survivors(desk.book, desk.campaign), "pokemon")
    return Bound(picks_form("fighters", "Who fought?", member_chips(pokemon)))


def _this_stretch(desk: Desk) -> object:
    """Until time passes. What was picked is then in the state."""
    state = desk.campaign.watch
    return state.day, state.watches, state.hour


_TOLD = ["day", "watches", "miles", "to_go", "rations", "bandages"]
_TOLD += ["hours_marched", "hours_stopped"]
STATE = part_sheet("watch", WatchForm, _TOLD, SECRETS)
TALLIES = Sheet("tallies", kept_for_each(TalliesForm, "watch", "tallies", Tallies))

MODES = Draft("modes", _modes, lives=lambda d: (d.campaign.watch.day, d.campaign.watch.modes))
ROTA = Draft("rota", _rota, lives=_this_stretch)
BATTLE = Draft("battle", _battle, lives=this_step)
