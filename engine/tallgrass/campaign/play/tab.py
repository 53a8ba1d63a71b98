"""The Play tab: taking a step, and changing a number by an amount."""

from dataclasses import replace

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.tab import Tab
from tallgrass.campaign.play.again import LAST
from tallgrass.campaign.play.forms import AMOUNT, MODE
from tallgrass.campaign.play.mounts import RIDE
from tallgrass.campaign.play.offers import DICE
from tallgrass.campaign.store.journal import Change
from tallgrass.forms.fields import Number
from tallgrass.notation import signed, write_number
from tallgrass.rules.play import Adjust
from tallgrass.rules.refusal import RefusedError


def _play(desk: Desk, name: str, shown_at: str) -> Change | None:
    if shown_at != desk.offers.moment:
        raise RefusedError("", "Play has moved on since that was shown. Check it, and tap again.")
    if not desk.offers.waits(name):
        return desk.offers.take(name)
    desk.open(opens.Step(name))
    return None


def _adjust(desk: Desk, name: str, sign: str) -> Change:
    state, given = desk.bound(desk.play.state), desk.good(AMOUNT)
    field = state.kind.fields[name]
    if not given.by:
        raise RefusedError("", "Type the amount first.")
    assert isinstance(field, Number)
    by = given.by * int(sign)
    field.parse(write_number((getattr(state.record, name) or 0) + by), desk.book)
    command = Adjust(name, by if field.fractions else int(by), given.reason)
    change = desk.offers.played(command, f"{field.label} {signed(by)}")
    desk.open(None)
    return change._replace(campaign=replace(change.campaign, steps=desk.campaign.steps))


PLAY = Tab(
    lambda canvas: canvas.desk.play.screen(canvas).html(),
    [MODE, AMOUNT, DICE, RIDE, LAST],
    {"play": _play, "adjust": _adjust},
    touch=lambda desk, edit: desk.play.touch(desk, edit),
)
