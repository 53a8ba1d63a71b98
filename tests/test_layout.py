"""Shared code asks a game's descriptor, so that a fourth game is one more folder."""

import ast
from pathlib import Path

import pytest

from tallgrass.rules.book import GAMES

ENGINE = Path(__file__).parents[1] / "engine/tallgrass"
SHARED = [path for path in ENGINE.rglob("*.py") if GAMES.keys().isdisjoint(path.parts[-4:])]


def branches(source):
    """The lines that compare something with a game's name, or look one up in a table of them."""
    for node in ast.walk(ast.parse(source)):
        tested = node.keys if isinstance(node, ast.Dict) and len(node.keys) > 1 else [node]
        if isinstance(node, ast.Compare | ast.MatchValue | ast.Dict):
            named = {part.value for part in filter(is_text, walked(filter(None, tested)))}
            if len(named & GAMES.keys()) > isinstance(node, ast.Dict):
                yield node.lineno


def walked(nodes):
    return (part for node in nodes for part in ast.walk(node))


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


@pytest.mark.parametrize(
    "source", ['game == "hex"', 'game in ("watch", "x")', '{"hex": 1, "watch": 2}[game]']
)
def test_a_branch_on_a_games_name_is_seen(source):
    assert [*branches(source)] == [1]


def test_shared_code_never_branches_on_a_games_name():
    """But for the list of the games, and version 1 of the file, which no new game can be in."""
    checked = (path for path in SHARED if path.name not in ("book.py", "migration.py"))
    found = [f"{path.name}:{n}" for path in checked for n in branches(path.read_text("utf-8"))]
    assert found == []
