"""The MkDocs plugin. It only calls the other modules, each at its moment of the build."""

import json
import logging
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Environment
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.utils import CountHandler, write_file

from tallgrass import rules
from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.house.public import public_book
from tallgrass.pages.edition import Searched
from tallgrass.pages.macros import template_globals
from tallgrass.pages.templates import PageError
from tallgrass.pages.values import FILTERS, finalize
from tallgrass.rules.book import GAMES
from tallgrass.rules.loading import HouseRulesError, load_rulebook
from tallgrass.site.assets import assemble
from tallgrass.site.checks import published_ids
from tallgrass.site.lookups import previews_json, rules_json, search_index
from tallgrass.site.offline import write_service_worker
from tallgrass.site.output import check_output_folder, publish
from tallgrass.site.pages import finish_pages, rule_addresses
from tallgrass.site.permalinks import permalink_page
from tallgrass.site.picture import sample_pictures
from tallgrass.site.runtime import digest
from tallgrass.site.templates import Templates, described, follows_rules
from tallgrass.site.vocabulary import read_questions, read_vocabulary

log = logging.getLogger("mkdocs.plugins.tallgrass")


class Settings(Config):  # type: ignore[no-untyped-call]
    """None of its own: the command line can set `extra`, but not a plugin's settings."""


class HandbookPlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    """List it after `macros`. Its one setting is `extra.house_rules`, a file's path."""

    def on_config(self, config: MkDocsConfig) -> None:
        setting = config.extra.get("house_rules")
        house_rules = Path(config.config_file_path).parent / setting if setting else None
        try:
            whole = load_rulebook(house_rules)
        except HouseRulesError as error:
            raise PluginError(str(error)) from None
        self.book = public_book(whole)  # no later step sees the GM's notes
        self.printed = load_rulebook()
        self.out = Path(config.site_dir)
        check_output_folder(self.out)
        # MkDocs empties the folder that it builds into, so it is given one of its own.
        self.draft = TemporaryDirectory(prefix="tallgrass-")
        config.site_dir = self.draft.name
        config.watch += [str(path) for path in (Path(rules.__file__).parent, house_rules) if path]
        jinja: Environment = config.plugins["macros"].env  # type: ignore[attr-defined]
        jinja.globals.update(template_globals(self.book, self.printed))
        jinja.filters.update(FILTERS)
        jinja.finalize = finalize

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        """Give each calculator a page of its own, listed by game under Tools."""
        (tools,) = (item["Tools"] for item in config.nav or () if "Tools" in item)
        sections: dict[str, list[dict[str, str]]] = {game: [] for game in GAMES}
        for kind in map(find_calculator, calculator_ids()):
            page = f"tools/{kind.id}.md"
            meta = json.dumps(
                {"game": kind.game, "hide": ["toc"], "description": kind.about.question}
            )
            body = f'{{% with id = "{kind.id}" %}}{{% include "tools/_tool.md" %}}{{% endwith %}}'
            files.append(File.generated(config, page, content=f"---\n{meta}\n---\n{body}\n"))
            sections[kind.game].append({kind.about.title: page})
        tools += [{GAMES[game]: pages} for game, pages in sections.items() if pages]

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.pages = nav.pages

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        written = (file.page for file in files.documentation_pages() if file.page)
        pages = [*self.pages, *(page for page in written if page.meta.get("audience") == "makers")]
        docs = Path(config.docs_dir)
        templates, books = Templates(docs), (self.printed, self.book)
        try:
            self.rules = finish_pages(pages, books, templates.compiled, published_ids(docs))
        except PageError as error:
            raise PluginError(str(error)) from None
        vocabulary = read_vocabulary(docs, self.rules)
        searched = Searched(read_questions(docs, self.rules), vocabulary.filed)
        handbook = {
            "data": self.book.as_plain(),
            "changed": sorted(self.book.changed),
            "own": self.book.own,
            "rules": rule_addresses(self.rules),
        }
        lookups = {
            "search/index.json": search_index(
                pages, self.rules, self.book, searched, vocabulary.terms
            ),
            "preview/rules.json": previews_json(self.rules),
        }
        printed = self.printed if self.book.changed or self.book.own else None
        made_from = templates.for_browser(
            map(described, filter(follows_rules, pages)), printed, searched
        )
        data = {"handbook.json": json.dumps(handbook).encode(), "templates.json": made_from}
        self.assets = assemble(docs / "assets", data, lookups)
        for page in pages:
            page.meta.setdefault("game", described(page).game)
        self.build_id = digest(
            [self.assets.app.encode(), *((page.content or "").encode() for page in pages)]
        )
        env.globals.update(
            assets=self.assets,
            build_id=self.build_id,
            games=GAMES,
            page_urls=[page.url for page in pages if page.url],
        )

    @event_priority(-100)  # the service worker lists what every other plugin wrote
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        published = self.assets.files | {"rules.json": rules_json(self.rules, self.book)}
        published |= sample_pictures(Path(config.docs_dir) / "assets")
        for rule in self.rules.values():
            page = permalink_page(rule, config.site_name, config.site_url)
            published[f"{rule.permalink}index.html"] = page
        for address, content in published.items():
            write_file(content, str(Path(config.site_dir) / address))
        write_service_worker(Path(config.site_dir), self.assets)
        config.site_dir = str(self.out)
        with self.draft as built:
            if not _strict_mode_will_abort():
                publish(Path(built), self.out)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[[], None]
    ) -> None:
        """Left alone, MkDocs answers no request after a failed rebuild, or exits."""

        def rebuild() -> None:
            try:
                builder()
            except (Exception, SystemExit) as error:
                # Whatever exits has already said why.
                crash = None if isinstance(error, SystemExit) else error
                log.error("The rebuild failed. Still serving the last good one.", exc_info=crash)

        server.builder = rebuild


def _strict_mode_will_abort() -> bool:
    """MkDocs looks at its count of warnings only after the last event that a plugin gets."""
    handlers = logging.getLogger("mkdocs").handlers
    return any(isinstance(handler, CountHandler) and handler.get_counts() for handler in handlers)
