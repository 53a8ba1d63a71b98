"""Four players with full teams, on the morning after a camp that rolled four Clocks."""

from tallgrass.campaign.store.file import write_campaign
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.rules.downtime.state import Camper, Project, Recipe, State

TEAMS = {
    "Mira": "Riolu Luxio Budew Staravia Gible Buizel",
    "Tomas": "Shinx Lapras Eevee Geodude Zubat Ponyta",
    "Wren": "Ralts Noctowl Wooper Mareep Sneasel Tangela",
    "Joss": "Zorua Growlithe Machop Dratini Oddish Magnemite",
}
_LAST = {
    "teach": "mira tomas luxio",
    "learn": "riolu shinx ralts",
    "research": "wren",
    "cook": "joss",
    "hide": "zorua",
    "watch": "noctowl",
}


def _team(trainer, pokemon, hiding):
    yield Member(trainer.lower(), trainer, "trainer", level=20, teaching=40, scholar=True)
    for n, name in enumerate(pokemon.split()):
        yield Member(
            name.lower(), name, "pokemon", trainer.lower(), level=22 - 2 * n, hiding=hiding
        )


def full_camp(spans=6, hiding=0):
    """Zorua hides the camp, with that skill at `hiding`."""
    lessons = (
        ("Riolu", "Aura Sphere", "mira"),
        ("Shinx", "Spark", "tomas"),
        ("Ralts", "Psychic", "luxio"),
    )
    clocks = (
        *(
            Project(
                f"c{n}",
                f"{who} learns {what}",
                "tutor",
                spans,
                0,
                50,
                roller=by,
                student=who.lower(),
            )
            for n, (who, what, by) in enumerate(lessons)
        ),
        Project(
            "runes",
            "The Unown ruins",
            "research",
            spans,
            0,
            50,
            roller="wren",
            reveals=("They spell a name", "It is a warning"),
        ),
        Project("bear", "A hungry Ursaring", "danger", spans, wandering=True),
    )
    state = State(
        campers=tuple(Camper(who, last=(a,)) for a, ids in _LAST.items() for who in ids.split()),
        clocks=clocks,
        recipes=(Recipe("stew", "Oran Stew", 25, "+5 Stealth"),),
        recipe="stew",
    )
    members = tuple(member for team in TEAMS.items() for member in _team(*team, hiding))
    return write_campaign(Campaign("downtime", members, downtime=state))
