"""The ways to tutor an attack, side by side for one Student."""

from tallgrass.calculators.panels import Cell, Table
from tallgrass.notation import decimal, number
from tallgrass.rules.downtime.clocks import Clock, expected_rolls
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.tutoring import Lesson, tutor_target


def methods_table(rules: DowntimeRules, lesson: Lesson, clock: Clock) -> Table:
    """The camps that this Clock still needs by each method, with the lesson's own marked."""
    best = max(rules.indirect.manual, key=rules.indirect.manual.__getitem__)
    aided = lesson.recording or lesson.manual != "none"
    indirect = lesson._replace(method="indirect")
    ways = {
        "Regular": lesson._replace(method="regular"),
        "TM": lesson._replace(method="tm"),
        "Indirect, your aids" if aided else "Indirect": indirect,
    }
    if (equipped := indirect._replace(recording=True, manual=best)) != indirect:
        ways["Indirect, best aids"] = equipped
    ways["TR"] = lesson._replace(method="tr")
    return Table(
        "Camps still needed, by method",
        ["Method", "Target", "Average"],
        [[name, *_cells(rules, way, clock)] for name, way in ways.items()],
        marked=list(ways.values()).index(lesson),
    )


def _cells(rules: DowntimeRules, lesson: Lesson, clock: Clock) -> list[Cell]:
    if (target := tutor_target(rules, lesson)) is None:
        return ["No roll", "1"]
    expected = expected_rolls(rules, clock, target)
    return [number(target), "Never" if expected is None else decimal(expected)]
