"""Playing Watch travel, one step at a time. Each raises RefusedError if it cannot be taken."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction

from tallgrass.campaign import party
from tallgrass.campaign.change import Change
from tallgrass.campaign.model import Campaign, Member
from tallgrass.notation import count
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.exploration import exploration_exp
from tallgrass.rules.watch.food import pokemon_rations, trainer_rations
from tallgrass.rules.watch.march import ladder
from tallgrass.rules.watch.pace import hustle_injuries
from tallgrass.rules.watch.rota import Person, after_watch

DOINGS = {"travel": "Travel", "hustle": "Hustle", "camp": "Camp"}


def pass_watch(
    rules: WatchRules, campaign: Campaign, doing: str, watchmen: Collection[str]
) -> Change:
    """A Pokémon is active if it stands Watch, or travels outside its ball."""
    if not any(member.id in watchmen for member in campaign.members):
        raise RefusedError("", "Pick a Watchman first.", rule="watch/watchman")
    play, hours, travelling = campaign.watch, rules.time.watch_hours, doing != "camp"
    outside = party.travellers(campaign) if travelling else []
    hustlers = party.movers(campaign) if doing == "hustle" else []
    injuries = hustle_injuries(rules, hours)

    def later(member: Member) -> Member:
        standing = member.id in watchmen
        before = Person(member.fatigue, 0, member.in_a_row, member.rested_hours)
        person = after_watch(rules, before, standing=standing, travelling=travelling)
        return replace(
            member,
            fatigue=person.fatigue,
            in_a_row=person.in_a_row,
            rested_hours=Fraction(person.spare_hours),
            injuries=member.injuries + injuries * (member in hustlers),
            watches=member.watches + (member.kind == "pokemon" and (standing or member in outside)),
        )

    stopped = 0 if travelling else play.hours_stopped + hours
    marched = 0 if stopped >= rules.march.reset_hours else play.hours_marched + hours * travelling
    after = replace(
        campaign.with_members(later),
        watch=replace(play, watches=play.watches + 1, hours_marched=marched, hours_stopped=stopped),
    )
    pairs = list(zip(campaign.members, after.members, strict=True))
    tired = [new for old, new in pairs if new.fatigue > old.fatigue]
    rested = [new for old, new in pairs if new.fatigue < old.fatigue]
    dcs = [str(dc) for hour, dc in ladder(rules, marched).items() if hour > play.hours_marched]
    notes = [
        f"{count(hours, 'hour')} pass.",
        hustlers and f"{count(injuries, 'Injury', 'Injuries')} for {party.names(hustlers)}.",
        tired and f"Fatigue for {party.names(tired)}.",
        rested and f"Less Fatigue for {party.names(rested)}.",
        dcs and f"Forced march: check at DC {', '.join(dcs)}, and add any Fatigue by hand.",
    ]
    label = f"{DOINGS[doing]} for Watch {play.watches + 1}"
    return Change(after, label, " ".join(note for note in notes if isinstance(note, str)))


def battle(campaign: Campaign, fighters: Collection[str]) -> Change:
    fought = [member for member in campaign.members if member.id in fighters]
    if not fought:
        raise RefusedError("", "Pick the Pokémon that fought.")
    after = campaign.with_members(lambda m: replace(m, battles=m.battles + (m in fought)))
    return Change(after, "Count a battle", f"One more for {party.names(fought)}.")


def discovery(rules: WatchRules, campaign: Campaign) -> Change:
    exp = exploration_exp(rules, 1)
    after = campaign.with_members(lambda m: replace(m, exp=m.exp + exp * (m.kind == "trainer")))
    return Change(after, "Count a find", f"{exp} Exp for each Trainer. Not for a forced encounter.")


def rations_due(rules: WatchRules, campaign: Campaign) -> int:
    pokemon = party.of_kind(campaign, "pokemon")
    trainers = trainer_rations(rules, len(campaign.members) - len(pokemon))
    return trainers + sum(pokemon_rations(rules, m.watches, m.battles) for m in pokemon)


def end_day(rules: WatchRules, campaign: Campaign) -> Change:
    play, due = campaign.watch, rations_due(rules, campaign)
    eaten = min(due, play.rations)
    label = f"End the day and eat {eaten}"
    detail = f"Rations left: {play.rations - eaten}." + (f" {due - eaten} short." * (due > eaten))
    after = replace(
        campaign.with_members(lambda member: replace(member, watches=0, battles=0)),
        watch=replace(play, day=play.day + 1, watches=0, rations=play.rations - eaten),
    )
    return Change(
        after.noting(f"Day {play.day}: ate {eaten}. {detail}"), label, detail, ends_day=True
    )
