"""The steps that the Play screen offers: what each would do, and taking one."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Sheet
from tallgrass.campaign.party.forms import form_of
from tallgrass.campaign.steps import played, stepped
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Game
from tallgrass.forms.fields import Die, whole
from tallgrass.forms.form import Form
from tallgrass.notation import titled
from tallgrass.rules.play import UNROLLED, Dice, DiceDue, Event
from tallgrass.rules.refusal import RefusedError

_PURPOSES = {"second": "Second die", "check": "Survival", "march": "Check", "clock": "Roll"}


class Offer(NamedTuple):
    """The state and the events of a step with its dice unrolled, or else why it is barred."""

    state: Any = None
    events: Sequence[Event] = ()
    refusal: RefusedError | None = None


class Offers:
    """One game's steps, by name. Each is worked out from the desk as it then stands."""

    game: ClassVar[Game]

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.book, self.campaign = desk.book, desk.campaign
        self._offers: dict[str, Offer] = {}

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
        """Clear what was chosen for a step just taken, and add whatever else it changes."""
        return change

    def offer(self, name: str) -> Offer:
        if name not in self._offers:
            self._offers[name] = self._tried(name, UNROLLED)
        return self._offers[name]

    def _tried(self, name: str, dice: Dice) -> Offer:
        try:
            after, events = stepped(self.book, self.campaign, self.game, self.command(name, dice))
        except RefusedError as refusal:
            return Offer(refusal=refusal)
        return Offer(getattr(after, self.game), events)

    @cached_property
    def main(self) -> str:
        game, _, picked = self.desk.opened.partition(":")
        return picked if game == self.game and picked else self.next()

    @cached_property
    def real_dice(self) -> bool:
        return bool(self.desk.good("mode")["real"])

    def waits(self, name: str) -> bool:
        """Whether a tap first makes this the main step, so that its choices or dice can show."""
        rolls = self.real_dice and any(isinstance(e, DiceDue) for e in self.offer(name).events)
        return (name != self.main and rolls) or (
            self.has_choices(name) and not self.is_asking(name)
        )

    def is_asking(self, name: str) -> bool:
        return self.desk.opened == f"{self.game}:{name}"

    def dice_sheet(self) -> Sheet:
        """A field for each die of the main step. One that is typed may call for another."""
        typed, kind = self.desk.chosen.get("dice", {}), _dice_form(())
        while True:
            events = self._tried(self.main, _dice(Sheet(kind).form(self.book, typed))).events
            dice = [event for event in events if isinstance(event, DiceDue)]
            due = tuple((die, self._die_label(die, dice)) for die in dice)
            if len(due) <= len(kind.fields):
                return Sheet(kind)
            kind = _dice_form(due)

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
        dice = Dice(seed=self.desk.dice.getrandbits(48))
        if self.real_dice and name == self.main:
            self.desk.good("dice")
            dice = dice._replace(typed=_dice(self.desk.form("dice")).typed)
        change = played(
            self.book, self.campaign, self.game, self.command(name, dice), self.label(name)
        )
        self.desk.chosen.pop("dice", None)
        self.desk.opened = ""
        return self.finish(name, change)


def _dice(form: Form) -> Dice:
    return Dice(tuple((name, total) for name, total in form.values.items() if total))


@lru_cache(maxsize=16)
def _dice_form(due: tuple[tuple[DiceDue, str], ...]) -> type[Form]:
    return form_of(
        {
            die.name: Die(label, die.sides, hint=f"d{die.sides}")
            if die.count == 1
            else whole(
                label,
                die.count,
                die.count * die.sides,
                default=None,
                hint=f"{die.count}d{die.sides}",
            )
            for die, label in due
        }
    )
