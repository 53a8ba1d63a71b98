"""HP and PP, from a pasted row."""

from collections.abc import Iterator

from tallgrass.campaign.desk.sheets import changed_in
from tallgrass.campaign.play.part import Cells
from tallgrass.campaign.store.model import Campaign, put
from tallgrass.games.downtime.forms import CamperForm
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.rest import over_maximum
from tallgrass.rules.refusal import RefusedError

_POOLS = ("hp", "pp")
COLUMNS = {
    heading.format(pool): column.format(pool)
    for pool in _POOLS
    for column, headings in {
        "{}": "{}",
        "{}_now": "{0}_now current_{0}",
        "max_{}": "max_{0} {0}_max maximum_{0}",
    }.items()
    for heading in headings.split()
}


def _pairs(cells: Cells) -> Iterator[tuple[str, str]]:
    """A plain column may hold `9/35`. One number there is the maximum, unless that has a column."""
    for pool in _POOLS:
        now, most = ([*cells.get(name, ())] for name in (f"{pool}_now", f"max_{pool}"))
        for text in cells.get(pool, ()):
            first, slash, second = text.partition("/")
            (now if slash or most else most).append(first)
            most += [second] * bool(slash)
        yield from ((pool, text) for text in now[:1])
        yield from ((f"max_{pool}", text) for text in most[:1])


def with_pools(
    book: Rulebook, campaign: Campaign, member_id: str, cells: Cells
) -> tuple[Campaign, list[str]]:
    """What is left of either stays as play made it. With only a maximum, it starts full."""
    if not (pairs := [*_pairs(cells)]):
        return campaign, []
    form, was = CamperForm(book, pairs), campaign.downtime.of(member_id)
    if form.problems:
        raise form.problems[0]
    values = {name: form.values[name] for name, _ in pairs if form.values[name] is not None}
    for pool in _POOLS:
        held = getattr(was, pool)
        values[pool] = values.get(pool, values.get(f"max_{pool}")) if held is None else held
    camper = was._replace(**values)
    if fault := over_maximum(camper):
        raise RefusedError("", fault)
    told = [
        f"{field.label} {getattr(camper, name)}"
        for name, field in form.fields.items()
        if getattr(camper, name) != getattr(was, name)
    ]
    campers = put(campaign.downtime.campers, camper)
    return changed_in(campaign, "downtime", campers=campers) if told else campaign, told
