"""`downtime-camp`: who does what in camp, how long it takes, and how everyone wakes."""

from collections.abc import Collection, Mapping, Sequence

from tallgrass.calculators.answer import Answer
from tallgrass.calculators.base import About, Calculator
from tallgrass.forms.fields import Chip, Choice, Flag, whole
from tallgrass.forms.form import Pair
from tallgrass.forms.rows import Rows
from tallgrass.games.downtime.calculators._character import Character, Trainee
from tallgrass.games.downtime.calculators._hiding import hiding_section
from tallgrass.games.downtime.calculators._plan import check_lessons, lessons_section, time_section
from tallgrass.games.downtime.calculators._played import played
from tallgrass.games.downtime.calculators._resting import center_section, rest_section
from tallgrass.games.downtime.calculators._section import Section
from tallgrass.games.downtime.calculators._training import training_section
from tallgrass.rules.downtime.camp import Site, action_ban
from tallgrass.rules.downtime.state import State

LONGEST_HEADLINE = 100
_TRIED = [Chip("not_yet", "Not tried"), Chip("worked", "It worked"), Chip("failed", "It failed")]


class DowntimeCamp(Calculator):
    about = About(
        title="Camp planner",
        question="Who does what in camp, and how do we wake up?",
        rule="downtime/camping",
        example="character=name=Mira:cook:hp=22:max_hp=40:max_pp=20:weary=2"
        "&character=name=Tomas:hide:skill=55"
        "&character=name=Wren:teach"
        "&character=name=Riolu:learn:method=tm:hp=9:max_hp=35:weary=1:exposure"
        "&curry_hp=20",
        main="character",
        quiet="spans hide_chance still_weary",
    )

    character = Rows(
        "Who is in camp",
        Character,
        noun="Character",
        adders=[Chip(":", "Character")],
        most=200,
        edit_new=True,
        hint="tap one to choose their action",
    )
    place = Choice("Where", [Chip("wild", "In the wild"), Chip("town", "In a town")])
    water = Choice("Water", [Chip("no", "None nearby"), Chip("yes", "Near water")])
    center = Flag("Pokémon Center", hint="or a healer", heading="At hand")
    boxes = Flag("Remote Boxes", on=True, hint="or Stable Play")
    curry_hp = whole("Curry heals", 0, 9999, step=5, hint="HP each")
    hide_modifier = whole("Hide modifier", -1000, 1000, step=10, hint="GM's")
    average_level = whole(
        "Players' level",
        1,
        1000,
        default=None,
        start=10,
        hint="their average",
        heading="Super Training",
    )
    exp_gap = whole(
        "Exp to next level",
        0,
        10_000_000,
        default=None,
        step=100,
        start=100,
        hint="if not the usual",
    )
    trainee = Rows(
        "Pokémon in training",
        Trainee,
        noun="Pokémon",
        adders=[Chip(":", "Pokémon")],
        most=100,
        edit_new=True,
    )
    tried = Choice("Hiding so far", _TRIED, more=True)
    other_rolls = whole("Other rolls", 0, 100, hint="on a Clock that is nobody's", more=True)

    def _site(self) -> State:
        return State(
            hidden={"worked": True, "failed": False}.get(self.tried),
            town=self.place == "town",
            water=self.water == "yes",
            **{n: self.values[n] for n in ("boxes", "center", "curry_hp", "hide_modifier")},
        )

    def hidden(self) -> Collection[str]:
        taken = {action for character in self.character for action in character.action}
        matters = {
            "boxes": "roster" in taken,
            "curry_hp": "cook" in taken and not self.center,
            "hide_modifier": "hide" in taken,
            "tried": "hide" in taken,
            "average_level": "train" in taken,
            "exp_gap": "train" in taken,
            "trainee": "train" in taken,
        }
        return [name for name, shown in matters.items() if not shown]

    def barred(self) -> Mapping[Pair, str]:
        """The places that someone's action rules out."""
        barred = {}
        for character in self.character:
            for action, choice, reason in (
                ("research", ("place", "wild"), "Research needs Scholar"),
                ("fish", ("water", "no"), "Not for Fishing"),
            ):
                banned = action_ban(Site(), action, scholar=character.scholar)
                if action in character.action and banned:
                    barred[choice] = reason
        return barred

    def answer(self) -> Answer:
        rules = self.book.downtime
        party = [(c.name or f"Character {n}", c) for n, c in enumerate(self.character, 1)]
        camp = played(rules, party, self._site(), self.other_rolls)
        check_lessons(rules, party)
        trainings = sum(character.action.count("train") for character in self.character)
        time, lessons = time_section(rules, camp), lessons_section(party)
        hiding = hiding_section(rules, party, camp, tried=self.tried != "not_yet")
        training = training_section(
            rules, trainings, self.trainee, self.average_level, self.exp_gap
        )
        rest = center_section(party, camp) if self.center else rest_section(rules, party, camp)
        sections = [time, lessons, hiding, training, rest]
        return Answer(
            _headline(sections),
            [figure for section in sections for figure in section.figures],
            [step for section in sections for step in section.steps],
            [panel for section in (rest, hiding, training, lessons) for panel in section.panels],
            "warn" if any(section.warn for section in sections) else "plain",
        )


def _headline(sections: Sequence[Section]) -> str:
    """As much of the news as fits, in order."""
    headline = ""
    for section in sections:
        longer = f"{headline} {section.news}".strip()
        headline = longer if len(longer) <= LONGEST_HEADLINE else headline
    return headline
