"""What every calculator declares, and the one way that it is run."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from tallgrass.calculators.answer import Answer, Panel
from tallgrass.forms.form import Form
from tallgrass.rules.refusal import RefusedError
from tallgrass.slices import Work, finished

Advice = Work[Sequence[Panel]]


class About(NamedTuple):
    """`question` is what a player would ask, and `example` the inputs that a page opens on.

    Inside a rule, only the `main` inputs show at first. The `quiet` figures get no tile while they
    are nothing, or the headline says them. Unless it `unfolds`, More options stays shut when
    something in it is set.
    """

    title: str
    question: str
    rule: str
    example: str
    main: str
    quiet: str = ""
    unfolds: bool = True


class Naming(NamedTuple):
    """The field that names a `thing` before it is sent."""

    thing: str
    label: str
    example: str


class Send(NamedTuple):
    """A button that sends the answer to the campaign, where it shows on `tab`.

    It is marked `data-ID`. Its game's `sending.send` makes the change.
    """

    id: str
    label: str
    icon: str
    tab: str = ""
    naming: Naming | None = None


FOLLOW_TRIP = Send("follow-trip", "Follow this trip", icon="flag", tab="play")


class Calculator(Form):
    """Its fields give the form, the parsing, the limits and the `--help`."""

    id: ClassVar[str]
    game: ClassVar[str]
    about: ClassVar[About]
    sends: ClassVar[Send | None] = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        *_, cls.game, _, name = cls.__module__.split(".")
        cls.id = f"{cls.game}-{name}"

    def answer(self) -> Answer:
        """Work out good inputs. Raises RefusedError if together they break a rule or a limit."""
        raise NotImplementedError

    def advise(self) -> Advice | None:
        """Slow work that may follow the answer, if there is any.

        A running call cannot be interrupted in the browser, so the generator yields at
        least every few milliseconds, and is dropped when the inputs change.
        """
        return None

    def solve(self) -> Answer | None:
        """The answer, or None with the reasons in `problems`."""
        if self.problems:
            return None
        try:
            return self.answer()
        except RefusedError as problem:
            self.problems.append(problem)
            return None

    def solved(self) -> Answer:
        """The answer. Raises the first of the `problems` if there is none."""
        if (answer := self.solve()) is None:
            raise self.problems[0]
        return answer

    def advice(self) -> Sequence[Panel]:
        """The advice, worked out to its end."""
        return finished(work) if (work := self.advise()) else ()
