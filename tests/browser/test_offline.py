"""The service worker, against a server that is really stopped and really given a new release."""

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.pages import calculator, open_tool, shown_figures


@pytest.fixture
def browser_context_args(browser_context_args):
    return browser_context_args | {"service_workers": "allow"}


def saved(page, words):
    expect(page.locator("[data-offline-status]")).to_contain_text(words)


def test_after_one_visit_every_rule_works_offline(page, site):
    with Host(site.parent).running() as host:
        root = f"{host}path/"
        page.goto(root)
        saved(page, "The rules work offline")
    page.goto(f"{root}r/hex/naturewalk")
    expect(calculator(page, "hex-move").get_by_role("alert")).to_contain_text("offline")
    expect(page.locator("#naturewalk")).to_be_in_viewport()
    page.goto(f"{root}watch/pace/?h=hustle")
    page.get_by_role("button", name="Open search").tap()
    page.keyboard.type("gigantic")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Daily food")


@pytest.mark.parametrize("how", ["button", "use"])
def test_calculators_work_offline_once_saved_or_used(page, site, how):
    with Host(site).running() as root:
        if how == "button":
            page.goto(root)
            page.get_by_role("button", name="Save for offline (").tap()
        else:
            open_tool(page, root, "hex-move")
        saved(page, "Saved:")
    lost = open_tool(page, root, "hex-lost", "?terrain=forest&rank=3&dc=11")
    assert shown_figures(lost)["chance"] == 0.5


def test_a_new_release_arrives_whole_and_the_runtime_is_not_fetched_again(page, site, housed_site):
    host = Host(site)
    with host.running() as root:
        open_tool(page, root, "hex-move")
        saved(page, "Saved:")
        host.release = housed_site
        host.asked.clear()

        # An open tab, navigating in place, must not put the new table beside its old engine.
        page.get_by_role("link", name="Terrain costs").first.evaluate(
            "a => { a.removeAttribute('data-rule'); a.click() }"
        )
        expect(page.get_by_role("row", name="Tundra")).to_be_visible()
        assert shown_figures(calculator(page, "hex-move")) == {"cost": 4}
        saved(page, "Saved:")
    assert not [path for path in host.asked if path.endswith((".wasm", ".zip", ".pack"))]
    assert shown_figures(open_tool(page, root, "hex-move", "?terrain=tundra")) == {"cost": 6}
    assert sum(not name.endswith(":snapshot") for name in page.evaluate("caches.keys()")) == 2


def test_two_handbooks_on_one_origin_keep_their_own_copies(page, site, housed_site, tmp_path):
    (tmp_path / "plain").symlink_to(site)
    (tmp_path / "housed").symlink_to(housed_site)
    with Host(tmp_path).running() as host:
        for name in ("plain", "housed"):
            page.goto(f"{host}{name}/")
            saved(page, "The rules work offline")
    for name, tundras in (("plain", 0), ("housed", 1)):
        page.goto(f"{host}{name}/hex/movement/")
        expect(page.get_by_role("row", name="Tundra")).to_have_count(tundras)


def test_the_site_can_be_installed_as_an_app(page, root):
    page.goto(root)
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == root
    for icon in manifest["manifest"]["icons"]:
        assert page.request.get(icon["url"]).ok
