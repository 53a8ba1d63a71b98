"""Each rule's permanent address, `r/GAME/RULE/`."""

from urllib.parse import urljoin

from htpy import a, body, h1, head, html, link, meta, noscript, p, script, title
from markupsafe import Markup

from tallgrass.pages.catalog import Rule

# Unlike a refresh in some browsers, `replace` leaves no entry for Back to bounce off. It passes on
# any house rules, which follow `#` if they are too long for a query.
_REDIRECT = Markup(
    "const to = new URL(document.links[0].href); to.search = location.search;"
    "if (location.hash.includes('=')) to.hash += '?' + location.hash.slice(1);"
    "location.replace(to)"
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
            noscript[meta(http_equiv="refresh", content=f"0; url={root}{rule.url}")],
            link(rel="icon", href="data:,"),
        ],
        body[
            h1[rule.full_title],
            (p[line] for line in rule.lines),
            p[a(href=root + rule.url)["Read this rule"]],
            script[_REDIRECT],
        ],
    ]
    return str(page).encode()
