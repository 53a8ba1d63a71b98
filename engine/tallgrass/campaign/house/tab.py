"""The Rules tab: every value that a table can change, rule by rule."""

from htpy import Node, a, button, div, li, mark, p, small, span, strong, ul

from tallgrass.campaign.desk.canvas import PASTE_CHART, View, cancel, do, opener, stray_link
from tallgrass.campaign.house.actions import LONGEST_TEXT, label_of, pasted_text, unsaved_charts
from tallgrass.campaign.house.chart_editor import chart_editor
from tallgrass.campaign.house.rules import adopted, rules_link, table_rules
from tallgrass.campaign.players.public import shared_rules, unseen_terrains
from tallgrass.forms.form import Button, Edit
from tallgrass.house.public import has_notes
from tallgrass.house.settings import Setting, has_settings, in_words, setting, settings_of
from tallgrass.house.texts import fitted, is_chart, value_at
from tallgrass.notation import count, listing, titled
from tallgrass.render.rule_words import changes
from tallgrass.render.widgets import action, alert, taps
from tallgrass.rules.book import Rulebook
from tallgrass.rules.leaves import rules_with_settings
from tallgrass.rules.refusal import RefusedError

_SHARED = "“Share our rules” keeps your charts from the players. Neither link has your notes."
_PUBLISH = "Download for players"


def rules_html(view: View) -> Node:
    kind, _, what = view.desk.opened.partition(":")
    if kind == "chart" and (chart := setting(what)):
        return chart_editor(view, chart)
    if kind == "adopt":
        return _adoption(view)
    rest = _rule(view, what) if kind == "rule" and has_settings(what) else _shelf(view)
    return [(_unsaved(key) for key in unsaved_charts(view.desk)), rest]


def _unsaved(key: str) -> Node:
    return p(".tg-problem.tg-group", data_unsaved=key)[
        f"{label_of(key)}: your text is not saved, so it is not in use. ",
        action(opener("Open it", f"chart:{key}")),
    ]


def _shelf(view: View) -> Node:
    desk = view.desk
    has_charts = any(is_chart(key) for key, _ in desk.book.added)
    own, game = list(changes(desk.book, desk.base)), desk.form("shelf").values["game"]
    unfit = table_rules(desk.base, desk.campaign).refused
    unseen = listing(sorted(map(titled, unseen_terrains(desk.base, desk.campaign))))
    secrets = listing(filter(None, ["the notes in your charts" * has_notes(desk.book), unseen]))
    return [
        p(".tg-label.tg-group")["Your table" if own else "Your table plays by the book."],
        ul(".tg-lines")[(li[f"{words}."] for _, words in own)],
        (
            alert(
                RefusedError("", f"Not in use: {in_words(error)}"),
                view.links,
                f"unfit-{n}",
                action(do("Remove", "rule.reset", key)),
            )
            for n, ((key, _), error) in enumerate(unfit.items())
        ),
        div(".tg-actions.tg-group")[
            _share(view, "Share our rules", charts=False),
            has_charts and _share(view, "Share with our charts", charts=True),
            action(do("Reset all", "rule.reset") if own else Button("Reset all", [])),
        ],
        has_charts and p(".tg-empty")[_SHARED],
        unseen and p(".tg-empty")[f"Left out, until the party has seen it on the map: {unseen}."],
        view.controls("shelf").all(),
        game == "hex" and div(".tg-actions.tg-group")[action(PASTE_CHART)],
        div(".tg-shelf.tg-group")[(_cover(view, rule) for rule in rules_with_settings(game))],
        p(".tg-label.tg-group")["As a file, house-rules.toml"],
        div(".tg-actions")[
            button(".tg-button", type="button", data_do="rules-file")["Download"],
            secrets and button(".tg-button", type="button", data_do="rules-public")[_PUBLISH],
            button(".tg-button", type="button", data_do="rules-picker", data_largest=LONGEST_TEXT)[
                "Open a file"
            ],
            action(opener("Paste a file or a link", "adopt")),
        ],
        secrets and p(".tg-empty")[f"“{_PUBLISH}” leaves out {secrets}."],
    ]


