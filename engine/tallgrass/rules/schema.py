"""Turn plain data (from TOML or JSON) into frozen dataclasses, and back.

The dataclasses or NamedTuples are the schema. Their fields may be `int`, `Fraction`, `bool`, `str`,
a `Literal`, another such class, `tuple[X, ...]`, `Mapping[str, X]`, `X | None`, or any of those
`Annotated` with `Within` or `OrText`, a `Name` or `Unsettable[X]`. Any `Says` comes after those.

A check across fields goes in `__post_init__` and raises DataError with a key relative to its own
class. This runs in the browser, where compiled validators cannot, and its messages are for people
who are no programmers.
"""

import dataclasses
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from functools import cache
from types import MappingProxyType, NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from tallgrass.notation import (
    AmbiguousNumberError,
    Exact,
    listing,
    quoted,
    read_number,
    well_formed,
    write_number,
)

T = TypeVar("T")

# How alike two words must be for one to be surely, or just possibly, a slip for the other.
MISSPELT = 0.8
SIMILAR = 0.7


class DataError(ValueError):
    """A value that does not fit, and the dotted key where it stands."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key}: {problem}" if key else problem)
        self.key = key
        self.problem = problem


# The notes are plain classes: every calculator waits for them, and a dataclass is slow to make.
class Within:
    """Bounds, both included, on a number or on the length of a text, list or table."""

    def __init__(self, low: Exact, high: Exact) -> None:
        self.low, self.high = low, high


class OrText:
    """A chart of at most `most` rows, which may be given as text for `read` to make them from."""

    def __init__(self, read: Callable[[str], object], most: int) -> None:
        self.read, self.most = read, most


class Says:
    """How a value shows as a setting. On a section or a table, it holds for every value inside."""

    words = ""  # with the value at `{}`, or else after a colon. A switch's sentence for on.
    rule = ""  # its id, without the game
    off = ""  # the sentence for a switch that is off, an empty list or an unset value
    name = ""  # what `{name}` stands for in those, if not the name in the key
    unset = "not set"  # what no value, or an empty list, is called
    choices = ""  # the game's table whose names it may be
    step: Exact = 0  # of its + and −, if not the usual one for its type
    seldom = False  # few tables change it
    ours = False  # a reading of this handbook's, and not the book's word
    last = False  # it comes after its rule's other settings
    effect = ""  # on a weather chart: whether a row may change the "cost" or the "speed"
    # On a table whose entries differ, one note for each:
    entry = ""
    only = ""  # the one field of the entry that can change
    # On a table whose names are terrains:
    by_terrain = False  # any terrain may have an entry
    terrains = False  # it is the game's list of them, and takes new ones
    taken = ""  # words of the rules, besides keys, that a new one cannot be called
    extras = ""  # the section whose keys are likeliest to be put there by mistake

    def __init__(self, words: str = "", rule: str = "", **more: Any) -> None:
        if words:
            more["words"] = words
        if rule:
            more["rule"] = rule
        self.__dict__ = more


class Seldom(Says):
    seldom = True


Count = Annotated[int, Within(0, 1000)]
Positive = Annotated[int, Within(1, 1000)]
Modifier = Annotated[int, Within(-1000, 1000)]
Amount = Annotated[Fraction, Within(0, 1000)]
Factor = Annotated[Fraction, Within(Fraction(1, 100), 100)]
Sides = Annotated[int, Within(2, 100)]
MOST_TALLY = 1_000_000
Tally = Annotated[int, Within(0, MOST_TALLY)]
Speed = Annotated[Fraction, Within(Fraction(1, 100), 1000)]
Measure = Annotated[Fraction, Within(0, MOST_TALLY)]
DayNumber = Annotated[int, Within(1, MOST_TALLY)]
LONGEST_TITLE = 40
Title = Annotated[str, Within(1, LONGEST_TITLE)]  # a name that a user makes up
Words = Annotated[str, Within(1, 200)]
# The name of an entry in another table, typed in any case and spacing.
Name = Annotated[str, "name"]
# TOML has no null, so house rules write "none" to take such a value away.
Unsettable = Annotated[T | None, "unsettable"]


def word(text: str) -> str:
    """A typed name in its one spelling: ` Deep Snow` and `deep-snow` are `deep_snow`."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def check_order(record: object, low: str, high: str) -> None:
    """Refuse a record whose field `low` is above its field `high`."""
    least, most = getattr(record, low), getattr(record, high)
    if least > most:
        problem = f"{write_number(least)} is more than {high}, which is {write_number(most)}."
        raise DataError(low, f"{problem} Change one of them.")


