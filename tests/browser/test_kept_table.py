"""A player keeps their table, on a phone."""

import time
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tallgrass.campaign.store.journal import Entry, Noted
from tallgrass.campaign.store.model import HouseRule, Member
from tallgrass.rules.hex.state import Harm
from tests.browser.axe import violations
from tests.browser.campaigns import (
    book,
    break_storage,
    exported,
    link_to,
    open_campaign,
    press,
    touch,
    view,
    with_party,
)
from tests.browser.host import Host
from tests.browser.pages import edition_made, follow, live, open_tool, shown_figures
from tests.campaign.sample import SAMPLE, VERSION_1

NOW = time.time() / 60
TABLE = replace(
    SAMPLE,
    house_rules=(HouseRule("hex.terrain.forest", "4"),),
    hex=SAMPLE.hex._replace(harm=(Harm("otis", body_damage=3),)),
)
FOREST = "?terrain=forest"


def first_link(root):
    return link_to(root, TABLE, made=NOW - 3 * 24 * 60)


def second_link(root):
    later = replace(TABLE, hex=TABLE.hex._replace(day=2, stock=18))
    return link_to(root, later, Entry("hex", 1, (Noted("We met Joy"),)), made=NOW)


def keep(page, link, label="Keep this table"):
    page.goto(link)
    view(page).get_by_role("button", name=label).dblclick()
    expect(page.locator("[data-part=offer]")).to_contain_text("Kept on this device")
    return view(page)


def home(page, root):
    page.goto(root)
    return page.locator("[data-table]")


def forest_cost(page):
    return page.locator(".tg-frame tr", has_text="Forest").filter(visible=True).first


def stock(page, root):
    return open_tool(page, root, "hex-food").locator("[name=stock]")


def whose(page, name):
    return page.get_by_role("group", name="The handbook follows").get_by_role("button", name=name)


def test_one_tap_keeps_a_table_and_home_then_opens_on_it_without_python(page, root):
    keep(page, first_link(root)).get_by_role("button", name="Otis").tap()
    expect(page.locator("#party li").first).to_have_text("Otis 3 Body damage")
    edition_made(page)
    page.context.route("**/python/worker.js", lambda route: route.abort())
    table = home(page, root)
    expect(table.locator("[data-fact=place]")).to_be_in_viewport()
    for words in ("Day 1, food for 4 days", "3 days ago", "Tansy Green", "Forest costs 4"):
        expect(table).to_contain_text(words)
    expect(table.locator("#party li").first).to_have_text("Otis 3 Body damage")
    expect(page.locator("html")).to_have_attribute("data-reader", "hex")
    page.goto(f"{root}hex/screen/")
    expect(forest_cost(page)).to_contain_text("4")


def test_a_trainer_is_picked_on_the_home_page_and_can_be_changed(page, root):
    keep(page, first_link(root))
    table = home(page, root)
    table.get_by_role("button", name="Otis").dblclick()
    expect(table.locator("#party li").first).to_contain_text("Otis")
    page.reload()
    table.get_by_text("The rest of the party").tap()
    table.get_by_role("button", name="Wren").tap()
    expect(table.locator("#party li").first).to_contain_text("Wren")
    table.get_by_role("link", name="Map and journal").tap()
    expect(view(page).locator("[data-mark=party]")).to_have_attribute("data-at", "0206")


def test_a_newer_link_updates_every_tab_and_no_other_link_does_unasked(page, root):
    keep(page, first_link(root))
    table = home(page.context.new_page(), root)
    page.goto(second_link(root))
    expect(table.locator("#news")).to_have_text("Since the last linkDay 1We met Joy.")
    page.goto(first_link(root))
    expect(view(page)).to_contain_text("You keep a newer link")
    stranger = replace(SAMPLE, game="watch", members=(Member("f00d", "Ash", "trainer"),))
    page.goto(other := link_to(root, stranger, made=NOW + 1))
    expect(view(page)).to_contain_text("This is another table")
    table.page.reload()
    expect(table).to_contain_text("Day 2, food for 3 days")
    page.goto("about:blank")  # or Material may start the page afresh under the tap
    keep(page, other, "Keep this one instead")
    expect(table).to_contain_text("Watch travel, by the book")
    table.page.reload()
    expect(table.page.locator("html")).to_have_attribute("data-reader", "watch")


def test_a_gms_link_after_undo_is_still_the_newer(page, root):
    player = page.context.new_page()

    def copied():
        page.bring_to_front()
        page.evaluate("navigator.clipboard.writeText('')")
        press(press(book(page), "Journal"), "Copy players' link")
        expect(page.locator(".tg-toast")).to_have_text("Players' link copied")
        while not (text := page.evaluate("navigator.clipboard.readText()")):
            page.wait_for_timeout(50)
        return text

    open_campaign(page, root, "#sample")
    touch(page, "[data-play=camp]")
    keep(player, copied())
    page.wait_for_timeout(700)  # a link tells the time to a hundredth of a minute
    press(book(page), "Undo")
    player.goto(copied())
    expect(player.locator(".tg-toast")).to_have_text("Your table is up to date")
    expect(home(player, root)).to_contain_text("gone back from day 2 to day 1")


