"""The Map tab's forms. One that is saved has its fields named as the values that they edit."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from zlib import crc32

from tallgrass.campaign.game import MapUse, game_of
from tallgrass.campaign.map.text_mapper.reading import Unknown
from tallgrass.campaign.map.text_mapper.syntax import LONGEST_MAP
from tallgrass.campaign.party.forms import form_of, name_field
from tallgrass.forms.fields import Chip, Choice, Flag, Text, amount, whole
from tallgrass.forms.form import Edit, Form
from tallgrass.notation import count, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.grid import SIDE
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import LONGEST_NOTE, LONGEST_PASSAGE


def _chips(words: str) -> list[Chip]:
    return [Chip(word, titled(word)) for word in words.split()]


def _terrains(game: str, *first: Chip) -> Callable[[Rulebook], list[Chip]]:
    terrains = game_of(game).play.palette
    return lambda book: [*first, *(Chip(t, titled(t), icon=t) for t in terrains(book))]


def use_of(game: str) -> MapUse:
    """Raises RefusedError for a game that has no map."""
    if not (use := game_of(game).map):
        raise RefusedError("", "This game has no map.")
    return use


@cache
def tools_form(game: str) -> type[Form]:
    def chips(tool: str, words: str) -> list[Chip]:
        return _chips(" ".join(use_of(game).kept(tool, words.split())))

    class Tools(Form):
        """Each tool that has several ways to work has a field of its own name."""

        tool = Choice(
            "Tool",
            [
                chip._replace(icon=f"map-{chip.value}")
                for chip in chips("tool", "look land river route place area party")
            ],
        )
        terrain = Choice("Terrain", _terrains(game), default="forest")
        land = Choice("How to paint", _chips("brush wide fill erase"))
        river = Choice("Rivers", chips("river", "draw bridge secret erase"))
        route = Choice("Routes", _chips("draw erase"))
        area = Choice("Areas", _chips("paint fill erase"))
        party = Choice("The party", [Chip("put", "Put it here"), *chips("party", "reveal hide")])

        def implied(self, edit: Edit) -> Sequence[Edit]:
            return [Edit("set", "land")] if edit.name == "terrain" and self.land == "erase" else ()

    return Tools


class Kind(Form):
    kind = Choice("What to place", _chips("town landmark note"))


@lru_cache(maxsize=4)
def which_form(what: str, chips: tuple[Chip, ...]) -> type[Form]:
    return form_of({"which": Choice(f"Which {what}", [Chip("", f"New {what}"), *chips])})


class PlaceForm(Form):
    text = Text("Name", longest=LONGEST_NOTE)
    aloud = Text(
        "Read aloud", longest=LONGEST_PASSAGE, hint="the players get it only if you give it"
    )
    gm = Text("For the GM", longest=LONGEST_PASSAGE, hint="never shown to the players")
    secret = Flag("Secret")


class TownForm(PlaceForm):
    lodging = Flag("Lodging")


FEATURE_FORMS = {"town": TownForm, "landmark": PlaceForm, "note": PlaceForm}


class RouteForm(Form):
    name = name_field()
    speed = amount("Travel Speed", Fraction(1, 100), 1000, default=1, step=Fraction(1, 2))
    difficulty = whole("Difficulty", 0, 1000, hint="average level, or 0")
    marked = Flag("Marked", on=True, hint="drawn as a solid line")
    secret = Flag("Secret", hint="not followed until you untick this")
    hazards = Text("Hazards", longest=LONGEST_NOTE, hint="GM only")


class AreaForm(Form):
    name = name_field()


@cache
def start_form(game: str) -> type[Form]:
    return form_of(
        {
            "width": whole("Columns", 1, SIDE - 1, default=20),
            "height": whole("Rows", 1, SIDE - 1, default=15),
            "terrain": Choice("Mostly", _terrains(game), default="grassland"),
        }
    )


@lru_cache(maxsize=2)
def size_form(game: str, left: int, top: int, width: int, height: int) -> type[Form]:
    return form_of(
        {
            "width": whole("Columns", 1, SIDE - left, default=width),
            "height": whole("Rows", 1, SIDE - top, default=height),
            "east": whole("Move it east by", 2 - SIDE, SIDE - 2, step=2, hint="an even number"),
            "south": whole("Move it south by", 1 - SIDE, SIDE - 1),
            "terrain": Choice("New hexes are", _terrains(game, Chip("", "Blank"))),
        }
    )


class MapText(Form):
    text = Text("A map", longest=LONGEST_MAP)
    labels = Choice(
        "Are the map's labels secret?",
        [Chip("secret", "Secret", "GM only"), Chip("public", "Public", "once seen")],
        hint="All but the names of towns, Landmarks and Routes",
    )

    def implied(self, edit: Edit) -> Sequence[Edit]:
        """An answer holds only for the text that it was given for."""
        return [Edit("set", "labels")] if edit.name == "text" else ()


def word_field(unknown: Unknown) -> str:
    """Named after the word, so that its answer outlasts a change to the text."""
    return f"word_{crc32(unknown.word.encode())}"


@lru_cache(maxsize=2)
def words_form(game: str, unknown: tuple[Unknown, ...]) -> type[Form]:
    return form_of(
        {
            word_field(each): Choice(
                each.question,
                _terrains(game, Chip("", "Not chosen")),
                hint=f"{count(each.hexes, 'hex', 'hexes')}, such as {each.example}",
            )
            for each in unknown
        }
    )


class Version(Form):
    whose = Choice(
        "Whose map",
        [
            Chip("gm", "The GM's", "with every secret"),
            Chip("players", "The players'", "as they know it"),
        ],
    )
