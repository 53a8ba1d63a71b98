"""The inputs of `hex-encounter`: where the party is, the dice, and what they came to."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple, cast

from tallgrass.forms.fields import Chip, Choice, Field, Flag
from tallgrass.forms.form import Edit, Form, Pair
from tallgrass.forms.rows import Row, Rows
from tallgrass.games.hex.calculators._encounter_dice import (
    MOOD_NUMBERS,
    ROW_NUMBERS,
    WEATHER_NUMBERS,
    ChartDice,
    Due,
    as_rolled,
    due_in,
    given_rolls,
    led_to,
    number_fields,
    number_hints,
    with_dice,
)
from tallgrass.games.hex.fields import barred_options, option_chips, terrain_chips
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.outcomes import chart_chances, outcome_of
from tallgrass.rules.hex.data import ChartRow, EncounterRow, Kind
from tallgrass.rules.hex.encounters import (
    Chart,
    dice,
    disposition,
    disposition_dice,
    encounter_chart,
    kept_die,
    look_up,
    on_route,
    weather_chart,
)
from tallgrass.rules.hex.movement import Move, option_in
from tallgrass.rules.schema import word
from tallgrass.rules.throws import Throw

MOST_WATCHES = 24

KIND_NAMES = {
    "lost": "Lost",
    "encounter": "Encounter",
    "nothing": "Nothing",
    "discovery": "Discovery",
}
_HERE = "this_terrain"
_USUAL_TERRAIN = "grassland"
HEX_DICE = ("roll", "second_roll", "disposition")
MET_NUMBERS = (*ROW_NUMBERS, *MOOD_NUMBERS)
# A button's edits are fixed before its dice fall, so it cannot name the dice in the rows that
# will come up. It ends with this edit, which changes nothing itself but implies rolling those.
# A named table's row may have dice in turn, so with tables it comes several times.
ROLL_NUMBERS = Edit("open", "number")


class Event(NamedTuple):
    """What one encounter roll came to. `mood` is an Encounter's Disposition, once rolled.

    Their texts hold the numbers that were rolled for the dice in `due`. The `row` is as its named
    tables left it, and there is no `kind` while one that decides it is unrolled.
    """

    roll: int
    row: EncounterRow
    kind: Kind | None
    mood_roll: int | None
    mood: ChartRow | None
    due: Mapping[str, Due]

    def brief(self) -> str:
        if not self.kind:
            return "roll on its table"
        return f"{KIND_NAMES[self.kind]} ({self.mood.text})" if self.mood else KIND_NAMES[self.kind]


def _event(
    form: Form,
    chart: Sequence[EncounterRow],
    rolls: Sequence[int],
    prefers: Kind | None = None,
    *,
    marked_route: bool = False,
) -> Event:
    due, tables = dict[str, Due](), form.book.tables
    rows = [look_up(chart, roll) for roll in rolls]
    more = [given_rolls(form, ROW_NUMBERS, due, ", second die" * n) for n in range(len(rolls))]
    came = [*filter(None, (outcome_of(row, more[n], tables) for n, row in enumerate(rows)))]
    if len(came) < len(rolls):
        return Event(rolls[0], rows[0], None, None, None, due)
    kinds = [on_route(each.kind, marked_route=marked_route) for each in came]
    n = kept_die(rolls, kinds, prefers)
    kind, kept, mood_roll = kinds[n], came[n], form.values["disposition"]
    words = kept.words(more[n], tables) if kind == kept.kind else kept.text
    row = replace(rows[n], text=words, kind=kept.kind, shade=kept.shade)
    met = kind == "encounter" and mood_roll
    mood = disposition(form.book.hex, row.shade, mood_roll) if met else None
    due |= due_in(form, MOOD_NUMBERS, mood)
    return Event(rolls[n], row, kind, mood_roll, mood and as_rolled(form, MOOD_NUMBERS, mood), due)


def _encounter_dice(label: str, terrain: str = "", *, camp: bool = False) -> ChartDice:
    return ChartDice(label, lambda book: dice(encounter_chart(book.hex, terrain, camp=camp).rows))


def _disposition_dice() -> ChartDice:
    return ChartDice("Disposition", lambda book: disposition_dice(book.hex), "alone")


def _throw(form: Form, name: str, due: Mapping[str, Due]) -> Throw:
    """A late tap may roll a number that is no longer due. It gets a d6, which goes unused."""
    if isinstance(field := form.fields[name], ChartDice):
        return field.throw(form.book)
    return due[name].dice.throw if name in due else Throw((6,))


def _start_chips(book: Rulebook) -> list[Chip]:
    return [Chip(_HERE, "This terrain"), *(c._replace(hint="") for c in terrain_chips(book))]


class Watch(Row):
    """The dice for one Watch of a night in camp."""

    bare = ("roll", "disposition")

    terrain: ClassVar[str] = ""  # where the camp is, if that terrain has its own chart

    roll = _encounter_dice("Night Encounter", camp=True)
    number, number_2, number_3, number_4, number_rest = number_fields("Number")
    disposition = _disposition_dice()
    mood_number, mood_number_2, mood_number_3, mood_number_4, mood_number_rest = number_fields(
        "Disposition number"
    )

    def event(self) -> Event | None:
        if self.roll is None:
            return None
        chart = encounter_chart(self.book.hex, self.terrain, camp=True).rows
        return _event(self, chart, [self.roll])

    @cached_property
    def due(self) -> Mapping[str, Due]:
        event = self.event()
        return event.due if event else {}

    def throw(self, name: str) -> Throw:
        return _throw(self, name, self.due)

    def hints(self) -> Mapping[str, str]:
        return number_hints(self.due)

    def hidden(self) -> Collection[str]:
        event = self.event()
        idle = [name for name in MET_NUMBERS if name not in self.due]
        return idle if event and event.kind == "encounter" else [*idle, "disposition"]

    def implied(self, edit: Edit) -> Sequence[Edit]:
        outdated = {"roll": ("disposition", *MET_NUMBERS), "disposition": MOOD_NUMBERS}
        names = outdated.get(edit.name) or led_to(self.due, edit.name)
        return [Edit("set", name) for name in names if self.texts[name]]

    def chip(self) -> Chip:
        event = self.event()
        return Chip("", event.brief(), f"rolled {event.roll}") if event else Chip("", "Not rolled")


def _watches(kind: type[Watch]) -> Rows[Watch]:
    return Rows(
        "Watches",
        kind,
        noun="Watch",
        adders=[Chip(":", "Watch")],
        most=MOST_WATCHES,
        edit_new=True,
        hint=lambda book: f"usually {book.hex.rest.watches}",
    )


@lru_cache(maxsize=8)
def _watches_in(place: str) -> Rows[Watch]:
    """An entry of a list cannot see the other inputs, so each terrain has its own kind of entry."""

    class WatchThere(Watch):
        terrain = place
        roll = _encounter_dice(Watch.roll.label, place, camp=True)

    field = _watches(WatchThere)
    field.__set_name__(EncounterInputs, "watch")
    return field


class EncounterInputs(Form):
    phase = Choice("Roll for", [Chip("travel", "Entering a hex"), Chip("rest", "A night in camp")])
    terrain = Choice("Terrain", terrain_chips, default=_USUAL_TERRAIN)
    option = Choice("Movement option", option_chips)
    night = Flag("Night", heading="Conditions")
    marked_route = Flag("Marked Route")
    mounted = Flag("Mounted")
    by_day = Flag("Resting by day", hint="daytime weather")
    weather = ChartDice(
        "Weather", lambda book: dice(weather_chart(book.hex, _USUAL_TERRAIN).rows), heading="Dice"
    )
    sky_number, sky_number_2, sky_number_3, sky_number_4, sky_number_rest = number_fields(
        "Weather number"
    )
    roll = _encounter_dice("Encounter")
    second_roll = _encounter_dice("Second die")
    number, number_2, number_3, number_4, number_rest = number_fields("Number")
    disposition = _disposition_dice()
    mood_number, mood_number_2, mood_number_3, mood_number_4, mood_number_rest = number_fields(
        "Disposition number"
    )
    weather_in = Choice("The weather was rolled in", _start_chips, hint="where the phase began")
    watch = _watches(Watch)

    def __init__(self, book: Rulebook, pairs: Iterable[Pair]) -> None:
        """The place decides the charts, so dice that differ there are read a second time."""
        pairs = list(pairs)
        super().__init__(book, pairs)
        own: dict[str, Field[Any]] = {}
        by_day = encounter_chart(book.hex, self.terrain).rows
        for name, rows in {"weather": self.sky.rows, "roll": by_day, "second_roll": by_day}.items():
            field = cast(ChartDice, self.fields[name])
            if field.throw(book) != dice(rows):
                own[name] = with_dice(field, dice(rows))
        if self.terrain in book.hex.charts.night_encounter_in:
            own["watch"] = _watches_in(self.terrain)
        if own:
            self.fields = self.fields | own  # type: ignore[misc]
            super().__init__(book, pairs)

    @property
    def resting(self) -> bool:
        return self.phase == "rest"

    @property
    def dark(self) -> bool:
        return not self.by_day if self.resting else self.night

    @cached_property
    def move(self) -> Move:
        return Move(
            terrain=self.terrain, option=self.option, night=self.night, mounted=self.mounted
        )

    @cached_property
    def prefers(self) -> Kind | None:
        return option_in(self.book.hex, self.terrain, self.option).prefers

    @property
    def began_in(self) -> str:
        """The terrain in which this phase's weather was rolled."""
        rolled = any(text.strip() for text in self.texts["weather"])
        moved = rolled and self.weather_in != _HERE and not self.resting
        return self.weather_in if moved else self.terrain

    @cached_property
    def sky(self) -> Chart[ChartRow]:
        return weather_chart(self.book.hex, self.began_in, night=self.dark)

    @property
    def chart(self) -> Chart[EncounterRow]:
        return encounter_chart(self.book.hex, self.terrain, camp=self.resting)

    @property
    def weather_row(self) -> ChartRow | None:
        return look_up(self.sky.rows, self.weather) if self.weather else None

    @cached_property
    def due(self) -> Mapping[str, Due]:
        """The dice in the rows that came up, but for the Watches' own."""
        met = self.event.due if self.event else {}
        return {**due_in(self, WEATHER_NUMBERS, self.weather_row), **met}

    def implied(self, edit: Edit) -> Sequence[Edit]:
        """The weather lasts for its phase, and no die is read again for a later roll."""
        if edit == ROLL_NUMBERS:
            due = dict(self.due)
            for n, watch in enumerate(self.watch if self.resting else ()):
                due |= {f"watch.{n}.{name}": each for name, each in watch.due.items()}
            return [Edit("roll", name) for name, each in due.items() if each.total is None]
        outdated: Sequence[str] = ()
        kept: list[Edit] = []
        match edit.name:
            case "terrain":
                outdated = self._left_behind(word(edit.value) or _USUAL_TERRAIN)
                if self.weather and not (self.resting or self.dark):
                    kept = [Edit("set", "weather_in", self.began_in)]
            case "weather":
                outdated = ["weather_in", *WEATHER_NUMBERS]
            case "weather_in":
                outdated = WEATHER_NUMBERS
            case "phase" | "night" | "by_day":
                outdated = ["weather", *WEATHER_NUMBERS]
            case "roll" if edit.verb == "roll" or not self.prefers:
                outdated = ["second_roll", "disposition", *MET_NUMBERS]
            case "roll" | "second_roll":
                outdated = ["disposition", *MET_NUMBERS]
            case "option" | "marked_route":
                outdated = MET_NUMBERS
            case "disposition":
                outdated = MOOD_NUMBERS
            case _:
                outdated = led_to(self.due, edit.name)
        return [*kept, *(Edit("set", name) for name in outdated if self.texts[name])]

    def _left_behind(self, terrain: str) -> list[str]:
        """The dice that were rolled on a chart which another terrain does not use."""
        rules, names = self.book.hex, []
        for camp, rolled in ((False, (*HEX_DICE, *MET_NUMBERS)), (True, ("watch",))):
            here, there = (encounter_chart(rules, t, camp=camp) for t in (self.terrain, terrain))
            names += list(rolled) if here.key != there.key else []
        if self.resting and self.by_day and terrain != self.terrain:
            same_dice = dice(weather_chart(rules, terrain).rows) == dice(self.sky.rows)
            names += WEATHER_NUMBERS if same_dice else ("weather", *WEATHER_NUMBERS)
        return names

    @cached_property
    def event(self) -> Event | None:
        """What entering the hex brings, once every die that its option needs is in."""
        needed = [self.roll, self.second_roll] if self.prefers else [self.roll]
        rolls = [roll for roll in needed if roll is not None]
        if self.resting or rolls != needed:
            return None
        return _event(self, self.chart.rows, rolls, self.prefers, marked_route=self.marked_route)

    def throw(self, name: str) -> Throw:
        return _throw(self, name, self.due)

    def hints(self) -> Mapping[str, str]:
        return number_hints(self.due)

    def barred(self) -> Mapping[Pair, str]:
        return barred_options(self.book, self.move)

    def hidden(self) -> Collection[str]:
        idle = [name for name in (*WEATHER_NUMBERS, *MET_NUMBERS) if name not in self.due]
        if self.resting:
            strays = "lost" in chart_chances(self.chart.rows, self.book.tables)
            if not (self.by_day or strays or self.book.hex.charts.night_encounter_in):
                idle.append("terrain")
            return ("option", "night", "marked_route", "mounted", *HEX_DICE, "weather_in", *idle)
        matters = {
            "by_day": False,
            "watch": False,
            "weather_in": self.began_in != self.terrain and not self.dark,
            "second_roll": self.prefers,
            "disposition": self.event and self.event.kind == "encounter",
        }
        return [*idle, *(name for name, shown in matters.items() if not shown)]