def test_the_calculators_start_from_the_tables_party_and_rules(page, root):
    keep(page, first_link(root))
    expect(stock(page, root)).to_have_value("24")
    note = page.locator("[data-party-note]")
    expect(note).to_contain_text("on day 1. Your GM made that link 3 days ago.")
    expect(note.get_by_role("link")).to_be_hidden()
    page.context.new_page().goto(second_link(root))
    expect(note).to_contain_text("on day 2. Your GM made that link today.")
    expect(open_tool(page, root, "hex-trip").locator("[name=stock]")).to_have_value("18")
    expect(page.locator("[data-send]")).to_have_css("display", "none")
    move = open_tool(page, root, "hex-move", f"{FOREST}&hex.terrain.forest=4")
    expect(move.locator("[data-part=rules]")).to_have_text("Your table: Forest costs 4.")
    assert shown_figures(open_tool(page, root, "hex-move", FOREST)) == {"cost": 3}


def test_it_stands_beside_the_readers_own_campaign_and_can_be_forgotten(page, root):
    with_party(page, root)
    own = exported(page)
    keep(page, first_link(root))
    field = stock(page, root)
    expect(field).to_have_value("24")
    whose(page, "Your campaign").tap()
    expect(field).to_have_value("40")
    page.goto(f"{root}hex/screen/")
    expect(forest_cost(page)).to_contain_text("3")
    whose(page, "Tansy Vale").tap()
    expect(forest_cost(page)).to_contain_text("4")

    follow(page, f"{root}campaign/#rules=hex/terrain")
    expect(book(page).locator("[name='rule.hex.terrain.forest.value']")).to_have_value("3")
    expect(whose(home(page, root).page, "Tansy Vale")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Forget this table").tap()
    page.wait_for_timeout(550)  # or it is taken for half of a double tap
    page.get_by_role("button", name="Forget it").tap()
    expect(page.get_by_role("link", name="Continue your campaign")).to_be_in_viewport()
    assert "Tansy" not in page.evaluate("JSON.stringify(localStorage)")
    expect(stock(page, root)).to_have_value("40")
    open_campaign(page, root)
    assert exported(page) == own


def test_a_rules_switch_changes_neither_the_kept_table_nor_a_campaign(page, root):
    keep(page, first_link(root))
    page.goto(f"{root}hex/movement/")
    switch = page.locator("[data-switch]").first
    before = switch.get_attribute("aria-checked")
    switch.evaluate("switch_ => switch_.click()")
    expect(page.locator(".tg-toast")).to_contain_text("Only its GM can change them")
    expect(switch).to_have_attribute("aria-checked", before)
    assert ":campaign" not in str(page.evaluate("indexedDB.databases()"))


def test_the_home_page_of_a_kept_table_is_accessible(page, root):
    with_party(page, root)
    keep(page, first_link(root))
    home(page, root).get_by_text("The whole party").tap()
    assert violations(page) == []


def test_a_pasted_link_of_version_1_is_kept(page, root):
    page.goto(f"{root}view/")
    field = view(page).get_by_label("Paste a players' link")
    field.fill("hello")
    field.press("Enter")
    expect(view(page).get_by_role("alert")).to_have_text("That is not a players' link.")
    field.fill(f" <{VERSION_1.read_text('utf-8').strip()}> ")
    field.press("Enter")
    page.get_by_role("button", name="Keep this table").tap()
    expect(page.locator("[data-part=offer]")).to_contain_text("Kept on this device")
    expect(home(page, root)).to_contain_text("The storm")


def test_storage_that_refuses_is_said_to_and_keeps_nothing(page, root):
    page.goto(first_link(root))
    break_storage(page, "Storage.prototype.setItem")
    view(page).get_by_role("button", name="Keep this table").tap()
    expect(page.locator(".tg-toast")).to_contain_text("refused to store")
    expect(home(page, root)).to_be_hidden()


def test_rules_that_storage_has_lost_are_worked_out_again_and_a_damaged_table_is_none(page, root):
    keep(page, first_link(root))
    scope = f"tallgrass:{urlsplit(root).path}"
    page.evaluate("key => localStorage[key] = '{'", f"{scope}:tables")
    page.goto(f"{root}hex/screen/")
    expect(forest_cost(page)).to_contain_text("4")
    page.evaluate("key => localStorage[key] = '{\"kept\":7}'", f"{scope}:kept")
    expect(home(page, root)).to_be_hidden()
    keep(page, first_link(root))


@pytest.mark.browser_context_args(service_workers="allow")
def test_a_kept_table_works_offline_and_is_worked_out_again_in_a_new_release(
    page, site, housed_site
):
    host = Host(site)
    with host.running() as root:
        keep(page, first_link(root))
        expect(page.locator("[data-offline-status]")).to_contain_text("Saved:")
        host.release = housed_site  # whose own Forest costs 4
        expect(home(page, root)).to_contain_text("Hex travel, by the book")
        expect(page.locator("[data-offline-status]")).to_contain_text("Saved:")
    page.goto(second_link(root))
    expect(live(page.locator("[data-players]"))).to_contain_text("Kept on this device")
    expect(home(page, root)).to_contain_text("We met Joy")
    expect(stock(page, root)).to_have_value("18")
