"""The words by which players look for rules, in search and in the A-Z index."""

import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from mkdocs.exceptions import PluginError

from tallgrass.pages.passages import Questions

VOCABULARY = "_search.toml"
QUESTIONS = "_questions"


@dataclass(frozen=True)
class Vocabulary:
    """The file's two tables, which its comments explain."""

    terms: dict[str, list[str]]
    filed: dict[str, list[str]]


def read_vocabulary(docs: Path, rule_ids: Collection[str]) -> Vocabulary:
    tables = tomllib.loads((docs / VOCABULARY).read_text("utf-8"))
    vocabulary = Vocabulary(
        **{
            name: {key: _phrases(key, text) for key, text in table.items()}
            for name, table in tables.items()
        }
    )
    for rule_id in vocabulary.filed:
        if rule_id not in rule_ids:
            raise PluginError(f"docs/{VOCABULARY} names {rule_id}, but no rule has that id.")
    return vocabulary


def read_questions(docs: Path, rule_ids: Collection[str]) -> Mapping[str, Questions]:
    """What players ask of each rule. Without any, search would seldom find it."""
    questions: dict[str, dict[int, list[str]]] = {rule_id: {} for rule_id in rule_ids}
    for path in sorted((docs / QUESTIONS).glob("*.toml")):
        where = f"docs/{QUESTIONS}/{path.name}"
        for key, text in tomllib.loads(path.read_text("utf-8")).items():
            anchor, *box = re.split(r"--(\d+)$", key)
            rule_id = f"{path.stem}/{anchor}"
            if rule_id not in questions:
                raise PluginError(f"{where} names {rule_id}, but no rule has that id.")
            if not isinstance(text, str) or not text.strip():
                raise PluginError(f"{where}: give {key} its questions as text, one to a line.")
            questions[rule_id][int(box[0]) if box else 0] = text.strip().splitlines()
    for rule_id, asked in questions.items():
        if not asked:
            game, _, anchor = rule_id.partition("/")
            raise PluginError(
                f"The rule {rule_id} has no questions. In docs/{QUESTIONS}/{game}.toml, "
                f"give {anchor} about eight that players would ask of it."
            )
    return questions


def _phrases(key: str, text: object) -> list[str]:
    phrases = [phrase.strip() for phrase in text.split(",")] if isinstance(text, str) else [""]
    if not all(phrase[:1].isalnum() for phrase in phrases):
        raise PluginError(f'docs/{VOCABULARY}: give {key} its words as in "inn, hotel".')
    return phrases
