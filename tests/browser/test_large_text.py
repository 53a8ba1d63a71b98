"""Each kind of page, with the text at twice its size."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tallgrass.calculators import calculator_ids
from tallgrass.campaign.store.file import write_campaign
from tallgrass.rules.book import GAMES
from tests.browser.campaigns import book, link_to, load, open_campaign, press, view
from tests.browser.pages import live
from tests.campaign.camp import full_camp
from tests.campaign.sample import SAMPLE

# Words that break, that run out of their control or off the page, and a page that scrolls sideways.
FAULTS = """(width) => {
  for (const fold of document.querySelectorAll(".tg-page details")) fold.open = true;
  const faults = [], range = new Range();
  const scrolls = (tag) => tag && (/auto|scroll/.test(getComputedStyle(tag).overflowX)
    && tag.scrollWidth > tag.clientWidth || scrolls(tag.parentElement.closest("body *")));
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".md-container");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, tag = text.parentElement;
    if (tag.closest(".tg-unseen, .md-sidebar, .md-ellipsis, svg")) continue;
    if (!tag.checkVisibility({ visibilityProperty: true })) continue;
    const elides = (each) => getComputedStyle(each).textOverflow === "ellipsis";
    // In a calculator no word may break or be cut off, whatever its length or its place.
    const calculator = tag.closest("[data-calculator]")?.getBoundingClientRect();
    const strict = calculator && !tag.closest(".tg-scroll");
    if (!strict && [tag, tag.closest("p") ?? tag].some(elides)) continue;
    const control = tag.closest("button, .tg-button, .tg-chip")?.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()];
      const past = (left, right) => boxes.some((b) => b.left < left - 1 || b.right > right + 1);
      if (boxes.length > 1 && (strict || !tag.closest("code") && word.length < 13)) {
        faults.push(`${word} breaks`);
      }
      if (strict && boxes.some((b) => b.left < calculator.left || b.right > calculator.right)) {
        faults.push(`${word} is cut`);
      }
      if (control && past(control.left, control.right)) faults.push(`${word} runs over`);
      if (past(0, width) && !scrolls(tag)) faults.push(`${word} is cut`);
    }
  }
  for (const input of root.querySelectorAll("[data-calculator] [type=text]")) {
    if (input.scrollWidth > input.clientWidth + 1) faults.push(`${input.name} is cut`);
  }
  for (const calculator of root.querySelectorAll("[data-calculator]")) {
    if (calculator.scrollWidth > calculator.clientWidth) faults.push("a calculator overflows");
  }
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  return [...new Set(faults)];
}"""


def faults(page, where=""):
    larger = page.add_style_tag(content="html { font-size: 250% !important }")  # Material's is 125%
    found = []
    for width in (320, 390):
        page.set_viewport_size({"width": width, "height": 664})
        found += (f"{fault} at {width} {where}" for fault in page.evaluate(FAULTS, width))
    larger.evaluate("style => style.remove()")
    return found


@pytest.mark.parametrize(
    "address",
    [
        "",
        *(f"{game}/{page}" for game in GAMES for page in ("", "screen/")),
        "hex/day/",
        "hex/movement/",
        "hex/encounters/",
        "watch/marching/",
        "downtime/basics/",
        "tools/",
        "a-z/",
        "about/rulings/",
        "about/reference/",
    ],
)
def test_a_page_keeps_its_words_whole_and_in_view(page, root, address):
    page.goto(root + address)
    assert not (found := faults(page)), ", ".join(found)


@pytest.mark.parametrize("calculator_id", calculator_ids())
def test_a_calculator_does(tool, calculator_id):
    shown = tool(calculator_id)
    for entry in shown.locator(".tg-entries [aria-expanded]").all()[:1]:
        entry.tap()
    assert not (found := faults(live(shown).page)), ", ".join(found)


def test_the_campaign_fits_while_it_loads(page, root):
    page.route("**/assets/python/**", lambda _: None)
    page.set_viewport_size({"width": 320, "height": 664})
    page.goto(f"{root}campaign/")
    expect(page.locator("[data-status]")).not_to_be_empty()
    assert not (found := page.evaluate(FAULTS, 320) + faults(page)), ", ".join(found)
    page.unroute_all(behavior="ignoreErrors")


def test_each_tab_of_a_campaign_does(page, root):
    open_campaign(page, root)
    found = faults(page, "at the start")
    press(book(page), "Try the sample region")
    for tab in ("Map", "Party", "Journal", "Rules", "Play"):
        press(book(page).locator(".tg-campaign__tabs"), tab)
        found += faults(page, f"in {tab}")
    found += faults(press(book(page), "Ride").page, "among the mounts")
    for game in GAMES:
        load(page, write_campaign(replace(SAMPLE, game=game, name=game)).encode())
        press(book(page).locator(".tg-campaign__tabs"), "Play")
        expect(page.locator(f"[data-play-game={game}]")).to_be_visible()
        found += faults(page, f"in {game}")
    load(page, full_camp().encode())
    expect(page.locator("#camper-mira")).to_be_visible()
    found += faults(page, "in a camp")
    found += faults(press(book(page), "Clocks", exact=True).page, "in Clocks")
    assert not found, ", ".join(found)


def test_the_players_page_does(page, root):
    page.goto(link_to(root, SAMPLE))
    view(page)
    assert not (found := faults(page)), ", ".join(found)


def test_a_kept_table_does(page, root):
    page.goto(link_to(root, SAMPLE))
    view(page).get_by_role("button", name="Keep this table").tap()
    view(page).get_by_role("button", name="Otis").tap()
    expect(page.locator("#party")).to_contain_text("Your team")
    page.goto(root)
    page.get_by_text("The rest of the party").tap()
    assert not (found := faults(page)), ", ".join(found)
