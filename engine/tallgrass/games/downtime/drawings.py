"""Downtime, drawn: a camp on the Day Clock, and a Clock filling."""

from itertools import cycle

from htpy import Node, b, div, figcaption, small

from tallgrass.calculators.panels import Wheel
from tallgrass.notation import number
from tallgrass.render.charts import wheel_chart
from tallgrass.render.drawing import Stretch, day_bar
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.camp import camp_spans
from tallgrass.rules.downtime.checks import degrees
from tallgrass.rules.downtime.clocks import advance, tutor_clock
from tallgrass.rules.downtime.tutoring import Lesson, tutor_target

_LESSON = Lesson(skill=40, attack_grade="d", student_grade="d")
_ROLLS = (34, 78, 6)  # in hundredths of the die


def camp(book: Rulebook) -> Node:
    """The shortest camp, at the end of a day."""
    rules = book.downtime
    uses = [("move", "Travel")] * (len(rules.day.spans) - camp_spans(rules))
    uses += [("work", "Camp Action")] * rules.camp.action_spans
    uses += [("night", "Rest")] * rules.camp.rest_spans
    return day_bar(Stretch(span, *use) for span, use in zip(cycle(rules.day.spans), uses))


def clock(book: Rulebook) -> Node:
    """A tutor Clock, camp by camp."""
    rules = book.downtime
    target, now = tutor_target(rules, _LESSON) or 0, tutor_clock(rules)
    camps = []
    for n, share in enumerate(_ROLLS, 1):
        roll = max(rules.check.die * share // 100, 1)
        result = degrees(rules, target, roll)
        before, now = now, advance(rules, now, result)
        wheel = wheel_chart(Wheel("", now.size, now.filled, now.filled - before.filled))
        grown = now.size - before.size
        effect = f"grows by {grown}" if grown else f"fills {now.filled - before.filled}"
        told = f"{abs(result)} {'DoS' if result > 0 else 'DoF'}: {effect}"
        camps.append(div[small[f"Camp {n}: rolls {roll}"], wheel, small[b[told]]])
        if now.done:
            break
    ending = "the attack is learnt" if now.done else "the lessons go on"
    return [
        figcaption[
            f"With Teaching {_LESSON.skill}, Mira's target is {number(target)}. "
            f"After camp {len(camps)}, {ending}."
        ],
        div(".tg-side-by-side")[camps],
    ]
