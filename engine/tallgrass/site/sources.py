"""The line that ends each of a game's pages, and says where its rules come from."""

from htpy import Node, a, cite, p

from tallgrass.campaign.game import game_of


def source_line(game: str) -> Node:
    """The link reads as its address, so that it serves on paper too."""
    part, name, site = game_of(game).source
    link = site and [" (", a(href=f"https://{site}/", rel="noreferrer")[site], ")"]
    return p(".tg-source", data_search_exclude=True)[f"Retold from {part} ", cite[name], link, "."]
