"""The players' page, and a kept table on the home page. The two share their sections."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from htpy import (
    Node,
    a,
    button,
    dd,
    details,
    div,
    dl,
    dt,
    h2,
    h3,
    li,
    p,
    section,
    span,
    strong,
    summary,
    time,
    ul,
)

from tallgrass.calculators.panels import Wheel
from tallgrass.campaign.game import game_of
from tallgrass.campaign.players.kept import IS_OLDER, Kept, Standing
from tallgrass.campaign.players.news import has_gap, news
from tallgrass.campaign.players.shown import (
    Shown,
    ShownClock,
    ShownDay,
    ShownMember,
    ShownTeam,
    region_of,
)
from tallgrass.campaign.players.summary import food_for
from tallgrass.forms.address import suffix
from tallgrass.house.settings import setting
from tallgrass.house.texts import Fitted, fitted, is_own, value_at
from tallgrass.notation import count, number
from tallgrass.render.charts import wheel_chart
from tallgrass.render.links import Links
from tallgrass.render.map import hex_text
from tallgrass.render.rule_words import changes
from tallgrass.rules.book import GAMES, Rulebook

_LEFT_OUT = "What came before is left out, to keep the link short."
# Every link says so, since whether the GM has any is their secret.
_NOT_SENT = "Your GM may roll on other charts, and set other DCs, than the handbook shows."
_EMPHASIS = [
    re.compile(r"(\*{1,3})([^\s*](?:[^*\n]*[^\s*])?)\1"),
    re.compile(r"(?<!\w)(_{1,3})([^\s_](?:[^_\n]*[^\s_])?)\1(?!\w)"),
]


class Table(NamedTuple):
    """A link, on the site that has this book. It has `kept` if it is the reader's kept one."""

    shown: Shown
    book: Rulebook
    links: Links
    kept: Kept | None = None

    @property
    def rules(self) -> Fitted:
        return fitted(self.book, self.shown.house_rules)


def head_html(shown: Shown) -> Node:
    """The page's script writes the time, as its reader's clock would show it."""
    return [
        p[
            f"Day {shown.day}",
            shown.lost and [", ", span(data_weight="warn")["Lost"]],
            shown.food and shown.food.days is not None and f", {food_for(shown.food)}",
        ],
        p(".tg-empty")[shown.name, " · made ", time(data_minutes=int(shown.made))],
    ]


def offer_html(stands: Standing, kept: Shown | None) -> Node:
    """Whether this link is kept, or can be."""
    if not kept:
        return [p["Have the handbook follow this table, offline too."], _keep("Keep this table")]
    if stands in (Standing.SAME, Standing.NEWER):
        return [p["Kept on this device."], _home("Your table")]
    if stands is Standing.OLDER:
        return [p[IS_OLDER], _home(f"See day {kept.day}")]
    yours = f"“{kept.name}”, day {kept.day}"
    if stands is Standing.ALIKE:
        return [p[f"You keep {yours}. Is this the same table?"], _keep("Yes, update it")]
    return [p[f"This is another table. You keep {yours}."], _keep("Keep this one instead")]


def _home(label: str) -> Node:
    """It takes the place of the button that keeps, which may be tapped twice."""
    return a(".tg-button", href="../", data_once=True)[label]


def _keep(label: str) -> Node:
    return button(".tg-button", type="button", data_keep=True, data_once=True)[label]


def body_html(table: Table, region: Node) -> Node:
    """`region` is the map, with any way planned on it."""
    shown = table.shown
    return [
        _figures(shown),
        region,
        div[
            not region and _place(shown),
            _party(table),
            _clocks(shown),
            section[h2["Journal"], _journal(shown)],
            bool(shown.house_rules) and _rules(table),
        ],
    ]


def home_html(table: Table) -> Node:
    shown, links = table.shown, table.links
    link = table.kept.link if table.kept else ""  # a bare address may reopen a file that was read
    ways = {
        "Map and journal" if shown.map else "Journal": f"{links.base}view/{link}",
        "Calculators": f"{links.base}tools/#{GAMES[shown.game].lower().replace(' ', '-')}",
        "How to play": f"{links.base}{shown.game}/",
    }
    return [
        div(".tg-players__head")[div[head_html(shown)]],
        div(".tg-kept__body")[
            div[
                _place(shown),
                _figures(shown),
                div(".tg-actions")[(a(".tg-button", href=to)[way] for way, to in ways.items())],
                _party(table),
                _clocks(shown),
            ],
            div[_news(shown, table.kept and table.kept.last), _rules(table)],
        ],
    ]


def _place(shown: Shown) -> Node:
    place = shown.place
    if shown.map and shown.map.at:
        where = "You think you are in" if shown.lost else "You are in"
        place = f"{where} hex {hex_text(region_of(shown.map), shown.map.at)}"
    return [
        place and p(".tg-players__place", data_fact="place")[place],
        shown.buff and p(data_fact="buff")[f"Until the next camp: {shown.buff}"],
    ]


def _figures(shown: Shown) -> Node:
    facts = [
        ("time", "Time", shown.time),
        ("weather", "Weather", shown.weather),
        ("points", "Points", shown.points),
        ("stock", game_of(shown.game).food, number(shown.food.stock) if shown.food else ""),
    ]
    return dl(".tg-figures")[
        (div[dt[label], dd(data_fact=name)[text]] for name, label, text in facts if text)
    ]


