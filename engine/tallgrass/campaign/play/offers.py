"""The steps that the Play screen offers: what each would do, and taking one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Draft, this_step
from tallgrass.campaign.party.forms import form_of
from tallgrass.campaign.play import again
from tallgrass.campaign.play.forms import MODE
from tallgrass.campaign.store.journal import Change, Entry, entry
from tallgrass.forms.fields import Number, Total, whole
from tallgrass.forms.form import Form
from tallgrass.notation import titled
from tallgrass.rules.charts.rolling import Rollable, roll_alone
from tallgrass.rules.charts.tables import name_of
from tallgrass.rules.play import UNROLLED, Dice, DiceDue, Event, Rolled
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.throws import Throw

_PURPOSES = {"second": "Second die", "check": "Survival", "march": "Check", "clock": "Roll"}


class Offer(NamedTuple):
    """The state and the events of a step with its dice unrolled, or else why it is barred."""

    state: Any = None
    events: Sequence[Event] = ()
    refusal: RefusedError | None = None


class Offers:
    """One game's steps, by name. Each is worked out from the desk as it then stands.

    Every game also has `roll:` and a chart's key, `again:` and a result of the last step, and
    `tell:`, which shows the players a chart that was rolled by itself.
    """

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.book, self.campaign = desk.book, desk.campaign
        self._offers: dict[str, Offer] = {}

    @property
    def moment(self) -> str:
        """A button carries it, and is refused once play has moved on."""
        return f"{self.campaign.game}.{self.campaign.steps}"

    def stepped(self, command: Any) -> tuple[Any, list[Event]]:
        """The game's state after a command, and its events."""
        raise NotImplementedError

    def having(self, state: Any) -> dict[str, Any]:
        """The parts of the campaign that hold what `stepped` gave."""
        raise NotImplementedError

    def played(self, command: object, label: str) -> Change:
        state, events = self.stepped(command)
        return self._change(label, events, **self.having(state))

    def _change(self, label: str, events: list[Event], **parts: Any) -> Change:
        after = replace(self.campaign, steps=self.campaign.steps + 1, **parts)
        return Change(after, label, (entry(self.campaign, events),) if events else ())

    @cached_property
    def charts(self) -> dict[str, Rollable]:
        """By key, all that can be rolled by itself, with the named tables first."""
        named = (Rollable(key, name_of(key), rows) for key, rows in self.book.tables.rows.items())
        return {
            c.key: c for c in (*sorted(named), *self.desk.play.charts(self.book, self.campaign))
        }

    def title(self, name: str) -> str:
        """The `label` of any step, whether the game's own or not."""
        match name.split(":", 1):
            case ["roll", key]:
                return f"Roll: {self.charts[key].name}" if key in self.charts else "Roll"
            case ["again", result]:
                return f"Roll again: {result}"
            case ["tell", _]:
                return "Tell the players"
        return self.label(name)

    def taken(self, name: str, dice: Dice) -> tuple[Change, list[Event]]:
        """Raises RefusedError if the step is barred."""
        match name.split(":", 1):
            case ["roll", key]:
                if key not in self.charts:
                    raise RefusedError("", "That table is no longer in the campaign.")
                events = roll_alone(self.charts[key], dice)
                return self._change(self.title(name), events), events
            case ["again" | "tell" as kind, result]:
                change, events = again.retaken(self.desk, result, dice)
                entries = change.entries if kind == "again" else tuple(map(_told, change.entries))
                return Change(change.campaign, self.title(name), entries), events
        state, events = self.stepped(self.command(name, dice))
        change = self._change(self.label(name), events, **self.having(state))
        return self.finish(name, change), events

    def command(self, name: str, dice: Dice) -> object:
        """Raises RefusedError if what the step needs has not been chosen."""
        raise NotImplementedError

    def label(self, name: str) -> str:
        raise NotImplementedError

    def next(self) -> str:
        """The step that comes next, unless the table picks another."""
        raise NotImplementedError

    def has_choices(self, name: str) -> bool:
        """Whether the step has a question of its own, to be shown before it is taken."""
        return False

    def finish(self, name: str, change: Change) -> Change:
        """With whatever else a step just taken changes."""
        return change

    @property
    def work(self) -> Callable[[], bool] | None:
        """While the screen waits for slow work: does a slice, and says if there is more to show."""
        return None

    def offer(self, name: str) -> Offer:
        if name not in self._offers:
            self._offers[name] = self._tried(name, UNROLLED)
        return self._offers[name]

    def _tried(self, name: str, dice: Dice) -> Offer:
        try:
            if ":" in name:  # it promises nothing, and asks only for its own dice
                due = (e for e in self.taken(name, dice)[1] if isinstance(e, DiceDue))
                kind, _, result = name.partition(":")
                return Offer(events=[e for e in due if kind == "roll" or e.result == result])
            return Offer(*self.stepped(self.command(name, dice)))
        except RefusedError as refusal:
            return Offer(refusal=refusal)

    @cached_property
    def main(self) -> str:
        opened = self.desk.opened
        return opened.id if isinstance(opened, opens.Step) else self.next()

    @cached_property
    def real_dice(self) -> bool:
        return self.desk.good(MODE).real

    def waits(self, name: str) -> bool:
        """Whether a tap first makes this the main step, so that its choices or dice can show."""
        rolls = self.real_dice and any(isinstance(e, DiceDue) for e in self.offer(name).events)
        return (rolls and name != self.main) or (
            self.has_choices(name) and not self.is_asking(name)
        )

    def is_asking(self, name: str) -> bool:
        return self.desk.opened == opens.Step(name)

    def dice_form(self) -> type[Form]:
        """A field for each die of the main step.

        One that is typed may call for another, or cut the step short. No field goes for that.
        """
        typed, kind = self.desk.typed(DICE), _dice_form(())
        asked: dict[str, tuple[DiceDue, str]] = {}
        while True:
            events = self._tried(self.main, self._dice(Bound(kind).form(self.book, typed))).events
            dice = [event for event in events if isinstance(event, DiceDue)]
            due = {die.name: (die, self._die_label(die, dice)) for die in dice}
            if due.keys() <= asked.keys():
                return kind
            asked = due | {name: each for name, each in asked.items() if name not in due}
            kind = _dice_form(tuple(asked.values()))

    def _dice(self, form: Form) -> Dice:
        typed = tuple((name, total) for name, total in form.values.items() if total is not None)
        return Dice(typed, tables=self.book.tables)

    def _die_label(self, due: DiceDue, dice: Sequence[DiceDue]) -> str:
        if due.counts:
            return due.counts[0].upper() + due.counts[1:]
        purpose = _PURPOSES.get(due.purpose) or titled(due.purpose)
        if who := next((m.name for m in self.campaign.members if m.id == due.which), None):
            return f"{who}: {purpose}"
        several = due.purpose == "disposition" or sum(d.purpose == due.purpose for d in dice) > 1
        return f"{purpose} {due.which}".strip() if several else purpose

    def take(self, name: str) -> Change:
        if refusal := self.offer(name).refusal:
            raise refusal
        dice = Dice((), self.desk.dice.getrandbits(48), self.book.tables)
        if self.real_dice and name == self.main:
            dice = dice._replace(typed=self._dice(self.desk.good(DICE)).typed)
        change, events = self.taken(name, dice)
        again.keep(self.desk, name, change, events)
        self.desk.open(None)
        return change


def _this_throw(desk: Desk) -> object:
    """Dice that lie on the table outlast a look at another tab, but are for one step only."""
    return desk.campaign.game, this_step(desk), isinstance(desk.opened, opens.Step) and desk.opened


DICE = Draft("dice", lambda desk, _: Bound(desk.offers.dice_form()), lives=_this_throw)


def _told(step: Entry) -> Entry:
    told = (replace(e, secret=False) if isinstance(e, Rolled) else e for e in step.events)
    return step._replace(events=tuple(told))


@lru_cache(maxsize=16)
def _dice_form(due: tuple[tuple[DiceDue, str], ...]) -> type[Form]:
    def field(label: str, throw: Throw, plus: int) -> Number[int | None]:
        if not plus:
            return Total(label, lambda _: throw, hint=throw.name)
        low, high = throw.low + plus, throw.high + plus
        return whole(label, low, high, default=None, hint=f"{low}\N{EN DASH}{high}")

    return form_of({die.name: field(label, die.throw, die.plus) for die, label in due})
