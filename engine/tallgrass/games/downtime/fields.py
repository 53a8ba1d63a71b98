"""Choices that downtime's calculators and play share."""

from collections.abc import Iterator

from tallgrass.forms.fields import Chip
from tallgrass.notation import signed, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.tutoring import METHOD_NAMES

ACTIONS = {
    chip.value: chip
    for chip in (
        Chip("cook", "Cook"),
        Chip("learn", "Learn", "as Student"),
        Chip("teach", "Teach", "as Instructor"),
        Chip("research", "Research", "town or Scholar"),
        Chip("hide", "Hide camp"),
        Chip("watch", "Keep Watch"),
        Chip("fish", "Fish", "near water"),
        Chip("train", "Super Train", "if GM allows"),
        Chip("respec", "Re-spec"),
        Chip("roster", "Swap roster"),
        Chip("moves", "Swap moves", "free"),
    )
}


def method_chips(book: Rulebook) -> list[Chip]:
    hints = {
        "regular": "from a Source",
        "tm": signed(book.downtime.tm.bonus),
        "tr": "no roll",
        "indirect": signed(book.downtime.indirect.penalty),
    }
    return [Chip(method, name, hints[method]) for method, name in METHOD_NAMES.items()]


def manual_chips(book: Rulebook) -> Iterator[Chip]:
    yield Chip("none", "None")
    for name, bonus in book.downtime.indirect.manual.items():
        yield Chip(name, titled(name), signed(bonus))


def action_label(action: str) -> str:
    """A stored campaign may hold any word."""
    return ACTIONS[action].label if action in ACTIONS else titled(action)
