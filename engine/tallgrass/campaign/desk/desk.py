"""The campaign page between two taps: the campaign, what is open, and the drafts."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.sheets import Bound, Draft, Sheet, Texts, offered
from tallgrass.campaign.game import game_of
from tallgrass.campaign.house.rules import table_rules
from tallgrass.campaign.store.journal import Change, Entry, entry
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.address import Writable, written
from tallgrass.forms.edits import edited
from tallgrass.forms.fields import Choice, Number, Text
from tallgrass.forms.form import Edit, Form
from tallgrass.notation import Exact, read_number, write_number
from tallgrass.rules.book import Rulebook
from tallgrass.rules.play import Adjusted
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError

if TYPE_CHECKING:
    from tallgrass.campaign.play.offers import Offers

F = TypeVar("F", bound=Form)
T = TypeVar("T")


class _Held(NamedTuple):
    """What is typed in a draft, and what its lifetime gave at the time."""

    texts: Texts
    since: str


class Desk:
    """`plain` is what the last call's `plain()` gave, and `sheets` has every sheet by its name.

    `base` is the site's rules, and `book` has the table's on top.
    """

    def __init__(
        self,
        book: Rulebook,
        campaign: Campaign,
        plain: Mapping[str, Any],
        dice: Random,
        sheets: Mapping[str, Sheet[Form]],
    ) -> None:
        self.base, self.dice, self._sheets = book, dice, sheets
        self.tab: str = plain.get("tab") or ("play" if campaign.members else "party")
        self.opened = opens.read(plain.get("opened", "") * (plain.get("game") == campaign.game))
        self.fresh = False  # whether what is open was made just now
        self.reading: int = plain.get("reading", 0)  # how many entries the journal shows
        self._drafts = {path: _Held(**held) for path, held in plain.get("drafts", {}).items()}
        self._used: set[str] = set()
        self._worked: dict[object, Any] = {}
        # Text that a saved field refused shows only in the reply to that typing, so that it cannot
        # hide a change from another tab.
        self._refused: dict[str, tuple[list[str], RefusedError]] = {}
        self.go_on(campaign)

    def plain(self, of: Iterable[Sheet[Form]] | None = None) -> dict[str, object]:
        """With the drafts `of` some sheets, or else of all."""
        names = self._sheets if of is None else {sheet.name for sheet in of}
        drafts = (each for each in self._drafts.items() if each[0].partition(".")[0] in names)
        return {
            "tab": self.tab,
            "game": self.campaign.game,
            "opened": opens.written(self.opened),
            "reading": self.reading,
            "drafts": {path: held._asdict() for path, held in drafts},
        }

    def as_it_was(self, campaign: Campaign, plain: Mapping[str, Any]) -> "Desk":
        return Desk(self.base, campaign, plain, self.dice, self._sheets)

    def go_on(self, campaign: Campaign) -> None:
        """A tap has been taken, and this is the campaign after it."""
        self.campaign, self.book = campaign, table_rules(self.base, campaign).book
        self.play = game_of(campaign.game).play
        self._expire(self._used)
        self._used = set()

    def open(self, opened: opens.Opened, tab: str = "", *, fresh: bool = False) -> None:
        self.opened, self.tab, self.fresh = opened, tab or self.tab, fresh
        self._expire(set())

    def _expire(self, used: set[str]) -> None:
        self._worked.clear()
        for path, held in list(self._drafts.items()):
            del self._drafts[path]
            with suppress(RefusedError):  # an earlier release's
                if isinstance(draft := self.sheet_at(path), Draft):
                    alive = path not in used and held.since == repr(draft.lives(self))
                    self._hold(
                        draft, {n: t for n, t in held.texts.items() if alive or n in draft.lasting}
                    )

    def _hold(self, draft: Draft[Form], texts: Texts) -> None:
        self._worked.clear()
        self._drafts[draft.path] = _Held(texts, repr(draft.lives(self)))
        if not texts:
            del self._drafts[draft.path]

    def once(self, work: Callable[["Desk"], T], key: object = None) -> T:
        """What the work gives, done again only when something on the desk has changed."""
        if (key := key or work) not in self._worked:
            self._worked[key] = work(self)
        return cast(T, self._worked[key])

    @property
    def offers(self) -> "Offers":
        return self.once(self.play.offers)

    def sheet_at(self, path: str) -> Sheet[Form]:
        name, _, key = path.partition(".")
        if name not in self._sheets:
            raise RefusedError("", "That field is no longer on the page.")
        return self._sheets[name].of(key) if key else self._sheets[name]

    def bound(self, sheet: Sheet[F]) -> Bound[F]:
        return self.once(lambda _: sheet.bind(self, sheet.key), (Bound, sheet.path))

    def form(self, sheet: Sheet[F]) -> F:
        def read(_: Desk) -> F:
            texts, problem = self._refused.get(sheet.path, ([], None))
            typed = {problem.name: texts} if problem else self.typed(sheet)
            form = self.bound(sheet).form(self.book, typed)
            form.problems[:0] = [problem] if problem else []
            return form

        return self.once(read, sheet.path)

    def good(self, sheet: Sheet[F], *names: str) -> F:
        """Raises RefusedError if one of these fields, or else any, is bad."""
        form = self.form(sheet)
        for problem in form.problems:
            if problem.name in names or not names:
                raise problem
        return form

    def use(self, draft: Draft[F], *names: str) -> F:
        """The same, and the draft goes if this tap is taken."""
        form = self.good(draft, *names)
        self.drop(draft)
        return form

    def drop(self, draft: Draft[Form]) -> None:
        self._used.add(draft.path)

    def typed(self, sheet: Sheet[Form]) -> Texts:
        return self._drafts[sheet.path].texts if sheet.path in self._drafts else {}

    def text(self, draft: Draft[Form]) -> str | None:
        """What is in its field `text`, spaces and all. None until the reader has touched it."""
        typed = self.typed(draft).get("text")
        return None if typed is None else "".join(typed)

    def keys(self, draft: Draft[Form]) -> list[str]:
        """Those under which something is typed in it."""
        paths = (path.partition(".") for path in self._drafts)
        return [key for name, _, key in paths if name == draft.name]

    def write(self, draft: Draft[Form], **values: Writable | tuple[str, ...]) -> None:
        """In the place of all that is typed in it."""
        texts = {n: v if isinstance(v, tuple) else [written(v)] for n, v in values.items()}
        self._hold(draft, texts)

    def fill(self, edit: Edit) -> Change | None:
        """Take an edit of one field. Only a good value for a saved field changes the campaign."""
        path, _, name = edit.name.rpartition(".")
        if (sheet := self.sheet_at(path)).closes:
            self.open(None)
        form, edit = self.form(sheet), edit._replace(name=name)
        if name not in form.fields:
            raise RefusedError("", "That field is no longer on the page.")
        texts = [text for other, text in edited(form, None, edit, self.dice).pairs if other == name]
        if isinstance(sheet, Draft):
            outdated = {implied.name for implied in form.implied(edit)}
            kept = {n: held for n, held in self.typed(sheet).items() if n not in outdated}
            self._hold(sheet, kept | {name: texts})
            return None
        try:
            return self._stored(self.bound(sheet), name, texts)
        except DataError as error:
            label = form.fields[error.key].label if error.key in form.fields else "That"
            self._refused[path] = texts, RefusedError(name, f"{label} {error.problem}")
        except RefusedError as problem:
            self._refused[path] = texts, problem
        self._worked.clear()
        return None

    def _stored(self, target: Bound[Form], name: str, texts: list[str]) -> Change | None:
        assert target.store
        field, held = target.kind.fields[name], getattr(target.record, name, None)
        counted = name in target.told and isinstance(field, Number)
        value = self._value(target, name, [_added(held, t) for t in texts] if counted else texts)
        if (campaign := target.store(**{name: value})) == self.campaign:
            return None
        whose = f" for {target.owner}" if target.owner and name != "name" else ""
        entries: tuple[Entry, ...] = ()
        # Filling in a member's number for the first time is no part of the story.
        if counted and (None not in (held, value) or not target.owner):
            was, now = Fraction(held or 0), Fraction(value or 0)
            by = Adjusted(field.label, now - was, now, target.owner, name in target.secrets)
            entries = (entry(self.campaign, [by]),)
        return Change(campaign, field.label + whose, entries)

    def _value(self, target: Bound[Form], name: str, texts: list[str]) -> Any:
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
