"""The kinds of input. A field reads its own text, and says what it allows."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import (
    Any,
    Generic,
    NamedTuple,
    Self,
    TypeAlias,
    TypedDict,
    TypeVar,
    Unpack,
    cast,
    overload,
)

from tallgrass.notation import (
    AmbiguousNumberError,
    Exact,
    listing,
    number,
    quoted,
    read_number,
)
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import word
from tallgrass.rules.throws import Throw

T = TypeVar("T")

FromRules: TypeAlias = T | Callable[[Rulebook], T]
"""A setting of a field that is either fixed or read from the rule data."""

_YES = frozenset({"yes", "true", "on", "1", "y"})
_NO = frozenset({"no", "false", "off", "0", "n"})
_ZEROS = {10: ("0",), 100: ("00", "000")}


def resolve(setting: FromRules[T], book: Rulebook) -> T:
    return setting(book) if callable(setting) else setting


class Layout(TypedDict, total=False):
    """Where and how a field shows. Fields show in the order that they are declared."""

    hint: FromRules[str]  # small print under the label
    heading: str  # starts a titled group
    more: bool  # folded away under "More", until it is set


class Field(Generic[T]):
    """An input of a Form. Read from a form, it gives the parsed value."""

    name: str
    repeats = False

    def __init__(self, label: str, **layout: Unpack[Layout]) -> None:
        self.label = label
        self.layout = layout

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, form: None, owner: type) -> Self: ...
    @overload
    def __get__(self, form: object, owner: type) -> T: ...
    def __get__(self, form: Any, owner: type) -> Self | T:
        return self if form is None else cast(T, form.values[self.name])

    def default(self, book: Rulebook) -> T:
        """The value when the input is left out."""
        raise NotImplementedError

    def allowed(self, book: Rulebook) -> str:
        """What may be typed, to follow the word "takes"."""
        raise NotImplementedError

    def expected(self, book: Rulebook) -> str:
        """The same for a message, which a player reads."""
        return self.allowed(book)

    def parse(self, text: str, book: Rulebook) -> T:
        raise NotImplementedError

    def read(self, texts: Sequence[str], book: Rulebook) -> T:
        """The value for all the texts given under this name. Blank means left out."""
        values = {self.parse(text, book) for text in set(texts) if text.strip()}
        if len(values) > 1:
            raise RefusedError(self.name, f"{self.label} is given twice, with different values.")
        return values.pop() if values else self.default(book)

    def refuse(self, text: str, book: Rulebook) -> RefusedError:
        return RefusedError(
            self.name, f"{self.label} takes {self.expected(book)}, not {quoted(text)}."
        )


class Flag(Field[bool]):
    def __init__(
        self, label: str, *, on: FromRules[bool] = False, **layout: Unpack[Layout]
    ) -> None:
        super().__init__(label, **layout)
        self.on = on

    def default(self, book: Rulebook) -> bool:
        return resolve(self.on, book)

    def allowed(self, book: Rulebook) -> str:
        return "yes or no"

    def parse(self, text: str, book: Rulebook) -> bool:
        if (typed := text.strip().lower()) not in _YES | _NO:
            raise self.refuse(text, book)
        return typed in _YES


class Chip(NamedTuple):
    """One choice. `icon` names an icon of the style sheet, such as a terrain's."""

    value: str
    label: str
    hint: str = ""
    icon: str = ""


class Choice(Field[str]):
    """One of a few words. Without a `default`, the first is taken."""

    def __init__(
        self,
        label: str,
        chips: FromRules[Iterable[Chip]],
        *,
        default: FromRules[str] | None = None,
        **layout: Unpack[Layout],
    ) -> None:
        super().__init__(label, **layout)
        self._default = default
        self.chips: Callable[[Rulebook], Sequence[Chip]]
        self.chips = lru_cache(maxsize=2)(lambda book: tuple(resolve(chips, book)))

    def default(self, book: Rulebook) -> str:
        return self.chips(book)[0].value if self._default is None else resolve(self._default, book)

    def allowed(self, book: Rulebook) -> str:
        return listing((chip.value for chip in self.chips(book)), "or")

    def expected(self, book: Rulebook) -> str:
        return self.allowed(book).replace("_", " ")

    def match(self, text: str, book: Rulebook) -> str | None:
        """The choice that the text names, by its value or its label."""
        typed, chips = word(text), self.chips(book)
        if any(chip.value == typed for chip in chips):
            return typed
        return next((chip.value for chip in chips if word(chip.label) == typed), None)

    def parse(self, text: str, book: Rulebook) -> str:
        if (value := self.match(text, book)) is None:
            raise self.refuse(text, book)
        return value


class Text(Field[str]):
    """A name that the user makes up."""

    def __init__(self, label: str, *, longest: int = 40, **layout: Unpack[Layout]) -> None:
        super().__init__(label, **layout)
        self.longest = longest

    def default(self, book: Rulebook) -> str:
        return ""

    def allowed(self, book: Rulebook) -> str:
        return f"up to {self.longest} characters"

    def parse(self, text: str, book: Rulebook) -> str:
        if len(text.strip()) > self.longest:
            raise self.refuse(text, book)
        return text.strip()


class Stepper(Layout, total=False):
    step: Exact  # how far one tap on + or − goes: 1 unless given
    start: FromRules[Exact]  # where the first tap lands when the field is empty: `low` unless given
    rolled: bool  # offers a Roll button, which throws the calculator's `dice`


