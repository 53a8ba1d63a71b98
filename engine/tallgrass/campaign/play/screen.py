"""The Play screen of any game: figures, the last result, choices, and the main button."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Generic, TypeVar

from htpy import Node, button, data, div, p, small, span, strong

from tallgrass.calculators.answer import Figure
from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.game import game_of
from tallgrass.campaign.journal.chat import marked
from tallgrass.campaign.journal.words import told
from tallgrass.campaign.key.passages import arrival
from tallgrass.campaign.play.forms import AMOUNT
from tallgrass.campaign.play.mounts import RIDING, mount_picker
from tallgrass.campaign.play.offers import DICE, Offers
from tallgrass.campaign.play.result import day_so_far
from tallgrass.campaign.play.rolls import alone_buttons, table_buttons
from tallgrass.forms.fields import Number
from tallgrass.forms.form import Edit
from tallgrass.render.controls import Controls
from tallgrass.render.widgets import action, remembered, taps
from tallgrass.rules.play import Event
from tallgrass.rules.region import Feature

O = TypeVar("O", bound=Offers)  # noqa: E741


def _toggles(what: opens.Opened, *, is_open: bool) -> dict[str, str]:
    """The attributes of a button that opens something, and closes it again."""
    edits = taps([opens.opening(None if is_open else what)])
    return edits | {"aria-expanded": str(is_open).lower()}


@remembered
def _figure(name: str, label: str, value: str, shown: str, *, is_open: bool | None) -> Node:
    """`is_open` is None for one that cannot be changed."""
    face: Node = [small[label], " ", data(data_figure=name, value=value)[shown]]
    if is_open is None:
        return div[face]
    return button(_toggles(opens.Figure(name), is_open=is_open), id=f"figure-{name}")[face]


@remembered
def _ride(*, is_open: bool) -> Node:
    return button(".tg-button", _toggles(RIDING, is_open=is_open), id="play-ride")["Ride"]


class Screen(Generic[O]):
    """A game says what goes in each place."""

    def __init__(self, canvas: Canvas, offers: O) -> None:
        self.canvas, self.offers = canvas, offers
        self.desk, self.book, self.campaign = canvas.desk, offers.book, offers.campaign
        self.state = self.desk.bound(self.desk.play.state)

    def figures(self) -> Sequence[Figure]:
        """One that is named as a number of the game's state opens it for changing."""
        raise NotImplementedError

    def status(self) -> Node:
        """What stays true from step to step, in one line."""
        return None

    def choices(self) -> Node:
        """What the main step needs to know."""
        raise NotImplementedError

    def others(self) -> dict[str, str]:
        """The other steps at hand, each with a short name."""
        raise NotImplementedError

    def shortcuts(self) -> Node:
        """Buttons that stand with the other steps."""
        return None

    def manner(self) -> Node:
        """A choice that lasts from step to step. A short screen folds it beside the main button."""
        return None

    def unfolding(self, label: str, chosen: str, options: Node) -> Node:
        """The markup of a `manner`."""
        return [
            button(".tg-button", type="button", data_unfolds=True, aria_expanded="false")[
                span(".tg-unseen")[f"{label}: "], chosen
            ],
            div(".tg-play__options")[options],
        ]

    def more(self) -> Node:
        """What is seldom needed, besides the game's state."""
        return None

    def state_fields(self) -> set[str]:
        """The values of the game's state that can be changed by hand."""
        return set(self.state.kind.fields)

    def picture(self) -> Node:
        """What takes the room that the rest leaves. It stands first, so that no redraw moves it."""
        return None

    def keyed(self) -> Sequence[Feature] | None:
        """The places whose text is to show beside the map, if there is a map."""
        return None

    def is_keyed(self, event: Event) -> bool:
        """Whether it only names one of those, so that the result need not."""
        return False

    def html(self) -> Node:
        opened = self.desk.opened
        if opened is opens.Page.MORE:
            back = div(".tg-play__back.tg-group")[action(opener("Back to play"))]
            others = self.state_fields() - {figure.name for figure in self.figures()}
            by_hand = self.canvas.controls(self.desk.play.state).all(among=others)
            body = [back, table_buttons(self.canvas), self.more(), by_hand]
            return div(id="play-more", tabindex="-1")[
                body, div(".tg-group")[action(opener("Done"))]
            ]
        instead = self._instead()
        rest = [
            div(".tg-play__figures")[map(self._figure, self.figures())],
            self.card(self._result()),
            (keyed := self.keyed()) is not None and arrival(self.canvas, keyed),
            div(".tg-play__dice", id="play-dice")[None if instead else self._dice()],
            div(".tg-play__choices", id="play-choices", tabindex="-1", data_scrolls=True)[
                instead or self.choices()
            ],
            div(".tg-play__steps", id="play-steps", tabindex="-1")[
                self.manner(), self._others(), self._main()
            ],
        ]
        return self.framed(self.picture(), rest)

    def _instead(self) -> Node:
        """What is open in the place of the main step's choices and dice."""
        opened = self.desk.opened
        if isinstance(opened, opens.Figure):
            return self._amount(opened.id)
        return mount_picker(self.canvas) if opened == RIDING else None

    def card(self, result: Node) -> Node:
        status = div(".tg-play__status")[self.status(), alone_buttons(self.canvas)]
        return div(".tg-play__card")[result, status]

    def ride(self) -> Node:
        return _ride(is_open=self.desk.opened == RIDING)

    def framed(self, picture: Node, rest: Node, **attributes: bool) -> Node:
        """A change in the frame's class or children would have all of a map styled again."""
        frame = div(
            ".tg-play", data_play_game=self.campaign.game, data_fills_window=True, **attributes
        )
        return frame[picture, div(".tg-play__rest")[rest]]

    def _figure(self, figure: Figure) -> Node:
        value = figure.value if isinstance(figure.value, str) else json.dumps(figure.plain())
        changes = isinstance(self.state.kind.fields.get(figure.name), Number)
        is_open = self.desk.opened == opens.Figure(figure.name) if changes else None
        return _figure(figure.name, figure.label, value, figure.shown(), is_open=is_open)

    def _amount(self, name: str) -> Node:
        amount = self.canvas.controls(AMOUNT)
        buttons = [do("Add", f"adjust.{name}", "1"), do("Take away", f"adjust.{name}", "-1")]
        return div(".tg-play__amount")[
            div(".tg-numbers")[
                self.canvas.controls(self.desk.play.state).number(name), amount.number("by")
            ],
            amount.only("reason"),
            div(".tg-actions")[map(action, [*buttons, opener("Done")])],
        ]

    def _result(self) -> Node:
        return div(
            ".tg-play__result",
            id="play-result",
            tabindex="0",
            role="log",
            aria_label="What happened",
        )[
            self._bad_dice() or self.canvas.refusal(),
            self._unplaced(),
            day_so_far(self.canvas, self.is_keyed),
        ]

    def _unplaced(self) -> Node:
        campaign = self.campaign
        if campaign.on_map or not (campaign.region and game_of(campaign.game).has_map):
            return None
        return p(".tg-play__unplaced")[
            span["To travel on your map, put the party on it."],
            action(opener("Place the party", opens.Page.PLACING)),
        ]

    @cached_property
    def _dice_controls(self) -> Controls | None:
        return self.canvas.controls(DICE) if self.offers.real_dice else None

    def _bad_dice(self) -> Node:
        dice = self._dice_controls
        return [dice.problem(name) for name in dice.problems] if dice else None

    def _dice(self) -> Node:
        dice = self._dice_controls
        return [dice.plain_number(name) for name in dice.form.fields] if dice else None

    def step(self, name: str, face: Node, style: str = ".tg-button", **attributes: str) -> Node:
        """A barred step stays, and says why if it is tapped."""
        edits = [Edit("do", f"play.{name}", self.offers.moment)]
        barred = bool(self.offers.offer(name).refusal) and not self.offers.waits(name)
        return button(style, taps(edits), attributes, data_play=name, data_barred=barred)[face]

    def _others(self) -> Node:
        main = self.offers.main
        back = opener("Back") if self.desk.opened else None
        return div(".tg-play__others")[
            (
                self.step(name, short) if name != main else action(back) if back else span
                for name, short in self.others().items()
            ),
            self.shortcuts(),
            action(back)
            if back and main not in self.others()
            else action(opener("More", opens.Page.MORE)),
        ]

    def _main(self) -> Node:
        name = self.offers.main
        offer = self.offers.offer(name)
        lines = sorted(told(offer.events), key=lambda line: line.weight != "warn")
        promise = offer.refusal.message if offer.refusal else " ".join(map(marked, lines))
        promise = f"{promise} {self.caveat(offer.events)}".strip()
        face: Node = [strong[self.offers.title(name)], " ", small[promise or self.prompt()]]
        return self.step(name, face, ".tg-play__main", id="play-main")

    def caveat(self, events: Sequence[Event]) -> str:
        """What the main step's dice may yet change, of all that its button promises."""
        return ""

    def prompt(self) -> str:
        """What the main button says when all that its step brings is still to be rolled."""
        return ""
