"""Hex travel on the Play screen."""

from collections.abc import Sequence

from htpy import Node, a, data, div, p, span

from tallgrass.calculators.answer import Figure
from tallgrass.campaign.desk.canvas import do
from tallgrass.campaign.house.chart_editor import paste_charts
from tallgrass.campaign.journal.tab import share_buttons
from tallgrass.campaign.play.forms import MODE
from tallgrass.campaign.play.mounts import who_rides
from tallgrass.campaign.play.screen import Screen
from tallgrass.games.hex.forms import CHECK, DCS, MEAL, ROAD, STATE, WATCHERS
from tallgrass.games.hex.offers import MOVE, HexOffers
from tallgrass.games.hex.party import size_caveat
from tallgrass.games.hex.words import wandering, weather_words
from tallgrass.notation import count, number, titled
from tallgrass.render.widgets import action
from tallgrass.rules.book import Rulebook
from tallgrass.rules.hex.areas import local_weather
from tallgrass.rules.hex.encounters import weather_may_cost
from tallgrass.rules.hex.events import Entered
from tallgrass.rules.hex.finding import known_dc, tier
from tallgrass.rules.play import DiceDue, Event

_SAMPLES = "this handbook's sample charts"


def _whose_charts(book: Rulebook) -> str:
    housed = any(key in book.changed for key, _ in book.charts("hex"))
    whose = "your table's charts, or this handbook's samples"
    return f"Weather and encounters come from {whose if housed else _SAMPLES}."


class HexScreen(Screen[HexOffers]):
    def figures(self) -> Sequence[Figure]:
        state = self.campaign.hex
        when = "Night" if state.marching(self.book.hex) else str(state.phase or "Dawn")
        return [
            Figure("day", "Day", state.day),
            Figure("phase", "Phase", state.phase, when),
            Figure("points", "MP saved up" if state.saving_up else "MP", state.points),
            Figure("stock", "Stock", state.stock),
        ]

    def status(self) -> Node:
        state = self.campaign.hex
        way = state.wandering and wandering(state.wandering, compass=state.false_north)
        weather = weather_words(state.weather, state.weather_adds)
        facts = [
            state.lost and span(data_weight="warn")[f"Lost. {way}" if way else "Lost"],
            *self._set_under_more(),
            weather and data(data_figure="weather", value=state.weather.lower())[weather],
            who_rides(self.desk),
            *self.whereabouts(),
            (caveat := size_caveat(self.book, self.campaign)) and span[caveat],
        ]
        retries = self.retries() if state.lost else {}
        return [
            p[[fact for fact in facts if fact]],
            (self.step(name, short) for name, short in retries.items() if name != self.offers.main),
        ]

    def _set_under_more(self) -> list[Node]:
        """What changes the next hex's price from out of sight."""
        move = self.desk.form(MOVE)
        cost, label = move.values["cost"], move.fields["cost"].label
        return [
            cost is not None and span[f"{label} {number(cost)}"],
            move.values["naturewalk"] and span[move.fields["naturewalk"].label],
        ]

    def whereabouts(self) -> list[Node]:
        state, ahead, route = self.campaign.hex, self.campaign.road.ahead, self.offers.route
        left = count(len(ahead), "hex", "hexes")
        return [
            state.terrain and not state.lost and span[f"In {titled(state.terrain)}"],
            route is not None and span[f"Route speed {number(route)}"],
            bool(ahead)
            and not state.lost
            and span[f"Trip: {titled(ahead[0].terrain)} next, {left} to go"],
        ]

    def retries(self) -> dict[str, str]:
        return {"compass": "Compass", "landmark": "Landmark"}

    def choices(self) -> Node:
        main, controls = self.offers.main, self.canvas.controls
        mode = controls(MODE).only("real")
        if main in ("check", "compass"):
            rules, state = self.book.hex, self.campaign.hex
            if state.terrain not in rules.terrain:
                return controls(STATE).only("terrain")
            names = ["dc", "bonus"] if known_dc(rules, state) is None else ["bonus"]
            flags = not self.campaign.on_map and div(".tg-play__flags")[mode]
            return [div(".tg-play__check")[controls(CHECK).only("guide", *names)], flags]
        if main == "camp" and self.offers.is_asking(main) and self.offers.has_choices(main):
            return controls(MEAL).all()
        return self.moves()

    def moves(self) -> Node:
        controls = self.canvas.controls
        move, mode = controls(MOVE, barred=self.offers.barred()), controls(MODE).only("real")
        return div(".tg-play__hex")[
            move.only("terrain"),
            div(".tg-play__options")[move.only("option")],
            div(".tg-play__flags")[move.only("river"), controls(ROAD).only("marked_route"), mode],
        ]

    def prompt(self) -> str:
        rules, state = self.book.hex, self.campaign.hex
        if self.offers.main not in ("check", "compass"):
            return ""
        dc = self.desk.form(CHECK).values["dc"] or known_dc(rules, state)
        check = f"{titled(tier(rules, state))} Survival check"
        if rules.reading.lost_by_cost_paid and (paid := state.cost_paid()) is not None:
            check += f" for {number(paid)} MP paid (your table's reading)"
        return f"{check}, against the GM's DC {dc}."

    def caveat(self, events: Sequence[Event]) -> str:
        due = any(isinstance(event, DiceDue) and event.purpose == "weather" for event in events)
        priced = due and any(isinstance(e, Entered) and not e.own_cost for e in events)
        may_cost = priced and weather_may_cost(self.book, local_weather(self.campaign.region))
        return "New weather may add to that." * may_cost

    def others(self) -> dict[str, str]:
        first = {"enter": "Go on"} if self.offers.main == "camp" else {"camp": "Camp"}
        return first | {"lodge": "Lodge", "march": "March", "phase": "Phase"}

    def shortcuts(self) -> Node:
        return self.ride()

    def road(self) -> Node:
        return self.canvas.controls(ROAD).only("route")

    def more(self) -> Node:
        controls, ahead = self.canvas.controls, self.campaign.road.ahead
        charts = paste_charts(self.campaign.game)
        return [
            div(".tg-sharing.tg-group")[
                share_buttons(),
                not self.campaign.on_map
                and a(".tg-button", href=self.canvas.links.tool("hex-trip", ()))[
                    "Plan a trip from here"
                ],
                bool(ahead) and action(do("Leave the trip", "remove.trip")),
                self.step("adventure", "Adventure Phase"),
            ],
            self.road(),
            controls(MOVE).only("cost", "naturewalk"),
            controls(WATCHERS).all(),
            controls(DCS).all(),
            p(".tg-empty.tg-group")[_whose_charts(self.book)],
            charts and div(".tg-actions.tg-group")[action(charts)],
        ]
