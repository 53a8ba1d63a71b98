"""Odds as columns, a Clock as a wheel, and the ways out of a hex as a compass rose."""

from math import ceil, cos, sin, tau

from htpy import Element, Node, circle, details, g, p, path, polygon, summary, svg, text

from tallgrass.calculators.panels import Compass, Odds, Stock, Wheel
from tallgrass.notation import number, percent

_WIDTH, _LEFT, _TOP, _FLOOR = 340, 36, 20, 120
_MOST_TICKS = 12


def odds_chart(odds: Odds) -> Node:
    pitch = (_WIDTH - _LEFT - 6) / len(odds.chances)
    every = ceil(len(odds.chances) / _MOST_TICKS)
    bars: list[str] = []
    marks: list[Node] = []
    for n, (value, chance) in enumerate(odds.chances):
        x, height = _LEFT + n * pitch, float(chance) * (_FLOOR - _TOP)
        middle = x + pitch / 2
        bar = f"M{x + pitch * 0.1:.1f} {_FLOOR}v{-height:.1f}h{pitch * 0.8:.1f}V{_FLOOR}z"
        bars.append(bar)
        if n % every == 0:
            marks.append(label(middle, _FLOOR + 14, number(value)))
        if value == odds.marked:
            inside = min(max(middle, _LEFT + 48), _WIDTH - 48)
            marks += [
                path(".tg-chart__marked", d=bar),
                path(".tg-chart__pointer", d=f"M{middle:.1f} {_TOP - 5}V{_FLOOR - height:.1f}"),
                label(inside, 11, f"{odds.axis} {number(value)}: {percent(chance)}", strong=True),
            ]
    levels = {"100%": _TOP, "50%": (_TOP + _FLOOR) // 2, "0%": _FLOOR}
    return [
        svg(".tg-chart", viewBox=f"0 0 {_WIDTH} 152", role="img", aria_label=odds.title)[
            path(".tg-chart__grid", d="".join(f"M{_LEFT} {y}H{_WIDTH}" for y in levels.values())),
            (label(_LEFT / 2 - 2, y + 4, name) for name, y in levels.items()),
            path(".tg-chart__bars", d="".join(bars)),
            marks,
            label((_WIDTH + _LEFT) / 2, _FLOOR + 29, odds.axis),
        ],
        details(".tg-fold")[summary["Show as numbers"], p[odds_text(odds)]],
    ]


def odds_text(odds: Odds) -> str:
    return " · ".join(
        f"{odds.axis}\N{NO-BREAK SPACE}{number(value)}:\N{NO-BREAK SPACE}{percent(chance)}"
        for value, chance in odds.chances
    )


def stock_chart(stock: Stock) -> Node:
    levels = [float(level) for _, level in stock.levels]
    high, low = max(*levels, 0), min(*levels, 0)
    scale = (_FLOOR - _TOP - (14 if low else 0)) / (high - low or 1)
    zero, pitch = _TOP + high * scale if high or low else _FLOOR, _WIDTH / len(levels)
    every, width = ceil(len(levels) / _MOST_TICKS), min(pitch * 0.8, 44)
    bars: dict[bool, list[str]] = {False: [], True: []}
    marks: list[Node] = []
    for n, (name, level) in enumerate(stock.levels):
        middle, end = (n + 0.5) * pitch, zero - levels[n] * scale
        bars[level < 0].append(
            f"M{middle - width / 2:.1f} {zero:.1f}V{end:.1f}h{width:.1f}V{zero:.1f}z"
        )
        if n % every == 0:
            x = min(max(middle, 16), _WIDTH - 16)
            marks.append(label(x, _FLOOR + 16, name))
            marks.append(label(x, end + (13 if level < 0 else -4), number(level), strong=True))
    told = ", ".join(
        f"{name}: {number(abs(level))}{' short' if level < 0 else ''}"
        for name, level in stock.levels
    )
    return svg(".tg-chart", viewBox=f"0 0 {_WIDTH} 140", role="img", aria_label=told)[
        path(".tg-chart__grid", d=f"M0 {zero:.1f}H{_WIDTH}"),
        path(".tg-chart__bars", d="".join(bars[False])),
        path(".tg-chart__short", d="".join(bars[True])),
        marks,
    ]


def label(x: float, y: float, words: str, *, strong: bool = False) -> Element:
    return text(x=f"{x:.1f}", y=f"{y:.1f}", class_="tg-chart__strong" if strong else None)[words]


def _point(turn: float, radius: float) -> tuple[float, float]:
    """The point a fraction of a turn clockwise from straight up."""
    return radius * sin(turn * tau), -radius * cos(turn * tau)


def _at(turn: float, radius: float) -> str:
    return "{:.1f} {:.1f}".format(*_point(turn, radius))


def wheel_text(wheel: Wheel) -> str:
    return f"{wheel.filled} of {wheel.size} Spans filled"


def wheel_chart(wheel: Wheel) -> Element:
    def span(n: int) -> Element:
        start, half, end = n / wheel.size, (n + 0.5) / wheel.size, (n + 1) / wheel.size
        state = "empty" if n >= wheel.filled else "full"
        if wheel.filled - wheel.gained <= n < wheel.filled:
            state = "new"
        # Two arcs, because one cannot draw the whole circle of a Clock with a single Span.
        arcs = "".join(f"A48 48 0 0 1 {_at(turn, 48)}" for turn in (half, end))
        return path(d=f"M0 0L{_at(start, 48)}{arcs}z", data_span=state)

    return svg(".tg-wheel", viewBox="-50 -50 100 100", role="img", aria_label=wheel_text(wheel))[
        map(span, range(wheel.size)),
        circle(r="22"),
        label(0, 4.5, f"{wheel.filled}/{wheel.size}", strong=True),
    ]


def compass_text(compass: Compass) -> str:
    faces = ", ".join(f"{n} is {way.upper()}" for n, way in enumerate(compass.directions, 1))
    meant = f" You meant to go {compass.intended.upper()}." if compass.intended else ""
    taken = f" You go {compass.taken.upper()}." if compass.taken else ""
    return f"{faces}.{meant}{taken}"


def compass_chart(compass: Compass) -> Element:
    def petal(n: int, way: str) -> Element:
        x, y = _point(n / 6, 57)
        corners = " ".join(_at((corner + 0.5) / 6, 31) for corner in range(6))
        role = "you go" if way == compass.taken else "meant" if way == compass.intended else ""
        return g(transform=f"translate({x:.1f} {y:.1f})", data_way=role or None)[
            polygon(points=corners),
            label(0, -10, str(n + 1)),
            label(0, 6, way.upper(), strong=True),
            role and label(0, 18, role),
        ]

    needle = compass.taken or compass.intended or compass.directions[0]
    turn = 60 * compass.directions.index(needle)
    return svg(
        ".tg-compass", viewBox="-90 -90 180 180", role="img", aria_label=compass_text(compass)
    )[
        (petal(n, way) for n, way in enumerate(compass.directions)),
        path(".tg-compass__needle", d="M0 -22L10 14L0 7L-10 14z", transform=f"rotate({turn})"),
    ]
