"""The look of one hex, from a small square of its pixels, and the terrain that it suggests."""

from collections.abc import Sequence
from functools import cache
from math import dist, isqrt, sqrt
from typing import NamedTuple

_PAPER = 0.88  # of a hex is no lighter than its paper
_INK = 0.88  # of the paper's light, or less, is ink
# Stains and shadows change the light far more than the hue, so it counts for less.
_HUE_WEIGHT, _LIGHT_WEIGHT, _INK_WEIGHT = 750, 0.11, 60
_TALL, _WIDE = 3, 2

# How map makers tend to colour each terrain.
_USUAL = {
    "ocean": "2a4a7a 3a6f9a 5890f0 80b4e0 b0d4e4",
    "grassland": "8a9a50 88d070 c0dc88 dce4a8",
    "forest": "284a28 487838 60a050 a8c888",
    "wetlands": "4c7060 609890 9cc4a4 b8d4b8",
    "desert": "c0a870 e8d890 f0dca4 e0b060",
    "mountain": "585048 8c8478 886038 b08c58 b8b8b8 d4c4ac f0f0f0",
    "caves": "383040 bcb0c0",
}


class Look(NamedTuple):
    """`colour` is the median, which a road or a label across the hex hardly moves.

    `marks` has that, a blend of its colours, and how often each small pattern of ink turns up.
    Trees, peaks and waves differ in those even where they are drawn in one colour.
    """

    colour: Sequence[int]
    ink: float
    marks: list[float]


def _mirrored(pattern: int) -> int:
    return (pattern & 0b010101) << 1 | (pattern & 0b101010) >> 1


_UNSIDED = [min(pattern, _mirrored(pattern)) for pattern in range(2 ** (_TALL * _WIDE))]
_PATTERNS = sorted({*_UNSIDED})
_FOLD = bytes(_UNSIDED).ljust(256, b"\0")


@cache
def _inked(paper: int) -> bytes:
    return bytes(light < paper * _INK for light in range(256))


@cache
def _mark(area: int) -> list[float]:
    """By a pattern's count. The root makes a rare pattern vary as much as a common one."""
    return [_INK_WEIGHT * sqrt(n / area) for n in range(area + 1)]


def look_of(square: bytes) -> Look:
    """It has a red, a green and a blue byte for each pixel, row by row."""
    area = len(square) // 3
    side, lights = isqrt(area), square[1::3]
    ranked = sorted(square[::3]), sorted(lights), sorted(square[2::3])
    median = [each[area // 2] for each in ranked]
    blended = [sum(each[area // 5 : -area // 5]) / area for each in ranked]
    paper = ranked[1][int(area * _PAPER)]
    ink = lights.translate(_inked(paper))
    # As one long number, all the pixels take their neighbours' bits at once.
    bits = int.from_bytes(ink)
    pairs = bits << 1 | bits >> 8
    blocks = (pairs << 4 | pairs >> 8 * side << 2 | pairs >> 16 * side).to_bytes(area)
    patterns = bytearray(blocks[(_TALL - 1) * side :].translate(_FOLD))
    del patterns[::side]  # which straddle the square's two edges
    counts = map(_mark(len(patterns)).__getitem__, map(patterns.count, _PATTERNS))
    light = _LIGHT_WEIGHT * sum(median) / 3, _LIGHT_WEIGHT * paper
    marks = [*_hue(median), *_hue(blended), *light, *counts]
    return Look(median, ink.count(1) / area, marks)


def _hue(colour: Sequence[float]) -> tuple[float, float]:
    red, green, blue = colour
    weight = _HUE_WEIGHT / (red + green + blue + 30)
    return weight * (red - green), weight * (green - blue)


def _tint(colour: Sequence[int]) -> tuple[float, ...]:
    red, green, blue = colour
    return red - green, green - blue, (red + green + blue) / 9


def _guess(look: Look, one_hue: bool, on_rim: bool) -> str:
    if on_rim and not look.ink and (min(look.colour) > 235 or max(look.colour) < 25):
        return ""
    if one_hue:
        return "forest" if look.ink > 0.4 else "grassland"
    usual = ((bytes.fromhex(each), name) for name in _USUAL for each in _USUAL[name].split())
    return min((dist(_tint(look.colour), _tint(colour)), name) for colour, name in usual)[1]


def guesses(looks: Sequence[Look], on_rim: Sequence[bool]) -> list[str]:
    """By colour, or else by the amount of ink. Bare white or black on the rim is no terrain."""
    hues = [_tint(look.colour)[:2] for look in looks]
    one_hue = len(looks) > 1 and all(dist(hue, hues[0]) < 20 for hue in hues)
    return [_guess(look, one_hue, rim) for look, rim in zip(looks, on_rim, strict=True)]
