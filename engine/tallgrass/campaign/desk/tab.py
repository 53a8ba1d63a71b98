"""What each tab of the campaign page declares."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from htpy import Node

from tallgrass.campaign.desk.canvas import Canvas
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Sheet
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.form import Edit, Form

Deed = Callable[[Desk, str, str], Change | None]
"""What a button does. For `play.camp` it is filed under that or under `play`, and is given `camp`
and the button's value. Raises RefusedError."""


class Tab(NamedTuple):
    """`touch` takes a tap on its map. Its own `headline` stands in for the party's.

    It shows only while it is in view, or `holds` something for the campaign or its game.
    """

    html: Callable[[Canvas], Node]
    sheets: Sequence[Sheet[Form]] = ()
    deeds: Mapping[str, Deed] = {}
    touch: Callable[[Desk, Edit], Change | None] = lambda *_: None
    headline: Callable[[Desk], str] = lambda _: ""
    holds: Callable[[Campaign], bool] = lambda _: True
