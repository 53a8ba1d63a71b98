"""What each button on the Party tab does."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Draft, Sheet, until_used
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party import roster, team
from tallgrass.campaign.party.forms import form_of, member_form, name_field
from tallgrass.campaign.store import links
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign, Kind, find, put
from tallgrass.forms.fields import Chip, Choice, Flag, Text
from tallgrass.forms.form import Edit, Form
from tallgrass.notation import count
from tallgrass.rules.book import GAMES
from tallgrass.rules.refusal import RefusedError


class _CampaignForm(Form):
    name = name_field("Campaign name")
    game = Choice("Game", [Chip(game, name) for game, name in GAMES.items()])


def _campaign(desk: Desk, _: str) -> Bound[Form]:
    return Bound(_CampaignForm, desk.campaign, lambda **values: replace(desk.campaign, **values))


def _member(desk: Desk, member_id: str) -> Bound[Form]:
    campaign, member = desk.campaign, find(desk.campaign.members, member_id)

    def store(**values: Any) -> Campaign:
        members = put(campaign.members, replace(member, **values))
        return party.with_members(desk.book, campaign, members)

    return Bound(member_form(campaign, member), member, store, member.name)


@lru_cache(maxsize=4)
def _paste_form(owners: tuple[Chip, ...]) -> type[Form]:
    rows = Text("Rows from a spreadsheet, or a team's link", longest=roster.LONGEST_PASTE)
    whose = Choice("Rows that name no Trainer are", [Chip("", "Trainers"), *owners])
    anew = Flag("Add as new", hint="a second of each name")
    return form_of({"text": rows, "owner": whose, "anew": anew})


def _paste(desk: Desk, _: str) -> Bound[Form]:
    trainers = party.of_kind(desk.campaign, "trainer")
    return Bound(_paste_form(tuple(Chip(m.id, f"{m.name}'s") for m in trainers)))


CAMPAIGN = Sheet("campaign", _campaign)
MEMBER = Sheet("member", _member)
PASTE = Draft("paste", _paste, lives=until_used)


def add(desk: Desk, kind: str, trainer: str) -> Change:
    campaign = desk.campaign
    member = party.new_member(desk.book, campaign, cast(Kind, kind), party.new_id(desk.dice))
    larger = party.among(campaign, [*campaign.members, replace(member, trainer=trainer)])
    desk.open(opens.Member(member.id), fresh=True)
    return Change(larger, f"Add a {party.KIND_NAMES[kind]}")


def copy(desk: Desk, _: str, member_id: str) -> Change:
    members = list(desk.campaign.members)
    member = find(members, member_id)
    twin = replace(member, id=party.new_id(desk.dice), sent_as="")
    members.insert(members.index(member) + 1, twin)
    larger = party.among(desk.campaign, members)
    desk.open(opens.Member(twin.id), fresh=True)
    return Change(larger, f"Copy {member.name}")


def remove(desk: Desk, _: str, member_id: str) -> Change:
    campaign, member = desk.campaign, find(desk.campaign.members, member_id)
    rest = party.with_members(desk.book, campaign, (m for m in campaign.members if m is not member))
    clocks = len(party.lost_clocks(campaign, rest))
    return Change(rest, f"Remove {member.name}" + f" and {count(clocks, 'Clock')}" * bool(clocks))


def size(desk: Desk, chosen: str, member_id: str) -> Change | None:
    """A deed, so that a double tap does not answer for the next Pokémon too."""
    return desk.fill(Edit("set", f"{MEMBER.of(member_id).path}.size", chosen))


def pasted(desk: Desk) -> roster.Roster | team.Merge:
    """What the pasted text would do. Raises RefusedError if it cannot be read."""
    how, text = desk.good(PASTE).values, desk.text(PASTE) or ""
    if link := links.found("team", text):
        return team.merged(desk.book, desk.campaign, link, desk.dice)
    return roster.read_roster(
        desk.book, desk.campaign, text, desk.dice, how["owner"], anew=how["anew"]
    )


def paste(desk: Desk, *_: str) -> Change | None:
    read = pasted(desk)
    if isinstance(read, team.Merge):
        label = f"Merge {read.trainer}'s team"
    elif read.problems:
        raise RefusedError("", read.problems[0])
    else:
        label = read.label
    desk.drop(PASTE)
    desk.open(None)
    return Change(read.campaign, label) if read.campaign != desk.campaign else None
