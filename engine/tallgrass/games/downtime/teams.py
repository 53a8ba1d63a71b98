"""The party, drawn as a row for each Trainer."""

from collections.abc import Callable

from htpy import Node, ol

from tallgrass.campaign.party.members import of_kind, team_of
from tallgrass.campaign.store.model import Campaign, Member


def team_rows(
    campaign: Campaign,
    item: Callable[[Member], Node],
    first: Callable[[Member], bool] = lambda _: False,
) -> Node:
    """A row has its Trainer, then the Pokémon that come `first`, then the rest."""

    def row(trainer: Member | None) -> Node:
        team = sorted(team_of(campaign, trainer.id if trainer else ""), key=first, reverse=True)
        name = f"{trainer.name}'s team" if trainer else "Pokémon with no Trainer"
        members = [trainer, *team] if trainer else team
        row = ol(".tg-camp__team", aria_label=name, data_led=bool(trainer))
        return bool(members) and row[map(item, members)]

    return [*map(row, of_kind(campaign, "trainer")), row(None)]
