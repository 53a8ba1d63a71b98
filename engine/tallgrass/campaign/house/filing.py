"""A pasted table that holds several charts, and where each of them goes."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Draft, while_open
from tallgrass.campaign.house.rules import label_of, with_rule
from tallgrass.campaign.party.forms import form_of
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.fields import Chip, Choice
from tallgrass.forms.form import Form
from tallgrass.house.texts import value_at
from tallgrass.notation import quoted, titled
from tallgrass.rules.charts.rows import EncounterRow
from tallgrass.rules.charts.tables import key_of
from tallgrass.rules.charts.text import write_chart
from tallgrass.rules.leaves import leaf_at, leaves, terrain_table
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import LONGEST_TITLE, DataError

if TYPE_CHECKING:
    from tallgrass.rules.charts.reader.found import Found

TABLE, NOWHERE = "table", "nowhere"
_STEMS = ("encounter", "weather")


class Paste(NamedTuple):
    """The text in the box of the chart `key`, which is read as the rule `like` is.

    `local` has the labels of charts that are no house rules, such as an area's, by their keys.
    """

    box: Draft[Form]
    text: str
    key: str
    like: str
    local: Mapping[str, str] = {}

    def charts(self, *, plain: bool = False, joined: bool = False) -> "tuple[Found, ...]":
        """None if they cannot be read. `plain` rows keep their kinds in their words."""
        from tallgrass.rules.charts.reader.found import find_charts  # noqa: PLC0415 (seldom needed)

        leaf = leaf_at(self.like)
        encounters = not plain and leaf is not None and leaf.kind == tuple[EncounterRow, ...]
        bonus = self.like.endswith(".disposition")
        try:
            return find_charts(self.text, encounters=encounters, with_bonus=bonus, joined=joined)
        except DataError:
            return ()


def _game(desk: Desk, paste: Paste) -> str:
    return desk.campaign.game if paste.like.startswith(f"{TABLE}.") else paste.like.split(".")[0]


def _terrains(desk: Desk, paste: Paste) -> list[str]:
    table = terrain_table(_game(desk, paste))
    return [*value_at(desk.book, table)] if table else []


def _places(desk: Desk, paste: Paste, name: str) -> dict[str, str]:
    """The labels of the charts that one of this name could be. A `*` stands for a terrain."""
    last = paste.like.split(".")[2:3]
    stem = next((s for words in (name.lower(), *last) for s in _STEMS if s in words), None)
    own = leaf.key if (leaf := leaf_at(paste.like)) else ""
    charts = {
        key: leaf.words.replace("{name}", "a terrain")
        for key, leaf in leaves(_game(desk, paste)).items()
        if leaf.chart and (stem in key if stem else key == own) and ("*" in key or not paste.local)
    }
    local = {key: label for key, label in paste.local.items() if stem and stem in key}
    return local | charts | {TABLE: "A named table", NOWHERE: "Leave it out"}


def _guesses(desk: Desk, paste: Paste) -> Iterator[tuple[str, str]]:
    """A place and a terrain for each chart, from its heading."""
    terrains, taken = _terrains(desk, paste), set[tuple[str, str]]()
    here = next((terrain for terrain in terrains if paste.key.endswith(f".{terrain}")), "")
    for chart in paste.charts():
        words = " ".join(re.findall(r"\w+", chart.name.lower()))
        stems = {terrain: terrain.replace("_", " ").removesuffix("s") for terrain in terrains}
        named = next((t for t, stem in stems.items() if re.search(rf"\b{stem}s?\b", words)), "")
        time = re.search(r"\b(?:(night)|day)", words)
        night, terrain = bool(time[1]) if time else "night" in paste.key, named or here
        usual = re.fullmatch(r"encounters?|results?|weather|chart 1|pok[eé]mon", words)
        fitting = (
            key
            for key in _places(desk, paste, chart.name)
            if (named or time or usual) and ("night" in key, "*" in key) == (night, bool(terrain))
        )
        place = next((key for key in fitting if (key, terrain) not in taken), TABLE)
        taken.add((place, terrain))
        yield place, terrain or next(iter(terrains), "")


def _chip(place: str) -> str:
    return place.replace(".*", "_of").rpartition(".")[2]


def filing_draft(name: str, paste_at: Callable[[Desk, str], Paste]) -> Draft[Form]:
    """For the Nth chart, `place_N` and `terrain_N`. It is keyed as the editor's chart is."""

    def bind(desk: Desk, key: str) -> Bound[Form]:
        paste, fields = paste_at(desk, key), {}
        terrains = [Chip(terrain, titled(terrain)) for terrain in _terrains(desk, paste)]
        guessed = zip(paste.charts(), _guesses(desk, paste), strict=True)
        for n, (chart, (place, terrain)) in enumerate(guessed):
            chips = [Chip(_chip(k), label) for k, label in _places(desk, paste, chart.name).items()]
            fields[f"place_{n}"] = Choice("File it as", chips, default=_chip(place))
            if terrains:
                fields[f"terrain_{n}"] = Choice("Terrain", terrains, default=terrain)
        return Bound(form_of(fields))

    return Draft(name, bind, lives=while_open)


class Filed(NamedTuple):
    """Where a chart goes. It has no `key` if it is left out."""

    key: str
    label: str
    by_terrain: bool = False


def filed(desk: Desk, paste: Paste, draft: Draft[Form]) -> Iterator[Filed]:
    values = desk.form(draft).values
    for n, chart in enumerate(paste.charts()):
        places = _places(desk, paste, chart.name)
        place = next(key for key in places if _chip(key) == values[f"place_{n}"])
        if place == TABLE:
            name = re.sub(r"[\[\]|]", "", chart.name)[:LONGEST_TITLE]
            key = desk.book.tables.find(name) or key_of(name)
            yield Filed(key, f"the named table {quoted(label_of(key))}")
        elif place == NOWHERE:
            yield Filed("", "")
        else:
            key = place.replace("*", values.get(f"terrain_{n}", ""))
            yield Filed(key, quoted(paste.local.get(key) or label_of(key), 80), "*" in place)


def with_filed(desk: Desk, paste: Paste, draft: Draft[Form]) -> tuple[Campaign, dict[str, str]]:
    """With those that become house rules, and the text of each local one. Raises RefusedError."""
    campaign, texts = desk.campaign, dict[str, str]()
    charts = paste.charts(plain=True)
    for chart, (key, label, _) in zip(charts, filed(desk, paste, draft), strict=False):
        if key in texts:
            raise RefusedError("", f"Two charts would become {label}. File one of them elsewhere.")
        if key:
            texts[key] = write_chart(chart.rows)
        if key and key not in paste.local:
            campaign = with_rule(desk.base, campaign, key, texts[key])
    if not (texts and charts[1:]):
        raise RefusedError("", "There is no chart to file.")
    return campaign, {key: text for key, text in texts.items() if key in paste.local}


def join(desk: Desk, paste: Paste) -> None:
    """Put its columns of results in the box as the parts of one row."""
    if len(charts := paste.charts(joined=True)) == 1:
        desk.write(paste.box, text=write_chart(charts[0].rows))
