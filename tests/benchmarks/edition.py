"""How long a reader waits for the pages under a table's rules."""

from tests.benchmarks import measure
from tests.browser.pages import edition_made

# Each is a link, and the section that it leads to.
LINKS = {
    "A rule with a table": ("hex/movement/?hex.terrain.forest=4#terrain", "hex/terrain"),
    "A rule with a worked example": (
        "downtime/tutoring/?downtime.tutoring.clock=8#tutor-clock",
        "downtime/tutor-clock",
    ),
    "A whole GM screen": ("hex/screen/?hex.terrain.forest=4", "hex/screen/"),
}

WATCH = """
window.pythonUp = new Promise((resolve) => {
  window.Worker = class extends Worker {
    constructor(...how) {
      super(...how);
      this.addEventListener("message", ({ data }) => data.ready && resolve(performance.now()));
    }
  };
});
window.settled = (id) => new Promise((resolve) => {
  const look = () => {
    if (!document.querySelector(`[data-section="${id}"][data-edition=settled]`)) return;
    observer.disconnect();
    document.body.offsetHeight;
    resolve(performance.now());
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, attributeFilter: ["data-edition"] });
});
"""


def _visit(page, address, section):
    page = measure.new_tab(page)
    page.add_init_script(f"{WATCH}; window.shown = settled('{section}')")
    page.goto(address, wait_until="commit")
    return page


def editions(playwright, host):
    """Milliseconds from Python's being up until each link's section is rewritten. Then, for a
    table's own rules: each tap while the rest is made, how long that takes, and a later visit."""
    with measure.browser(playwright) as first:
        page = first
        measure.live(page, f"{host.root}tools/hex-move/")
        measure.saved(page)
        rewritten = []
        for path, section in LINKS.values():
            page = _visit(page, host.root + path, section)
            rewritten.append(page.evaluate("async () => await shown - await pythonUp"))

        page = _visit(page, f"{host.root}hex/movement/#entering-a-hex", "hex/entering-a-hex")
        page.evaluate("firstLive")
        switch = page.locator("[data-switch='hex.reading.round_up']")
        switch.tap()
        page.locator("[data-section='hex/entering-a-hex'] .house").wait_for()
        began = page.evaluate("performance.now()")
        taps = page.evaluate(measure.TAP, [10, ""])
        edition_made(page)
        whole = page.evaluate("performance.now()") - began
        page = _visit(page, f"{host.root}hex/screen/", "hex/screen/")
        return rewritten, taps, whole, page.evaluate("shown")
