"""A step of play, worked out before it is taken."""

from typing import NamedTuple

from tallgrass.campaign.model import Campaign


class Change(NamedTuple):
    """The page shows `label` and `detail`, and a tap stores `campaign`.

    All three come from one sum, so the amount shown is the amount deducted.
    """

    campaign: Campaign
    label: str
    detail: str = ""
    ends_day: bool = False
