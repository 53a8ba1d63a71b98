"""Rolling a result again: the last step is taken afresh, with all of its other dice as they fell.

So nothing that the first result brought about outlasts it. What that takes is kept on the tab's
desk, and holds only while the campaign is just as that step left it.
"""

import json
from binascii import crc32
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Draft, blank, until_used
from tallgrass.campaign.store.file import write_campaign
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.form import Form
from tallgrass.rules.play import Dice, DiceDue, Event
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError, fields_of, structure, unstructure

LAST = Draft("last", blank(Form), lives=until_used)
_MOST_THROWS = 20  # of one step, which Undo may come back to

_Throw = list[tuple[str, int, str]]
"""Each die's name, its total, and the result that it is for."""


def _stamp(campaign: Campaign) -> str:
    with suppress(DataError):  # it is past a limit, and will not be stored
        return str(crc32(write_campaign(campaign).encode(errors="surrogatepass")))
    return ""


def _last(desk: Desk) -> tuple[dict[str, Any], _Throw]:
    """What is kept of the last step, and the dice that made the campaign as it is."""
    kept = json.loads(desk.text(LAST) or "{}")
    return kept, kept and kept["throws"].get(_stamp(desk.campaign), [])


def results(desk: Desk) -> list[str]:
    """The names of those that can be rolled again."""
    return [*dict.fromkeys(result for *_, result in desk.once(_last)[1] if result)]


def keep(desk: Desk, step: str, change: Change, events: Sequence[Event]) -> None:
    """Call it as a step is taken, while its choices are still on the desk."""
    dice = [(e.name, e.total, e.result) for e in events if isinstance(e, DiceDue)]
    if not any(result for *_, result in dice):
        return desk.write(LAST)
    before, after = desk.campaign, desk.play.settled(change.campaign)
    if change.entries[0].again:
        kept = desk.once(_last)[0]
        before = _before(before, kept)
    else:
        kept = {"step": step, "desk": desk.plain(of=desk.play.sheets), "throws": {}}
    throws = [*kept["throws"].items(), (_stamp(after), dice)][-_MOST_THROWS:]
    kept |= {"throws": dict(throws), "steps": before.steps}
    kept["before"] = _differences(before, after, kept.get("before", {}))
    return desk.write(LAST, text=json.dumps(kept))


def _differences(
    before: Campaign, after: Campaign, known: dict[str, dict[str, Any]]
) -> dict[str, dict[str, Any]]:
    """By part, the old value of each field that any throw of the step has changed."""
    found = dict(known)
    for part, old in vars(before).items():
        if (new := getattr(after, part)) is not old:
            kind: Any = type(old)
            values = ((name, getattr(old, name)) for name in fields_of(kind))
            if differ := {n: unstructure(v) for n, v in values if v != getattr(new, n)}:
                found[part] = found.get(part, {}) | differ
    return found


def _before(campaign: Campaign, kept: dict[str, Any]) -> Campaign:
    parts: dict[str, Any] = {"steps": kept["steps"]}
    for part, values in kept["before"].items():
        now = getattr(campaign, part)
        parts[part] = structure(type(now), unstructure(now) | values)
    return replace(campaign, **parts)


def retaken(desk: Desk, result: str, dice: Dice) -> tuple[Change, list[Event]]:
    """The last step, with these `dice` for one result, or for none. Raises RefusedError."""
    kept, throw = desk.once(_last)
    if not throw or (result and result not in results(desk)):
        raise RefusedError("", "Something has changed since that was rolled. Undo that first.")
    fallen = tuple((name, total) for name, total, its in throw if not result or its != result)
    then = desk.as_it_was(_before(desk.campaign, kept), kept["desk"])
    change, events = then.offers.taken(kept["step"], dice._replace(typed=dice.typed + fallen))
    after = replace(change.campaign, steps=desk.campaign.steps + 1)
    entries = tuple(entry._replace(again=True) for entry in change.entries)
    return Change(after, change.label, entries), events
