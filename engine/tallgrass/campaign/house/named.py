"""A campaign's named tables on the Rules tab: adding, renaming and deleting them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from re import Match
from types import SimpleNamespace

from htpy import Node, button, details, div, p, small, span, summary

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Draft, blank, until_used, while_open
from tallgrass.campaign.house.deeds import CHART
from tallgrass.campaign.house.rules import AREA_CHARTS, users_of, with_rule, with_rules
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign, HouseRule
from tallgrass.forms.fields import Text
from tallgrass.forms.form import Form
from tallgrass.house.settings import Named, in_words, setting
from tallgrass.house.texts import is_chart
from tallgrass.notation import listing, percent, quoted, titled
from tallgrass.render.widgets import action, taps
from tallgrass.rules.charts.kinds import is_doubtful
from tallgrass.rules.charts.notes import apart
from tallgrass.rules.charts.outcomes import chart_chances, deciding_tables
from tallgrass.rules.charts.rows import ChartRow, EncounterRow
from tallgrass.rules.charts.tables import BRACKETED, likeness, name_of
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import LONGEST_TITLE, DataError

TITLE = "Named tables"
_MOST_NAMED = 6
_ABOUT = "Roll one from Play, under More, or from a row of any chart: “A wild [Forest Pokémon]”."


class _New(Form):
    name = Text("A new table's name", longest=LONGEST_TITLE)


class _Renamed(Form):
    name = Text("Name", longest=LONGEST_TITLE)


NEW = Draft("table", blank(_New), lives=until_used)
NAME = Draft(
    "rename", lambda _, key: Bound(_Renamed, SimpleNamespace(name=name_of(key))), lives=while_open
)


def _free_key(desk: Desk, name: str, own: str = "") -> str:
    """Raises RefusedError unless a new table, or the one with the key `own`, can be called so."""
    from tallgrass.rules.named import checked_key  # noqa: PLC0415 (seldom needed)

    if not name:
        raise RefusedError("", "Give the table a name first.")
    if (taken := desk.book.tables.find(name)) and taken != own:
        raise RefusedError("", f"There is a table called {quoted(name_of(taken))} already.")
    try:
        return checked_key(name)
    except DataError as error:
        raise RefusedError("", in_words(error)) from None


def act(desk: Desk, verb: str, key: str) -> Change | None:
    if verb == "add":
        desk.open(opens.Chart(_free_key(desk, desk.use(NEW).name.strip("[]"))))
        return None
    if key not in dict(desk.book.added):
        raise RefusedError("", "That table is no longer in the campaign.")
    desk.drop(CHART.of(key))
    if verb == "delete":
        return Change(with_rule(desk.base, desk.campaign, key, None), f"Delete {name_of(key)}")
    new = _free_key(desk, desk.use(NAME.of(key)).name, key)
    return Change(_renamed(desk, key, new), f"Rename {name_of(key)}") if new != key else None


def _renamed(desk: Desk, old: str, new: str) -> Campaign:
    """Each row that names it follows."""

    def name(found: Match[str]) -> str:
        return f"[{name_of(new)}]" if likeness(found[1]) == likeness(name_of(old)) else found[0]

    campaign = desk.campaign
    if region := campaign.region:
        areas = (
            area._replace(**{key: BRACKETED.sub(name, getattr(area, key)) for key in AREA_CHARTS})
            for area in region.areas
        )
        campaign = replace(campaign, region=replace(region, areas=tuple(areas)))
    rules = (
        (new if key == old else key, BRACKETED.sub(name, text) if is_chart(key) else text)
        for key, text in desk.book.added
    )
    unfit = (rule for rule in campaign.house_rules if rule.key not in dict(desk.book.added))
    after = with_rules(desk.base, campaign, rules)
    return replace(after, house_rules=(*after.house_rules, *map(HouseRule._make, unfit)))


def tables_page(canvas: Canvas) -> Node:
    body = [
        p(".tg-empty.tg-group")[_ABOUT],
        div(".tg-note", data_submits=True)[
            canvas.controls(NEW).all(), div(".tg-actions")[action(do("Add the table", "table.add"))]
        ],
        (_table(canvas, key) for key in sorted(canvas.desk.book.tables.rows)),
    ]
    return canvas.editor("tables", TITLE, body, [opener("Done")])


def _table(canvas: Canvas, key: str) -> Node:
    desk, known = canvas.desk, setting(key)
    assert isinstance(known, Named)
    users = desk.once(lambda _: users_of(desk.book, desk.campaign), users_of).get(key)
    used = f". In {listing(users)}" if users else ""
    sites = key in desk.base.tables.rows
    return div(".tg-group.tg-named", role="group", aria_label=known.label, data_table=key)[
        button(".tg-chip", taps([opens.opening(opens.Chart(key))]))[
            span[known.label, " ", small[known.shown(desk.book), used]]
        ],
        sites and key in dict(desk.book.added) and action(do("Reset", "rule.reset", key)),
        not sites
        and details(".tg-fold", id=f"named-{key}")[
            summary["Rename or delete"],
            div(".tg-note", data_submits=True)[
                canvas.controls(NAME.of(key)).all(),
                div(".tg-actions")[
                    action(do("Rename", "table.rename", key)),
                    action(do("Delete", "table.delete", key)),
                ],
            ],
        ],
    ]


def table_remarks(canvas: Canvas, rows: Sequence[ChartRow]) -> Iterator[Node]:
    """For the chart editor: where square brackets will not do what they may seem to."""
    tables = canvas.desk.book.tables
    names = {likeness(n): n for row in rows for n in BRACKETED.findall(row.text)}.values()
    unknown = [quoted(n) for n in names if not (tables.find(n) or apart(f"A [{n}] too")[1])]
    if unknown:
        yield p(".tg-empty", data_unknown_table=True)[
            f"No table is called {listing(unknown[:_MOST_NAMED], 'or')}, so that stays as text. "
            f"To roll on one, add it under Rules, then {TITLE}."
        ]
    met = [row for row in rows if isinstance(row, EncounterRow)]
    if deciding_tables(met, tables):
        chances = chart_chances(met, tables).items()
        odds = listing(f"{titled(kind)} {percent(chance)}" for kind, chance in chances)
        yield p(data_table_odds=True)[f"With its tables, one roll gives {odds}."]
    for key in tables.reached(row for row in met if row.kind == "encounter" and not row.outright):
        if words := next(filter(is_doubtful, (row.text for row in tables.rows[key])), ""):
            yield p(".tg-empty", data_doubt=True)[
                f"{quoted(words)}, in {name_of(key)}, is read as an Encounter. "
                "If it is not, start it with “Nothing:” or “Lost:”."
            ]
