"""Each rule's permanent address, `r/GAME/RULE/`, and the buttons that copy it."""

from collections.abc import Collection
from pathlib import Path
from urllib.parse import urljoin

from htpy import Node, a, body, button, div, h1, head, html, link, meta, p, script, span, title
from markupsafe import Markup
from mkdocs.exceptions import PluginError

from tallgrass.house.settings import has_settings
from tallgrass.render.widgets import icon
from tallgrass.site.catalog import Rule

PUBLISHED = "_published-rules.txt"

# Unlike a refresh in some browsers, `replace` leaves no entry for Back to bounce off.
_REDIRECT = Markup("location.replace(document.links[0].href)")


def published_ids(docs: Path) -> list[str]:
    lines = (line.strip() for line in (docs / PUBLISHED).read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def check_published(published: Collection[str], rule_ids: Collection[str]) -> None:
    """Links to a published rule live on in people's chats, so its id must too."""
    lost = [rule_id for rule_id in published if rule_id not in rule_ids]
    if lost:
        raise PluginError(
            "\n".join(
                f"The rule {rule_id} is listed in docs/{PUBLISHED}, but no heading has its id. "
                f"Put `{{ #{rule_id.partition('/')[2]} }}` back, on the heading that now covers it."
                for rule_id in lost
            )
        )


def permalink_page(rule: Rule, site_name: str, site_url: str | None) -> bytes:
    """Chat apps read its tags, and browsers go straight on to the rule."""
    root = "../" * rule.permalink.count("/")
    description = " ".join([rule.summary, *(box.brief for box in rule.boxes)])
    graph = {
        "type": "article",
        "site_name": site_name,
        "title": rule.full_title,
        "description": description,
    }
    if site_url:
        graph["url"] = urljoin(site_url, rule.permalink)
    page = html(lang="en")[
        head[
            meta(charset="utf-8"),
            meta(name="viewport", content="width=device-width,initial-scale=1"),
            meta(name="color-scheme", content="light dark"),
            title[rule.full_title],
            meta(name="description", content=description),
            (meta(property=f"og:{name}", content=value) for name, value in graph.items()),
            meta(http_equiv="refresh", content=f"0; url={root}{rule.url}"),
            link(rel="icon", href="data:,"),
        ],
        body[
            h1[rule.full_title],
            (p[line] for line in _lines(rule)),
            p[a(href=root + rule.url)["Read this rule"]],
            script[_REDIRECT],
        ],
    ]
    return str(page).encode()


def _lines(rule: Rule) -> list[str]:
    return [rule.summary, *(box.whole for box in rule.boxes)]


def copy_buttons(rule: Rule) -> Node:
    """The link's button, and what a tap on it then offers. A script adds the site's address."""

    def copier(name: str, caption: str, picture: str, text: str) -> Node:
        return button(
            type="button",
            title=name,
            aria_label=name,
            aria_describedby=str(rule.heading["id"]),
            data_permalink=rule.permalink,
            data_text=text,
            data_caption=caption,
        )[icon(picture)]

    name = "Change for your table"
    change = a(
        href=f"page:campaign/#rules={rule.id}", title=name, aria_label=name, data_caption="Change"
    )
    return div(".tg-copy")[
        copier("Copy link", "Link", "link", ""),
        span(".tg-copy__more")[
            copier(
                "Copy as text", "Text", "quote", "\n".join([rule.full_title, *_lines(rule), ""])
            ),
            has_settings(rule.id) and change[icon("change")],
        ],
    ]
