"""`hex-encounter`: the weather, encounter and Disposition rolls, for a hex or a night in camp."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from tallgrass.calculators.answer import Answer, Figure, Panel, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.panels import Note, Share, Table, ToolLink
from tallgrass.forms.address import written
from tallgrass.forms.form import Button, Edit
from tallgrass.games.hex.calculators._encounter_dice import (
    MOOD_NUMBERS,
    REST,
    ROW_NUMBERS,
    WEATHER_NUMBERS,
    Due,
    as_rolled,
    impossible,
)
from tallgrass.games.hex.calculators._encounter_inputs import (
    HEX_DICE,
    KIND_NAMES,
    MET_NUMBERS,
    ROLL_NUMBERS,
    EncounterInputs,
    Event,
    Watch,
)
from tallgrass.games.hex.fields import SOUGHT
from tallgrass.notation import count, percent, titled
from tallgrass.rules.charts.outcomes import deciders
from tallgrass.rules.charts.row_dice import dice_in
from tallgrass.rules.charts.weather import cost_apart
from tallgrass.rules.hex.data import ChartRow, Kind
from tallgrass.rules.hex.encounters import (
    KINDS,
    disposition_bonus,
    disposition_dice,
    look_up,
    odds,
)
from tallgrass.rules.hex.movement import OPTION_NAMES, ban, cost, option_in, price
from tallgrass.rules.refusal import RefusedError

_COLUMNS = {"lost": "Lost", "encounter": "Enc.", "nothing": "None", "discovery": "Disc."}
_HAPPENS = {
    "lost": "You are Lost",
    "encounter": "An Encounter",
    "nothing": "Nothing happens",
    "discovery": "A Discovery",
}


class HexEncounter(EncounterInputs, Calculator):
    about = About(
        title="Weather and encounters",
        question="What is the weather, and what do we run into?",
        rule="hex/encounter-roll",
        example="terrain=forest&option=cautious",
        main="terrain",
        quiet="weather result disposition encounter_chance",
    )

    def answer(self) -> Answer:
        rules = self.book.hex
        if self.resting:
            chances = odds(self.chart.rows, self.book.tables, None)
        else:
            price(rules, self.move)  # refuses a barred option
            chances = self._odds(self.option)
        self._check_numbers()
        weather = self.weather_row and as_rolled(self, WEATHER_NUMBERS, self.weather_row)
        watches = [watch.event() for watch in self.watch] if self.resting else []
        events = watches if self.resting else [self.event]
        headline = self._night(watches) if self.resting else self._hex()
        lost = any(event.kind == "lost" for event in events if event)
        return Answer(
            f"{headline} Weather: {weather.text}." if weather else headline,
            list(self._figures(weather, watches, chances)),
            [
                self._weather_step(weather),
                *_number_steps(self.due, WEATHER_NUMBERS, "hex/weather"),
                *(self._watch_steps(watches) if self.resting else self._hex_steps()),
                *self._unused_numbers(),
            ],
            [self._odds_table(chances)],
            "warn" if lost else "plain",
            lead=[self._buttons(), *self._news(events, lost=lost)],
        )

    def _odds(self, option: str) -> dict[Kind, Fraction]:
        prefers = option_in(self.book.hex, self.terrain, option).prefers
        return odds(self.chart.rows, self.book.tables, prefers, marked_route=self.marked_route)

    def _check_numbers(self) -> None:
        for problem in impossible(self.due):
            raise problem
        for n, watch in enumerate(self.watch if self.resting else ()):
            for problem in impossible(watch.due):
                raise RefusedError("watch", f"Watch {n + 1}: {problem.message}", row=n)

    def _unused_numbers(self) -> Iterator[Step]:
        forms: list[EncounterInputs | Watch] = [self, *(self.watch if self.resting else ())]
        names = (*WEATHER_NUMBERS, *MET_NUMBERS)
        if any(form.values.get(n) and n not in form.due for form in forms for n in names):
            yield Step("A number with no dice for it in the row is not used.", "hex/encounter-roll")

    def _whose(self, key: str) -> str:
        """No chart is the game's, so each is named with its source."""
        housed = f"hex.charts.{key}" in self.book.changed
        return "your table's own" if housed else "this handbook's sample"

    def _chart_in_use(self, name: str = "") -> str:
        terrain = titled(self.chart.key.partition(".")[2])
        return " ".join(filter(None, [self._whose(self.chart.key), terrain, name, "chart"]))

    def _hex(self) -> str:
        if self.event is None:
            if self.prefers and (self.roll or self.second_roll):
                return f"{OPTION_NAMES[self.option]} rolls twice, so it needs the other die too."
            return f"Roll for this {titled(self.terrain)} hex, on {self._chart_in_use()}."
        if not self.event.kind:
            return f"Now roll on {[*self.event.due.values()][-1].dice.counts or 'its tables'}."
        if self.event.mood:
            return f"An Encounter: {self.event.row.text.rstrip('.')}, {self.event.mood.text}."
        then = ": roll its Disposition" if self.event.kind == "encounter" else ""
        return f"{_HAPPENS[self.event.kind]}{then}."

    def _night(self, watches: Sequence[Event | None]) -> str:
        if not any(watches):
            return f"Roll for the night's weather and each Watch, on {self._chart_in_use()}."
        each = " ".join(
            f"Watch {n}: {event.brief() if event else 'not rolled'}."
            for n, event in enumerate(watches, 1)
        )
        met = sum(event.kind == "encounter" for event in watches if event)
        rolled = count(sum(map(bool, watches)), "Watch", "Watches")
        return each if len(each) <= 80 else f"{count(met, 'Encounter')} in {rolled}."

    def _figures(
        self,
        weather: ChartRow | None,
        watches: Sequence[Event | None],
        chances: Mapping[Kind, Fraction],
    ) -> Iterator[Figure]:
        event = self.event
        yield _entry_figure("weather", "Weather", weather)
        yield Figure("result", "Result", event.kind if event else None)
        yield _entry_figure("disposition", "Disposition", event.mood if event else None)
        results = [(watch and watch.kind) or "not_rolled" for watch in watches]
        yield Figure("watches", "Watches", results or None)
        chance = chances["encounter"]
        yield Figure("encounter_chance", "Encounter chance", chance, percent(chance))

    def _weather_step(self, weather: ChartRow | None) -> Step:
        name = "Night" if self.dark else titled(self.began_in)
        chart = f"{self._whose(self.sky.key)} {name} weather chart"
        if weather is None:
            text = f"As the phase begins, roll {_some(self.sky.dice_name)} on {chart}."
        else:
            text = f"{self.weather} on {chart}: {weather.text}, for the whole phase."
        moved_on = not self.dark and self.began_in != self.terrain
        if moved_on:
            text += f" It holds as you go on into {titled(self.terrain)}."
        marching = self.dark and not self.resting
        return Step(text, "hex/weather", "ruling" if marching or moved_on else "gm")

    def _hex_steps(self) -> Iterator[Step]:
        event, name = self.event, OPTION_NAMES[self.option]
        chart = self._chart_in_use("Random Encounter")
        if event is None:
            dice = f"{_some(self.chart.dice_name)}{' twice' if self.prefers else ''}"
            yield Step(f"For this hex, roll {dice} on {chart}.", "hex/encounter-roll", "gm")
        if self.prefers:
            sought = SOUGHT[self.prefers]
            text = f"{name} keeps a die that gives {sought}, or else the lower."
            if event and event.kind:
                kept = "keep" if event.kind == self.prefers else "neither gives it, so keep"
                rolls = f"{self.roll} and {self.second_roll}"
                text = f"{name} looks for {sought}. Of {rolls}, {kept} the {event.roll}."
            yield Step(text, "hex/rolling-twice", "ruling")
        elif self.second_roll:
            yield Step(f"{name} rolls once, so the second die is not used.", "hex/rolling-twice")
        if event and event.kind:
            text = f"{event.roll} on {chart}: {self._gives(event)}."
            yield Step(text, "hex/encounter-roll", "gm")
        if self.marked_route and (event is None or event.row.kind == "lost"):
            yield Step("On a marked Route, Lost becomes “nothing happens”.", "hex/marked-routes")
        if event:
            yield from self._follow_up(event)
        if self.watch:
            yield Step("Watches are rolled only for a night in camp.", "hex/night-encounters")

    def _watch_steps(self, watches: Sequence[Event | None]) -> Iterator[Step]:
        chart = self._chart_in_use("Night Encounter")
        if not watches or not all(watches):
            dice = _some(self.chart.dice_name)
            yield Step(f"For each Watch, roll {dice} on {chart}.", "hex/night-encounters", "gm")
        for n, event in enumerate(watches, 1):
            if event:
                text = f"Watch {n} rolls {event.roll} on {chart}: {self._gives(event)}."
                yield Step(text, "hex/night-encounters", "gm")
                yield from self._follow_up(event)
        if self.roll or self.second_roll:
            yield Step("In camp, the dice for entering a hex are not used.", "hex/encounter-roll")

    def _gives(self, event: Event) -> str:
        found = deciders(look_up(self.chart.rows, event.roll), self.book.tables)
        return f"roll on {found[0].dice.counts}" if found else KIND_NAMES[event.row.kind]

    def _follow_up(self, event: Event) -> Iterator[Step]:
        yield from _number_steps(event.due, ROW_NUMBERS, "hex/encounter-roll")
        if event.kind == "lost":
            yield Step(
                "You stay Lost until you succeed at Recall Survival Factoid.", "hex/getting-lost"
            )
        if event.kind != "encounter":
            return
        rules = self.book.hex
        bonus = disposition_bonus(rules, event.row.shade)
        dice = disposition_dice(rules).counted + f"+{bonus}" * bool(bonus)
        text = f"A {event.row.shade} Encounter rolls {dice} for its Disposition."
        yield Step(text, "hex/disposition", "ruling" if bonus else "game")
        if event.mood and event.mood_roll:
            roll = event.mood_roll
            total = f"{roll} + {bonus} = {roll + bonus}" if bonus else str(roll)
            text = f"{total} on {self._whose('disposition')} Disposition chart: {event.mood.text}."
            if roll + bonus > event.mood.high:
                text += " Its last row takes any higher total."
            yield Step(text, "hex/disposition", "gm")
            yield from _number_steps(event.due, MOOD_NUMBERS, "hex/disposition")

    def _buttons(self) -> Panel:
        charts = (self.sky.rows, self.chart.rows, self.book.hex.charts.disposition)
        found = [
            due for rows in charts for row in rows for due in dice_in(row.text, self.book.tables)
        ]
        rounds = len(ROW_NUMBERS) if any(due.table for due in found) else bool(found)
        throws = [*self._throws(), *[ROLL_NUMBERS] * rounds]
        clear = [Edit("set", name) for name in ("weather", *HEX_DICE, "watch")]
        onward = Button("Next hex, same weather", [*clear[1:], *throws] if self.weather else [])
        return Note(
            actions=[
                Button("Roll everything", [*clear, Edit("roll", "weather"), *throws]),
                *([] if self.resting else [onward]),
                Button("Clear dice", clear if any(self.values[e.name] for e in clear) else []),
            ]
        )

    def _news(self, events: Sequence[Event | None], *, lost: bool) -> Iterator[Panel]:
        """What the chart says happened, and the way on for a Lost party."""
        lines = [
            f"Watch {n}: {event.row.text}" if self.resting else event.row.text
            for n, event in enumerate(events, 1)
            if event and event.kind == event.row.kind
        ]
        pairs = [("terrain", self.terrain), ("night", written(self.dark))]
        rules = self.book.hex
        if rules.reading.lost_by_cost_paid:
            sky = self.weather_row and as_rolled(self, WEATHER_NUMBERS, self.weather_row)
            adds = cost_apart(sky.text if sky else "")[1]
            move = replace(self.move, round_up=rules.reading.round_up, weather=adds)
            pairs.append(("paid", written(None if self.resting else cost(rules, move))))
        links = [ToolLink("Find your way", "hex-lost", pairs, with_party=True)] if lost else []
        if lines:
            yield Note(f"From {self._chart_in_use()}", lines, links)

    def _throws(self) -> list[Edit]:
        """The edits that throw every die but the weather's."""
        if not self.resting:
            return [Edit("roll", n) for n in HEX_DICE if self.prefers or n != "second_roll"]
        edits = []
        for n in range(len(self.watch) or self.book.hex.rest.watches):
            edits.append(Edit("add", "watch", ":"))
            edits += [Edit("roll", f"watch.{n}.{part}") for part in Watch.bare]
        return [*edits, Edit("open", "watch")]

    def _odds_table(self, chances: Mapping[Kind, Fraction]) -> Table:
        title = f"Chances on {self._chart_in_use()}"
        if self.resting:
            watches = len(self.watch) or self.book.hex.rest.watches
            return Table(
                title,
                ["Result", "Each Watch", f"In any of {watches}"],
                [
                    [KIND_NAMES[kind], Share(chance), Share(1 - (1 - chance) ** watches)]
                    for kind, chance in chances.items()
                    if chance and kind != "nothing"
                ],
            )
        rules = self.book.hex
        allowed = [name for name in rules.option if not ban(rules, replace(self.move, option=name))]
        return Table(
            title,
            ["Option", *(_COLUMNS[kind] for kind in KINDS)],
            [[titled(name), *map(Share, self._odds(name).values())] for name in allowed],
            allowed.index(self.option),
        )


def _some(dice: str) -> str:
    return f"a {dice}" if dice.startswith("d") else dice


def _number_steps(due: Mapping[str, Due], names: Sequence[str], rule: str) -> Iterator[Step]:
    for dice, total in (due[name] for name in names if name in due):
        if total is None:
            yield Step(f"Roll the row's {dice.written}.", rule, "gm")
        elif dice.table:
            row = look_up(dice.table, total).text.rstrip(".")
            yield Step(f"{total} on your table's {dice.counts}: {row}.", rule, "gm")
        elif dice is not REST:
            result = dice.result(total + dice.plus)
            yield Step(f"The row's {dice.written} comes to {result}.", rule, "gm")


def _entry_figure(name: str, label: str, entry: ChartRow | None) -> Figure:
    return (
        Figure(name, label, entry.text.lower(), entry.text) if entry else Figure(name, label, None)
    )
