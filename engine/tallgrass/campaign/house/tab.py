"""The Rules tab: every value that a table can change, and its own words, rule by rule."""

from htpy import Node, a, button, details, div, li, mark, p, small, span, strong, summary, ul

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, cancel, do, opener, stray_link
from tallgrass.campaign.desk.tab import Tab
from tallgrass.campaign.house import named
from tallgrass.campaign.house.chart_editor import chart_editor, paste_charts
from tallgrass.campaign.house.deeds import (
    ADOPT,
    CHART,
    FILING,
    LONGEST_TEXT,
    SETTING,
    SHELF,
    TERRAIN,
    act,
    typed_or,
    unsaved_charts,
)
from tallgrass.campaign.house.own import (
    OWN,
    adder,
    own_editor,
    own_notices,
    own_under,
    words_html,
    write,
)
from tallgrass.campaign.house.rules import (
    adopted,
    label_of,
    rules_link,
    table_rules,
    unseen_terrains,
)
from tallgrass.campaign.players.public import shared_rules
from tallgrass.campaign.store import links
from tallgrass.forms.form import Button
from tallgrass.house.public import has_notes
from tallgrass.house.settings import (
    Setting,
    in_words,
    setting,
    settings_of,
    takes_new_terrain,
)
from tallgrass.house.texts import fitted, is_chart, is_own, value_at
from tallgrass.notation import count, listing, quoted, titled
from tallgrass.render.rule_words import changes
from tallgrass.render.widgets import action, alert, taps
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.charts.tables import SECTION, is_table
from tallgrass.rules.leaves import rules_with_settings
from tallgrass.rules.own import check_under
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError

_SHARED = "“Share our rules” keeps your charts from the players. Neither link has your GM notes."
_PUBLISH = "Download for players"
_LONGEST_COVER, _CUT_COVER = 10, 3  # values


def _html(canvas: Canvas) -> Node:
    match canvas.desk.opened:
        case opens.Chart(key) if chart := setting(key):
            return chart_editor(canvas, chart)
        case opens.Page.ADOPT:
            return _adoption(canvas)
        case opens.Own(which):
            return own_editor(canvas, which)
        case opens.Rule(rule) if rule == SECTION:
            rest = named.tables_page(canvas)
        case opens.Rule(rule) if rule in GAMES or rule in canvas.links.rules:
            rest = _rule(canvas, rule)
        case opens.Rule(rule):
            rest = [p(".tg-problem.tg-group")[f"There is no rule {quoted(rule)}."], _shelf(canvas)]
        case _:
            rest = _shelf(canvas)
    return [(_unsaved(key) for key in unsaved_charts(canvas.desk)), own_notices(canvas), rest]


def _unsaved(key: str) -> Node:
    return p(".tg-problem.tg-group", data_unsaved=key)[
        f"{label_of(key)}: your text is not saved, so it is not in use. ",
        action(opener("Open it", opens.Chart(key))),
    ]


