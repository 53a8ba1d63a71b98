"""The sample region, and showing the players, on a phone."""

import json
from dataclasses import replace
from random import Random
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tallgrass.campaign.store.file import write_campaign
from tallgrass.rules.region import Feature
from tests.browser.campaigns import (
    book,
    exported,
    link_to,
    load,
    open_campaign,
    press,
    touch,
    view,
    with_party,
)
from tests.browser.pages import calculator, follow, shown_figures
from tests.campaign.sample import SAMPLE, explored

SAVED = """async () => [
    (await indexedDB.databases()).length,
    Object.keys(localStorage).filter(key => key.startsWith("tallgrass")),
]"""


def tap_hex(page, spot):
    page.wait_for_timeout(450)  # or it is taken for half of a double tap
    page.locator(f'[data-hex="{spot}"]').tap(force=True)


def campaigns(page):
    page.get_by_text("Campaigns in this browser", exact=True).tap()
    return page.locator("[data-library] li")


def test_the_sample_opens_on_play_once_and_replaces_nothing(page, root):
    with_party(page, root)
    for _ in range(2):
        page.goto(root)
        page.get_by_role("button", name="Try the sample region").dblclick()
        expect(page).to_have_url(f"{root}campaign/")
        expect(book(page).locator("[data-figure=stock]")).to_have_text("24")
    page.reload()
    expect(book(page).locator("[data-figure=stock]")).to_have_text("24")
    expect(campaigns(page)).to_have_count(2)
    expect(page.locator("[data-library]")).to_contain_text("My campaign Hex travel, day 1 · 4 in")


def test_a_sample_that_has_been_played_is_kept_beside_a_fresh_one(page, root):
    open_campaign(page, root).get_by_role("button", name="Try the sample region").dblclick()
    expect(book(page).locator("[data-figure=stock]")).to_have_text("24")
    assert len(exported(page)["journal"]) == 1
    touch(page, "[data-play=camp]")
    expect(page.locator("[data-figure=stock]")).to_have_text("18")
    page.goto(f"{root}campaign/#sample")
    expect(page.locator("[data-figure=stock]")).to_have_text("24")
    expect(campaigns(page)).to_have_count(2)


def test_a_player_opens_the_copied_link_plans_a_way_and_saves_nothing(
    page, root, browser, browser_context_args
):
    press(press(open_campaign(page, root, "#sample"), "Journal"), "Copy players' link")
    expect(page.locator(".tg-toast")).to_have_text("Players' link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    with browser.new_context(**browser_context_args) as phone:
        player = phone.new_page()
        player.goto(f"{link}).")
        expect(view(player)).to_contain_text("Day 1, food for 4 days")
        expect(player.locator("time")).to_contain_text(
            str(page.evaluate("new Date().getFullYear()"))
        )
        tap_hex(player, "0805")
        expect(player.locator("#way")).to_contain_text("You arrive on day 1.")
        player.get_by_role("button", name="Add a stop").tap()
        tap_hex(player, "0501")
        expect(player.locator("#way")).to_contain_text("short")
        expect(player.locator("#way")).to_contain_text("Or buy 12 more Resources.")
        expect(player.locator("[data-mark=camp]").first).to_be_visible()
        assert player.evaluate(SAVED) == [0, []]
        said = player.locator("#way [role=status]").text_content()
        player.get_by_role("link", name="Trip planner").tap()
        assert f"on day {shown_figures(calculator(player, 'hex-trip'))['day']}." in said
        player.go_back()
        expect(player.locator("#way [role=status]")).to_have_text(said)


def test_another_link_in_the_same_tab_redraws_and_a_damaged_one_says_so(page, root):
    page.goto(link_to(root, SAMPLE))
    expect(view(page).locator('[data-hex="1207"]')).to_have_count(0)
    page.get_by_text("Skip to content").evaluate("link => link.click()")
    expect(page).to_have_url(link_to(root, SAMPLE))
    page.goto(link_to(root, replace(explored()[0], name="<img src=x> & co")))
    expect(page.locator("[data-part=head]")).to_contain_text("<img src=x> & co")
    expect(page.locator('[data-hex="1207"]')).to_have_count(1)
    page.goto(link_to(root, SAMPLE)[:-40])
    expect(view(page).get_by_role("alert")).to_contain_text("cut short")
    page.go_back()
    expect(page.locator('[data-hex="1207"]')).to_be_visible()


def test_a_players_own_rules_from_an_older_release_are_left_alone(page, root):
    key = f"tallgrass:{urlsplit(root).path}:tables"
    table = {"notes": [], "numbers": {}, "switches": {}, "queries": {}, "build": "older"}
    mirror = json.dumps({"last": "first", "tables": {"first": table}})
    page.add_init_script(f"localStorage[{key!r}] ??= {mirror!r}")
    page.goto(link_to(root, SAMPLE))
    view(page)
    assert page.evaluate(SAVED) == [0, [key]]
    assert page.evaluate("key => localStorage[key]", key) == mirror


def test_a_qr_code_comes_with_the_link_that_it_holds(page, root):
    press(press(open_campaign(page, root, "#sample"), "Journal"), "Show QR code")
    dialog = page.get_by_role("dialog", name="The players' link")
    assert dialog.get_by_role("img").evaluate("canvas => canvas.width") > 60
    page.goto(dialog.get_by_role("link", name="Preview").get_attribute("href"))
    expect(view(page)).to_contain_text("Tansy Vale")


def test_a_link_too_long_for_a_chat_offers_a_file_that_the_page_opens(page, root):
    campaign, dice = explored()[0], Random(1)
    notes = (Feature(spot, "note", dice.randbytes(20).hex()) for spot in campaign.region.frame)
    wordy = replace(campaign, region=replace(campaign.region, features=tuple(notes)))
    open_campaign(page, root)
    press(press(load(page, write_campaign(wordy).encode()), "Journal"), "Copy players' link")
    expect(page.get_by_role("dialog", name="Too long for a chat")).to_contain_text("holds 2,000")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").tap()
    assert json.loads(download.value.path().read_bytes())["version"] == 2
    page.goto(f"{root}view/")
    expect(view(page)).to_contain_text("Open the link that your GM sent")
    page.locator("[type=file]").set_input_files(download.value.path())
    expect(page.locator("[data-hex]")).to_have_count(140)
    follow(page, f"{root}hex/routes/")
    page.go_back()
    expect(page.locator("[data-hex]")).to_have_count(140)
