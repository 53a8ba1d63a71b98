"""The table's recipes: picking tonight's, and writing one."""

from functools import lru_cache

from htpy import Node, div

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Sheet, changed_in
from tallgrass.campaign.desk.tab import Deed
from tallgrass.campaign.party.forms import form_of, name_field, tally
from tallgrass.campaign.party.members import new_id
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import find, put
from tallgrass.forms.fields import Chip, Choice, Text
from tallgrass.forms.form import Form
from tallgrass.games.downtime.forms import STATE
from tallgrass.render.widgets import action
from tallgrass.rules.downtime.state import LONGEST_BUFF, MOST_RECIPES, Recipe
from tallgrass.rules.refusal import RefusedError

MENU = opens.Picker("meal")
_PLAIN = "No recipe"


class _RecipeForm(Form):
    name = name_field()
    hp = tally("Heals", step=5, hint="HP each")
    buff = Text("Buff", longest=LONGEST_BUFF, hint="until the next camp")


def recipe_chip(recipe: Recipe) -> Chip:
    effects = [f"{recipe.hp} HP"] * bool(recipe.hp) + [recipe.buff] * bool(recipe.buff)
    return Chip(recipe.id, recipe.name or _PLAIN, ", ".join(effects) or "no effect")


@lru_cache(maxsize=4)
def _meal_form(recipes: tuple[Recipe, ...]) -> type[Form]:
    return form_of(
        {
            "recipe": Choice(
                "The meal", [*map(recipe_chip, recipes)], default="", hint="if someone Cooks"
            )
        }
    )


def _meal(desk: Desk, _: str) -> Bound[Form]:
    state = desk.campaign.downtime
    kind = _meal_form((*state.recipes, state._replace(recipe="").meal))
    return Bound(kind, state, lambda **v: changed_in(desk.campaign, "downtime", **v))


def _recipe(desk: Desk, recipe_id: str) -> Bound[Form]:
    recipe = find(recipes := desk.campaign.downtime.recipes, recipe_id)
    return Bound(
        _RecipeForm,
        recipe,
        lambda **v: changed_in(
            desk.campaign, "downtime", recipes=put(recipes, recipe._replace(**v))
        ),
        recipe.name,
    )


MEAL = Sheet("cook", _meal, closes=True)
RECIPE = Sheet("recipe", _recipe)


def menu(canvas: Canvas) -> Node:
    meal = canvas.desk.campaign.downtime.meal
    edit = [opener(f"Edit {meal.name}", opens.Recipe(meal.id))] if meal.id else []
    buttons = [do("New recipe", "add.recipe"), *edit]
    return div(".tg-camp__menu")[
        canvas.controls(MEAL).all(),
        not meal.id and canvas.controls(STATE).only("curry_hp"),
        div(".tg-actions")[map(action, buttons)],
    ]


def recipe_list(canvas: Canvas) -> Node:
    """For writing them before anyone cooks."""
    edits = (opener(r.name, opens.Recipe(r.id)) for r in canvas.desk.campaign.downtime.recipes)
    return canvas.editor("recipes", "Recipes", None, [*edits, do("New recipe", "add.recipe")])


def recipe_editor(canvas: Canvas, recipe: Recipe) -> Node:
    sheet, remove = RECIPE.of(recipe.id), do("Remove", "remove.recipe", recipe.id)
    return canvas.editor(
        sheet.path, "Recipe", canvas.controls(sheet).all(), [opener("Done"), remove]
    )


def _add(desk: Desk, *_: str) -> Change:
    """One that is written from the cook's menu is tonight's meal."""
    state = desk.campaign.downtime
    if len(state.recipes) >= MOST_RECIPES:
        raise RefusedError("", f"A campaign holds up to {MOST_RECIPES} recipes.")
    new = Recipe(new_id(desk.dice), f"Recipe {len(state.recipes) + 1}")
    picked = new.id if desk.opened == MENU else state.recipe
    desk.open(opens.Recipe(new.id), fresh=True)
    after = changed_in(desk.campaign, "downtime", recipes=(*state.recipes, new), recipe=picked)
    return Change(after, "Add a recipe")


def _remove(desk: Desk, _: str, recipe_id: str) -> Change:
    state = desk.campaign.downtime
    gone = find(state.recipes, recipe_id)
    rest = tuple(recipe for recipe in state.recipes if recipe is not gone)
    picked = state.recipe * (state.recipe != gone.id)
    desk.open(None)
    after = changed_in(desk.campaign, "downtime", recipes=rest, recipe=picked)
    return Change(after, f"Remove {gone.name}")


DEEDS: dict[str, Deed] = {"add.recipe": _add, "remove.recipe": _remove}
