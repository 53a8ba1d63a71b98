"""How the engine says no."""


class RefusedError(Exception):
    """An input that cannot be used, or a move that the rules bar.

    `name` is the input at fault, `rule` the id of the rule that bars it, if one does, and
    `row` the position in a repeated input, counted from 0.
    """

    def __init__(
        self, name: str, message: str, *, rule: str | None = None, row: int | None = None
    ) -> None:
        super().__init__(message)
        self.name = name
        self.message = message
        self.rule = rule
        self.row = row
