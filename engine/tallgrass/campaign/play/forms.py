"""The forms and fields that every game's play has."""

from functools import lru_cache

from tallgrass.campaign.desk.sheets import Draft, blank, until_used, while_open
from tallgrass.campaign.party.forms import form_of, name_field
from tallgrass.campaign.store.model import MOST_MEMBERS
from tallgrass.forms.fields import Chip, Choice, Field, Flag, Repeated, amount, whole
from tallgrass.forms.form import Form
from tallgrass.rules.schema import MOST_TALLY


def day_field() -> Field[int]:
    return whole("Day", 1, MOST_TALLY, default=1)


def dc_field(label: str, hint: str = "GM's call") -> Field[int | None]:
    return whole(label, 1, 100, default=None, start=10, hint=hint)


@lru_cache(maxsize=8)
def picks_form(name: str, label: str, chips: tuple[Chip, ...]) -> type[Form]:
    return form_of({name: Repeated(label, Choice(label, chips), most=MOST_MEMBERS)})


class _Mode(Form):
    real = Flag("My dice")


class _Amount(Form):
    by = amount("Amount", 0, MOST_TALLY, default=None, start=1)
    reason = name_field("What for (the players read it)")


MODE = Draft("mode", blank(_Mode), lives=until_used)
AMOUNT = Draft("amount", blank(_Amount), lives=while_open)
