"""Coming back: what is drawn from memory while Python starts, and having Python ready."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import book, press, touch, with_party
from tests.browser.pages import calculator, live, open_tool, shown_figures
from tests.browser.test_map_play import in_the_sample, point, token

KEPT = """async ([root, place, text]) => {
  const name = `tallgrass:${new URL(root).pathname}:drawings`;
  while (!(await indexedDB.databases()).some((made) => made.name === name)) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const opening = indexedDB.open(name);
  await new Promise((resolve) => opening.onsuccess = resolve);
  for (;;) {
    const reading = opening.result.transaction("drawings").objectStore("drawings").get(place);
    await new Promise((resolve) => reading.onsuccess = resolve);
    if (JSON.stringify(reading.result ?? "").includes(text)) return opening.result.close();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}"""
REBUILT = """async (root) => {
  const opening = indexedDB.open(`tallgrass:${new URL(root).pathname}:drawings`);
  await new Promise((resolve) => opening.onsuccess = resolve);
  const store = opening.result.transaction("drawings", "readwrite").objectStore("drawings");
  const reading = store.get("hex-move");
  reading.onsuccess = () => store.put({ ...reading.result, build: "earlier" }, "hex-move");
  await new Promise((resolve) => store.transaction.oncomplete = resolve);
}"""


def kept(page, root, place, text):
    page.evaluate(KEPT, [root, place, text])


@contextmanager
def python_held(page):
    held = []
    page.context.route("**/library.zip", lambda route: held.append(route))  # noqa: PLW0108
    yield
    while not held:
        page.wait_for_timeout(50)
    for route in held:
        route.continue_()
    page.context.unroute("**/library.zip")


def headline(root):
    return root.locator("[data-part=headline] > span")


def nothing_recalled(page, root):
    """Long enough for a drawing to have come, if there were one."""
    expect(root).to_have_attribute("data-state", "loading")
    page.wait_for_timeout(700)
    assert root.get_attribute("data-recalled") is None


def test_a_calculator_shows_its_last_answer_before_python_and_keeps_a_tap(page, root):
    move = open_tool(page, root, "hex-move", "?terrain=desert")
    move.get_by_role("checkbox", name="River").tap()
    kept(page, root, "hex-move", "Desert hex costs 4")
    with python_held(page):
        page.reload()
        expect(headline(move)).to_be_visible()
        expect(headline(move)).to_contain_text("Desert hex costs 4")
        move.get_by_role("checkbox", name="Night").tap()
        expect(headline(move)).to_be_hidden()
    assert shown_figures(move)["cost"] == 5


def test_the_answer_and_the_dark_scheme_do_not_wait_for_materials_script(page, root):
    page.emulate_media(color_scheme="dark")
    move = open_tool(page, root, "hex-move", "?terrain=desert")
    kept(page, root, "hex-move", "Desert hex")
    for held in ("library.zip", "bundle.*.js"):
        page.context.route(f"**/{held}", lambda _: None)
    page.reload(wait_until="commit")
    expect(move).to_have_attribute("data-recalled", "")
    expect(headline(move)).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.context.unroute_all(behavior="ignoreErrors")


RETURNING = """(cores) => {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  Object.defineProperty(navigator.serviceWorker, "controller", { value: {} });
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      window.mounted = Boolean(document.querySelector("[data-state=loading]"));
    }
  };
  indexedDB.databases = () => new Promise(() => {});
  indexedDB.open = () => Object.setPrototypeOf(new EventTarget(), IDBRequest.prototype);
}"""


@pytest.mark.parametrize(("cores", "waits"), [(2, True), (6, False)])
def test_python_yields_only_on_two_cores_and_not_for_ever(page, root, cores, waits):
    """Here the browser's storage never answers."""
    page.add_init_script(f"({RETURNING})({cores})")
    assert shown_figures(open_tool(page, root, "hex-move", "?terrain=desert")) == {"cost": 3}
    assert page.evaluate("mounted") == waits


