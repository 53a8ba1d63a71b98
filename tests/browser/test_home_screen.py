"""An iPhone's Home Screen app and its chats, with stand-ins for what only an iPhone has."""

import json

import pytest
from playwright.sync_api import expect

from tallgrass.campaign.party.team import team_link
from tests.browser.campaigns import book, exported, open_campaign, press, with_journal, with_party
from tests.campaign.table import Table

# `refusals` names the errors with which the next shares end.
HOME_SCREEN = """
navigator.standalone = true;
navigator.canShare = () => true;
[window.shared, window.refusals] = [[], []];
navigator.share = async ({ files: [file] }) => {
  if (refusals.length) throw new DOMException("No", refusals.shift());
  shared.push([file.name, await file.text()]);
};
"""


def shared(page, count):
    page.wait_for_function("count => shared.length === count", arg=count)
    return page.evaluate("shared.at(-1)")


def test_every_file_goes_by_the_share_sheet(page, root):
    page.add_init_script(HOME_SCREEN)
    page.on("download", lambda _: pytest.fail("A download saves nothing there."))
    press(open_campaign(page, root, "#sample"), "Export", exact=True)
    assert json.loads(shared(page, 1)[1])["name"] == "Tansy Vale (sample)"
    expect(page.get_by_text("Did the file save?")).to_be_visible()
    press(book(page), "Yes, I have it")
    press(press(book(page), "Rules", exact=True), "Download")
    assert shared(page, 2)[0] == "house-rules.toml"
    press(press(press(book(page), "Map", exact=True), "More"), "Save or print")
    press(book(page), "Download")
    assert shared(page, 3)[0] == "tallgrass-map-gm.txt"
    press(book(page), "Save as an image")
    assert shared(page, 4)[0] == "tallgrass-map-gm.png"


def test_a_share_that_is_called_off_is_no_backup_and_a_late_one_gets_a_new_tap(page, root):
    page.add_init_script(HOME_SCREEN)
    open_campaign(page, root, "#sample")
    page.evaluate("refusals.push('AbortError', 'NotAllowedError')")
    press(book(page), "Export", exact=True)
    page.wait_for_function("refusals.length === 1")
    expect(page.get_by_text("Did the file save?")).to_be_hidden()
    press(book(page), "Export", exact=True)
    page.get_by_role("dialog", name="Your file is ready").get_by_text("Save it").tap()
    assert shared(page, 1)[0].startswith("tallgrass-tansy-vale")
    expect(page.get_by_text("Did the file save?")).to_be_visible()


def watch_team(root):
    player = Table(game="watch")
    player.add("trainer", name="Ash")
    return f"{root}campaign/{team_link(player.campaign, player.campaign.members[0])}"


def rules(root):
    gm = Table().set("rule.hex.terrain.forest", value=4).tap("open", "rules")
    return root + gm.page.select_one("[data-copy]")["data-copy"].removeprefix("/")


@pytest.mark.parametrize(("made", "use"), [(watch_team, "Merge Ash"), (rules, "Adopt these")])
def test_a_link_that_finds_no_campaign_says_so_and_stays_until_it_is_used(page, root, made, use):
    page.goto(link := made(root))
    expect(book(page).get_by_text("This browser has no campaign yet.")).to_be_in_viewport()
    press(book(page), "Copy this link")
    expect(page.locator(".tg-toast")).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == link == page.url
    press(book(page), "Journal")
    page.reload()
    expect(book(page).get_by_role("button", name=use)).to_be_visible()
    assert page.url == link
    assert "=" not in press(book(page), use).page.url
    assert exported(page)["game"] == ("watch" if made is watch_team else "hex")


def test_a_link_waits_while_another_campaign_is_opened_and_cancel_lets_it_go(page, root):
    with_party(page, root)
    press(book(page), "Start a new campaign")
    page.goto(watch_team(root))
    page.get_by_text("Campaigns in this browser", exact=True).tap()
    press(page.locator("[data-library]"), "Open")
    expect(book(page).locator("#paste-preview")).to_contain_text("not your campaign's game")
    press(book(page), "Cancel")
    expect(page).to_have_url(f"{root}campaign/#party")


def test_a_long_journal_is_copied_in_parts_that_fit_a_message(page, root):
    press(press(with_journal(page, root, 250), "Journal"), "Copy all")
    offer = page.get_by_role("dialog", name="The journal, in parts")
    expect(offer).to_contain_text("3 chat messages")
    parts = [page.evaluate("navigator.clipboard.readText()")]
    for n in (2, 3):
        offer.get_by_role("button", name=f"Copy part {n}").tap()
        expect(page.locator(".tg-toast")).to_have_text(f"Part {n} of 3 copied")
        parts.append(page.evaluate("navigator.clipboard.readText()"))
    assert max(map(len, parts)) <= 2000
    assert "".join(parts).count("Entry number") == 250
