"""A calculator keeps up with the party and the table's rules, and so does its address."""

import re

import pytest
from playwright.sync_api import expect

from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.forms.address import WITH_PARTY, read_query
from tests.browser.campaigns import book, open_campaign, press, touch, with_party
from tests.browser.pages import calculator, follow, live, open_tool, shown_figures, unfolded
from tests.browser.test_return import headline, kept, python_held
from tests.browser.test_table_rules import forest_at_4

COUNT_READS = """{
  const { transaction } = IDBDatabase.prototype;
  window.reads = 0;
  IDBDatabase.prototype.transaction = function (...given) {
    reads += this.name.endsWith(":campaign");
    return transaction.apply(this, given);
  };
}"""
ADDED = """igshid igsh si mibextid fbclid gclid msclkid ttclid gbraid gad_source srsltid utm_source
    mc_eid _gl _hsenc ref ref_src s t share_id rdt_cid openExternalBrowser ScCid h q"""


def add_stock(page, amount):
    figure = book(page).locator("[data-figure=stock]")
    total = int(figure.get_attribute("value")) + amount
    touch(page, "#figure-stock").locator("[name='amount.by']").fill(str(amount))
    press(book(page), "Add", exact=True)
    expect(figure).to_have_attribute("value", str(total))


def stock(tool):
    return tool.locator("[name=stock]")


def test_the_dc_follows_the_terrain_and_find_your_way_brings_the_party(page, root):
    expect(open_campaign(page, root, "#sample")).to_contain_text("food for 4 days")
    lost = open_tool(page, root, "hex-lost")
    expect(headline(lost)).to_contain_text("97.3%")
    lost.locator("[value=mountain]").tap()
    expect(headline(lost)).to_contain_text("33.6%")
    met = open_tool(page, root, "hex-encounter", "?terrain=mountain&roll=1")
    met.get_by_role("link", name="Find your way", exact=True).tap()
    expect(headline(lost)).to_contain_text("33.6%")
    expect(page).to_have_url(f"{root}tools/hex-lost/?terrain=mountain&rank=4&dc=16")


def test_a_touched_calculator_in_a_rule_follows_play_on_return_and_in_another_tab(page, root):
    with_party(page, root)
    page.goto(f"{root}hex/day/")
    trip = live(calculator(page, "hex-trip"))
    trip.get_by_role("button", name="Add Desert").tap()
    live(trip)
    follow(page, f"{root}campaign/")
    add_stock(page, 5)
    page.go_back()
    expect(stock(trip)).to_have_value("45")
    open_campaign(other := page.context.new_page(), root)
    add_stock(other, 5)
    expect(stock(trip)).to_have_value("50")
    assert shown_figures(trip)["cost"] == 3
    trip.get_by_role("link", name="Full page").tap()
    expect(live(trip)).to_have_attribute("data-own-page", "")
    add_stock(other, 5)
    expect(stock(trip)).to_have_value("55")


def test_a_tab_that_missed_the_news_catches_up_when_it_is_looked_at(page, root):
    with_party(page, root)
    (frozen := page.context.new_page()).add_init_script(
        "BroadcastChannel.prototype.addEventListener = () => {}"
    )
    trip = open_tool(frozen, root, "hex-trip")
    add_stock(page, 5)
    frozen.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(stock(trip)).to_have_value("45")


def test_the_address_holds_the_partys_answer_and_only_a_reload_keeps_it_live(page, root):
    with_party(page, root)
    trip = open_tool(reader := page.context.new_page(), root, "hex-trip")
    expect(reader).to_have_url(re.compile("stock=40"))
    link = reader.url
    reader.goto(f"{root}a-z/")
    add_stock(page, 5)
    reader.go_back()
    expect(reader).to_have_url(re.compile("stock=45"))
    reader.reload()
    live(trip)
    add_stock(page, 5)
    expect(reader).to_have_url(re.compile("stock=50"))
    page.goto(link)
    expect(stock(live(calculator(page, "hex-trip")))).to_have_value("40")


def test_a_house_rule_is_in_the_address_and_back_does_not_bring_it_back_once_reset(page, root):
    forest_at_4(page, root)
    move = open_tool(page, root, "hex-move")
    expect(page).to_have_url(re.compile("hex.terrain.forest=4"))
    move.get_by_role("link", name="Your table").tap()
    press(book(page), "Undo")
    page.go_back()
    expect(page).to_have_url(f"{root}tools/hex-move/")
    assert shown_figures(move) == {"cost": 3}
    expect(move.locator("[data-part=rules]")).to_be_empty()


def test_the_examples_answer_is_never_shown_before_the_partys(page, root):
    with_party(page, root)
    scripts = []
    page.route("**/main.js", lambda route: scripts.append(route))  # noqa: PLW0108
    with python_held(page):
        page.goto(f"{root}hex/food/", wait_until="commit")
        food = calculator(page, "hex-food")
        expect(food).to_be_visible()
        expect(headline(food)).to_be_hidden()
        size = food.locator(".tg-calc__head").bounding_box()
        scripts[0].continue_()
        expect(food).to_have_attribute("data-state", "loading")
        expect(headline(food)).to_be_hidden()
    expect(headline(live(food))).to_contain_text("eats 8")
    assert food.locator(".tg-calc__head").bounding_box()["height"] == size["height"]
    page.goto(f"{root}watch/pace/", wait_until="commit")
    expect(headline(calculator(page, "watch-pace"))).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")


def test_a_touched_calculator_is_recalled_and_reads_the_campaign_once(page, root):
    with_party(page, root)
    page.add_init_script(COUNT_READS)
    page.goto(f"{root}hex/food/")
    food = live(calculator(page, "hex-food"))
    food.get_by_role("button", name="Huge: more").tap()
    kept(page, root, "hex-food", "eats 13")
    with python_held(page):
        page.reload()
        expect(headline(food)).to_be_visible()
        expect(headline(food)).to_contain_text("eats 13")
    live(food).get_by_role("button", name="Huge: more").tap()
    assert (shown_figures(food)["per_day"], page.evaluate("reads")) == (18, 1)


def test_use_my_party_does_not_take_a_failed_read_for_no_party(page, root):
    with_party(page, root)
    page.add_init_script("IDBDatabase.prototype.transaction = () => { throw new Error('No') }")
    page.goto(f"{root}hex/movement/")
    move = press(unfolded(live(calculator(page, "hex-move"))), "Use my party")
    expect(move.get_by_text("did not let the campaign be read")).to_be_visible()
    expect(move.get_by_text("No party is saved")).to_be_hidden()


def test_what_others_add_to_an_address_is_skipped_but_no_input_is(tool):
    """What is not skipped stays in the address, to be mended."""
    inputs = {name for each in calculator_ids() for name in find_calculator(each).fields}
    assert WITH_PARTY[0] not in inputs
    ours = {*inputs, "hex.terrain.euclid"}
    move = tool("hex-move", "?" + "&".join(f"{name}=x" for name in (*ADDED.split(), *ours)))
    assert dict(read_query(re.split("[?#]", move.page.url)[1])).keys() == ours


@pytest.mark.parametrize(("added", "blocks"), [("igshid=MzRl==", False), ("nigth=yes", True)])
def test_a_tracker_does_not_block_the_answer_and_a_mistyped_input_does(tool, added, blocks):
    move = tool("hex-move", f"?terrain=ocean&{added}")
    assert shown_figures(move) == ({} if blocks else {"cost": 4})
    expect(move.get_by_text("There is no input called")).to_have_count(int(blocks))