def nearest(typed: str, valid: Iterable[str], likeness: float) -> str | None:
    """The valid word most like `typed`, if any reaches `likeness` (from 0 to 1)."""
    from difflib import get_close_matches  # noqa: PLC0415 (only a mistake needs it)

    return next(iter(get_close_matches(typed[:50], list(valid), 1, likeness)), None)


def unknown_key(parent: str, key: str, valid: Collection[str]) -> DataError:
    """The error for a key that does not belong, naming a similar one, or else all that do."""
    twin = nearest(key, valid, SIMILAR)
    advice = f"The nearest is {join(parent, twin)}" if twin else f"Choose {listing(valid, 'or')}"
    return DataError(join(parent, key[:50]), f"there is no such key. {advice}.")


def join(parent: str, key: str) -> str:
    """Extend a dotted key."""
    return f"{parent}.{key}" if parent and key else parent or key


def structure(kind: type[T], plain: object, key: str = "") -> T:
    """Build a `kind` from plain data, or raise DataError for the first value that is wrong."""
    return cast(T, _build(kind, plain, key))


def unstructure(value: object, *, sparse: bool = False) -> Any:
    """The plain data for a value, ready for JSON. What no float holds exactly is text: `"1/3"`.

    With `sparse`, a field that holds its default is left out.
    """
    kind: Any = type(value)
    if kind in (int, str, bool, NoneType):
        return value
    if fields := fields_of(kind):
        items = ((name, getattr(value, name), usual) for name, (_, usual) in fields.items())
        return {
            n: unstructure(v, sparse=sparse) for n, v, usual in items if not sparse or v != usual
        }
    if isinstance(value, Mapping):
        return {name: unstructure(item, sparse=sparse) for name, item in value.items()}
    if isinstance(value, tuple | list):
        return [unstructure(item, sparse=sparse) for item in value]
    if isinstance(value, Fraction):
        if value.denominator == 1:
            return int(value)
        return float(value) if Fraction(repr(float(value))) == value else write_number(value)
    return value


@cache
def fields_of(kind: Any) -> dict[str, tuple[Any, object]]:
    """The type and the default of each field of a dataclass or a NamedTuple. Others have none."""
    if dataclasses.is_dataclass(kind):
        return {field.name: (field.type, field.default) for field in dataclasses.fields(kind)}
    names, defaults = getattr(kind, "_fields", ()), getattr(kind, "_field_defaults", {})
    return {n: (kind.__annotations__[n], defaults.get(n, dataclasses.MISSING)) for n in names}


_SCALARS = (int, str, bool, Fraction)


def _build(kind: Any, plain: object, key: str) -> object:
    if kind in _SCALARS:
        return _scalar(kind, plain, key)
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _annotated(args[0], args[1], plain, key)
    if origin in (Union, UnionType):
        (present,) = (arg for arg in args if arg is not NoneType)
        return None if plain is None else _build(present, plain, key)
    if origin is tuple:
        items = _expect(plain, list, "a list in square brackets", key)
        return tuple(_build(args[0], item, f"{key}[{n}]") for n, item in enumerate(items, 1))
    if origin is Mapping:
        table = _expect(plain, dict, "a table of names and values", key)
        return MappingProxyType({n: _build(args[1], v, join(key, n)) for n, v in table.items()})
    if kind is object:  # for the caller to check
        return plain
    if origin is dict:
        return _expect(plain, dict, "a table of names and values", key)
    if fields_of(kind):
        return _record(kind, _expect(plain, dict, "a table of names and values", key), key)
    return _scalar(kind, plain, key)


