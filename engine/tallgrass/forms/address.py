"""A calculator's inputs as part of an address, and back."""

from collections.abc import Iterable
from urllib.parse import parse_qsl, urlencode

from tallgrass.forms.fields import Flag, Text
from tallgrass.forms.form import Form, Pair
from tallgrass.notation import Exact, write_number

# Hosts and chat apps cut or refuse longer addresses. What follows `#` never reaches the host.
LONGEST_QUERY = 1500
# In a link, it lays the inputs over the reader's own party.
WITH_PARTY = ("party", "yes")

Writable = Exact | bool | str | None


def read_query(query: str) -> list[Pair]:
    return parse_qsl(query, keep_blank_values=True)


def write_query(pairs: Iterable[Pair]) -> str:
    return urlencode(list(pairs), safe=":/")


def suffix(pairs: Iterable[Pair]) -> str:
    """What follows `tools/ID/` in the address for these inputs. With none, it is the example's."""
    query = write_query(pairs)
    return query and ("#" if len(query) > LONGEST_QUERY else "?") + query


def written(value: Writable) -> str:
    """A value as an input's text."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else value if isinstance(value, str) else write_number(value)


def default_text(form: Form, name: str) -> str:
    """What an input's control shows when the input is left out."""
    field = form.fields[name]
    return "" if field.repeats else written(field.default(form.book))


def shared_pairs(form: Form) -> list[Pair]:
    """The inputs to share: never none, since a bare address opens on the example.

    Choices and defaults other than 0 are spelled out, so that a link keeps its meaning.
    """
    faulty = {problem.name for problem in form.problems}
    hidden = form.hidden()
    pairs: list[Pair] = []
    for name, field in form.fields.items():
        value = form.values[name]
        if field.repeats or name in faulty:
            pairs += [(name, text) for text in form.texts[name]]
        elif value == field.default(form.book) and (
            name in hidden or not value or isinstance(field, Flag | Text)
        ):
            continue
        else:
            pairs.append((name, written(value)))
    first = next(name for name in form.fields if default_text(form, name))
    return pairs + form.strays or [(first, default_text(form, first))]
