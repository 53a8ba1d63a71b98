"""The party, team by team, and what it adds up to."""

from collections.abc import Iterator, Sequence

from htpy import Node, button, dd, div, dl, dt, li, ol, p

from tallgrass.campaign.desk.canvas import View, do, opener
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.paste import paste_html
from tallgrass.campaign.party.sample import sample_offer
from tallgrass.campaign.party.team import team_link
from tallgrass.campaign.store.model import Campaign, Member, find
from tallgrass.forms.fields import Chip
from tallgrass.forms.form import Edit
from tallgrass.games.hex.party import for_hex
from tallgrass.games.watch.party import for_watch, survivors
from tallgrass.notation import count, listing, number, titled
from tallgrass.render.widgets import action, face, remembered, taps
from tallgrass.rules.hex.resting import meal
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch.health import condition
from tallgrass.rules.watch.travelling import party_mph

# For each game: the member's own fold, then the sheet of what play keeps, and its fold.
_SHEETS = {
    "hex": ("Diet, Naturewalk and more", "harm", "Damage"),
    "watch": ("Trainer", "tallies", "Other tallies"),
    "downtime": ("Types and more", "camper", "HP and PP"),
}


def party_html(view: View) -> Node:
    campaign = view.desk.campaign
    if view.desk.opened == "paste":
        return paste_html(view)
    trainers = party.of_kind(campaign, "trainer")
    settings = view.controls("campaign")
    return [
        not campaign.members and [sample_offer(), settings.only("game")],
        (_team(view, trainer) for trainer in trainers),
        bool(party.team_of(campaign, "")) and _team(view, None),
        div(".tg-actions.tg-group")[
            action(do("Add Trainer", "add.trainer"), "add-trainer"),
            not campaign.members and action(do("Add Pokémon", "add.pokemon")),
            action(opener("Paste rows or a link", "paste")),
        ],
        dl(".tg-figures")[(div[dt[name], dd[value]] for name, value in _totals(view).items())],
        settings.only("name", "game") if campaign.members else settings.only("name"),
    ]


def _team(view: View, trainer: Member | None) -> Node:
    whose = trainer.id if trainer else ""
    pokemon = party.team_of(view.desk.campaign, whose)
    return div(".tg-group.tg-team", id=f"team-{whose}", tabindex="-1")[
        ol(".tg-chips")[_members(view, [trainer])]
        if trainer
        else bool(pokemon) and p(".tg-label")["With no Trainer"],
        ol(".tg-chips.tg-members")[
            _members(view, pokemon),
            li[action(do("Add Pokémon", "add.pokemon", whose), f"add-to-{whose}")],
        ],
    ]


def _members(view: View, members: Sequence[Member]) -> Iterator[Node]:
    for member in members:
        is_open = view.desk.opened == f"member.{member.id}"
        yield _chip(Chip(member.id, member.name, _summary(view, member)), is_open=is_open)
        if is_open:
            yield li(".tg-wide")[_editor(view, member)]


@remembered
def _chip(chip: Chip, *, is_open: bool) -> Node:
    edits = taps([Edit("open", "", "" if is_open else f"member.{chip.value}")])
    expanded = str(is_open).lower()
    return li[
        button(".tg-chip", edits, id=f"open-{chip.value}", aria_expanded=expanded)[face(chip)]
    ]


def _editor(view: View, member: Member) -> Node:
    campaign, path = view.desk.campaign, f"member.{member.id}"
    own, kept, fold = _SHEETS[campaign.game]
    link = member.kind == "trainer" and f"{view.links.base}campaign/{team_link(campaign, member)}"
    body = [
        view.controls(path, own).all(),
        view.controls(f"{kept}.{member.id}", fold).all(),
        link
        and div(".tg-group")[button(".tg-button", type="button", data_copy=link)["Copy team link"]],
    ]
    buttons = [
        opener("Done"),
        do("Add another", f"add.{member.kind}", member.trainer),
        do("Make a copy", "copy", member.id),
        do("Remove", "remove.member", member.id),
    ]
    return view.editor(path, party.KIND_NAMES[member.kind], body, buttons)


def _summary(view: View, m: Member) -> str:
    campaign = view.desk.campaign
    where = f"rides {find(campaign.members, m.rides).name}" if m.rides else m.out and "out"
    facts: list[object]
    if campaign.game == "hex":
        harm = next((harm for harm in campaign.hex.harm if harm.id == m.id), None)
        facts = [titled(m.size), *map(titled, m.diets), where]
        facts += [harm and harm.mind_damage and f"{harm.mind_damage} Mind"]
        facts += [harm and harm.body_damage and f"{harm.body_damage} Body"]
    elif campaign.game == "watch":
        had = campaign.watch.of(m.id)
        state = condition(view.desk.book.watch, had.injuries)
        facts = [
            where,
            had.watches and count(had.watches, "Watch", "Watches"),
            had.battles and count(had.battles, "battle"),
            had.fatigue and f"{had.fatigue} Fatigue",
            had.bandage_left and f"Bandage on for {count(had.bandage_left, 'hour')}",
            had.injuries and count(had.injuries, "Injury", "Injuries"),
            state in ("heavily_injured", "dead") and titled(state),
            had.exp and f"{had.exp} Exp",
        ]
    else:
        weary = campaign.downtime.of(m.id).weary
        facts = [f"level {m.level}", *map(titled, m.types), weary and f"{weary} Weary"]
    return ", ".join(fact for fact in facts if isinstance(fact, str) and fact)


def _totals(view: View) -> dict[str, str]:
    campaign: Campaign = view.desk.campaign
    book = view.desk.book
    if not campaign.members or campaign.game == "downtime":
        return {}
    if campaign.game == "watch":
        walkers = for_watch(survivors(book, campaign))
        try:
            slowest = party_mph(book.watch, walkers, campaign.watch, ())
        except RefusedError:
            return {}
        return {"Miles an hour, at the slowest": number(slowest)}
    members = for_hex(campaign)
    totals = {titled(gait): number(speed) for gait, speed in members.speeds.items() if speed} | {
        "Eats a day": number(meal(book.hex, members, campaign.hex)),
        "Survival Ranks": str(members.survival),
        "Naturewalk": listing(
            titled(t) for t in book.hex.terrain if members.has_naturewalk(book.hex, t)
        ),
    }
    return {name: value for name, value in totals.items() if value}
