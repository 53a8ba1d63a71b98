"""A table's own edition: where a build with its rules would differ from this one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any, NamedTuple

from tallgrass.forms.address import suffix
from tallgrass.house.public import added_terrains, public_book, public_rules
from tallgrass.house.settings import setting
from tallgrass.house.texts import Pair, fitted, is_chart, with_texts
from tallgrass.pages import own
from tallgrass.pages.entries import own_entry, page_entry, rule_entry
from tallgrass.pages.passages import Questions
from tallgrass.pages.quoted import KINDS, quoted_notes
from tallgrass.pages.renderer import Draft, Renderer, Section, resolve_links
from tallgrass.pages.templates import Page
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.schema import DataError
from tallgrass.slices import Work

Put = Callable[[str, str, Any], None]
"""Takes a part of the edition: its kind, its name and itself.

- `sections`: HTML by a section's id, or None if it stands as it was built
- `previews` by a rule's id, and `entries` for search by their id or link
- `links`: by a rule's own address, the one that carries the table's changes to it
"""


class Searched(NamedTuple):
    """The words by which each rule is looked for."""

    questions: Mapping[str, Questions]
    filed: Mapping[str, Sequence[str]]


class Edition:
    """`built` renders the site's own rules, on which the `table` has laid its own.

    The pages have its `unseen` terrains, and what a rule's buttons copy has no trace of them.
    """

    def __init__(
        self,
        built: Renderer,
        table: Rulebook,
        searched: Searched,
        root: str,
        unseen: Collection[str] = (),
    ) -> None:
        self._built, self._searched, self._root = built, searched, root
        seen = added_terrains(table).difference(unseen)
        self._public = partial(public_rules, table, "rows", seen)
        self._rules = self._public()
        self._ours = self._shared = built.under(public_book(table))
        if unseen:
            self._shared = built.under(fitted(built.book, tuple(self._rules)).book)

    def page(self, page: Page, first: str, put: Put) -> Work[bool]:
        """Begins with the section that is `first`, if the page has it."""
        yield
        ids = sorted(self._ours.sources(page), key=lambda each: each != first)
        yield
        self._built.sources(page)
        changed = []
        for section_id in ids:
            yield
            if (draft := self._ours.draft(page, section_id)) == self._built.draft(page, section_id):
                for name in (section_id, *(f"{section_id} {kind}" for kind in KINDS)):
                    put("sections", name, None)
                continue
            section = yield from self._ours.section(page, section_id)
            if section.rule and self._shared.draft(page, section_id) != draft:
                shared = yield from self._shared.section(page, section_id)
                section.soup.find_all(class_="tg-copy")[0].replace_with(
                    shared.soup.find_all(class_="tg-copy")[0]
                )
            resolve_links(section.soup, page, self._ours.links, self._root)
            put("sections", section_id, str(section.soup))
            changed.append(section)
        for section in changed:
            yield
            yield from self._elsewhere(page, section, put)
        return True

    def _elsewhere(self, page: Page, section: Section, put: Put) -> Work[None]:
        """What is shown of it away from its page."""
        links, notes = self._ours.links, self._ours.draft(page, section.id).own
        if rule := section.rule:
            needed = yield from self._needed(page, section.id)
            put("links", rule.permalink, rule.permalink + suffix(needed))
            put("previews", rule.id, rule.preview)
            for kind in KINDS:
                listed = own.parsed(quoted_notes(rule, kind, links))
                resolve_links(listed, page, links, self._root)
                put("sections", f"{rule.id} {kind}", str(listed))
            yield
            questions, filed = self._searched
            entry = rule_entry(rule, questions[rule.id], filed.get(rule.id, []))
            put("entries", rule.id, asdict(entry))
        elif not page.rules:
            put("entries", page.url, asdict(page_entry(page, section.soup)))
            notes = tuple(note for note in notes if f"{note.under}/" == page.url)
        for note in notes:
            put("entries", note.key, asdict(own_entry(note, links)))
            if note.under in GAMES:
                carried = suffix(rule for rule in self._rules if rule[0] == note.key)
                put("links", own.address(note), at_anchor(page.url, note.anchor, carried))

    def _needed(self, page: Page, rule_id: str) -> Work[list[Pair]]:
        """As few of the table's rules as make this one read as it does, so that its link is short
        and tells of nothing else. Others than its own are left out by halves.
        """

        def drafted(rules: Sequence[Pair]) -> Work[Draft | None]:
            yield
            try:
                book = with_texts(self._built.book, tuple(sorted(rules, key=self._rules.index)))
            except DataError:
                return None
            tried = self._built.under(book)
            yield
            tried.sources(page)
            yield
            return tried.draft(page, rule_id)

        def among(kept: list[Pair], rest: list[Pair]) -> Work[list[Pair]]:
            """Those of the `rest` that are needed, given that all of them with `kept` will do."""
            if not rest or (yield from drafted(kept)) == wanted:
                return []
            if len(rest) == 1:
                return rest
            half, other = rest[: len(rest) // 2], rest[len(rest) // 2 :]
            found = yield from among(kept + half, other)
            return found + (yield from among(kept + found, half))

        of_game = [rule for rule in self._rules if rule[0].startswith(f"{page.game}.")]
        its_own = self._public(lambda key: bool((k := setting(key)) and k.rule == rule_id))
        # A chart is the GM's to give away, so only its own rule's link has it.
        rest = [rule for rule in of_game if rule not in its_own and not is_chart(rule[0])]
        wanted = rest and (yield from drafted(its_own + rest))
        others = yield from among(its_own, rest)
        return sorted([*its_own, *others], key=self._rules.index)


def at_anchor(url: str, anchor: str, carried: str) -> str:
    """Rules too long for a query follow the anchor, where they never reach the host."""
    return f"{url}#{anchor}?{carried[1:]}" if carried[:1] == "#" else f"{url}{carried}#{anchor}"
