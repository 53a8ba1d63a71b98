"""Watch travel's steps, made from what is highlighted on the Play screen."""

from functools import cached_property
from types import SimpleNamespace

from tallgrass.campaign.desk.sheets import Sheet
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.forms import member_chips
from tallgrass.campaign.play import forms as play_forms
from tallgrass.campaign.play.offers import Offers
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign
from tallgrass.games.watch.party import for_watch, survivors
from tallgrass.rules.play import Dice
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.riding import on_the_road
from tallgrass.rules.watch.camping import next_watchman
from tallgrass.rules.watch.pace import watches_a_day
from tallgrass.rules.watch.state import Battle, Camp, Command, EndDay, Find, Travel

_LABELS = {"eat": "End the day", "battle": "Count a battle", "find": "Count a find"}


class WatchOffers(Offers):
    game = "watch"

    @cached_property
    def alive(self) -> Campaign:
        return survivors(self.book, self.campaign)

    def modes_sheet(self) -> Sheet:
        modes = dict.fromkeys(self.campaign.watch.modes, True)
        return Sheet(play_forms.Modes, SimpleNamespace(**modes))

    def watchmen_sheet(self) -> Sheet:
        state, members = self.campaign.watch, for_watch(self.alive)
        chips = member_chips(on_the_road(self.alive.members))
        due = next_watchman(self.book.watch, members, state)
        kind = play_forms.picks_form("watchmen", "On watch", chips)
        return Sheet(kind, SimpleNamespace(watchmen=due))

    def battle_sheet(self) -> Sheet:
        chips = member_chips(party.of_kind(self.alive, "pokemon"))
        return Sheet(play_forms.picks_form("fighters", "Who fought?", chips))

    @cached_property
    def modes(self) -> tuple[str, ...]:
        return tuple(mode for mode, on in self.desk.good("modes").items() if on)

    def command(self, name: str, dice: Dice) -> Command:
        match name:
            case "travel":
                return Travel(self.modes, self.desk.good("rota")["watchmen"], dice)
            case "camp":
                return Camp(self.desk.good("rota")["watchmen"])
            case "eat":
                return EndDay()
            case "battle":
                return Battle(self.desk.good("battle")["fighters"])
            case "find":
                return Find()
        raise RefusedError("", "That step is no longer on the page.")

    def label(self, name: str) -> str:
        state = self.campaign.watch
        if name == "travel" and state.hours_marched >= self.book.watch.march.hours:
            return f"March hour {state.hours_marched + 1}"
        return _LABELS.get(name) or f"{name.title()} for Watch {state.watches + 1}"

    def next(self) -> str:
        """The party goes on as it was, until its day's march is done."""
        rules, state = self.book.watch, self.campaign.watch
        if state.watches >= watches_a_day(rules):
            return "eat"
        if state.hours_stopped and state.watches:
            return "camp"
        return "eat" if state.watches and state.hours_marched == rules.march.hours else "travel"

    def has_choices(self, name: str) -> bool:
        return name == "battle"

    def finish(self, name: str, change: Change) -> Change:
        self.desk.chosen.pop("battle", None)
        after = change.campaign.watch
        if after.hour:  # whoever began this Watch sees it out
            self.desk.chosen["rota"] = {"watchmen": list(self.desk.form("rota").values["watchmen"])}
        elif name in ("travel", "camp", "eat"):
            self.desk.chosen.pop("rota", None)
        if name in ("travel", "eat"):
            self.desk.chosen.pop("modes", None)
        return change
