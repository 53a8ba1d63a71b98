"""`watch-rations`: what a party eats in a day."""

from collections.abc import Iterator

from tallgrass.calculators.answer import Answer, Figure, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.forms.fields import Chip, Text, whole
from tallgrass.forms.rows import Row, Rows
from tallgrass.notation import count
from tallgrass.rules.watch.food import days_of_food, pokemon_rations, trainer_rations


def _activity(watches: int, battles: int) -> str:
    return f"{count(watches, 'Watch', 'Watches')}, {count(battles, 'battle')}"


class Pokemon(Row):
    bare = ("watches", "battles")

    watches = whole("Watches active", 0, 24)
    battles = whole("Battles", 0, 100)
    name = Text("Name", hint="optional")

    def rations(self) -> int:
        return pokemon_rations(self.book.watch, self.watches, self.battles)

    def chip(self) -> Chip:
        label = f"{self.name or 'Pokémon'} eats {self.rations()}"
        return Chip("", label, _activity(self.watches, self.battles))


class WatchRations(Calculator):
    about = About(
        title="Rations",
        question="How many Rations do we eat today?",
        rule="watch/rations",
        example="trainers=3&pokemon=2:1:name=Corsola&pokemon=3:2:name=Mudsdale",
        main="trainers pokemon",
        quiet="rations short",
    )

    trainers = whole("Trainers", 0, 1000)
    stock = whole("Rations in stock", 0, 100_000, default=None, hint="optional")
    pokemon = Rows(
        "Pokémon",
        Pokemon,
        noun="Pokémon",
        adders=[Chip("1:1", "Pokémon")],
        most=1000,
        edit_new=True,
        hint="tap one to change its day",
    )
    later = whole("Each later day", 0, 100_000, default=None, hint="if not as today", more=True)

    def answer(self) -> Answer:
        people = trainer_rations(self.book.watch, self.trainers)
        team = sum(pokemon.rations() for pokemon in self.pokemon)
        total = people + team
        headline = f"The party needs {count(total, 'Ration') if total else 'no Rations'} today"
        left = short = days = None
        if self.stock is not None:
            left, short = max(0, self.stock - total), max(0, total - self.stock)
            days = days_of_food(self.stock, total, total if self.later is None else self.later)
            headline += f", and is {short} short" if short else f", which leaves {left}"
        return Answer(
            f"{headline}.",
            [
                Figure("rations", "Rations today", total),
                Figure("stock_left", "Left in stock", left),
                Figure("short", "Short", short),
                Figure("days_fed", "Days in stock", days),
            ],
            list(self._steps(people, team)),
            tone="warn" if short else "plain",
        )

    def _steps(self, people: int, team: int) -> Iterator[Step]:
        needs = self.book.watch.rations
        if self.trainers or not self.pokemon:
            text = f"{count(self.trainers, 'Trainer')} × {needs.trainer}"
            yield Step(f"{text} = {count(people, 'Ration')}.", "watch/rations", "ruling")
        for n, pokemon in enumerate(self.pokemon, 1):
            yield self._pokemon_step(pokemon.name or f"Pokémon {n}", pokemon)
        if self.trainers and self.pokemon:
            text = f"{people} for Trainers + {team} for Pokémon = {people + team}."
            yield Step(text, "watch/rations")
        if self.later is not None:
            yield Step(f"Each later day takes {count(self.later, 'Ration')}.", "watch/rations")

    def _pokemon_step(self, name: str, pokemon: Pokemon) -> Step:
        rules = self.book.watch
        if not pokemon.rations():
            text = f"{name} ({_activity(pokemon.watches, pokemon.battles)}) needs no Ration."
            return Step(text, "watch/pokemon-rations")
        return Step(
            f"{name}: {pokemon_rations(rules, pokemon.watches, 0)} for "
            f"{count(pokemon.watches, 'Watch', 'Watches')} + "
            f"{pokemon_rations(rules, 0, pokemon.battles)} for {count(pokemon.battles, 'battle')}"
            f" = {count(pokemon.rations(), 'Ration')}.",
            "watch/pokemon-rations",
            "ruling",
        )
