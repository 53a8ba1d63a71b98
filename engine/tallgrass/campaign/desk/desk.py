"""The campaign page's state: the campaign, what is open, and what is chosen but not saved."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Any

from tallgrass.campaign.desk.sheets import Sheet, offered, saved_sheet
from tallgrass.campaign.house.rules import table_rules
from tallgrass.campaign.store.journal import Change, Entry, entry
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.edits import edited
from tallgrass.forms.fields import Choice, Number, Text
from tallgrass.forms.form import Edit, Form
from tallgrass.notation import Exact, read_number, write_number
from tallgrass.rules.book import Rulebook
from tallgrass.rules.play import Adjusted
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError

Drafts = Mapping[str, Callable[["Desk"], Sheet]]


class Desk:
    """`view` is what the last call's `view()` gave. `drafts` makes each sheet that is not saved."""

    def __init__(
        self,
        book: Rulebook,
        campaign: Campaign,
        view: Mapping[str, Any],
        dice: Random,
        drafts: Drafts,
    ) -> None:
        self.base = book
        self.campaign = campaign
        self.dice = dice
        self.tab: str = view.get("tab") or ("play" if campaign.members else "party")
        self.opened: str = view.get("opened", "")
        self.reading: int = view.get("reading", 0)  # how many entries the journal shows
        self.chosen: dict[str, dict[str, list[str]]] = view.get("chosen", {})
        self.trips = campaign.road.trips
        if view.get("trips", 0) != self.trips:
            for outdated in ("move", "way", "tapped"):
                self.chosen.pop(outdated, None)
        self.fresh = False  # whether what is open was made just now
        self._drafts = drafts
        # Text that a saved field refused shows only in the reply to that typing, so that it cannot
        # hide a change from another tab.
        self._refused: dict[str, tuple[list[str], RefusedError]] = {}

    @property
    def book(self) -> Rulebook:
        """The site's rules, `base`, with the table's on top."""
        return table_rules(self.base, self.campaign).book

    def view(self) -> dict[str, object]:
        names = ("tab", "opened", "reading", "chosen", "trips")
        return {name: getattr(self, name) for name in names}

    def sheet(self, path: str) -> Sheet:
        sheet = saved_sheet(self.base, self.campaign, path)
        return sheet or self._drafts[path.partition(".")[0]](self)

    def form(self, path: str) -> Form:
        texts, problem = self._refused.get(path, ([], None))
        typed = {problem.name: texts} if problem else self.chosen.get(path, {})
        form = self.sheet(path).form(self.book, typed)
        if problem:
            form.problems.insert(0, problem)
        return form

    def good(self, path: str, *names: str) -> dict[str, Any]:
        """A form's values. Raises RefusedError if one of these fields, or else any, is bad."""
        form = self.form(path)
        for problem in form.problems:
            if problem.name in names or not names:
                raise problem
        return form.values

    def fill(self, edit: Edit) -> Change | None:
        """Take an edit of one field. Only a good value for a saved field changes the campaign."""
        path, _, name = edit.name.rpartition(".")
        target = self.sheet(path)
        if (field := target.kind.fields.get(name)) is None:
            raise RefusedError("", "That field is no longer on the page.")
        form, edit = self.form(path), edit._replace(name=name)
        texts = [text for other, text in edited(form, None, edit, self.dice).pairs if other == name]
        if target.store is None:
            chosen = self.chosen.setdefault(path, {})
            for outdated in form.implied(edit):
                chosen.pop(outdated.name, None)
            chosen[name] = texts
            return None
        try:
            value = self._value(target, name, texts)
            campaign = target.store(**{name: value})
        except DataError as error:
            label = (
                target.kind.fields[error.key].label if error.key in target.kind.fields else "That"
            )
            self._refused[path] = texts, RefusedError(name, f"{label} {error.problem}")
            return None
        except RefusedError as problem:
            self._refused[path] = texts, problem
            return None
        if campaign == self.campaign:
            return None
        whose = f" for {target.owner}" if target.owner and name != "name" else ""
        entries: tuple[Entry, ...] = ()
        held = getattr(target.record, name, None)
        if name in target.told and isinstance(field, Number) and None not in (held, value):
            by = Adjusted(field.label, Fraction(value - held), Fraction(value), target.owner)
            entries = (entry(self.campaign, [by]),)
        return Change(campaign, field.label + whose, entries)

    def _value(self, target: Sheet, name: str, texts: list[str]) -> Any:
        if target.by_amount and isinstance(target.kind.fields[name], Number):
            texts = [_added(getattr(target.record, name), text) for text in texts]
        form = target.form(self.book, {name: texts})
        field, value = form.fields[name], form.values[name]
        if problem := next((p for p in form.problems if p.name == name), None):
            raise problem
        if field.repeats:
            kept = getattr(target.record, name)
            return (*value, *(text for text in kept if not offered(field, text, self.book)))
        needed = name == "name" if isinstance(field, Text | Choice) else value is not None
        if needed and not any(map(str.strip, texts)):
            raise RefusedError(name, f"{field.label} cannot be empty, so it stays as it was.")
        return value


def _added(held: Exact | None, text: str) -> str:
    """`+3` or `-3` as the number that it leads to. Any other text stays as it is."""
    with suppress(ValueError):
        if text.strip().startswith(("+", "-", "−", "–")):
            return write_number((held or 0) + read_number(text))
    return text
