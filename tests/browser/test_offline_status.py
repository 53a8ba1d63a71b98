"""What the footer says is saved is true of the page's own release, once the server is stopped.

The two releases differ only in their house rules, and only the newer one has Tundra.
"""

from threading import Event

import pytest
from playwright.sync_api import expect

from tallgrass.browser import FOR_EDITIONS
from tests.browser.host import Host, cut_off, from_folder
from tests.browser.pages import open_tool, shown_figures
from tests.serving import QuietHandler

ALL_SAVED = "Saved: the rules and calculators work offline."
RULES_SAVED = "The rules work offline. Save to add the calculators."
OTHER_SAVED = "The saved copy is not this release. Save to update it."
REPLACED = "Another release is saved. Reload the page to read it."
# Only a service worker that is saving the rules asks for this.
UNREAD = "/r/hex/naturewalk/"


@pytest.fixture
def browser_context_args(browser_context_args):
    return browser_context_args | {"service_workers": "allow"}


@pytest.fixture
def host(site):
    return Host(site)


def says(page, words):
    expect(page.locator("[data-offline-status]")).to_have_text(words)


def save(page):
    page.get_by_role("button", name="Save for offline (").tap()


def save_everything(page, root):
    page.goto(root)
    save(page)
    says(page, ALL_SAVED)


def evict(page, kind):
    page.evaluate(
        """async kind => {
            await caches.delete((await caches.keys()).find(name => name.includes(kind)));
        }""",
        kind,
    )


def assert_newer_release_works(page, root):
    page.goto(f"{root}hex/movement/")
    expect(page.get_by_role("row", name="Tundra")).to_be_visible()
    assert shown_figures(open_tool(page, root, "hex-move", "?terrain=tundra")) == {"cost": 6}


@pytest.mark.parametrize("lost", ["worker", "rule", "python"])
def test_an_update_that_is_cut_off_is_not_called_saved(page, host, housed_site, lost):
    (handbook,) = housed_site.glob("assets/python/*/handbook.json")
    addresses = {
        "worker": "/sw.js",
        "rule": UNREAD,
        "python": f"/{handbook.relative_to(housed_site).as_posix()}",
    }
    with host.running() as root:
        save_everything(page, root)
        host.release, host.faults = housed_site, {addresses[lost]: cut_off}
        page.reload()
        says(page, OTHER_SAVED)
    assert shown_figures(open_tool(page, root, "hex-move", "?terrain=forest")) == {"cost": 3}
    says(page, ALL_SAVED)  # this page is the older release's, which is whole

    with host.running():
        page.goto(root)
        says(page, OTHER_SAVED)
        host.faults = {}
        save(page)
        says(page, ALL_SAVED)
    assert_newer_release_works(page, root)


def test_an_update_is_called_saved_when_it_ends_and_not_before(page, host, housed_site):
    allowed = Event()

    def held(handler):
        allowed.wait(60)
        QuietHandler.do_GET(handler)

    with host.running() as root:
        save_everything(page, root)
        host.release, host.faults = housed_site, {UNREAD: held}
        page.reload()
        says(page, "Saving…")
        allowed.set()
        says(page, ALL_SAVED)
    assert_newer_release_works(page, root)


def test_a_tab_left_open_is_told_that_its_release_was_replaced(page, host, housed_site):
    with host.running() as root:
        save_everything(page, root)
        host.release = housed_site
        other = page.context.new_page()
        other.goto(root)
        says(other, ALL_SAVED)
        says(page, REPLACED)


# Keeps the old worker busy until the new one waits for it, then pesters it for half a second.
PESTER = """async (slow) => {
  fetch(slow).catch(() => {});
  const { active, installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((installed) => installing.onstatechange = installed);
  const asking = setInterval(() => active.postMessage({}, [new MessageChannel().port1]));
  setTimeout(clearInterval, 500, asking);
}"""


