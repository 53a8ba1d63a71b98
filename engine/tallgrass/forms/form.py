"""A set of fields, and the typed text that fills them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from tallgrass.forms.fields import Field
from tallgrass.notation import listing, quoted, well_formed
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import word
from tallgrass.rules.throws import Throw

Pair = tuple[str, str]


class Edit(NamedTuple):
    """One change to the inputs. See `edits` for what each verb does."""

    verb: Literal[
        "set",
        "add",
        "drop",
        "remove",
        "earlier",
        "later",
        "open",
        "roll",
        "load",
        "rules",
        "party",
        "resume",
        "step",
        "do",
        "touch",
    ]
    name: str
    value: str = ""


class Button(NamedTuple):
    """A tap that changes the inputs. Give `pressed` when it is one side of a switch.

    Without edits it is greyed out, and keeps its place so that no other button takes it.
    """

    label: str
    edits: Sequence[Edit]
    pressed: bool | None = None
    key: str | None = None  # tells it from its like, if its label changes


class Form:
    """Declare fields as class attributes; an instance holds one reading of them.

    Reading never raises. Each bad input is kept as typed in `texts`, gets an entry in
    `problems`, and reads as its default, so that the rest of the form can still be drawn.
    """

    fields: ClassVar[dict[str, Field[Any]]] = {}

    def __init_subclass__(cls) -> None:
        cls.fields = cls.fields | {n: f for n, f in vars(cls).items() if isinstance(f, Field)}

    def __init__(self, book: Rulebook, pairs: Iterable[Pair]) -> None:
        self.book = book
        self.texts: dict[str, list[str]] = {name: [] for name in self.fields}
        self.values: dict[str, Any] = {}
        self.problems: list[RefusedError] = []
        self.strays: list[Pair] = []
        for pair in pairs:
            typed, text = map(well_formed, pair)
            name = typed if typed in self.fields else word(typed)
            if name not in self.fields:
                self.strays.append((typed, text))
            elif text.strip() or not self.fields[name].repeats:
                self.texts[name].append(text)
        if self.strays:
            self.problems.append(self._stray_problem(self.strays[0][0]))
        for name, field in self.fields.items():
            try:
                self.values[name] = field.read(self.texts[name], book)
            except RefusedError as problem:
                self.problems.append(problem)
                self.values[name] = field.default(book)

    def _stray_problem(self, name: str) -> RefusedError:
        return RefusedError(
            "", f"There is no input called {quoted(name)}. The inputs are {listing(self.fields)}."
        )

    def pairs(self) -> list[Pair]:
        """The inputs as typed, in the order of the fields."""
        return [(name, text) for name, texts in self.texts.items() for text in texts]

    def barred(self) -> Mapping[Pair, str]:
        """A short reason, such as "Not at night", for each (input, choice) now barred."""
        return {}

    def hints(self) -> Mapping[str, str]:
        """Small print that depends on the other inputs, in place of a field's own."""
        return {}

    def implied(self, edit: Edit) -> Sequence[Edit]:
        """What must change before an edit, such as clearing a die that a new roll outdates."""
        return ()

    def hidden(self) -> Collection[str]:
        """The inputs that make no difference, given the others, and so are not shown."""
        return ()

    def dice(self, name: str) -> tuple[int, int]:
        """How many dice, of how many sides, the Roll button of an input throws."""
        raise NotImplementedError

    def throw(self, name: str) -> Throw:
        """The same, for a form whose dice may not all be alike."""
        return Throw.of(*self.dice(name))
