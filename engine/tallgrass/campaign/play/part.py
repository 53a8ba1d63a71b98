"""A game's part in the campaign page. Each package in `games` gives one, as `play.PLAY`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from tallgrass.campaign.desk.canvas import Canvas
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Sheet
from tallgrass.campaign.desk.tab import Deed, Tab
from tallgrass.campaign.house.rules import label_of
from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.journal.prose import Story
from tallgrass.campaign.play.offers import Offers
from tallgrass.campaign.play.screen import Screen
from tallgrass.campaign.players.shown import Shown
from tallgrass.campaign.players.summary import Summary
from tallgrass.campaign.store.journal import Change, Entry
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.fields import Field
from tallgrass.forms.form import Edit, Form
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.charts.rolling import Rollable
from tallgrass.rules.play import Event

Cells = dict[str, list[str]]
Teller = Callable[[Sequence[Event]], Iterable[Event]]


class MemberEditor(NamedTuple):
    """The `fields` that a game shows of a member, then the sheet of what play has `kept` for them.

    Each has a fold, with a name.
    """

    fields: Mapping[str, Field[Any]]
    fold: str
    kept: Sheet[Form]
    kept_fold: str


class Play:
    """`state` changes the game's state by hand. Its `tabs` open whichever game is played."""

    state: ClassVar[Sheet[Form]]
    member: ClassVar[MemberEditor]
    sheets: ClassVar[Sequence[Sheet[Form]]]
    story: ClassVar[Story]
    deeds: ClassVar[Mapping[str, Deed]] = {}
    tabs: ClassVar[Mapping[str, Tab]] = {}
    kept_columns: ClassVar[Mapping[str, str]] = {}  # by heading, in pasted rows

    # Playing it

    def offers(self, desk: Desk) -> Offers:
        raise NotImplementedError

    def screen(self, canvas: Canvas) -> Screen[Any]:
        raise NotImplementedError

    def touch(self, desk: Desk, edit: Edit) -> Change | None:
        """A tap on the Play screen's map."""
        return None

    def palette(self, book: Rulebook) -> Collection[str]:
        """The terrains that a map can be painted with."""
        return ()

    def charts(self, book: Rulebook, campaign: Campaign) -> Iterable[Rollable]:
        """Those that can be rolled by themselves: its own, and any that the table gave another."""
        for game, title in sorted(GAMES.items(), key=lambda each: each[0] != campaign.game):
            for key, rows in book.charts(game):
                if game == campaign.game or key in book.changed:
                    whose = f" ({title})" * (game != campaign.game)
                    name = label_of(key).removeprefix("The ")
                    yield Rollable(key, name[0].upper() + name[1:] + whose, rows)

    def settled(self, campaign: Campaign) -> Campaign:
        """With its parts in agreement, after any was changed by hand."""
        return campaign

    def reruled(self, before: Rulebook, after: Rulebook, campaign: Campaign) -> Campaign:
        """Without any value of its own that would hide a house rule which has just changed."""
        return campaign

    def noticed(self, before: Campaign, after: Campaign) -> Iterable[Event]:
        """What the journal should tell of a tap, whichever tab it was on."""
        return ()

    def summary(self, book: Rulebook, campaign: Campaign) -> Summary:
        raise NotImplementedError

    def line(self, event: Event) -> Line | None:
        """One of its own events, with its arithmetic."""
        raise NotImplementedError

    # Its party

    def new_trainer(self, book: Rulebook, trainer: Member) -> Member:
        return trainer

    def regrouped(self, book: Rulebook, before: Campaign, after: Campaign) -> Campaign:
        """`after`, with this game's state in line with who the members now are."""
        raise NotImplementedError

    def present(self, book: Rulebook, campaign: Campaign) -> Campaign:
        """With only the members who still take part. It is for reading, not storing."""
        return campaign

    def ranks(self, book: Rulebook) -> Sequence[str]:
        """The names that a pasted row may give a Rank by, lowest first."""
        raise NotImplementedError

    def cells(self, cells: Cells, ranks: Collection[str]) -> Cells:
        """A pasted row, with its columns as this game means them."""
        return cells

    def kept_from(
        self, book: Rulebook, campaign: Campaign, member_id: str, cells: Cells
    ) -> tuple[Campaign, list[str]]:
        """With what a row's `kept_columns` give, and each change in words. Raises RefusedError."""
        return campaign, []

    def unsized(self, book: Rulebook, campaign: Campaign) -> tuple[Sequence[Member], str]:
        """Those whose Size it needs and lacks, and what it does meanwhile."""
        return (), ""

    def facts(self, book: Rulebook, campaign: Campaign, member: Member) -> Iterable[object]:
        """For a member's chip. Whatever is no text is left out."""
        raise NotImplementedError

    def condition(self, book: Rulebook, campaign: Campaign, member: Member) -> Iterable[object]:
        """What play has done to a member, in the same form. The players' link has it."""
        raise NotImplementedError

    def speeds(self, book: Rulebook, campaign: Campaign) -> Mapping[str, str]:
        """How fast the whole party goes."""
        return {}

    def totals(self, book: Rulebook, campaign: Campaign) -> Mapping[str, str]:
        """What else it adds up to."""
        return {}

    # What the players may know of it, which `players/public.py` asks of every game

    def known(self, whole: Campaign, known: Campaign) -> Campaign:
        """`known`, with as much of this game's state as is no secret."""
        raise NotImplementedError

    def teller(
        self, book: Rulebook, whole: Campaign, known: Campaign, journal: Sequence[Entry]
    ) -> Teller:
        """Takes out of an entry's events whatever has become a secret since."""
        return lambda events: events

    def shown(self, book: Rulebook, known: Campaign, shown: Shown) -> Shown:
        """The players' link, with whatever it has besides the summary and the journal."""
        return shown
