"""The pages under a table's rules, as Python makes them in the browser."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tallgrass.campaign.house.rules import with_rules
from tallgrass.forms.address import write_query
from tallgrass.house.texts import own_pair, with_texts
from tallgrass.house.toml_file import write_file
from tallgrass.rules.book import OwnRule
from tests.browser.campaigns import (
    book,
    exported,
    link_to,
    open_campaign,
    press,
    view,
    with_journal,
)
from tests.browser.host import Host
from tests.browser.pages import calculator, edition_made, follow, live
from tests.browser.test_print import sheets
from tests.campaign.sample import SAMPLE
from tests.house.tables import random_table
from tests.serving import build
from tests.site.drafting import FOLLOWING
from tests.support import BOOK

FOREST = ("hex.terrain.forest", "4")
RAIN = own_pair(OwnRule("hex/weather", "Rain slows you", "In a *downpour*, a hex costs 1 more."))
BIKES = own_pair(OwnRule("hex", "Bicycles", "- Twice as fast\n- Not in <b>Caves</b>"))
D100 = "\n".join(f"{n} A wild Pokémon of the kind that is number {n}" for n in range(1, 101))
# The words of each section, each of its marks, and where its links lead.
READ = """(root) => [...document.querySelectorAll("[data-section]")].map((section) => {
  const copy = section.cloneNode(true);
  for (const live of copy.querySelectorAll("[data-filled]")) live.remove();
  const all = (selector, read) => [...copy.querySelectorAll(selector)].map(read);
  return [
    copy.textContent.replace(/\\s/g, ""),
    all("mark", (mark) => mark.textContent),
    all("a", (a) => (a.dataset.bare ?? a.href).replace(root, "")),
    all("[data-text]", (button) => button.dataset.text),
  ];
})"""
# Notes whether the book's Forest was ever there to be seen.
WATCH = """(function look() {
  const row = [...document.querySelectorAll("tr:has([data-icon=forest])")][0];
  const shows = row?.checkVisibility({ opacityProperty: true });
  if (shows) (window.seen ??= new Set()).add(row.cells[1]?.textContent);
  requestAnimationFrame(look);
})()"""
# Another tab's write to the editions, which keeps every reader waiting until `free()`.
HOLD = """async () => {
  const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith(":editions"));
  const { target } = await new Promise((done) => indexedDB.open(name).onsuccess = done);
  const store = target.result.transaction("editions", "readwrite").objectStore("editions");
  let busy = () => store.get(0).onsuccess = () => busy();
  busy();
  window.free = () => busy = () => target.result.close();
}"""
SAVED = """async (addresses) => {
  for (const address of addresses) {
    while (!await caches.match(address)) await new Promise((again) => setTimeout(again, 100));
  }
}"""


def with_table(page, root, *rules):
    return with_journal(page, root, 0, campaign=with_rules(BOOK, SAMPLE, rules))


def section(page, section_id):
    return page.locator(f'[data-section="{section_id}"][data-edition=settled]')


def forest(page):
    return page.locator("[data-edition=settled] tr:has([data-icon=forest]) td + td").first


def copied(page, within, name):
    page.evaluate("navigator.clipboard.writeText('')")
    for each in dict.fromkeys(["Copy link", name]):
        within.get_by_role("button", name=each).first.tap()
    expect(page.locator(".tg-toast")).to_contain_text(
        f"{'Link' if 'link' in name else 'Rule'} copied"
    )
    return page.evaluate("navigator.clipboard.readText()")


def search(page, words):
    page.goto(f"{page.url.partition('#')[0].partition('?')[0]}?q={words}")
    return page.locator(".md-search-result__link").first


def test_every_page_preview_and_search_entry_is_what_a_build_with_those_rules_gives(
    page, root, site, tmp_path
):
    table = with_texts(BOOK, (*random_table(3).added, RAIN, BIKES))
    (tmp_path / "rules.toml").write_text(write_file(table), "utf-8")
    theirs = build(tmp_path / "site", "--house-rules", tmp_path / "rules.toml")
    with_table(page, root, *table.added)
    parts = edition_made(page)
    with Host(theirs).running() as other:
        built = page.context.new_page()
        for url in [*(each.url for each in FOLLOWING.values()), "about/rulings/"]:
            page.goto(root + url)
            expect(page.locator("[data-section]:not([data-edition=settled])")).to_have_count(0)
            built.goto(other + url)
            assert page.evaluate(READ, root) == built.evaluate(READ, other), url

    def lookup(folder, name):
        return json.loads(next(folder.glob(f"assets/app/*/{name}")).read_bytes())

    def entries(folder):
        every = lookup(folder, "search/index.json")["entries"]
        return {e["id"] or e["link"]: e for e in every if e["game"] or "alikes" in e["link"]}

    previews = lookup(theirs, "preview/rules.json")
    assert lookup(site, "preview/rules.json") | parts["previews"] == previews
    assert entries(site) | parts["entries"] == entries(theirs)


def test_a_switch_rewrites_its_rule_under_the_finger_and_back_again(page, root):
    page.goto(f"{root}hex/movement/#cave-foraging")
    rule = section(page, "hex/cave-foraging")
    switch = rule.get_by_role("switch")
    switch.scroll_into_view_if_needed()
    top = switch.bounding_box()["y"]
    switch.tap()
    expect(rule.locator("p").first).to_have_text("You cannot hunt or forage in Caves.")
    expect(switch).to_be_checked()
    assert switch.bounding_box()["y"] == pytest.approx(top, abs=2)
    expect(rule.get_by_text("You can hunt")).to_be_hidden()
    rule.get_by_text("House rule").tap()
    expect(rule.get_by_text("You can hunt")).to_be_visible()
    switch.tap()
    expect(rule.locator("p").first).to_contain_text("You can hunt")
    expect(page.locator("mark, .house")).to_have_count(0)
    expect(switch).not_to_be_checked()
    live(calculator(page, "hex-move"))


def test_a_later_visit_needs_no_python_and_never_shows_the_books_words(page, root):
    with_table(page, root, FOREST)
    edition_made(page)
    later, asked = page.context.new_page(), []
    later.on("request", lambda request: asked.append(request.url))
    later.add_init_script(WATCH)
    later.goto(f"{root}hex/screen/")
    expect(forest(later)).to_have_text("4")
    for url in ("hex/routes/", "hex/screen/"):
        follow(later, root + url)
    later.wait_for_timeout(100)
    assert later.evaluate("[...seen]") == ["4"]
    assert not [url for url in asked if "python/" in url]

    press(press(book(page), "Rules", exact=True), "Reset all")
    expect(forest(later)).to_have_text("3")


def test_an_edition_that_the_device_gives_late_is_still_used(page, root):
    with_table(page, root, FOREST)
    edition_made(page)
    page.evaluate(HOLD)
    later = page.context.new_page()
    later.add_init_script("Worker.prototype.postMessage = () => {}")
    later.goto(f"{root}hex/screen/")
    expect(later.get_by_text("Rewriting this page")).to_be_visible()
    page.evaluate("void free()")
    expect(forest(later)).to_have_text("4")
    expect(later.get_by_text("Rewriting this page")).to_be_hidden()


def test_search_previews_and_copied_text_have_the_tables_words(page, root):
    with_table(page, root, FOREST, RAIN, BIKES)
    edition_made(page)
    page.goto(f"{root}hex/")
    page.locator("a[data-rule='hex/terrain']").first.tap()
    expect(page.locator(".tg-preview")).to_contain_text("Forest 4")
    expect(page.locator(".tg-own li").last).to_have_text("Not in <b>Caves</b>")
    expect(search(page, "forest cost")).to_contain_text(re.compile("House rule.*Forest.* 4"))
    expect(search(page, "bicycle")).to_contain_text("Our table Twice as fast")
    search(page, "downpour").tap()
    expect(page.locator(".tg-own")).to_be_in_viewport()
    page.goto(f"{root}hex/movement/#terrain")
    text = copied(page, section(page, "hex/terrain"), "Copy as text")
    assert "Forest 4" in text
    assert "Forest 3" not in text
    assert text.endswith(f"{root}r/hex/terrain/?hex.terrain.forest=4")
    assert copied(page, section(page, "hex/rivers"), "Copy link") == f"{root}r/hex/rivers/"


def test_a_link_and_copied_text_have_no_terrain_that_the_party_has_yet_to_see(page, root):
    far = next(spot for spot in SAMPLE.region.terrain if spot not in SAMPLE.bearings.known)
    secret = replace(SAMPLE, region=SAMPLE.region.with_terrain({far: "lava"}))
    rules = [FOREST, ("hex.terrain.lava", "9")]
    with_journal(page, root, 0, campaign=with_rules(BOOK, secret, rules))
    page.goto(f"{root}hex/movement/#terrain")
    expect(rule := section(page, "hex/terrain")).to_contain_text("Lava")
    text = copied(page, rule, "Copy as text")
    assert "hex.terrain.forest=4" in text
    assert "lava" not in text.lower()
    open_campaign(page, root, "#sample")
    expect(page.locator(".tg-toast")).to_contain_text("rules")
    assert exported(page)["house_rules"] == [{"key": FOREST[0], "value": "4"}]


def test_a_link_copied_before_the_page_is_rewritten_still_has_the_rules(page, root):
    with_table(page, root, FOREST)
    page.goto(f"{root}hex/movement/#terrain")
    link = copied(page, page.locator("[data-section='hex/terrain']"), "Copy link")
    assert link.endswith("?hex.terrain.forest=4")
    expect(page.locator(".tg-toast")).to_have_text("Link copied, with your table's rules")


def test_a_link_shows_its_rules_labelled_and_leaves_the_readers_alone(page, root):
    with_table(page, root, ("hex.terrain.forest", "9"))
    before = exported(page)
    page.goto(f"{root}r/hex/terrain/?hex.terrain.forest=4&utm_source=chat")
    expect(forest(page)).to_have_text("4")
    expect(section(page, "hex/terrain")).to_be_in_viewport()
    expect(page.locator(".house").first).to_contain_text("Forest costs 4 (the book says 3)")
    expect(live(calculator(page, "hex-move"))).to_contain_text("Forest costs 4")
    page.reload()
    expect(page.locator(".tg-edition")).to_contain_text("By this link's house rules")
    page.get_by_role("button", name="Read my own").tap()
    expect(forest(page)).to_have_text("9")
    expect(live(calculator(page, "hex-move"))).to_contain_text("Forest costs 9")
    open_campaign(page, root)
    assert exported(page) == before


def test_a_link_says_which_of_its_rules_cannot_stand(page, root):
    page.goto(f"{root}r/hex/terrain/?hex.terrain.forest=lots&HEX.Terrain.Caves=+7")
    expect(page.locator(".tg-edition")).to_contain_text("Left out: hex.terrain.forest")
    expect(section(page, "hex/terrain").locator("tr", has_text="Caves")).to_contain_text("7")


def test_rules_too_long_for_a_query_follow_the_anchor(page, root):
    page.goto(
        f"{root}r/hex/night-encounters/#{write_query([('hex.charts.night_encounter', D100)])}"
    )
    rule = section(page, "hex/night-encounters")
    expect(rule.get_by_text("that is number 100")).to_be_visible()
    expect(rule.locator("h2")).to_be_in_viewport()
    assert copied(page, rule, "Copy link").startswith(f"{root}r/hex/night-encounters/#hex.charts")


def test_an_other_reading_is_adopted_as_a_note_in_one_tap(page, root):
    page.goto(f"{root}hex/movement/#rivers")
    rule = section(page, "hex/rivers")
    rule.get_by_role("switch").first.tap()
    expect(rule.locator(".tg-own")).to_contain_text("flyers pay too.The calculators don't follow")
    page.reload()
    expect(rule.get_by_role("switch").first).to_be_checked()
    rule.get_by_role("switch").first.tap()
    expect(rule.locator(".tg-own")).to_have_count(0)
    expect(rule.get_by_role("switch").first).not_to_be_checked()


def test_a_switch_does_not_delete_a_note_that_the_gm_has_edited(page, root):
    edited = OwnRule("hex/rivers", "Crossing a river: the other reading", "Ours.", reading=True)
    with_table(page, root, own_pair(edited))
    page.goto(f"{root}hex/movement/#rivers")
    section(page, "hex/rivers").get_by_role("switch", checked=True).tap()
    expect(page.locator(".tg-toast")).to_contain_text("has your own words in it")


def test_a_link_from_the_readers_own_table_leaves_its_other_rules_on_the_page(page, root):
    with_table(page, root, FOREST, ("hex.reading.no_cave_forage", "yes"))
    page.goto(f"{root}r/hex/terrain/?hex.terrain.forest=4")
    expect(section(page, "hex/cave-foraging").locator("p").first).to_contain_text("You cannot")
    expect(page.locator(".tg-edition")).to_be_empty()


def test_a_players_link_leads_to_its_own_version_of_a_rule_without_being_kept(page, root):
    page.goto(link_to(root, with_rules(BOOK, SAMPLE, [FOREST, BIKES])))
    rules = view(page).locator("#table-rules")
    expect(rules).to_contain_text("Not in <b>Caves</b>")
    rules.get_by_role("link", name="Terrain costs").tap()
    expect(forest(page)).to_have_text("4")


@pytest.mark.first_visit
def test_without_python_the_books_words_are_faded_and_said_to_be_so(page, site):
    host = Host(site)
    with host.running() as root:
        page.route("**/edition.pack", lambda route: route.abort())
        with_table(page, root, FOREST)
        page.goto(f"{root}hex/screen/")
        notice = page.locator(".tg-edition")
        expect(notice).to_contain_text("This is still the book's text")
        expect(notice).to_contain_text("Forest costs 4")
        expect(page.locator(".tg-screen").first).to_have_css("opacity", "0.8")
        page.unroute("**/edition.pack")
        notice.get_by_role("button", name="Try again").tap()
        expect(forest(page)).to_have_text("4")
        expect(notice).to_be_empty()


@pytest.mark.browser_context_args(service_workers="allow")
def test_only_a_table_with_rules_fetches_what_rewrites_pages_and_then_has_it_offline(page, site):
    host = Host(site)
    with host.running() as root:
        open_campaign(page, root)
        expect(page.locator("[data-offline-status]")).to_contain_text("Saved:")
        assert not [path for path in host.asked if re.search("edition|templates", path)]
        with_table(page, root, FOREST)
        edition_made(page)
        page.evaluate(SAVED, [f"{root}{path[1:]}" for path in host.asked if "/python/" in path])
    page.goto(f"{root}hex/movement/#cave-foraging")
    expect(forest(page)).to_have_text("4")
    section(page, "hex/cave-foraging").get_by_role("switch").tap()
    expect(section(page, "hex/cave-foraging")).to_contain_text("You cannot hunt")


def test_an_edition_from_another_release_is_made_again(page, root):
    with_table(page, root, FOREST)
    edition_made(
        page,
        change="""kept.build = "old"; kept.made.parts.sections["hex/screen/"] = "<p>Old</p>" """,
    )
    page.goto(f"{root}hex/screen/")
    expect(forest(page)).to_have_text("4")


@pytest.mark.parametrize("further", [False, True])
def test_a_gm_screen_keeps_to_one_sheet_with_further_charts_on_a_second(page, root, further):
    rows = "1 Lost\n2-3 A flock of Pidgey in the long grass\n4-5 A Trainer who wants a battle\n"
    rows += "6 A Snorlax, asleep\n7-10 Nothing\n11-12 Discovery: a grove of Oran Berries"
    rules = [(f"hex.terrain.{name}", "4") for name in ("forest", "tundra", "lava", "salt_flat")]
    rules += [("hex.charts.encounter", rows), ("hex.charts.night_encounter", rows)]
    rules += [("hex.charts.weather.lava", "1-4 Ash\n5-6 Cinders"), ("hex.reading.round_up", "yes")]
    d60 = D100.partition("\n61 ")[0]
    more = [("hex.charts.encounter_in.forest", d60), ("hex.charts.encounter_in.lava", rows), RAIN]
    with_table(page, root, *rules, *more * further)
    page.goto(f"{root}hex/screen/")
    expect(forest(page)).to_have_text("4")
    for paper, landscape in (("A4", False), ("Letter", False), ("Letter", True)):
        first, *rest = (" ".join(s.split()) for s in sheets(page, paper, landscape=landscape))
        assert all(words in first for words in ("Salt Flat", "Snorlax", "Cinders", "false north"))
        assert [("number 60" in sheet, "downpour" in sheet) for sheet in rest] == [
            (True, True)
        ] * further
