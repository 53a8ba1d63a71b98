"""A page fetches only the Python that it needs."""

import re
import zlib

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import book, open_campaign, with_party
from tests.browser.host import Host, cut_off
from tests.browser.pages import follow, live, open_tool, shown_figures
from tests.campaign.sample import SAMPLE, share

pytestmark = pytest.mark.first_visit

MAP_CODE = ("/maps/", "/map/", "/hex-map-", "/picture-", "/ways.", "/route")


def archives(host):
    return sorted(path.rpartition("/")[2] for path in host.asked if path.endswith(".pack"))


def map_code(host, site):
    """Among the scripts that were asked for, and the modules in the archives."""
    packs = (site / path[1:] for path in host.asked if path.endswith(".pack"))
    content = b"".join(zlib.decompress(pack.read_bytes()) for pack in packs)
    names = [*host.asked, *map(bytes.decode, re.findall(rb"tallgrass/[\w/]+\.py", content))]
    return [name for name in names if any(part in name for part in MAP_CODE)]


def test_a_calculator_fetches_nothing_of_the_campaign_until_that_is_opened(page, site):
    host = Host(site)
    with host.running() as root:
        open_tool(page, root, "hex-trip")
        assert archives(host) == ["engine.pack", "library.pack"]
        assert map_code(host, site) == []
        follow(page, f"{root}campaign/")
        expect(book(page)).to_contain_text("Add your party")
        assert map_code(host, site)
        unasked = {pack.name for pack in site.rglob("*.pack")} - {*archives(host)}
        assert unasked == {"edition.pack", "pictures.pack"}
        assert not [name for name in map_code(host, site) if "/looks/groups" in name]


def test_a_calculator_fetches_the_reader_of_charts_once_its_address_has_one(page, root):
    page.goto(f"{root}tools/hex-encounter/?roll=1&hex.charts.encounter=Mewtwo,3%0ANone,1")
    expect(live(page.locator("[data-calculator]"))).to_contain_text("Mewtwo")


def test_a_saved_party_brings_none_of_the_maps_code(page, site):
    host = Host(site)
    with host.running() as root:
        with_party(page, root)
        page.route("**/nothing", lambda route: route.abort())  # which turns the browser's cache off
        host.asked.clear()
        expect(open_tool(page, root, "hex-trip").locator("[name=stock]")).to_have_value("40")
        assert archives(host) == ["engine.pack", "library.pack", "parties.pack"]
        assert map_code(host, site) == []


def test_the_campaigns_code_is_fetched_while_python_is_still_on_its_way(page, root):
    page.context.route("**/*.wasm", lambda route: None)
    with page.context.expect_event("request", lambda sent: sent.url.endswith("campaigns.pack")):
        page.goto(f"{root}campaign/")
    expect(page.locator("[data-campaign]")).not_to_have_attribute("data-state", "live")


def test_an_archive_that_fails_says_so_and_retry_mends_it(page, site):
    host = Host(site)
    (archive,) = site.rglob("campaigns.pack")
    host.faults = {f"/{archive.relative_to(site).as_posix()}": cut_off}
    with host.running() as root:
        page.goto(f"{root}campaign/")
        expect(page.locator("[data-failure]")).to_contain_text("campaigns.pack arrived damaged")
        host.faults = {}
        page.get_by_role("button", name="Retry").tap()
        expect(book(page)).to_contain_text("Add your party")


@pytest.mark.browser_context_args(service_workers="allow")
def test_the_offline_copy_that_a_calculator_saves_runs_the_other_pages_too(page, site):
    with Host(site).running() as root:
        assert shown_figures(open_tool(page, root, "hex-move"))
        expect(page.locator("[data-offline-status]")).to_contain_text("Saved:")
    expect(open_campaign(page, root, "#sample")).to_contain_text("food for 4 days")
    page.goto(f"{root}view/#{share(SAMPLE)['link'].partition('#')[2]}")
    expect(page.locator('[data-hex="0206"]')).to_be_visible()
