"""Watch travel on the Play screen."""

from collections.abc import Sequence
from itertools import starmap

from htpy import Node, div, p, span, strong

from tallgrass.calculators.answer import Figure
from tallgrass.campaign.house.chart_editor import paste_charts
from tallgrass.campaign.play.forms import MODE
from tallgrass.campaign.play.mounts import who_rides
from tallgrass.campaign.play.screen import Screen
from tallgrass.games.watch.forms import BATTLE, MODES, ROTA, STATE
from tallgrass.games.watch.offers import WatchOffers
from tallgrass.games.watch.trips.followed import trip_buttons, trip_status
from tallgrass.games.watch.words import weather_words
from tallgrass.notation import count, listing, number
from tallgrass.render.widgets import action
from tallgrass.rules.watch.camping import overrun
from tallgrass.rules.watch.pace import watches_a_day
from tallgrass.rules.watch.state import Leg

_TALLIED = {"ticks": "Ticks lost", "fatigue": "Fatigue", "injuries": "Injuries"}
_SAMPLES = "Terrains, odds and charts are this handbook's samples, unless Rules has your own."


class WatchScreen(Screen[WatchOffers]):
    def figures(self) -> Sequence[Figure]:
        rules, state = self.book.watch, self.campaign.watch
        out_of = "" if overrun(rules, state) else f"/{watches_a_day(rules)}"
        return [
            Figure("day", "Day", state.day),
            Figure("watches", "Watches", state.watches, f"{state.watches}{out_of}"),
            Figure("miles", "Miles", state.miles),
            self.to_go(),
            Figure("rations", "Rations", state.rations),
            Figure("bandages", "Bandages", state.bandages),
        ]

    def to_go(self) -> Figure:
        miles = self.campaign.watch.to_go
        return Figure("to_go", "To go", miles or 0, number(miles) if miles else "–")

    def legs(self) -> list[Leg]:
        """For the planner, in place of those that it takes from the campaign by itself."""
        return []

    def whereabouts(self) -> Node:
        return None

    def status(self) -> Node:
        """A short phone cuts off its end, so harm comes first."""
        state, alive = self.campaign.watch, {m.id: m.name for m in self.offers.alive.members}
        dead = [m.name for m in self.campaign.members if m.id not in alive]

        def tallied(what: str, label: str) -> Node:
            each = [f"{name} {n}" for m, name in alive.items() if (n := getattr(state.of(m), what))]
            return bool(each) and span[f"{label}: {', '.join(each)}"]

        return p[
            bool(dead) and span(data_weight="warn")[f"Dead: {listing(dead)}"],
            overrun(self.book.watch, state)
            and span(data_weight="warn")["More Watches than a day has"],
            state.lost and span(data_weight="warn")["Off course (GM only)"],
            starmap(tallied, _TALLIED.items()),
            trip_status(state),
            self._weather(),
            span[f"{count(state.hours_marched, 'hour')} marched"],
            self.whereabouts(),
            who_rides(self.desk),
        ]

    def _weather(self) -> Node:
        state = self.campaign.watch
        if not (state.terrain and (state.weather or state.weather_factor != 1)):
            return None
        if state.terrain in self.book.watch.weather.sheltered:
            return span["Out of the weather"]
        return span(id="weather")[weather_words(state.weather, state.weather_factor)]

    def ground(self) -> Node:
        """Where the terrain comes from."""
        return div(".tg-play__ground")[self.canvas.controls(STATE).only("terrain")]

    def choices(self) -> Node:
        controls = self.canvas.controls
        if self.offers.main == "battle":
            return controls(BATTLE).all()
        foraging = self.desk.form(MODES).values["forage"] and not self.campaign.watch.terrain
        return div(".tg-play__watch")[
            self.ground(),
            foraging and controls(STATE).only("forage_dc"),
            self._watchmen(),
            self.flags(),
        ]

    def flags(self) -> Node:
        controls = self.canvas.controls
        return div(".tg-play__flags")[controls(MODES).all(), controls(MODE).only("real")]

    def _watchmen(self) -> Node:
        """Whoever began a Watch sees it out."""
        ids = self.desk.form(ROTA).values["watchmen"]
        names = [m.name for m in self.offers.alive.members if m.id in ids]
        if not (self.campaign.watch.hour and names):
            return self.canvas.controls(ROTA).all()
        return p(id="on-watch")["On watch until this Watch ends: ", strong[listing(names)]]

    def prompt(self) -> str:
        return "It sets today's speed. Each dawn then rolls its own." * (
            self.offers.main == "weather"
        )

    def shortcuts(self) -> Node:
        return self.ride()

    def state_fields(self) -> set[str]:
        return super().state_fields() - {"terrain"}

    def more(self) -> Node:
        charts = paste_charts(self.campaign.game)
        return [
            div(".tg-actions.tg-group")[
                trip_buttons(self.canvas, self.legs()),
                self.step("weather", "Roll the weather"),
                charts and action(charts),
            ],
            p(".tg-empty.tg-group")[_SAMPLES],
        ]

    def others(self) -> dict[str, str]:
        steps = {"travel": "Travel", "camp": "Camp", "eat": "End day"}
        steps.pop(self.offers.next(), None)
        if self.offers.next() == "weather":
            del steps["eat"]  # the row has no room for one more, and the day has not begun
        return steps | {"force": "Lure", "battle": "Battle", "find": "Find"}
