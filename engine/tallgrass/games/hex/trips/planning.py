"""A way across a map, handed to the trip planner."""

from collections.abc import Sequence

from tallgrass.calculators.answer import Answer, Figure
from tallgrass.calculators.base import Calculator
from tallgrass.forms.address import Writable, written
from tallgrass.forms.form import Pair
from tallgrass.games.hex.calculators.trip import HexTrip
from tallgrass.games.hex.trips.inputs import hex_input, points_inputs
from tallgrass.rules.book import Rulebook
from tallgrass.rules.grid import Spot
from tallgrass.rules.hex.exits import terrain_of
from tallgrass.rules.hex.moving import facing
from tallgrass.rules.hex.ways import Way, earliest_way
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Region
from tallgrass.slices import finished

# The planner's inputs that a way on a map settles.
SETTLED = ("hex", "start_in", "saving_up", "march", "lodge")


def trip_pairs(book: Rulebook, party: Sequence[Pair], way: Way) -> list[Pair]:
    """`hex-trip`'s inputs for a way, from those that describe the party."""
    trip, start = way.trip, way.trip.start
    own: dict[str, Writable] = {}
    if start.terrain in book.hex.terrain:
        own["start_in"] = start.terrain
    if start.saving_up and trip.hexes:
        own |= points_inputs(facing(book.hex, trip.party, start, trip.hexes[0]))
    return [
        *(("hex", hex_input(book, place)) for place in trip.hexes),
        *(pair for pair in party if pair[0] != "hex" and pair[0] not in own),
        *((name, written(value)) for name, value in own.items() if value),
    ]


def planned(
    book: Rulebook, pairs: Sequence[Pair], region: Region, spots: Sequence[Spot]
) -> tuple[Calculator, Answer]:
    """The planner on the earliest way through `spots`, for the party that `pairs` describe.

    Its answer has the `path` too. Raises RefusedError for a bad input, or if there is no way.
    """
    party = HexTrip(book, pairs)
    if given := next((name for name in SETTLED if party.texts[name]), None):
        message = "It is no input here: the map gives the hexes, and the party camps each night."
        raise RefusedError(given, message)
    if party.problems:
        raise party.problems[0]
    terrain_of(party.rules, region, spots[0])
    way = finished(earliest_way(party.rules, party.trip.party, region, party.trip.start, spots))
    planner = HexTrip(book, trip_pairs(book, pairs, way))
    answer = planner.solved()
    headline = answer.headline if way.path else "You are there already."
    figures = [*answer.figures, Figure("path", "Hexes entered", way.path)]
    return planner, answer._replace(headline=headline, figures=figures)