def _shelf(canvas: Canvas) -> Node:
    desk = canvas.desk
    has_charts = any(is_chart(key) and not is_table(key) for key, _ in desk.book.added)
    own, game = list(changes(desk.book, desk.base)), desk.form(SHELF).game
    charts = paste_charts(game)
    unfit = table_rules(desk.base, desk.campaign).refused
    unseen = listing(sorted(map(titled, unseen_terrains(desk.base, desk.campaign))))
    shared = dict(shared_rules(desk.base, desk.campaign, "rows"))
    tables = [key for key, _ in desk.book.added if is_table(key) and key not in shared]
    unshared = f"{count(len(tables), 'named table')} that no shared chart rolls on" * bool(tables)
    notes = "the notes for the GM" * has_notes(desk.book)
    secrets = listing(filter(None, [notes, unshared, unseen]))
    return [
        p(".tg-label.tg-group")["Your table" if own else "Your table plays by the book."],
        ul(".tg-lines")[(li[f"{words}."] for _, words in own)],
        (
            alert(
                RefusedError("", f"Not in use: {in_words(error)}"),
                canvas.links,
                f"unfit-{n}",
                action(do("Remove", "rule.reset", key)),
            )
            for n, ((key, _), error) in enumerate(unfit.items())
        ),
        div(".tg-actions.tg-group")[
            _share(canvas, "Share our rules", charts=False),
            has_charts and _share(canvas, "Share with our charts", charts=True),
            action(do("Reset all", "rule.reset") if own else Button("Reset all", [])),
        ],
        has_charts and p(".tg-empty")[_SHARED],
        unseen and p(".tg-empty")[f"Left out, since the players' map does not show it: {unseen}."],
        canvas.controls(SHELF).all(),
        div(".tg-actions.tg-group")[
            adder(game), charts and action(charts), action(opener(named.TITLE, opens.Rule(SECTION)))
        ],
        _covers(canvas, game),
        p(".tg-label.tg-group")["As a file, house-rules.toml"],
        div(".tg-actions")[
            button(".tg-button", type="button", data_do="rules-file")["Download"],
            secrets and button(".tg-button", type="button", data_do="rules-public")[_PUBLISH],
            button(".tg-button", type="button", data_do="rules-picker", data_largest=LONGEST_TEXT)[
                "Open a file"
            ],
            action(opener("Paste a file or a link", opens.Page.ADOPT)),
        ],
        secrets and p(".tg-empty")[f"“{_PUBLISH}” leaves out {secrets}."],
    ]


def _share(canvas: Canvas, label: str, *, charts: bool) -> Node:
    rules = shared_rules(canvas.desk.base, canvas.desk.campaign, "rows" if charts else "none")
    try:
        link = f"{canvas.links.base}campaign/{rules_link(rules, charts=charts)}"
    except RefusedError as refusal:
        return p(".tg-empty")[f"{refusal.message} To share your charts, send the file below."]
    return button(".tg-button", type="button", data_copy=link)[label]


def _covers(canvas: Canvas, game: str) -> Node:
    table, changed = canvas.desk.book, dict(canvas.desk.book.added)
    written = {own.under for own in table.own}
    others = (rule for rule in canvas.links.rules if rule.startswith(f"{game}/"))
    shelves: dict[bool, list[Node]] = {False: [], True: []}
    for rule in dict.fromkeys([*written & {game}, *rules_with_settings(game), *others]):
        seldom = all(k.seldom and k.key not in changed for k in settings_of(table, rule))
        shelves[seldom and rule not in written].append(_cover(canvas, rule))
    usual, folded = (div(".tg-shelf.tg-group")[covers] for covers in shelves.values())
    return [usual, details(".tg-fold", id="seldom-rules")[summary["Every other rule"], folded]]


def _title(canvas: Canvas, rule: str) -> str:
    return f"Your own rules in {GAMES[rule]}" if rule in GAMES else canvas.links.rules[rule][0]


def _cover(canvas: Canvas, rule: str) -> Node:
    table, book = canvas.desk.book, canvas.desk.base
    changed = dict(table.added)
    every = [
        known
        for known in settings_of(table, rule)
        if value_at(table, known.key) is not None or not is_chart(known.key)
    ]
    first = len(every) if len(every) <= _LONGEST_COVER else _CUT_COVER
    values = [
        mark[known.told(table, book)] if known.key in changed else span[known.said(table)]
        for n, known in enumerate(every)
        if n < first or known.key in changed
    ]
    if rest := len(every) - len(values):
        values.append(span[f"and {rest} more"])
    values += (mark[own.title] for own in table.own if own.under == rule)
    tap = taps([opens.opening(opens.Rule(rule))])
    return button(tap)[strong[_title(canvas, rule)], ([" ", value] for value in values)]


