from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, follow, live, open_tool
from tests.serving import Caching, launch_options, served

expect.set_options(timeout=30_000)

# Most of a short test's time would go on what it never uses: the window's own toolbar, which is
# a web page too, and optimising Python's wasm. This list replaces Playwright's, so it has theirs.
UNUSED = """InitialWebUI PreloadTopChromeWebUI SpareRendererForSitePerProcess WebUIOmniboxAimPopup
    WebUIOmniboxFullPopup WebUIOmniboxPopup WebUIReloadButton
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch"""
LEAN = [
    f"--disable-features={','.join(UNUSED.split())}",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--liftoff-only",
]
NO_WORKER = PHONE | {"service_workers": "block"}
KEEP_SNAPSHOT = """async () => {
  const script = new URL("python/worker.js", document.querySelector("[src$='main.js']").src);
  new Worker(script, { type: "module", name: "snapshot" });
  while (!await caches.match(script)) await new Promise((again) => setTimeout(again, 100));
}"""


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    """The shell is Chromium without the window around a page, and opens one sooner."""
    found = launch_options(["chromium-headless-shell", "chromium"])
    return browser_type_launch_args | found | {"args": LEAN}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """A phone. Only the offline tests run the service worker."""
    return browser_context_args | NO_WORKER


@pytest.fixture(scope="session")
def root(site):
    """The site's address: under a subpath, and on a port, that the build knew nothing of."""
    with served(site.parents[1], Caching) as address:
        yield f"{address}some/path/"


@contextmanager
def watched(page):
    """Fails the test if a script throws, or if anything is asked of another origin."""
    faults = []

    def threw(error):
        faults.append(error.stack)

    def asked(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(request.url)

    page.on("pageerror", threw)
    page.context.on("request", asked)
    yield page
    page.remove_listener("pageerror", threw)
    page.context.remove_listener("request", asked)
    assert faults == []


@pytest.fixture(scope="session")
def returning(browser_type, browser_type_launch_args, tmp_path_factory, root):
    """A phone that has the site in its cache, and Python's snapshot, so that pages start sooner."""
    with browser_type.launch_persistent_context(
        tmp_path_factory.mktemp("profile"), **browser_type_launch_args, **NO_WORKER
    ) as context:
        (page,) = context.pages
        page.goto(f"{root}a-z/")
        page.evaluate(KEEP_SNAPSHOT)
        page.goto("about:blank")
        yield context


@pytest.fixture
def context(request, browser_context_args):
    """The returning phone, with nothing saved, unless the test needs a first visit."""
    marks = (request.node.get_closest_marker(m) for m in ("first_visit", "browser_context_args"))
    if any(marks) or not browser_context_args.items() >= NO_WORKER.items():
        yield request.getfixturevalue("new_context")()
        return
    context, origins = request.getfixturevalue("returning"), set()

    def asked(sent):
        origins.add("://".join(urlsplit(sent.url)[:2]))

    context.on("request", asked)
    yield context
    context.remove_listener("request", asked)
    context.unroute_all(behavior="ignoreErrors")
    blank, *opened = context.pages
    for page in opened:
        page.close()
    session = context.new_cdp_session(blank)
    for origin in filter(lambda origin: origin.startswith("http"), origins):
        kinds = "indexeddb,local_storage"
        session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})
    session.detach()


@pytest.fixture
def page(page):
    with watched(page):
        yield page


@pytest.fixture(scope="session")
def running(browser, root):
    with browser.new_context(**NO_WORKER) as context:
        page = context.new_page()
        open_tool(page, root, "hex-move")
        yield page


@pytest.fixture
def warm(running, root):
    """A shared phone with Python running, to take from page to page in place. Save nothing."""
    running.set_viewport_size(PHONE["viewport"])
    follow(running, f"{root}hex/routes/")
    running.evaluate("sessionStorage.clear()")  # where a tab keeps the inputs of pages it has left
    with watched(running):
        yield running


@pytest.fixture
def tool(warm, root):
    """Opens a calculator's own page on the shared phone."""

    def opened(calculator_id, suffix=""):
        follow(warm, f"{root}tools/{calculator_id}/{suffix}")
        return live(warm.locator("[data-calculator]"))

    return opened
