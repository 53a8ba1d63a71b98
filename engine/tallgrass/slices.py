"""Long work, cut into slices, since a running call cannot be interrupted in the browser."""

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

_SLICE_SECONDS = 0.005

T = TypeVar("T")
Work = Generator[None, None, T]
"""It yields wherever it may be put down or dropped, and returns its result."""


def one_slice(work: Work[T]) -> T | None:
    """Work for a few milliseconds: the result, or None if there is more to do."""
    until = perf_counter() + _SLICE_SECONDS
    try:
        while True:
            next(work)
            if perf_counter() > until:
                return None
    except StopIteration as done:
        result: T = done.value
        return result


def finished(work: Work[T]) -> T:
    """The result of all the work, which must not be None."""
    while (result := one_slice(work)) is None:
        pass
    return result
