"""What the rules must be like, for the build to go on. Each raises PageError."""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from bs4 import BeautifulSoup

import tallgrass
from tallgrass.pages.catalog import Rule, kind_of
from tallgrass.pages.templates import PageError
from tallgrass.rules.book import GAMES, OwnRule
from tallgrass.rules.own import check_under
from tallgrass.rules.schema import DataError

PUBLISHED = "_published-rules.txt"

_CITED_RULE = re.compile(rf'"((?:{"|".join(GAMES)})/[a-z0-9-]+)"')


def published_ids(docs: Path) -> list[str]:
    lines = (line.strip() for line in (docs / PUBLISHED).read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def check_rules(
    rules: Mapping[str, Rule], published: Collection[str], own: Iterable[OwnRule]
) -> None:
    for rule in rules.values():
        check_travelling_text(rule)
    check_published(published, rules)
    _check_citations(rules)
    try:
        check_under(own, rules)
    except DataError as error:
        raise PageError(f"The house rules cannot be used. {error}") from None


def check_travelling_text(rule: Rule) -> None:
    """The summary and the boxes are read away from the page, with nothing else to lean on."""
    where, summary = f"{rule.page.name}: the rule “{rule.title}”", rule.body[0]
    boxes = [tag for tag in rule.body if kind_of(tag)]
    if any(tag.select('a[href^="rule:"]:empty') for tag in (summary, *boxes)):
        raise PageError(f"{where} has a link without words in its summary or in a box.")
    if any(mark["href"] != f"rule:{rule.id}" for mark in summary.select(".tg-mark")):
        raise PageError(f"{where} can cite only its own boxes in its summary.")


def check_published(published: Collection[str], rule_ids: Collection[str]) -> None:
    """Links to a published rule live on in people's chats, so its id must too."""
    lost = [rule_id for rule_id in published if rule_id not in rule_ids]
    if lost:
        raise PageError(
            "\n".join(
                f"The rule {rule_id} is listed in docs/{PUBLISHED}, but no heading has its id. "
                f"Put `{{ #{rule_id.partition('/')[2]} }}` back, on the heading that now covers it."
                for rule_id in lost
            )
        )


def _check_citations(rule_ids: Collection[str]) -> None:
    """A step that the examples never reach must still cite a rule that exists."""
    for source in Path(tallgrass.__file__).parent.rglob("*.py"):
        for rule_id in _CITED_RULE.findall(source.read_text("utf-8")):
            if rule_id not in rule_ids:
                raise PageError(f"{source.name} cites {rule_id}, but no rule has that id.")


def check_marks(name: str, soup: BeautifulSoup, rules: Mapping[str, Rule]) -> None:
    for mark in soup.select(".tg-mark"):
        rule, kind = rules[str(mark["data-rule"])], str(mark["data-basis"])
        if not rule.notes(kind):
            raise PageError(
                f"{name} has a “{mark.get_text()}” mark that cites {rule.id}, "
                f"but that rule has no `!!! {kind}` box."
            )
