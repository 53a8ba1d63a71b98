"""The forms of play. One that is saved has its fields named as the values that they edit."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any

from tallgrass.campaign.party.forms import form_of, name_field, tally
from tallgrass.campaign.store.journal import LONGEST_NOTE
from tallgrass.campaign.store.model import MOST_MEMBERS
from tallgrass.forms.fields import Chip, Choice, Die, Field, Flag, Repeated, Text, amount, whole
from tallgrass.forms.form import Edit, Form
from tallgrass.games.downtime.fields import ACTIONS
from tallgrass.games.hex.fields import own_cost_field, route_field, terrain_chips
from tallgrass.games.watch.fields import mode_field, terrain_field
from tallgrass.notation import number, titled
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.downtime.clocks import LARGEST_RESEARCH_CLOCK
from tallgrass.rules.hex.lost import TIERS
from tallgrass.rules.schema import MOST_TALLY


def _day() -> Field[int]:
    return whole("Day", 1, MOST_TALLY, default=1)


def _dc(label: str, hint: str = "GM's call") -> Field[int | None]:
    return whole(label, 1, 100, default=None, start=10, hint=hint)


class CampaignForm(Form):
    name = name_field("Campaign name")
    game = Choice("Game", [Chip(game, name) for game, name in GAMES.items()])


class DiceChoice(Form):
    real = Flag("My dice")


class AmountForm(Form):
    by = amount("Amount", 0, MOST_TALLY, default=None, start=1)
    reason = name_field("What for (the players read it)")


class NoteForm(Form):
    text = Text("A note", longest=LONGEST_NOTE)
    secret = Flag("GM only", hint="never copied")


def _place_chips(book: Rulebook) -> Iterable[Chip]:
    return [Chip("", "Not set"), *(chip._replace(hint="") for chip in terrain_chips(book))]


class HexForm(Form):
    day = _day()
    phase = whole("Phase", 0, lambda book: book.hex.day.phases)
    points = amount("Movement Points", 0, MOST_TALLY)
    stock = amount("Stock", 0, MOST_TALLY, hint="Resources")
    days_awake = tally("Days without rest")
    earned_at = amount("Points count at speed", 0, 1000)
    weather = Text("Weather", longest=200)
    terrain = Choice("The party stands in", _place_chips)
    lost = Flag("Lost", heading="On the road")
    saving_up = Flag("Saving up", hint="past the cap")
    sun = Flag("Sunlight", on=True, heading="Within reach, for special diets")
    ground = Flag("Earth or rock", on=True)
    current = Flag("Natural current")
    sun_in_caves = Flag("Sun in Caves")
    ground_at_sea = Flag("Ground at sea", hint="or in the Sky")


LostDCs = form_of({tier: _dc(f"{titled(tier)} DC", "when Lost") for tier in TIERS})


class RoadForm(Form):
    marked_route = Flag("Marked Route")
    route = route_field(hint="until you leave it")


def _short_options(book: Rulebook) -> Iterable[Chip]:
    return (Chip(name, titled(name), f"×{number(o.cost)}") for name, o in book.hex.option.items())


class NextHex(Form):
    terrain = Choice("The next hex", terrain_chips, default="grassland")
    option = Choice("Movement option", _short_options)
    river = Flag("River")
    naturewalk = Flag("Naturewalk", hint="besides the party's")
    cost = own_cost_field(hint="for the next hex")

    def implied(self, edit: Edit) -> Sequence[Edit]:
        """What was said of one hex does not hold for another."""
        other = edit.name == "terrain" and edit.value != self.terrain
        return [Edit("set", name) for name in ("river", "naturewalk", "cost") if other]


class MapMove(Form):
    fields = {n: NextHex.fields[n] for n in ("option", "naturewalk", "cost")}  # noqa: RUF012


class Paths(Form):
    follow = Flag("Follow Routes", on=True)


def picks(label: str, chips: Collection[Chip]) -> Field[Any]:
    return Repeated(label, Choice(label, chips), most=MOST_MEMBERS)


@lru_cache(maxsize=8)
def picks_form(name: str, label: str, chips: tuple[Chip, ...]) -> type[Form]:
    return form_of({name: picks(label, chips)})


@lru_cache(maxsize=4)
def check_form(guides: tuple[Chip, ...]) -> type[Form]:
    guide = Choice("Who makes the check", guides or [Chip("", "Nobody")])
    return form_of({"guide": guide, "dc": _dc("DC"), "bonus": whole("Bonus", -100, 100)})


@lru_cache(maxsize=4)
def watchers_form(watches: int, chips: tuple[Chip, ...]) -> type[Form]:
    choices = [Chip("", "In turn"), *chips]
    return form_of({f"watch_{n}": Choice(f"Watch {n}", choices) for n in range(1, watches + 1)})


class WatchForm(Form):
    day = _day()
    watches = tally("Watches today")
    miles = amount("Miles so far", 0, MOST_TALLY)
    rations = tally("Rations")
    bandages = tally("Bandages")
    hours_marched = tally("Hours marched")
    hours_stopped = tally("Hours stopped")
    terrain_factor = terrain_field(heading="The GM's calls")
    forage_dc = _dc("Foraging DC")
    navigation_dc = _dc("Navigation DC")
    dc_modifier = whole("Forced march DC", -100, 100, hint="change")
    navigation_skill = Choice(
        "Navigation uses", [Chip(s, titled(s)) for s in ("survival", "perception")]
    )
    gait = Choice(
        "Moving by", [Chip("overland", "Overland"), Chip("swim", "Swim"), Chip("fly", "Sky")]
    )
    use_bandages = Flag("Use Bandages", on=True, hint="on Fatigue")
    lost = Flag("Off course", hint="GM only")


class Modes(Form):
    hustle = mode_field("hustle")
    cautious = mode_field("cautious")
    explore = mode_field("explore")
    call = mode_field("call")
    forage = mode_field("forage")


class CampForm(Form):
    day = _day()
    span = whole("Spans gone today", 0, lambda book: len(book.downtime.day.spans) - 1)
    curry_hp = tally("Curry heals", step=5, hint="HP each")
    hide_modifier = whole("Hide modifier", -1000, 1000, step=10, hint="GM's")
    town = Flag("In a town", heading="At hand")
    water = Flag("Near water")
    center = Flag("Pokémon Center", hint="or a healer")
    boxes = Flag("Remote Boxes", on=True)


class ActionForm(Form):
    action = Choice("Camp Action", [Chip("", "Rest only"), *ACTIONS.values()])


class DangerForm(Form):
    name = name_field()
    filled = whole("Spans filled", 0, LARGEST_RESEARCH_CLOCK)
    size = whole("Clock size", 1, LARGEST_RESEARCH_CLOCK, default=1)
    shown = Flag("The players see it")


class ResearchForm(DangerForm):
    fields = {name: DangerForm.fields[name] for name in ("name", "filled", "size")}  # noqa: RUF012

    target = whole("Target", -1000, 1000, step=5)


@lru_cache(maxsize=16)
def tutor_form(spans: int) -> type[Form]:
    """A Clock that has more `spans` than the rules now allow may keep them, but not grow."""

    def largest(book: Rulebook) -> int:
        return max(book.downtime.tutoring.largest_clock, spans)

    class TutorForm(ResearchForm):
        size = whole("Clock size", 1, largest, default=1)
        carried = whole("DoF carried", 0, lambda book: book.downtime.tutoring.dof_per_span - 1)

        def hidden(self) -> Collection[str]:
            return () if self.book.downtime.reading.dof_add_up else ["carried"]

    return TutorForm


class ResultForm(Form):
    """A result to put on a Clock. It is not saved until a button records it."""

    roll = Die("Your roll", lambda book: book.downtime.check.die)
    degrees = whole("Degrees", 1, LARGEST_RESEARCH_CLOCK, default=1)
