"""Watch travel's part in the campaign page."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from tallgrass.campaign.desk.canvas import Canvas
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import changed_in
from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.party.members import whereabouts
from tallgrass.campaign.play.part import MemberEditor, Play, Teller
from tallgrass.campaign.players.shown import Shown, ShownFood
from tallgrass.campaign.players.summary import Summary
from tallgrass.campaign.store.journal import Change, Entry
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.form import Edit
from tallgrass.games.watch import GAME, forms, map_words, words
from tallgrass.games.watch.map_offers import MapOffers
from tallgrass.games.watch.map_screen import MapScreen
from tallgrass.games.watch.offers import WatchOffers
from tallgrass.games.watch.party import alive, food_days, survivors
from tallgrass.games.watch.screen import WatchScreen
from tallgrass.games.watch.secrets import unmapped_events, unmapped_state
from tallgrass.games.watch.story import STORY
from tallgrass.games.watch.trips.followed import leave_trip
from tallgrass.notation import count, number, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.play import Event
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch.health import condition
from tallgrass.rules.watch.land import ROAD
from tallgrass.rules.watch.on_map import settled
from tallgrass.rules.watch.pace import overland, watches_a_day
from tallgrass.rules.watch.travelling import party_mph


class WatchPlay(Play):
    state = forms.STATE
    member = MemberEditor(forms.MEMBER_FIELDS, "Trainer", forms.TALLIES, "Other tallies")
    sheets = (forms.STATE, forms.TALLIES, forms.MODES, forms.ROTA, forms.BATTLE)
    story = STORY
    deeds = {"remove.legs": leave_trip}  # noqa: RUF012

    def offers(self, desk: Desk) -> WatchOffers:
        return desk.once(MapOffers if desk.campaign.on_map else WatchOffers)

    def screen(self, canvas: Canvas) -> WatchScreen:
        kind = MapScreen if canvas.desk.campaign.on_map else WatchScreen
        return kind(canvas, self.offers(canvas.desk))

    def touch(self, desk: Desk, edit: Edit) -> Change | None:
        return desk.once(MapOffers).steer(edit.value) if desk.campaign.on_map else None

    def palette(self, book: Rulebook) -> Collection[str]:
        """A road is drawn as a Route."""
        return [terrain for terrain in book.watch.terrain if terrain != ROAD]

    def settled(self, campaign: Campaign) -> Campaign:
        state, bearings = settled(campaign.region, campaign.watch, campaign.bearings)
        same = (state, bearings) == (campaign.watch, campaign.bearings)
        return campaign if same else replace(campaign, watch=state, bearings=bearings)

    def summary(self, book: Rulebook, campaign: Campaign) -> Summary:
        state = campaign.watch
        days = food_days(book, campaign)
        time = f"{state.watches} of {watches_a_day(book.watch)} Watches gone"
        return Summary(state.day, time, ShownFood(Fraction(state.rations), days), state.weather)

    def line(self, event: Event) -> Line | None:
        return words.line(event) or map_words.line(event)

    def new_trainer(self, book: Rulebook, trainer: Member) -> Member:
        return replace(trainer, overland=overland(book.watch, trainer.athletics, trainer.athletics))

    def regrouped(self, book: Rulebook, before: Campaign, after: Campaign) -> Campaign:
        ids = {member.id for member in after.members}
        tallies = tuple(had for had in after.watch.tallies if had.id in ids)
        return changed_in(after, "watch", tallies=tallies)

    def present(self, book: Rulebook, campaign: Campaign) -> Campaign:
        return survivors(book, campaign)

    def ranks(self, book: Rulebook) -> Sequence[str]:
        return book.watch.check.ranks

    def facts(self, book: Rulebook, campaign: Campaign, member: Member) -> Iterable[object]:
        had = campaign.watch.of(member.id)
        return [
            whereabouts(campaign, member),
            had.watches and count(had.watches, "Watch", "Watches"),
            had.battles and count(had.battles, "battle"),
            *self.condition(book, campaign, member),
        ]

    def condition(self, book: Rulebook, campaign: Campaign, member: Member) -> Iterable[object]:
        had = campaign.watch.of(member.id)
        state = condition(book.watch, had.injuries)
        return [
            had.ticks and f"{count(had.ticks, 'Tick')} lost",
            had.fatigue and f"{had.fatigue} Fatigue",
            had.bandage_left and f"Bandage on for {count(had.bandage_left, 'hour')}",
            had.injuries and count(had.injuries, "Injury", "Injuries"),
            state in ("heavily_injured", "dead") and titled(state),
            had.exp and f"{had.exp} Exp",
        ]

    def speeds(self, book: Rulebook, campaign: Campaign) -> Mapping[str, str]:
        try:
            slowest = party_mph(book.watch, alive(book, campaign), campaign.watch, ())
        except RefusedError:
            return {}
        return {"Miles an hour": number(slowest)}

    def known(self, whole: Campaign, known: Campaign) -> Campaign:
        return replace(known, watch=unmapped_state(whole))

    def teller(
        self, book: Rulebook, whole: Campaign, known: Campaign, journal: Sequence[Entry]
    ) -> Teller:
        return unmapped_events

    def shown(self, book: Rulebook, known: Campaign, shown: Shown) -> Shown:
        miles = f"{count(known.watch.miles, 'mile')} along the way"
        return shown._replace(place=miles) if shown.game == GAME.id else shown


PLAY = WatchPlay()
