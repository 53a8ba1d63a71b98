"""The offer of the sample region, for a campaign that is still empty."""

from htpy import Node, button, div, span


def sample_offer() -> Node:
    return div(".tg-sample")[
        button(".tg-button", type="button", data_do="sample")["Try the sample region"],
        span["A map and a party, ready to travel."],
    ]
