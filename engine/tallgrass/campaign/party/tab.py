"""The party, team by team, and what it adds up to."""

from collections.abc import Iterator, Sequence

from htpy import Node, button, dd, div, dl, dt, li, ol, p, small, strong

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.tab import Tab
from tallgrass.campaign.game import game_of
from tallgrass.campaign.party import deeds
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.deeds import CAMPAIGN, MEMBER
from tallgrass.campaign.party.paste import paste_html
from tallgrass.campaign.party.sample import starts
from tallgrass.campaign.party.team import team_link
from tallgrass.campaign.store.model import Member, find
from tallgrass.forms.fields import Chip, Choice
from tallgrass.render.widgets import action, face, remembered, taps


def _html(canvas: Canvas) -> Node:
    campaign = canvas.desk.campaign
    if canvas.desk.opened is opens.Page.PASTE:
        return paste_html(canvas)
    trainers = party.of_kind(campaign, "trainer")
    settings = canvas.controls(CAMPAIGN)
    book, play = canvas.desk.book, canvas.desk.play
    totals = {**play.speeds(book, campaign), **play.totals(book, campaign)} if trainers else {}
    return [
        not campaign.members and [starts(game_of(campaign.game)), settings.only("game")],
        _size_question(canvas),
        (_team(canvas, trainer) for trainer in trainers),
        bool(party.team_of(campaign, "")) and _team(canvas, None),
        div(".tg-actions.tg-group")[
            action(do("Add Trainer", "add.trainer"), "add-trainer"),
            not campaign.members and action(do("Add Pokémon", "add.pokemon")),
            action(opener("Paste rows or a link", opens.Page.PASTE)),
        ],
        dl(".tg-figures")[(div[dt[name], dd[value]] for name, value in totals.items())],
        settings.only("name", "game") if campaign.members else settings.only("name"),
    ]


def _size_question(canvas: Canvas) -> Node:
    """One Pokémon at a time, at a tap each. One that is open is asked by its own form."""
    desk = canvas.desk
    lacking, meanwhile = desk.play.unsized(desk.book, desk.campaign)
    if not (member := next((m for m in lacking if desk.opened != opens.Member(m.id)), None)):
        return None
    field = desk.play.member.fields["size"]
    assert isinstance(field, Choice)
    sizes = (do(chip.label, f"size.{chip.value}", member.id) for chip in field.chips(desk.book))
    whose = f"{find(desk.campaign.members, member.trainer).name}'s " if member.trainer else ""
    return div(".tg-stray.tg-group", id="size-question", tabindex="-1")[
        p[strong[f"What Size is {whose}{member.name}?"], " ", small(".tg-aside")[f"{meanwhile}."]],
        div(".tg-sizes")[map(action, sizes)],
    ]


def _team(canvas: Canvas, trainer: Member | None) -> Node:
    whose = trainer.id if trainer else ""
    pokemon = party.team_of(canvas.desk.campaign, whose)
    return div(".tg-group.tg-team", id=f"team-{whose}", tabindex="-1")[
        ol(".tg-chips")[_members(canvas, [trainer])]
        if trainer
        else bool(pokemon) and p(".tg-label")["With no Trainer"],
        ol(".tg-chips.tg-members")[
            _members(canvas, pokemon),
            li[action(do("Add Pokémon", "add.pokemon", whose), f"add-to-{whose}")],
        ],
    ]


def _members(canvas: Canvas, members: Sequence[Member]) -> Iterator[Node]:
    for member in members:
        is_open = canvas.desk.opened == opens.Member(member.id)
        yield _chip(Chip(member.id, member.name, _summary(canvas.desk, member)), is_open=is_open)
        if is_open:
            yield li(".tg-wide")[_editor(canvas, member)]


@remembered
def _chip(chip: Chip, *, is_open: bool) -> Node:
    edits = taps([opens.opening(None if is_open else opens.Member(chip.value))])
    expanded = str(is_open).lower()
    return li[
        button(".tg-chip", edits, id=f"open-{chip.value}", aria_expanded=expanded)[face(chip)]
    ]


def _editor(canvas: Canvas, member: Member) -> Node:
    campaign, shown, sheet = canvas.desk.campaign, canvas.desk.play.member, MEMBER.of(member.id)
    link = member.kind == "trainer" and f"{canvas.links.base}campaign/{team_link(campaign, member)}"
    copying = button(".tg-button", type="button", id="team-link", data_copy=link)
    body = [
        canvas.controls(sheet, shown.fold).all(),
        canvas.controls(shown.kept.of(member.id), shown.kept_fold).all(),
        link and div(".tg-group")[copying["Copy team link"]],
    ]
    buttons = [
        opener("Done"),
        do("Add another", f"add.{member.kind}", member.trainer),
        do("Make a copy", "copy", member.id),
        do("Remove", "remove.member", member.id),
    ]
    return canvas.editor(sheet.path, party.KIND_NAMES[member.kind], body, buttons)


def _summary(desk: Desk, member: Member) -> str:
    facts = desk.play.facts(desk.book, desk.campaign, member)
    return ", ".join(fact for fact in facts if isinstance(fact, str) and fact)


PARTY = Tab(
    _html,
    [CAMPAIGN, MEMBER, deeds.PASTE],
    {
        "add": deeds.add,
        "copy": deeds.copy,
        "remove": deeds.remove,
        "paste": deeds.paste,
        "size": deeds.size,
    },
)
