"""What each tap on the campaign page does."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import cast

from tallgrass.campaign.desk.desk import Desk, Drafts
from tallgrass.campaign.desk.sheets import Sheet
from tallgrass.campaign.house import actions as rule_actions
from tallgrass.campaign.map import actions as map_actions
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party import roster, team
from tallgrass.campaign.party.forms import form_of
from tallgrass.campaign.play import forms as play_forms
from tallgrass.campaign.play.offers import Offers
from tallgrass.campaign.steps import played
from tallgrass.campaign.store import links
from tallgrass.campaign.store.journal import Change, Noted, entry
from tallgrass.campaign.store.model import Kind, find
from tallgrass.forms.fields import Chip, Choice, Number, Text
from tallgrass.forms.form import Edit, Form
from tallgrass.games.downtime import new_clocks
from tallgrass.games.downtime.offers import DowntimeOffers
from tallgrass.games.hex import map_offers
from tallgrass.games.hex.map_offers import MapOffers
from tallgrass.games.hex.offers import HexOffers
from tallgrass.games.watch.offers import WatchOffers
from tallgrass.notation import count, signed, write_number
from tallgrass.rules.downtime.events import ClockRemoved
from tallgrass.rules.downtime.state import MarkClock, RollClock
from tallgrass.rules.play import Adjust, Dice
from tallgrass.rules.refusal import RefusedError


def _hex_offers(desk: Desk) -> HexOffers:
    return MapOffers(desk) if desk.campaign.on_map else HexOffers(desk)


_OFFERS: dict[str, Callable[[Desk], Offers]] = {
    "hex": _hex_offers,
    "watch": WatchOffers,
    "downtime": DowntimeOffers,
}


def offers(desk: Desk) -> Offers:
    return _OFFERS[desk.campaign.game](desk)


@lru_cache(maxsize=4)
def _paste_form(owners: tuple[Chip, ...]) -> type[Form]:
    rows = Text("Rows from a spreadsheet, or a team's link", longest=roster.LONGEST_PASTE)
    whose = Choice("Rows that name no Trainer are", [Chip("", "Trainers"), *owners])
    return form_of({"text": rows, "owner": whose})


def _paste_sheet(desk: Desk) -> Sheet:
    trainers = party.of_kind(desk.campaign, "trainer")
    return Sheet(_paste_form(tuple(Chip(m.id, f"{m.name}'s") for m in trainers)))


DRAFTS: Drafts = {
    "mode": lambda _: Sheet(play_forms.DiceChoice),
    "amount": lambda _: Sheet(play_forms.AmountForm),
    "note": lambda _: Sheet(play_forms.NoteForm),
    "result": lambda _: Sheet(play_forms.ResultForm),
    "dice": lambda desk: offers(desk).dice_sheet(),
    "move": lambda desk: _hex_offers(desk).move_sheet(),
    "paths": lambda _: Sheet(play_forms.Paths),
    "check": lambda desk: HexOffers(desk).check_sheet(),
    "meal": lambda desk: HexOffers(desk).meal_sheet(),
    "modes": lambda desk: WatchOffers(desk).modes_sheet(),
    "rota": lambda desk: WatchOffers(desk).watchmen_sheet(),
    "battle": lambda desk: WatchOffers(desk).battle_sheet(),
    "lesson": new_clocks.lesson_sheet,
    "inquiry": new_clocks.inquiry_sheet,
    "paste": _paste_sheet,
    "shelf": lambda desk: Sheet(rule_actions.Shelf, desk.campaign),
    "terrain": lambda _: Sheet(rule_actions.NewTerrain),
    "chart": lambda _: Sheet(rule_actions.Pasted),
    "adopt": lambda _: Sheet(rule_actions.Pasted),
    **map_actions.SHEETS,
}


def apply(desk: Desk, edit: Edit) -> Change | None:
    """Take one tap. Raises RefusedError if it cannot be taken."""
    if edit.verb == "open":
        if edit.name == "reading":
            desk.reading = int(edit.value)
        else:
            desk.tab, desk.opened = edit.name or desk.tab, edit.value
            desk.chosen.pop("dice", None)
            desk.chosen.pop("amount", None)
        return None
    if edit.verb == "hex":
        if desk.tab == "map" and desk.campaign.region:
            return map_actions.touch(desk, edit.value)
        return map_offers.touch(desk, edit) if desk.tab == "play" and desk.campaign.on_map else None
    if edit.verb != "do":
        # Picking a Camp Action closes the list, and picking a tool or a Route lets go of the hex.
        if edit.name.startswith(("action.", "tool.", "routes.")):
            desk.opened = ""
        return desk.fill(edit)
    action, _, what = edit.name.partition(".")
    return _ACTIONS[action](desk, what, edit.value)


def _play(desk: Desk, name: str, shown_at: str) -> Change | None:
    if shown_at != f"{desk.campaign.game}.{desk.campaign.steps}":
        raise RefusedError("", "Play has moved on since that was shown. Check it, and tap again.")
    steps = offers(desk)
    if steps.waits(name):
        return apply(desk, Edit("open", "", f"{steps.game}:{name}"))
    return steps.take(name)


def _adjust(desk: Desk, name: str, sign: str) -> Change:
    game, given = desk.campaign.game, desk.good("amount")
    field = desk.sheet(game).kind.fields[name]
    if not given["by"]:
        raise RefusedError("", "Type the amount first.")
    assert isinstance(field, Number)
    by = given["by"] * int(sign)
    field.parse(write_number(getattr(getattr(desk.campaign, game), name) + by), desk.book)
    command = Adjust(name, by if field.fractions else int(by), given["reason"])
    change = played(desk.book, desk.campaign, game, command, f"{field.label} {signed(by)}")
    del desk.chosen["amount"]
    desk.opened = ""
    return change._replace(campaign=replace(change.campaign, steps=desk.campaign.steps))


def _add(desk: Desk, kind: str, trainer: str) -> Change:
    if kind not in party.KIND_NAMES:
        return new_clocks.start(desk, kind)
    campaign = desk.campaign
    member = party.new_member(desk.book, campaign, cast(Kind, kind), party.new_id(desk.dice))
    larger = party.with_members(
        desk.book, campaign, [*campaign.members, replace(member, trainer=trainer)]
    )
    desk.opened, desk.fresh = f"member.{member.id}", True
    return Change(larger, f"Add a {party.KIND_NAMES[kind]}")


def _copy(desk: Desk, _: str, member_id: str) -> Change:
    members = list(desk.campaign.members)
    member = find(members, member_id)
    twin = replace(member, id=party.new_id(desk.dice), sent_as="")
    members.insert(members.index(member) + 1, twin)
    desk.opened, desk.fresh = f"member.{twin.id}", True
    return Change(party.with_members(desk.book, desk.campaign, members), f"Copy {member.name}")


def _remove(desk: Desk, kind: str, record_id: str) -> Change:
    campaign, state = desk.campaign, desk.campaign.downtime
    if kind == "trip":
        return Change(replace(campaign, road=campaign.road._replace(ahead=())), "Leave the trip")
    if kind == "member":
        member = find(campaign.members, record_id)
        rest = party.with_members(
            desk.book, campaign, (m for m in campaign.members if m is not member)
        )
        return Change(rest, f"Remove {member.name}")
    gone = find(state.clocks, record_id)
    state = state._replace(clocks=tuple(clock for clock in state.clocks if clock is not gone))
    told = [entry(campaign, [ClockRemoved(gone.name)])] * (gone.kind == "danger" and gone.shown)
    return Change(replace(campaign, downtime=state), f"Remove {gone.name}", tuple(told))


def _tick(desk: Desk, how: str, clock_id: str) -> Change:
    path, name = f"result.{clock_id}", find(desk.campaign.downtime.clocks, clock_id).name
    command: object = RollClock(clock_id, Dice(seed=desk.dice.getrandbits(48)))
    if how in ("success", "failure"):
        degrees = desk.good(path, "degrees")["degrees"]
        command = MarkClock(clock_id, degrees if how == "success" else -degrees)
    elif how == "roll":
        if not (roll := desk.good(path, "roll")["roll"]):
            raise RefusedError("", "Type your roll first, or tap Roll for me.")
        command = RollClock(clock_id, Dice((("clock", roll),)))
    change = played(desk.book, desk.campaign, "downtime", command, f"Result for {name}")
    desk.chosen.pop(path, None)
    return change


def pasted(desk: Desk) -> roster.Roster | team.Merge:
    """What the pasted text would do. Raises RefusedError if it cannot be read."""
    form = desk.form("paste")
    if form.problems:
        raise form.problems[0]
    text = "".join(form.texts["text"])  # as typed, since an empty first cell starts with a tab
    if link := links.found("team", text):
        return team.merged(desk.book, desk.campaign, link, desk.dice)
    return roster.read_roster(desk.book, desk.campaign, text, form.values["owner"], desk.dice)


def _paste(desk: Desk, *_: str) -> Change:
    read = pasted(desk)
    if isinstance(read, team.Merge):
        label = f"Merge {read.trainer}'s team"
    elif read.problems:
        raise RefusedError("", read.problems[0])
    else:
        label = f"Add {count(len(read.added), 'member')}"
    del desk.chosen["paste"]
    desk.opened = ""
    return Change(read.campaign, label)


def _note(desk: Desk, *_: str) -> Change:
    given = desk.good("note")
    if not given["text"]:
        raise RefusedError("", "Write the note first.")
    del desk.chosen["note"]["text"]
    return Change(desk.campaign, "Add a note", (entry(desk.campaign, [Noted(**given)]),))


_ACTIONS: dict[str, Callable[[Desk, str, str], Change | None]] = {
    "play": _play,
    "adjust": _adjust,
    "add": _add,
    "copy": _copy,
    "remove": _remove,
    "tick": _tick,
    "paste": _paste,
    "note": _note,
    "rule": rule_actions.act,
    "map": map_actions.act,
    "follow": map_offers.follow,
}