def _share(view: View, label: str, *, charts: bool) -> Node:
    rules = shared_rules(view.desk.base, view.desk.campaign, "rows" if charts else "none")
    try:
        link = f"{view.links.base}campaign/{rules_link(rules, charts=charts)}"
    except RefusedError as refusal:
        return p(".tg-empty")[f"{refusal.message} To share your charts, send the file below."]
    return button(".tg-button", type="button", data_copy=link)[label]


def _cover(view: View, rule: str) -> Node:
    table, book = view.desk.book, view.desk.base
    changed = dict(table.added)
    values = (
        mark[known.told(table, book)] if known.key in changed else span[known.said(table)]
        for known in settings_of(table, rule)
        if value_at(table, known.key) is not None or not is_chart(known.key)
    )
    opens = taps([Edit("open", "", f"rule:{rule}")])
    return button(opens)[strong[view.links.rules[rule][0]], ([" ", value] for value in values)]


def _rule(view: View, rule: str) -> Node:
    new_terrain = rule == "hex/terrain" and [
        view.controls("terrain").all(),
        div(".tg-group")[action(do("Add the terrain", "rule.terrain"))],
    ]
    body = [
        div(".tg-actions.tg-group")[
            action(opener("All rules")),
            a(".tg-button", href=view.links.address(rule))["Read the rule"],
        ],
        (_setting(view, known) for known in settings_of(view.desk.book, rule)),
        new_terrain,
    ]
    return view.editor("rule", view.links.rules[rule][0], body, [opener("Done")])


def _setting(view: View, known: Setting) -> Node:
    desk, key = view.desk, known.key
    changed = key in dict(desk.book.added)
    reset = do("Reset", "rule.reset", key) if changed else Button("Reset", [])
    control: Node
    if is_chart(key):
        whose = "your own: " if changed else ""
        control = button(".tg-chip", taps([Edit("open", "", f"chart:{key}")]))[
            span[known.label, " ", small[whose, known.shown(desk.book)]]
        ]
    else:
        control = view.controls(f"rule.{key}").all()
    return div(
        ".tg-setting",
        id=f"setting-{key}",
        data_changed=changed,
        role="group",
        aria_label=known.label,
    )[control, action(reset, f"reset-{key}")]


def _adoption(view: View) -> Node:
    desk, confirm = view.desk, Button("Adopt these rules", [])
    preview: Node = None
    text = "".join(desk.chosen.get("adopt", {}).get("text", ()))
    try:
        if (pasted_text(desk, "adopt") or "").strip():
            after = fitted(desk.base, adopted(desk.base, desk.campaign, text).house_rules).book
            preview, confirm = (
                _differences(desk.book, after, desk.base),
                do(confirm.label, "rule.adopt"),
            )
    except RefusedError as problem:
        preview = alert(problem, view.links, "adopt-problem")
    body = [
        stray_link(view, "adopt", text, "Rules, then Paste a file or a link"),
        div(".tg-group", id="adopt-preview")[preview],
        view.text_box("adopt", "A link to house rules, or the text of house-rules.toml", text),
    ]
    return view.editor(
        "adopt", "Adopt house rules", body, [confirm, cancel("adopt", "adopt", text)]
    )


def _differences(now: Rulebook, after: Rulebook, book: Rulebook) -> Node:
    had, has = dict(now.added), dict(after.added)
    lines = [
        f"{words}." for known, words in changes(after, book) if has[known.key] != had.get(known.key)
    ]
    lines += (f"Back to the book: {label_of(key)}" for key in had.keys() - has.keys())
    title = f"This changes {count(len(lines), 'rule')}, and nothing else of yours:"
    return [
        p(".tg-label")[title if lines else "Your table has these rules already."],
        ul(".tg-lines")[(li[line] for line in lines)],
    ]
