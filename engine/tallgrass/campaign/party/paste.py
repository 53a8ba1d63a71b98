"""Pasted rows or a team's link, and a preview of what they would do."""

from collections.abc import Collection, Mapping
from typing import Any

from htpy import Node, div, li, p, ul

from tallgrass.calculators.panels import Table
from tallgrass.campaign.desk.canvas import Canvas, cancel, do, stray_link
from tallgrass.campaign.party.deeds import PASTE, pasted
from tallgrass.campaign.party.forms import whole_member_form
from tallgrass.campaign.party.members import lost_clocks
from tallgrass.campaign.party.roster import Roster
from tallgrass.campaign.party.team import Merge
from tallgrass.campaign.store.links import found
from tallgrass.campaign.store.model import Member, find
from tallgrass.forms.address import written
from tallgrass.forms.fields import Field
from tallgrass.forms.form import Button
from tallgrass.notation import count, listing, quoted, titled
from tallgrass.render.panels import panel_html
from tallgrass.render.widgets import alert
from tallgrass.rules.book import GAMES
from tallgrass.rules.refusal import RefusedError

_Fields = Mapping[str, Field[Any]]
_EXAMPLE = "Name, Trainer, Size, Overland\nMira, , Medium, 5\nRiolu, Mira, Small, 6"


def paste_html(canvas: Canvas) -> Node:
    controls = canvas.controls(PASTE)
    text = canvas.desk.text(PASTE) or ""
    preview: Node = p(".tg-empty")["Copy the cells with their header. Columns may be in any order."]
    confirm = Button("Add", [])
    asks_whose = bool(canvas.desk.campaign.members) and not found("team", text)
    try:
        if text.strip():
            read = pasted(canvas.desk)
            if isinstance(read, Merge):
                preview, confirm = _merge(canvas, read)
            else:
                preview, confirm = _roster(canvas, read)
                asks_whose &= bool(controls.form.values["owner"]) or not read.names_trainers
    except RefusedError as problem:
        preview = alert(problem, canvas.links, "paste-problem")
    body = [
        stray_link(canvas, "team", text, "Party, then Paste rows or a link"),
        canvas.text_box(PASTE, controls.form.fields["text"].label, text, example=_EXAMPLE),
        asks_whose and controls.only("owner"),
        div(".tg-group", id="paste-preview")[preview],
    ]
    return canvas.editor("paste", "Add to the party", body, [confirm, cancel(PASTE, "team", text)])


def _merge(canvas: Canvas, merge: Merge) -> tuple[Node, Button]:
    fields = whole_member_form(merge.game).fields
    updated = [now.name for _, now in merge.updated]
    changes = {"Joins": merge.added, "Updated": updated, "Leaves": merge.removed}
    changes["Clocks that end"] = lost_clocks(canvas.desk.campaign, merge.campaign)
    lines = [f"{what}: {listing(names)}." for what, names in changes.items() if names]
    lines += _updates(canvas, merge, fields)
    lines = lines or ["Your party has this team already."]
    if merge.game != canvas.desk.campaign.game:
        same = merge.game == merge.campaign.game
        whose = "which this campaign will play" if same else "which is not your campaign's game"
        lines.append(f"The team is for {GAMES[merge.game]}, {whose}.")
    if merge.namesake:
        lines.append(f"The party has another player's {merge.trainer} too, who stays.")
    return ul(".tg-lines")[(li[line] for line in lines)], do(
        f"Merge {merge.trainer}'s team", "paste"
    )


def _updates(canvas: Canvas, read: Merge | Roster, fields: _Fields) -> list[str]:
    names = {m.id: m.name for m in (*canvas.desk.campaign.members, *read.campaign.members)}
    kept = read.kept if isinstance(read, Roster) else {}
    lines = [
        f"{old.name}: {'; '.join([*_changes(fields, old, now, names), *kept.get(old.id, ())])}."
        for old, now in read.updated
    ]
    return [*lines, "What play has done to them stays."] if lines else []


def _changes(fields: _Fields, old: Member, now: Member, names: Mapping[str, str]) -> list[str]:
    changes = [
        f"{field.label} from {_shown(old, name)} to {_shown(now, name)}"
        for name, field in fields.items()
        if getattr(old, name) != getattr(now, name)
    ]
    if old.trainer != now.trainer:
        changes.append(f"joins {names[now.trainer]}")
    if old.rides != now.rides:
        changes.append(f"rides {names[now.rides]}" if now.rides else f"leaves {names[old.rides]}")
    return changes


def _shown(member: Member, name: str) -> str:
    value = getattr(member, name)
    if isinstance(value, tuple):
        return "/".join(map(titled, value)) or "none"
    return titled(value) or "not set" if name == "size" else written(value)


def _roster(canvas: Canvas, roster: Roster) -> tuple[Node, Button]:
    def role(member: Member) -> str:
        if member.trainer:
            return f"{find(roster.campaign.members, member.trainer).name}'s"
        return "Trainer" if member.kind == "trainer" else "Pokémon"

    fields = whole_member_form(roster.campaign.game).fields
    # Travel rests on these, so the GM should see what stands in for one that is left out.
    vital = {"size", "overland"} & {*canvas.desk.play.member.fields}
    rows = [
        [m.name, role(m), _details(fields, m, vital | roster.given[m.id], roster.kept)]
        for m in roster.added
    ]
    skipped = listing(map(quoted, roster.skipped))
    lines = _updates(canvas, roster, fields)
    if same := len(roster.known) - len(roster.updated):
        lines.append(f"In the party already, and unchanged: {count(same, 'member')}.")
    if roster.merged:
        lines.append(
            f"Taken as merged cells, with the Trainer above: {listing(roster.merged)}."
            " For a Trainer's own row, put a dash in that cell."
        )
    has_twins = any(old.kind == "pokemon" for old, _ in roster.known)
    preview = [
        (
            alert(RefusedError("", text), canvas.links, f"row-{n}")
            for n, text in enumerate(roster.problems)
        ),
        skipped and p(".tg-empty")[f"Not used: {skipped}."],
        bool(lines) and ul(".tg-lines")[(li[line] for line in lines)],
        (has_twins or canvas.desk.form(PASTE).values["anew"])
        and canvas.controls(PASTE).only("anew"),
        bool(rows)
        and panel_html(Table("New members", ["Name", "Whose", "Read as"], rows), canvas.links),
    ]
    confirm = do(roster.label, "paste")
    return preview, confirm._replace(edits=[]) if roster.problems else confirm


def _details(
    fields: _Fields, member: Member, names: Collection[str], kept: Mapping[str, list[str]]
) -> str:
    def told(name: str) -> str:
        value, label = getattr(member, name), fields[name].label
        if isinstance(value, bool):
            return label * value
        if name == "size":
            return titled(value) or "Size not set"
        return f"{label} {_shown(member, name)}"

    details = [told(name) for name in fields if name in names and name != "name"]
    details += kept.get(member.id, ())
    return ", ".join(filter(None, [*details, "mounted" * bool(member.rides)]))