def _rule(canvas: Canvas, rule: str) -> Node:
    every, changed = [*settings_of(canvas.desk.book, rule)], dict(canvas.desk.book.added)
    usual, seldom = ([known for known in every if known.seldom == s] for s in (False, True))
    new_terrain = takes_new_terrain(rule) and [
        canvas.controls(TERRAIN.of(rule.partition("/")[0])).all(),
        div(".tg-group")[action(do("Add the terrain", "rule.terrain", rule))],
    ]
    body = [
        div(".tg-actions.tg-group")[
            action(opener("All rules")),
            rule not in GAMES and a(".tg-button", href=canvas.links.address(rule))["Read the rule"],
            adder(rule),
        ],
        own_under(canvas, rule) or (not every and p(".tg-empty")["Nothing is written here yet."]),
        (_setting(canvas, known) for known in usual or every),
        bool(usual and seldom)
        and details(".tg-fold", id=f"seldom-{rule}", open=any(k.key in changed for k in seldom))[
            summary["Seldom changed"], (_setting(canvas, known) for known in seldom)
        ],
        new_terrain,
    ]
    return canvas.editor("rule", _title(canvas, rule), body, [opener("Done")])


def _setting(canvas: Canvas, known: Setting) -> Node:
    desk, key = canvas.desk, known.key
    changed = key in dict(desk.book.added)
    reset = do("Reset", "rule.reset", key) if changed else Button("Reset", [])
    control: Node
    if is_chart(key):
        whose = "your own: " if changed else ""
        control = button(".tg-chip", taps([opens.opening(opens.Chart(key))]))[
            span[known.label, " ", small[whose, known.shown(desk.book)]]
        ]
    else:
        control = canvas.controls(SETTING.of(key)).all()
    return div(
        ".tg-setting",
        id=f"setting-{key}",
        data_changed=changed,
        role="group",
        aria_label=known.label,
    )[control, (changed or not is_chart(key)) and action(reset, f"reset-{key}")]


def _adoption(canvas: Canvas) -> Node:
    desk, confirm = canvas.desk, Button("Adopt these rules", [])
    preview: Node = None
    text = desk.text(ADOPT) or ""
    try:
        if typed_or(desk, ADOPT, "").strip():
            after = fitted(desk.base, adopted(desk.base, desk.campaign, text).house_rules).book
            # A link may be from a newer release, with rules that this one lacks.
            if not links.found("adopt", text):
                check_under((r for r in after.own if r not in desk.book.own), canvas.links.rules)
            preview, confirm = (
                _differences(desk.book, after, desk.base),
                do(confirm.label, "rule.adopt"),
            )
    except RefusedError as problem:
        preview = alert(problem, canvas.links, "adopt-problem")
    except DataError as error:
        unusable = RefusedError("", f"That file cannot be used. {error}")
        preview = alert(unusable, canvas.links, "adopt-problem")
    body = [
        stray_link(canvas, "adopt", text, "Rules, then Paste a file or a link"),
        div(".tg-group", id="adopt-preview")[preview],
        canvas.text_box(ADOPT, "A link to house rules, or the text of house-rules.toml", text),
    ]
    return canvas.editor(
        "adopt", "Adopt house rules", body, [confirm, cancel(ADOPT, "adopt", text)]
    )


def _differences(now: Rulebook, after: Rulebook, book: Rulebook) -> Node:
    had, has = dict(now.added), dict(after.added)
    lines: list[Node] = [
        [f"{words}.", is_own(known.key) and words_html(value_at(after, known.key))]
        for known, words in changes(after, book)
        if has[known.key] != had.get(known.key)
    ]
    lines += (
        f"Deleted: {value_at(now, key).title}"
        if is_own(key)
        else f"Deleted: {label_of(key)}"
        if is_table(key) and key not in book.changed
        else f"Back to the book: {label_of(key)}"
        for key in had
        if key not in has
    )
    title = f"This changes {count(len(lines), 'rule')}, and nothing else of yours:"
    return [
        p(".tg-label")[title if lines else "Your table has these rules already."],
        ul(".tg-lines")[(li[line] for line in lines)],
    ]


RULES = Tab(
    _html,
    [SETTING, SHELF, TERRAIN, CHART, FILING, ADOPT, OWN, named.NEW, named.NAME],
    {"rule": act, "own": write, "table": named.act},
    headline=lambda _: "House rules",
)