def _party(table: Table) -> Node:
    """A player who keeps the table picks their Trainer, and the other teams are then folded."""
    shown, kept = table.shown, table.kept
    if not shown.teams:
        return None
    if not (kept and shown.trainers):
        return section(id="party")[h2["The party"], _teams(shown, shown.teams)]
    own = [team for team in shown.teams if team.id and team.id == kept.trainer]
    others = [team for team in shown.teams if team not in own]
    if not own:
        return section(id="party")[
            h2["Which Trainer is yours?"],
            _picker(shown, ""),
            details(".tg-fold", id="everyone")[summary["The whole party"], _teams(shown, others)],
        ]
    return section(id="party")[
        h2["Your team"],
        _teams(shown, own),
        bool(others)
        and details(".tg-fold", id=f"besides-{kept.trainer}")[
            summary["The rest of the party"],
            _teams(shown, others),
            len(shown.trainers) > 1 and [h3["Your Trainer"], _picker(shown, kept.trainer)],
        ],
    ]


def _picker(shown: Shown, picked: str) -> Node:
    def choice(whose: str, name: str) -> Node:
        marks = {"data-trainer": whose, "aria-pressed": str(whose == picked).lower()}
        return button(".tg-button", marks, type="button", data_once=True)[name]

    return div(".tg-actions")[(choice(*trainer) for trainer in shown.trainers.items())]


def _teams(shown: Shown, teams: Iterable[ShownTeam]) -> Node:
    def one(member: ShownMember) -> Node:
        clocks = (clock for n, clock in enumerate(shown.clocks) if n in member.clocks)
        facts = [member.condition, *(f"{c.name} {c.filled} of {c.size}" for c in clocks)]
        said = " · ".join(filter(None, facts))
        return li[strong[member.name], " ", span[said] if said else span(".tg-empty")["Fine"]]

    return (
        ul(".tg-players__team", data_led=bool(team.id))[map(one, team.members)] for team in teams
    )


def _clocks(shown: Shown) -> Node:
    def one(clock: ShownClock) -> Node:
        return div(data_clock=clock.name, data_filled=clock.filled, data_size=clock.size)[
            wheel_chart(Wheel(clock.name, clock.size, clock.filled)), p[clock.name]
        ]

    wheels = div(".tg-players__clocks")[map(one, shown.clocks)]
    found = (
        div(".tg-story", data_revealed=True)[h3[clock.name], (p[text] for text in clock.revealed)]
        for clock in shown.clocks
        if clock.revealed
    )
    return bool(shown.clocks) and section[h2["Clocks"], wheels, found]


def _story(days: Iterable[ShownDay]) -> Node:
    return (div(".tg-story")[h3[f"Day {day}"], (p[line] for line in lines)] for day, lines in days)


def _journal(shown: Shown) -> Node:
    """Newest day first, as the GM's is."""
    ending = _LEFT_OUT * shown.earlier
    if not shown.journal:
        return p(".tg-empty")[ending or "Nothing has happened yet."]
    footnote = game_of(shown.game).footnote
    return [_story(reversed(shown.journal)), p(".tg-empty")[ending, " ", footnote]]


def _news(shown: Shown, last: Shown | None) -> Node:
    """Oldest first, to catch up in order. With nothing to go by, it is the last day's story."""
    latest = _story(shown.journal[-1:]) if shown.journal else _journal(shown)
    if not last:
        return section(id="news")[h2["Lately"], latest]
    days: Sequence[ShownDay] = news(shown, last)
    if shown.day < last.day:
        note = f"Your GM has gone back from day {last.day} to day {shown.day}."
    elif has_gap(shown, last):
        note = _LEFT_OUT
    else:
        note = "" if days else "The journal has nothing new."
    return section(id="news")[
        h2["Since the last link"], note and p(".tg-empty")[note], _story(days)
    ]


def _plainly(text: str) -> str:
    """Without its marks of emphasis. Markdown is too large to fetch for a link."""
    for mark in _EMPHASIS:
        text = mark.sub(r"\2", text)
    return re.sub(r"(?m)^( *)[*+-](?= )", lambda item: f"{item[1]}•", text)


def _rules(table: Table) -> Node:
    shown, links, (book, refused) = table.shown, table.links, table.rules
    last = table.kept and table.kept.last
    fresh = dict({*shown.house_rules}.difference(last.house_rules)) if last and last.teams else {}

    def in_full(rule: str) -> Node:
        """It carries its changes, for a reader who has not kept the table."""
        its_own = (pair for pair in book.added if (k := setting(pair[0])) and k.rule == rule)
        return a(href=f"{links.base}r/{rule}/{suffix(its_own)}")[links.rules[rule][0]]

    def lines(game: str) -> list[Node]:
        return [
            li[
                known.key in fresh and [span(".tg-badge", data_basis="house")["New"], " "],
                words,
                known.rule in links.rules and [" · ", in_full(known.rule)],
                is_own(known.key) and p(".tg-written")[_plainly(value_at(book, known.key).text)],
            ]
            for known, words in changes(book, table.book)
            if known.leaf.game == game
        ]

    by_game = {game: lines(game) for game in GAMES}
    played = by_game.pop(shown.game)
    notes = [
        not shown.teams and not shown.points and "This link may not have all of them.",
        bool(refused) and f"This handbook cannot use {count(len(refused), 'rule')} in the link.",
        any(book.charts(shown.game)) and _NOT_SENT,
    ]
    return section(id="table-rules")[
        h2["The table's rules"],
        ul[played] if played else p[f"{GAMES[shown.game]}, by the book."],
        ([h3[f"In {GAMES[game]}"], ul[others]] for game, others in by_game.items() if others),
        (p(".tg-empty")[note] for note in notes if note),
    ]
