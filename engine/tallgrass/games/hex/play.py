"""Hex travel's part in the campaign page."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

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
from tallgrass.games.hex import forms, map_offers, secrets, words
from tallgrass.games.hex.map_offers import MapOffers
from tallgrass.games.hex.map_screen import MapScreen
from tallgrass.games.hex.offers import MOVE, HexOffers
from tallgrass.games.hex.party import for_hex, size_caveat, unsized
from tallgrass.games.hex.screen import HexScreen
from tallgrass.games.hex.story import STORY
from tallgrass.notation import count, listing, number, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.rolling import Rollable
from tallgrass.rules.hex.areas import local_charts
from tallgrass.rules.hex.encounters import disposition_dice
from tallgrass.rules.hex.food import supply
from tallgrass.rules.hex.lost import TIERS, tier_dc
from tallgrass.rules.hex.resting import meal
from tallgrass.rules.hex.sight import settled
from tallgrass.rules.play import Event


def _leave_trip(desk: Desk, *_: str) -> Change:
    return Change(changed_in(desk.campaign, "road", ahead=()), "Leave the trip")


class HexPlay(Play):
    state = forms.STATE
    member = MemberEditor(forms.MEMBER_FIELDS, "Diet, Naturewalk and more", forms.HARM, "Damage")
    sheets = (*forms.SHEETS, MOVE)
    story = STORY
    deeds = {"follow": map_offers.follow, "remove.trip": _leave_trip}  # noqa: RUF012

    def offers(self, desk: Desk) -> HexOffers:
        return desk.once(MapOffers if desk.campaign.on_map else HexOffers)

    def screen(self, canvas: Canvas) -> HexScreen:
        kind = MapScreen if canvas.desk.campaign.on_map else HexScreen
        return kind(canvas, self.offers(canvas.desk))

    def touch(self, desk: Desk, edit: Edit) -> Change | None:
        return map_offers.touch(desk, edit) if desk.campaign.on_map else None

    def palette(self, book: Rulebook) -> Collection[str]:
        return book.hex.terrain

    def charts(self, book: Rulebook, campaign: Campaign) -> Iterable[Rollable]:
        for chart in super().charts(book, campaign):
            darker = chart.rows is book.hex.charts.disposition
            yield chart._replace(throw=disposition_dice(book.hex)) if darker else chart
        for area, key, rows in local_charts(campaign.region):
            yield Rollable(f"{area.id}.{key}", f"{area.name}: {titled(key).lower()}", rows)

    def settled(self, campaign: Campaign) -> Campaign:
        state, bearings = settled(campaign.region, campaign.hex, campaign.bearings)
        same = state is campaign.hex and bearings is campaign.bearings
        return campaign if same else replace(campaign, hex=state, bearings=bearings)

    def reruled(self, before: Rulebook, after: Rulebook, campaign: Campaign) -> Campaign:
        stale = (tier for tier in TIERS if tier_dc(before.hex, tier) != tier_dc(after.hex, tier))
        dcs = replace(campaign.hex.lost_dc, **dict.fromkeys(stale))
        return changed_in(campaign, "hex", lost_dc=dcs)

    def summary(self, book: Rulebook, campaign: Campaign) -> Summary:
        state = campaign.hex
        days = supply(meal(book.hex, for_hex(campaign), state), state.stock).days_fed
        by_day = f"Phase {state.phase}" if state.phase else "Dawn"
        time = "Night" if state.marching(book.hex) else by_day
        food = ShownFood(state.stock, days, len(unsized(book, campaign)))
        weather = words.weather_words(state.weather, state.weather_adds)
        return Summary(state.day, time, food, weather, state.lost)

    def line(self, event: Event) -> Line | None:
        return words.line(event)

    def regrouped(self, book: Rulebook, before: Campaign, after: Campaign) -> Campaign:
        ids = {member.id for member in after.members}
        return changed_in(after, "hex", harm=tuple(h for h in after.hex.harm if h.id in ids))

    def ranks(self, book: Rulebook) -> Sequence[str]:
        return book.hex.check.ranks

    def unsized(self, book: Rulebook, campaign: Campaign) -> tuple[Sequence[Member], str]:
        return unsized(book, campaign), size_caveat(book, campaign)

    def facts(self, book: Rulebook, campaign: Campaign, member: Member) -> Iterable[object]:
        yield titled(member.size) or "Size not set"
        yield from (*map(titled, member.diets), whereabouts(campaign, member))
        yield from self.condition(book, campaign, member)

    def condition(self, book: Rulebook, campaign: Campaign, member: Member) -> Iterable[object]:
        for harm in (harm for harm in campaign.hex.harm if harm.id == member.id):
            yield harm.mind_damage and f"{harm.mind_damage} Mind damage"
            yield harm.body_damage and f"{harm.body_damage} Body damage"
            yield harm.days_unfed and f"{count(harm.days_unfed, 'day')} unfed"

    def speeds(self, book: Rulebook, campaign: Campaign) -> Mapping[str, str]:
        speeds = for_hex(campaign).speeds
        return {titled(gait): number(speed) for gait, speed in speeds.items() if speed}

    def totals(self, book: Rulebook, campaign: Campaign) -> Mapping[str, str]:
        party = for_hex(campaign)
        walks = (titled(each) for each in book.hex.terrain if party.has_naturewalk(book.hex, each))
        totals = {
            "Eats a day": number(meal(book.hex, party, campaign.hex)),
            "Survival Ranks": str(party.survival),
            "Naturewalk": listing(walks),
        }
        return {name: value for name, value in totals.items() if value}

    def known(self, whole: Campaign, known: Campaign) -> Campaign:
        return replace(known, hex=secrets.known_state(whole, known))

    def teller(
        self, book: Rulebook, whole: Campaign, known: Campaign, journal: Sequence[Entry]
    ) -> Teller:
        return secrets.Teller(book, whole, known)

    def shown(self, book: Rulebook, known: Campaign, shown: Shown) -> Shown:
        return secrets.with_position(book, known, shown)


PLAY = HexPlay()
