from math import isqrt
PATCH = 42
def patch_side(hexes): return min(24, isqrt(700_000 // hexes))
