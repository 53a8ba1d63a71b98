"""The parts of the campaign page that Python draws."""

from htpy import Node, details, li, ol, span, summary

from tallgrass.campaign import hex_play, party, watch_play
from tallgrass.campaign.desk import Desk
from tallgrass.notation import count, number
from tallgrass.render.campaign.clocks import clocks_html
from tallgrass.render.campaign.party import party_html
from tallgrass.render.campaign.play import play_html
from tallgrass.render.campaign.view import View
from tallgrass.render.links import Links


def campaign_parts(desk: Desk, links: Links) -> dict[str, Node]:
    view, journal = View(desk, links), desk.campaign.journal
    return {
        "headline": span[_headline(desk)],
        "party": party_html(view),
        "play": [
            play_html(view),
            bool(journal)
            and details(".tg-fold", id="campaign-journal")[
                summary[f"Journal: {count(len(journal), 'day')}"],
                ol(".tg-history", reversed=True)[(li[line] for line in reversed(journal))],
            ],
        ],
        "clocks": clocks_html(view),
    }


def _headline(desk: Desk) -> str:
    campaign, book = desk.campaign, desk.book
    if not campaign.members and not campaign.clocks:
        return "Pick your game, then add your party."
    if campaign.game == "hex":
        play = campaign.hex
        when = f"phase {play.phase}" if play.phase else "morning"
        when = "on the march" if hex_play.marching(book.hex, play) else when
        food = (
            f"{number(play.stock)} in stock, eating {number(party.eats(book.hex, campaign))} a day"
        )
        return f"Day {play.day}, {when}. {number(play.points)} MP in hand. {food}."
    if campaign.game == "watch":
        today, due = campaign.watch, watch_play.rations_due(book.watch, campaign)
        done = f"{count(today.watches, 'Watch', 'Watches')} done"
        return (
            f"Day {today.day}, {done}. {count(today.rations, 'Ration')} in stock, {due} due today."
        )
    running = sum(clock.filled < clock.size for clock in campaign.clocks)
    return f"{len(campaign.members)} in the party, and {count(running, 'Clock')} under way."
