"""Rules in the table's own words: their list under a rule, their editor, and its deeds."""

from collections.abc import Iterator

from htpy import Node, div, p, small, span, strong

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Draft, until_used
from tallgrass.campaign.house.rules import with_rule
from tallgrass.campaign.store.journal import Change
from tallgrass.forms.fields import Text
from tallgrass.forms.form import Button, Form
from tallgrass.house.public import public_own
from tallgrass.house.texts import own_pair, own_rule, value_at
from tallgrass.notation import quoted
from tallgrass.render.widgets import action, alert, gm_only
from tallgrass.rules.book import GAMES, OwnRule
from tallgrass.rules.own import LONGEST_TEXT, LONGEST_TITLE, check_under, checked
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError

_EXAMPLE = "Nobody can light a fire in the rain."
_UNFOLLOWED = "Calculators and play don't follow written rules."
_HOW = "The handbook shows *emphasis*, **bold** and lists. All that follows “GM:” is for you alone."


class _Words(Form):
    title = Text("Title", longest=LONGEST_TITLE)
    text = Text("Text", longest=LONGEST_TEXT)


def _saved(desk: Desk, which: str) -> OwnRule:
    """It is blank if it is new, or was deleted in another tab."""
    if blank := own_rule(which):
        return value_at(desk.book, which) or blank
    return OwnRule(which, "", "")


# By the rule's key, or for a new one by what it is under.
OWN = Draft("own", lambda desk, which: Bound(_Words, _saved(desk, which)), lives=until_used)


def _typed(desk: Desk, which: str) -> OwnRule:
    saved, typed = _saved(desk, which), desk.typed(OWN.of(which))
    title, text = ("".join(typed.get(name, getattr(saved, name))) for name in ("title", "text"))
    return saved._replace(title=title, text=text)


def _noun(under: str) -> str:
    return "rule" if under in GAMES else "note"


def write(desk: Desk, verb: str, which: str) -> Change | None:
    book, campaign, saved = desk.base, desk.campaign, _saved(desk, which)
    desk.drop(OWN.of(which))
    if verb == "discard":
        change = Change(campaign, "")
    elif verb == "delete":
        change = Change(with_rule(book, campaign, which, None), f"Delete {quoted(saved.title)}")
    else:
        try:
            rule = checked(_typed(desk, which), "")
        except DataError as error:
            raise RefusedError("", f"This {_noun(saved.under)} {error.problem}") from None
        if rule.key != which and rule.key in dict(campaign.house_rules):
            raise RefusedError("", f"You have one called {quoted(rule.title)} here. Retitle this.")
        after = with_rule(book, campaign, *own_pair(rule), instead_of=which)
        change = Change(after, f"{'Edit' if saved.title else 'Add'} {quoted(rule.title)}")
    desk.open(opens.Rule(saved.under))
    return change if change.campaign != campaign else None


def adder(under: str) -> Node:
    return action(opener("Write a rule" if under in GAMES else "Add a note", opens.Own(under)))


def words_html(rule: OwnRule) -> Node:
    """As it was typed, with what the players will not read set apart."""
    told = "".join(public.text for public in public_own([rule]))
    secret = rule.text.removeprefix(told).strip()
    return [
        span(".tg-typed", data_told=True)[told],
        secret and small(".tg-aside.tg-typed")[gm_only(), " ", secret],
    ]


def own_under(canvas: Canvas, under: str) -> Node:
    added = dict(canvas.desk.book.added)
    return [
        div(".tg-setting.tg-written.tg-group", id=f"setting-{rule.key}", data_changed=True)[
            div[strong[rule.title], words_html(rule)],
            action(opener("Edit", opens.Own(rule.key)))
            if rule.key in added
            else small["Built into this handbook"],
        ]
        for rule in canvas.desk.book.own
        if rule.under == under
    ]


def own_notices(canvas: Canvas) -> Iterator[Node]:
    """Text that was left unsaved, and rules that have no place in this release's pages."""
    desk = canvas.desk
    for which in desk.keys(OWN):
        if (typed := _typed(desk, which)) != _saved(desk, which):
            name = quoted(typed.title) if typed.title.strip() else f"Your {_noun(typed.under)}"
            yield p(".tg-problem.tg-group", data_unsaved=which)[
                f"{name} is not saved yet. ",
                action(opener("Open it", opens.Own(which))),
            ]
    for rule in desk.book.own:
        try:
            check_under([rule], canvas.links.rules)
        except DataError as error:
            yield p(".tg-problem.tg-group", data_unplaced=rule.key)[
                f"Not in the handbook: {error} ", action(opener("Open it", opens.Own(rule.key)))
            ]


def own_editor(canvas: Canvas, which: str) -> Node:
    desk, box = canvas.desk, OWN.of(which)
    rule = _typed(desk, which)
    under = GAMES.get(rule.under) or canvas.links.rules.get(rule.under, [rule.under])[0]
    buttons = [do("Save", "own.save", which), opener("Back", opens.Rule(rule.under))]
    changed = rule != _saved(desk, which)
    buttons.append(do("Discard", "own.discard", which) if changed else Button("Discard", []))
    buttons += [do("Delete", "own.delete", which)] * (which in dict(desk.book.added))
    body = [
        p(".tg-empty")[_UNFOLLOWED],
        canvas.controls(box).only("title"),
        canvas.text_box(box, "Text", rule.text, 5, _EXAMPLE, prose=True),
        p(".tg-empty")[_HOW],
    ]
    title = f"Your {'rule in' if rule.under in GAMES else 'note under'} {under}"
    return [
        canvas.editor("own", title, body, buttons),
        div(".tg-group", id="own-preview")[_preview(canvas, rule)],
    ]


def _preview(canvas: Canvas, typed: OwnRule) -> Node:
    if not typed.text.strip():
        return None
    try:
        rule = checked(typed._replace(title=typed.title.strip() or "No title yet"), "")
    except DataError as error:
        problem = RefusedError("", f"This {_noun(typed.under)} {error.problem}")
        return alert(problem, canvas.links, "own-problem")
    return [
        p(".tg-label")["Players read" if public_own([rule]) else "Players read none of this"],
        div(".tg-setting.tg-written", data_changed=True)[div[strong[rule.title], words_html(rule)]],
    ]
