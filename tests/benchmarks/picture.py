"""How long a GM waits for a map from a picture."""

from tests.benchmarks import measure
from tests.maps.pictures import World, painted, saved

UNTIL = """(selector) => new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(selector)) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));  // once it is painted
}).observe(document, { subtree: true, childList: true }))"""


def _timed(page, event, selector, act):
    page.evaluate(
        f"""([event, selector]) => {{
          addEventListener(event, () => window.began = performance.now(), true);
          window.shown = ({UNTIL})(selector);
        }}""",
        [event, selector],
    )
    act()
    return page.evaluate("async () => await shown - began")


def _once(playwright, host, file, across):
    with measure.browser(playwright) as page:
        measure.live(page, f"{host.root}campaign/#map")
        measure.saved(page)
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Use a picture").tap()
        picked = {"name": "map.jpg", "mimeType": "image/jpeg", "buffer": file}
        opened = _timed(page, "change", ".tg-lining", lambda: chooser.value.set_files(picked))
        page.get_by_role("textbox", name="Hexes across").fill(str(across))
        page.wait_for_timeout(1000)
        onward = page.get_by_role("button", name="Next")
        return opened, _timed(page, "click", ".tg-picture__look", onward.tap)


def from_a_picture(playwright, host, across, down, runs):
    """For each run, in a new profile: milliseconds from picking the file until its grid shows, and
    from Next until the first question does."""
    file = saved(painted(World(0, across, down)))
    return [_once(playwright, host, file, across) for _ in range(runs)]