def test_nothing_is_recalled_for_other_inputs_rules_or_another_build(page, root):
    move = open_tool(page, root, "hex-move", "?terrain=desert")
    kept(page, root, "hex-move", "Desert hex")
    page.context.route("**/library.zip", lambda _: None)
    for query in ("terrain=ocean", "terrain=desert&hex.terrain.desert=9"):
        page.goto(f"{root}tools/hex-move/?{query}")
        nothing_recalled(page, move)
    page.goto(f"{root}tools/hex-move/?terrain=desert")
    expect(move).to_have_attribute("data-recalled", "")
    page.evaluate(REBUILT, root)
    page.reload()
    nothing_recalled(page, move)
    page.context.unroute_all(behavior="ignoreErrors")


def test_an_answer_for_the_party_is_recalled_until_the_party_changes(page, root):
    with_party(page, root)
    food = open_tool(page, root, "hex-food")
    kept(page, root, "hex-food", "eats 8")
    with python_held(page):
        page.reload()
        expect(headline(food)).to_be_visible()
        expect(headline(food)).to_contain_text("eats 8")
    live(food)
    page.goto(f"{root}campaign/")
    touch(book(page).page, "#play-main")
    with python_held(page):
        page.goto(f"{root}tools/hex-food/")
        nothing_recalled(page, food)


def test_the_map_is_there_before_python_in_a_new_tab_and_keeps_a_move(page, root):
    in_the_sample(page, root)
    page.touchscreen.tap(*point(page, "0306"))
    kept(page, root, "campaign", "You reach hex 0306")
    again = page.context.new_page()
    with python_held(again):
        again.goto(f"{root}campaign/")
        expect(token(again)).to_have_attribute("data-at", "0306")
        expect(again.locator("[data-figure=points]")).to_have_text("4")
        again.touchscreen.tap(*point(again, "0405"))
    expect(token(again)).to_have_attribute("data-at", "0405")


def test_a_campaign_changed_since_it_was_drawn_is_not_recalled(page, root):
    with_party(page, root)
    kept(page, root, "campaign", "food for 5 days")
    press(open_tool(page, root, "hex-trip", "?speed=5&hex=desert"), "Follow this trip")
    expect(page.locator("[data-party-note]")).to_contain_text("Play now offers")
    with python_held(page):
        page.goto(f"{root}campaign/")
        nothing_recalled(page, page.locator("[data-campaign]"))


def test_the_home_page_starts_python_only_on_a_device_that_has_used_it(page, root):
    page.goto(root, wait_until="networkidle")
    expect(page.locator("[data-continue]")).to_be_hidden()
    assert not page.workers
    with_party(page, root)
    kept(page, root, "campaign", "food for 5 days")
    with page.expect_worker() as started:
        page.goto(root)
    expect(page.get_by_role("link", name="Continue your campaign")).to_be_in_viewport()
    page.get_by_role("link", name="Calculators").first.tap()
    page.get_by_role("link", name="Daily food").last.tap()
    expect(headline(live(calculator(page, "hex-food")))).to_contain_text("eats 8")
    assert page.workers == [started.value]


SNAPSHOT = """async (content) => {
  for (;;) {
    const name = (await caches.keys()).find((name) => name.endsWith(":snapshot"));
    const cache = name && await caches.open(name), [key] = await cache?.keys() ?? [];
    if (key) return content && cache.put(key, new Response(content));
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""


@pytest.mark.browser_context_args(service_workers="allow")
def test_a_repeat_visit_starts_from_a_snapshot_with_fresh_dice_or_else_afresh(page, root):
    def rolls():
        encounter = open_tool(page, root, "hex-encounter", "?terrain=forest")
        thrown = [press(encounter, "Roll everything") and page.url for _ in range(4)]
        return thrown, page.workers[0].evaluate("performance.getEntries().map((e) => e.name)")

    open_tool(page, root, "hex-move")
    page.evaluate(SNAPSHOT, None)
    (first, fetched), (second, _) = rolls(), rolls()
    assert first != second
    assert [url for url in fetched if url.endswith(".wasm")]
    assert not [url for url in fetched if url.endswith(".pack")]
    page.evaluate(SNAPSHOT, "damaged")
    assert [url for url in rolls()[1] if url.endswith(".pack")]