def test_an_update_ends_although_the_old_worker_is_woken_as_it_stops(page, host, housed_site):
    ended, session = Event(), page.context.new_cdp_session(page)
    with host.running() as root:
        page.goto(root)
        says(page, RULES_SAVED)
        session.send("ServiceWorker.enable")
        (pack,) = host.release.glob("assets/python/*/engine.pack")
        slow = f"/{pack.relative_to(host.release).as_posix()}"
        host.release, host.faults = housed_site, {slow: lambda _: ended.wait(60)}
        page.evaluate(PESTER, slow)
        session.send("ServiceWorker.stopWorker", {"versionId": "0"})
        page.wait_for_timeout(500)
        ended.set()
        says(page, REPLACED)


def test_a_page_that_the_host_has_not_yet_replaced_is_not_saved(page, host, site, housed_site):
    with host.running() as root:
        save_everything(page, root)
        host.release, host.faults = housed_site, {"/hex/movement/": from_folder(site)}
        page.reload()
        says(page, OTHER_SAVED)
        host.faults = {}
        save(page)
        says(page, ALL_SAVED)
    assert_newer_release_works(page, root)


DAMAGE = """async (name) => {
  for (const cache of await Promise.all((await caches.keys()).map((key) => caches.open(key)))) {
    const saved = (await cache.keys()).find(({ url }) => url.endsWith(name));
    if (!saved) continue;
    const content = new Uint8Array(await (await cache.match(saved)).arrayBuffer());
    content[content.length >> 1] ^= 1;
    await cache.put(saved, new Response(content));
  }
}"""


@pytest.mark.parametrize("name", ["engine.pack", "main.js", "/tools/hex-move/"])
def test_a_saved_file_that_is_damaged_heals_by_itself(page, host, name):
    with host.running() as root:
        save_everything(page, root)
        page.evaluate(DAMAGE, name)
        assert shown_figures(open_tool(page, root, "hex-move", "?terrain=forest")) == {"cost": 3}
        says(page, ALL_SAVED)
    assert shown_figures(open_tool(page, root, "hex-move", "?terrain=forest")) == {"cost": 3}


def test_a_damaged_pack_is_not_called_saved(page, host):
    with host.running() as root:
        save_everything(page, root)
    page.evaluate(DAMAGE, "campaigns.pack")
    page.reload()
    says(page, RULES_SAVED)


def test_rules_that_the_browser_cleared_are_missed_and_saved_again(page, host, housed_site):
    host.release = housed_site
    with host.running() as root:
        save_everything(page, root)
    evict(page, ":pages:")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    says(page, "Not saved. Check your signal and free space.")
    with host.running():
        page.reload()
        says(page, ALL_SAVED)
    assert_newer_release_works(page, root)


def test_calculators_that_the_browser_cleared_are_missed(page, host):
    with host.running() as root:
        save_everything(page, root)
    evict(page, ":python")
    page.reload()
    says(page, RULES_SAVED)
    save(page)
    says(page, "Only the rules are saved. Check your signal and free space.")


def test_a_first_visit_that_is_cut_off_says_so_and_ends_when_the_signal_is_back(page, host):
    host.faults = {UNREAD: cut_off}
    with host.running() as root:
        page.goto(root)
        says(page, "Not saved. Check your signal and free space.")
        host.faults = {}
        page.context.set_offline(True)
        page.context.set_offline(False)
        says(page, RULES_SAVED)
    page.goto(f"{root}hex/movement/")
    expect(page.locator("#naturewalk")).to_be_visible()


def test_a_first_visit_saves_no_python_until_the_tap_beside_the_promise(page, host, site):
    python = [f"/{path.relative_to(site).as_posix()}" for path in site.glob("assets/python/*/*")]
    with host.running() as root:
        page.goto(root)
        says(page, RULES_SAVED)
        assert not set(python) & set(host.asked)
        page.locator("#without-a-signal").evaluate("heading => heading.scrollIntoView()")
        expect(page.locator("[data-save-offline]")).to_be_in_viewport(ratio=1)
        save(page)
        says(page, ALL_SAVED)
    wanted = (path for path in python if not path.endswith(FOR_EDITIONS))
    assert sorted(path for path in host.asked if path in python) == sorted(wanted)
