"""The buttons beside a rule's title. A script adds the site's address to what they copy."""

from htpy import Node, a, button, div, span

from tallgrass.render.widgets import icon


def copy_buttons(title_id: str, permalink: str, lines: list[str], scope: str) -> Node:
    """The link's button, and what a tap on it then offers. `scope` is a rule's id, or a game's."""

    def copier(name: str, caption: str, picture: str, text: str) -> Node:
        return button(
            type="button",
            title=name,
            aria_label=name,
            aria_describedby=title_id,
            data_permalink=permalink,
            data_text=text,
            data_caption=caption,
        )[icon(picture)]

    name = "Change for your table"
    change = a(
        href=f"page:campaign/#rules={scope}", title=name, aria_label=name, data_caption="Change"
    )
    return div(".tg-copy")[
        copier("Copy link", "Link", "link", ""),
        span(".tg-copy__more")[
            copier("Copy as text", "Text", "quote", "\n".join([*lines, ""])), change[icon("change")]
        ],
    ]