def _annotated(kind: Any, note: object, plain: object, key: str) -> object:
    if isinstance(note, Within):
        return _bounded(_build(kind, plain, key), note, key)
    if isinstance(note, Says):
        return _build(kind, plain, key)
    if isinstance(note, OrText):
        return _rows_or_text(kind, note, plain, key)
    if note == "name":
        return word(_expect(plain, str, "a name in quotes", key))
    assert note == "unsettable", note
    if plain is False or (isinstance(plain, str) and word(plain) == "none"):
        return None
    try:
        return _build(kind, plain, key)
    except DataError as error:
        raise DataError(error.key, f'{error.problem} To turn it off, write "none".') from None


def _rows_or_text(kind: Any, note: OrText, plain: object, key: str) -> object:
    if isinstance(plain, str):
        try:
            return note.read(plain)
        except DataError as error:
            raise DataError(key, error.problem) from None
    rows = _expect(plain, list, "text in quotes, or a list in square brackets", key)
    if len(rows) > note.most:
        raise DataError(key, f"can have at most {note.most} rows, not {len(rows)}.")
    return _build(kind, rows, key)


def _scalar(kind: Any, plain: object, key: str) -> object:
    if kind in (int, Fraction):
        return _number(plain, key, whole=kind is int)
    if kind is bool:
        return _expect(plain, bool, "true or false", key)
    text = _expect(plain, str, "text in quotes", key)
    if kind is str:
        return well_formed(text)
    assert get_origin(kind) is Literal, kind
    if (choice := text.strip().lower()) not in get_args(kind):
        raise DataError(key, f"must be {listing(get_args(kind), 'or')}, not {quoted(text)}.")
    return choice


def _record(kind: Any, table: dict[str, object], key: str) -> object:
    fields = fields_of(kind)
    for name in table:
        if name not in fields:
            raise unknown_key(key, name, fields)
    for name, (_, default) in fields.items():
        if name not in table and default is dataclasses.MISSING:
            raise DataError(join(key, name), "is missing.")
    values = {name: _build(fields[name][0], v, join(key, name)) for name, v in table.items()}
    try:
        return kind(**values)
    except DataError as error:
        raise DataError(join(key, error.key), error.problem) from None


def _number(plain: object, key: str, *, whole: bool) -> Exact:
    wanted = "a whole number" if whole else "a number"
    try:
        if isinstance(plain, str):
            value = read_number(plain)
        elif type(plain) is int:
            return plain if whole else Fraction(plain)
        elif isinstance(plain, float):
            value = Fraction(str(plain))
        else:
            raise ValueError(plain)
    except AmbiguousNumberError as error:
        raise DataError(key, str(error)) from None
    except ValueError:
        raise DataError(key, f"must be {wanted}, not {_described(plain)}.") from None
    if whole and value.denominator != 1:
        raise DataError(key, f"must be {wanted}, not {_described(plain)}.")
    return int(value) if whole else value


def _bounded(value: Any, bounds: Within, key: str) -> object:
    is_number = type(value) in (int, Fraction)
    if bounds.low <= (value if is_number else len(value)) <= bounds.high:
        return value
    span = f"from {write_number(bounds.low)} to {write_number(bounds.high)}"
    if is_number:
        raise DataError(key, f"must be {span}, not {write_number(value)[:24]}.")
    unit = "characters" if isinstance(value, str) else "entries"
    raise DataError(key, f"must have {span} {unit}, not {len(value)}.")


def _expect(plain: object, kind: type[T], wanted: str, key: str) -> T:
    if not isinstance(plain, kind):
        raise DataError(key, f"must be {wanted}, not {_described(plain)}.")
    return plain


def _described(plain: object) -> str:
    if isinstance(plain, list | dict):
        return "a list" if isinstance(plain, list) else "a table"
    if isinstance(plain, str):
        return quoted(plain)
    return "nothing" if plain is None else str(plain).lower()[:24]
