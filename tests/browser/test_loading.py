"""Python arriving late, wrongly or not at all, from a real server that misbehaves."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.pages import calculator, follow, shown_figures, unfolded
from tests.serving import QuietHandler, served

pytestmark = pytest.mark.first_visit

# Works for longer than a download may stall, before the worker has read a byte.
BUSY = b"setTimeout(() => { for (const end = Date.now() + 9000; Date.now() < end;); });"
CRASH = "new WebAssembly.RuntimeError('Out of bounds')"


@pytest.fixture
def host(site):
    """Set `host.fault` to (end of a file's name, what goes wrong)."""

    class Host(QuietHandler):
        fault = ("", "")
        released = threading.Event()

        def do_GET(self):
            ending, fault = self.fault
            if not self.path.endswith(ending) or not fault:
                super().do_GET()
            elif fault == "missing":
                self.send_error(404)
            elif fault == "held":
                self.released.wait(60)
                super().do_GET()
            elif fault == "a login page":
                self.path = "/index.html"
                super().do_GET()
            elif fault == "a busy worker":
                self.send_response(200)
                self.send_header("Content-Type", "text/javascript")
                self.end_headers()
                self.wfile.write(BUSY + (site / self.path[1:]).read_bytes())
            elif fault == "wrong type":
                self.guess_type = lambda path: "application/octet-stream"
                super().do_GET()

    with served(site, Host) as Host.root:
        yield Host
        Host.released.set()


def test_taps_made_while_loading_are_kept_and_no_old_answer_shows(page, host):
    host.fault = ("engine.pack", "held")
    page.goto(f"{host.root}tools/hex-trip/")
    trip = calculator(page, "hex-trip")
    expect(trip).to_have_attribute("data-state", "loading")
    expect(trip.get_by_role("progressbar")).to_be_visible()
    expect(trip.locator("[data-figure=cost]")).to_be_visible()
    trip.get_by_role("button", name="Speed: more", exact=True).tap()
    trip.get_by_role("button", name="Add Desert").tap()
    expect(trip.locator("[data-figure=cost]")).to_be_hidden()
    expect(trip.locator("#hex-trip-hex-entries")).to_contain_text("Desert")
    host.released.set()
    assert shown_figures(trip)["cost"] == 16
    expect(trip.locator("[name=speed]")).to_have_value("6")


def test_taps_made_while_loading_outlast_a_visit_to_another_page(page, host):
    host.fault = ("engine.pack", "held")
    page.goto(f"{host.root}tools/hex-move/")
    move = calculator(page, "hex-move")
    expect(move).to_have_attribute("data-state", "loading")
    move.locator("[name=night]").tap()
    follow(page, f"{host.root}hex/")
    page.go_back()
    host.released.set()
    assert shown_figures(move) == {"cost": 4}


def test_a_shared_address_never_shows_the_examples_answer(page, host):
    host.fault = ("engine.pack", "held")
    page.goto(f"{host.root}tools/hex-move/?terrain=ocean")
    move = calculator(page, "hex-move")
    expect(move.locator("[value=ocean]")).to_be_checked()
    expect(move.get_by_text("Entering this Forest")).to_be_hidden()
    move.locator("[name=night]").tap()
    host.released.set()
    assert shown_figures(move) == {"cost": 5}


def test_taps_made_before_any_script_arrives_are_kept(page, host):
    host.fault = ("main.js", "held")
    page.goto(f"{host.root}tools/hex-move/", wait_until="commit")
    move = calculator(page, "hex-move")
    move.locator("[name=night]").tap()
    expect(move.locator("[data-figure=cost]")).to_be_hidden()
    host.released.set()
    assert shown_figures(move) == {"cost": 4}


def test_wasm_served_with_a_wrong_type_works_anyway(page, host):
    host.fault = (".wasm", "wrong type")
    page.goto(f"{host.root}tools/hex-move/?terrain=ocean")
    assert shown_figures(calculator(page, "hex-move")) == {"cost": 4}


def test_a_slow_processor_is_not_a_stalled_download(page, host):
    host.fault = ("worker.js", "a busy worker")
    page.goto(f"{host.root}tools/hex-move/?terrain=ocean")
    assert shown_figures(calculator(page, "hex-move")) == {"cost": 4}


def test_python_that_crashes_is_started_again_but_not_for_ever(page, host):
    page.goto(f"{host.root}tools/hex-move/?terrain=ocean")
    move = calculator(page, "hex-move")
    assert shown_figures(move)
    for terrain, cost in (("forest", 3), ("mountain", 5)):
        crash(page)
        move.locator(f"[name=terrain][value={terrain}]").tap()
        expect(move.locator("[data-figure=cost]")).to_have_attribute("value", str(cost))
    crash(page)
    move.locator("[name=terrain][value=ocean]").tap()
    expect(move.get_by_role("alert")).to_contain_text("Out of bounds")


def crash(page):
    worker = next(w for w in reversed(page.workers) if w.evaluate("name") != "snapshot")
    with worker.expect_event("close"):
        worker.evaluate(f"void setTimeout(() => Promise.reject({CRASH}), 50)")


def test_a_start_that_failed_is_tried_again_on_the_next_page(page, host):
    host.fault = (".wasm", "missing")
    page.goto(f"{host.root}tools/hex-trip/")
    expect(calculator(page, "hex-trip")).to_have_attribute("data-state", "failed")
    host.fault = ("", "")
    follow(page, f"{host.root}tools/hex-move/?terrain=ocean")
    assert shown_figures(calculator(page, "hex-move")) == {"cost": 4}


@pytest.mark.parametrize(
    "fault",
    [
        (".wasm", "missing"),
        (".wasm", "a login page"),
        (".wasm", "held"),
        ("library.zip", "missing"),
        ("pyodide.asm.js", "wrong type"),
        ("worker.js", "dropped"),
    ],
    ids=" ".join,
)
def test_a_broken_runtime_says_so_and_retry_mends_it(page, host, fault):
    host.fault = fault
    page.goto(f"{host.root}hex/movement/")
    move = calculator(page, "hex-move")
    expect(move).to_have_attribute("data-state", "failed")
    expect(move.get_by_role("alert")).to_contain_text("not running")
    expect(page.get_by_text("Each hex costs Movement Points")).to_be_visible()
    unfolded(move).locator("[name=night]").tap()
    expect(move.locator("[data-figure=cost]")).to_be_hidden()
    host.fault = ("", "")
    host.released.set()
    move.get_by_role("button", name="Retry").tap()
    assert shown_figures(move) == {"cost": 4}