class Number(Field[T]):
    """A number from `low` to `high`. Declare one with `whole` or `amount`."""

    def __init__(
        self,
        label: str,
        bounds: tuple[FromRules[Exact], FromRules[Exact]],
        default: FromRules[Exact] | None,
        stepper: Stepper,
        *,
        fractions: bool,
    ) -> None:
        super().__init__(label)
        self.layout = self.stepper = stepper
        self.fractions = fractions
        self._bounds = bounds
        self._default = default

    def start(self, book: Rulebook) -> Exact:
        return cast(Exact, resolve(self.stepper.get("start", self._bounds[0]), book))

    def bounds(self, book: Rulebook) -> tuple[Exact, Exact]:
        low, high = (cast(Exact, resolve(bound, book)) for bound in self._bounds)
        return low, high

    def default(self, book: Rulebook) -> T:
        if self._default is None:
            return cast(T, None)
        return self._typed(cast(Exact, resolve(self._default, book)))

    def allowed(self, book: Rulebook) -> str:
        low, high = self.bounds(book)
        return f"a {'' if self.fractions else 'whole '}number from {number(low)} to {number(high)}"

    def parse(self, text: str, book: Rulebook) -> T:
        try:
            value = read_number(text)
        except AmbiguousNumberError as error:
            raise RefusedError(self.name, f"{self.label}: {error}") from None
        except ValueError:
            raise self.refuse(text, book) from None
        low, high = self.bounds(book)
        if not low <= value <= high or not (self.fractions or value.denominator == 1):
            raise self.refuse(text, book)
        return self._typed(value)

    def _typed(self, value: Exact) -> T:
        return cast(T, Fraction(value) if self.fractions else int(value))


@overload
def whole(
    label: str, low: FromRules[int], high: FromRules[int], *, default: None, **how: Unpack[Stepper]
) -> Number[int | None]: ...
@overload
def whole(
    label: str,
    low: FromRules[int],
    high: FromRules[int],
    *,
    default: FromRules[int] = 0,
    **how: Unpack[Stepper],
) -> Number[int]: ...
def whole(
    label: str,
    low: FromRules[int],
    high: FromRules[int],
    *,
    default: FromRules[int] | None = 0,
    **how: Unpack[Stepper],
) -> Number[Any]:
    """A whole number. With `default=None` it may be left empty."""
    return Number(label, (low, high), default, how, fractions=False)


@overload
def amount(
    label: str, low: Exact, high: Exact, *, default: None, **how: Unpack[Stepper]
) -> Number[Fraction | None]: ...
@overload
def amount(
    label: str, low: Exact, high: Exact, *, default: FromRules[Exact] = 0, **how: Unpack[Stepper]
) -> Number[Fraction]: ...
def amount(
    label: str,
    low: Exact,
    high: Exact,
    *,
    default: FromRules[Exact] | None = 0,
    **how: Unpack[Stepper],
) -> Number[Any]:
    """A number that may have a fraction. With `default=None` it may be left empty."""
    return Number(label, (low, high), default, how, fractions=True)


class Die(Number[int | None]):
    """The face of one die, or nothing until it is rolled."""

    def __init__(self, label: str, sides: FromRules[int], **how: Unpack[Stepper]) -> None:
        super().__init__(label, (1, sides), None, how, fractions=False)

    def parse(self, text: str, book: Rulebook) -> int | None:
        """A d10 shows its highest face as 0, and percentile dice as 00."""
        sides = int(self.bounds(book)[1])
        return sides if text.strip() in _ZEROS.get(sides, ()) else super().parse(text, book)


class Total(Die):
    """The total of any dice, or nothing until they are rolled."""

    def __init__(
        self, label: str, throw: Callable[[Rulebook], Throw], **how: Unpack[Stepper]
    ) -> None:
        super().__init__(label, 1, **how)
        self.throw = throw
        self._bounds = (lambda book: throw(book).low, lambda book: throw(book).high)

    def parse(self, text: str, book: Rulebook) -> int | None:
        total = super().parse(text, book)
        if total is not None and not self.throw(book).shows(total):
            raise RefusedError(self.name, f"{self.label}: {self.throw(book).never(total)}")
        return total


class Repeated(Field[tuple[T, ...]]):
    """An input that may be given up to `most` times, and keeps its order.

    Repeated choices show as chips to tick. With `tapped`, the field has no control of its
    own, because buttons in the answer set it.
    """

    repeats = True

    def __init__(
        self,
        label: str,
        item: Field[T],
        *,
        most: int,
        tapped: bool = False,
        **layout: Unpack[Layout],
    ) -> None:
        super().__init__(label, **layout)
        self.item = item
        self.most = most
        self.tapped = tapped

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = self.item.name = name

    def default(self, book: Rulebook) -> tuple[T, ...]:
        return ()

    def allowed(self, book: Rulebook) -> str:
        return f"{self.item.allowed(book)}; up to {self.most} times"

    def expected(self, book: Rulebook) -> str:
        return self.item.expected(book)

    def entry_problem(self, position: int, error: RefusedError) -> RefusedError:
        return RefusedError(self.name, error.message, rule=error.rule, row=position)

    def read(self, texts: Sequence[str], book: Rulebook) -> tuple[T, ...]:
        if len(texts) > self.most:
            raise RefusedError(
                self.name, f"{self.label}: {len(texts)} is more than the limit of {self.most}."
            )
        values = []
        for row, text in enumerate(texts):
            try:
                values.append(self.item.parse(text, book))
            except RefusedError as error:
                raise self.entry_problem(row, error) from None
        return tuple(values)
