"""Super Training: the Exp that it gives, and who is left out."""

from collections.abc import Sequence

from tallgrass.calculators.answer import Figure, Step
from tallgrass.calculators.panels import Table
from tallgrass.games.downtime.calculators._character import Trainee
from tallgrass.games.downtime.calculators._section import Section
from tallgrass.notation import count, number
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.super_training import can_train, level_gap, training_exp
from tallgrass.rules.refusal import RefusedError

_RULE = "downtime/super-training"


def training_section(
    rules: DowntimeRules,
    actions: int,
    trainees: Sequence[Trainee],
    level: int | None,
    exp_gap: int | None,
) -> Section:
    """`actions` is how many Camp Actions the party spends on Super Training."""
    if not actions:
        idle = [Step("Nobody is Super Training, so no Exp is gained.", _RULE)]
        return Section(_figures(None, None, None), idle if trainees or exp_gap else [])
    steps = []
    if exp_gap is None and level is not None:
        exp_gap, power = level_gap(rules, level), rules.super_training.exp_power
        sum_ = f"{(level + 1) ** power} − {level**power} = {exp_gap} Exp"
        steps.append(Step(f"From level {level} to {level + 1} is {sum_}.", _RULE, "elsewhere"))
    exp = None if exp_gap is None else training_exp(rules, exp_gap)
    places = actions * rules.super_training.pokemon
    share = number(rules.super_training.share)
    if exp is None:
        gain = f"{share} of the Exp to the next level: enter the players' level to see how much"
    else:
        gain = f"{exp_gap} × {share}, rounded up: {exp} Exp"
    steps.append(Step(f"Up to {places} Pokémon each gain {gain}.", _RULE, "gm"))
    rows, trained = [], 0
    for row, pokemon in enumerate(trainees):
        name, gains = pokemon.name or f"Pokémon {row + 1}", "Trains" if exp is None else f"+{exp}"
        if can_train(rules, pokemon.level, pokemon.trainer_level):
            trained += 1
        else:
            gains, gap = "Left out", count(pokemon.level - pokemon.trainer_level, "level")
            steps.append(Step(f"{name} is {gap} above its trainer, and gains nothing.", _RULE))
        if trained > places:
            message = f"{name}: Super Training has room for only {places} Pokémon in this camp."
            raise RefusedError("trainee", message, rule=_RULE, row=row)
        rows.append([name, str(pokemon.level), gains])
    news = "" if exp is None else f"Super Training gives {exp} Exp each."
    if not rows:
        return Section(_figures(exp, None, None), steps, news=news)
    table = Table("Super Training", ["Who", "Level", "Exp"], rows)
    figures = _figures(exp, trained, len(rows) - trained)
    return Section(figures, steps, [table], news if trained else "Nobody can be Super Trained.")


def _figures(exp: int | None, trained: int | None, left_out: int | None) -> list[Figure]:
    return [
        Figure("exp", "Exp each", exp),
        Figure("trained", "Trained", trained),
        Figure("left_out", "Left out", left_out),
    ]
