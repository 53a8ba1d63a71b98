"""Each measurement, timed inside the page so that driving the browser adds nothing."""

import tempfile
from contextlib import contextmanager, nullcontext

from tests.benchmarks.slow import slowed
from tests.browser.pages import PHONE
from tests.serving import launch_options

TAPS = 60
ON_THE_HOME_PAGE_MS = 3000
FIRST_TAP_MS = 250

WATCH = """
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => shift += entry.value))
  .observe({ type: "layout-shift", buffered: true });
window.whenLive = () => new Promise((resolve, reject) => {
  const patience = setTimeout(reject, 60_000, new Error("No answer came"));
  const observer = new MutationObserver(() => {
    if (!document.querySelector(":is([data-calculator], [data-campaign])[data-state=live]")) return;
    observer.disconnect();
    clearTimeout(patience);
    document.body.offsetHeight;  // count the layout of the answer too
    resolve(performance.now());
  });
  observer.observe(document, { subtree: true, attributeFilter: ["data-state"] });
});
window.firstLive = whenLive();
window.firstShown = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-recalled], [data-state=live]")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));  // once it is painted
}).observe(document, { subtree: true, attributeFilter: ["data-recalled", "data-state"] }));
"""

# Random taps on the inputs. One that the rules refuse is not counted, and the inputs are put back.
TAP = """async ([count, query]) => {
  const root = document.querySelector("[data-calculator]");
  const restore = root.querySelector(".tg-calc__tools [data-edits]");
  restore.dataset.edits = JSON.stringify([["load", "", query]]);
  const timed = async (control) => {
    // Any sooner, a second roll would be dropped as half of a double tap.
    if (control.matches("[data-once]")) await new Promise((resolve) => setTimeout(resolve, 500));
    const done = whenLive(), start = performance.now();
    control.click();
    return await done - start;
  };
  const times = [];
  for (let seed = 1, tries = 0; times.length < count; tries++) {
    if (tries > 10 * count) throw new Error("These inputs are refused");
    await new Promise((resolve) => setTimeout(resolve, 150));
    const controls = [...root.querySelectorAll(
      ".tg-calc__inputs :is([data-edits], [data-step], [type=checkbox], :not(:checked)[type=radio])"
    )].filter((control) => control.checkVisibility() &&
      !control.closest(".tg-rows__clear, [aria-disabled=true], [data-edits='[]']"));
    seed = seed * 48271 % 2147483647;
    const time = await timed(controls[seed % controls.length]);
    if (root.querySelector("[data-figure]")) times.push(time);
    else await timed(restore);
  }
  return times;
}"""

# A tap on a main input, so long after the page is first painted. It is timed from when it is due,
# so that a page which is too busy to take it pays for that.
FIRST_TAP = """([id, after]) => window.firstTap = new Promise((resolve, reject) => {
  new PerformanceObserver((list) => {
    const [paint] = list.getEntriesByName("first-contentful-paint");
    if (paint) setTimeout(tap, paint.startTime + after - performance.now(), paint.startTime);
  }).observe({ type: "paint", buffered: true });
  function tap(painted) {
    const root = document.querySelector(`[data-calculator=${id}]`);
    if (!root) return setTimeout(tap, 0, painted);
    if (root.dataset.state === "live") reject(new Error("Python was there already"));
    new MutationObserver(() => {
      if (!root.matches("[data-recalled], [data-state=live]")) return;
      document.body.offsetHeight;
      resolve([painted, performance.now() - painted - after]);
    }).observe(root, { attributeFilter: ["data-recalled", "data-state"] });
    root.querySelector(
      ".tg-calc__inputs :is(.tg-adder, input + [data-step], [type=radio]:not(:checked))"
    ).click();
  }
})"""

# Steps of play on the main button, each with the characters that it stored.
PLAY = """async (count) => {
  let written = 0;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name !== "drawings") written += JSON.stringify(value).length;
    return put.call(this, value, key);
  };
  const taps = [];
  while (taps.length < count) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    written = 0;
    const done = whenLive(), start = performance.now();
    document.querySelector("#play-main").click();
    taps.push([await done - start, written]);
  }
  return taps;
}"""

OPEN = """async (href) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  const done = whenLive(), start = performance.now();
  link.click();
  return await done - start;
}"""

SNAPSHOT_KEPT = """async () => {
  for (let tries = 0; tries < 300; tries++) {
    const name = (await caches.keys()).find((name) => name.endsWith(":snapshot"));
    if (name && (await (await caches.open(name)).keys()).length) return;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error("No snapshot was kept");
}"""


@contextmanager
def browser(playwright, **options):
    """A phone-sized tab in a new profile, with a real disk cache."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, **launch_options(), **PHONE, **options
        ) as context,
    ):
        context.add_init_script(WATCH)
        page = context.pages[0]
        page.wait_for_timeout(2000)  # the browser's own start is not ours to count
        yield page


def _at_speed(page, slow):
    return slowed(page.context) if slow else nullcontext()


def live(page, address, *, slow=False):
    with _at_speed(page, slow):
        page.goto(address, wait_until="commit")
        return page.evaluate("firstLive.then((time) => [time, performance.timeOrigin + time])")


def saved(page):
    if page.locator("[data-offline-status]").count():
        page.get_by_text("Saved:").wait_for(state="attached")
        page.evaluate(SNAPSHOT_KEPT)


def new_tab(page):
    """As after a phone has dropped the last one."""
    again = page.context.new_page()
    page.close()
    again.wait_for_timeout(2000)
    return again


def visits(playwright, host, path, *, repeat=True, slow=False):
    """Milliseconds to the live answer, cold and again in a new tab, and the cold visit's bytes."""
    with browser(playwright) as page:
        cold, moment = live(page, host.root + path, slow=slow)
        size = sum(size for time, size, _ in host.sent if time <= moment)
        if not repeat:
            return cold, None, size
        saved(page)
        return cold, live(new_tab(page), host.root + path, slow=slow)[0], size


def returns(playwright, host, path):
    """Milliseconds until a calculator is in view again, then the campaign's map, and then from a
    tap on the home page until a calculator is live."""
    with browser(playwright) as page:
        live(page, host.root + path)
        saved(page)
        live(page := new_tab(page), host.root + path)
        calculator = page.evaluate("firstShown")

        live(page := new_tab(page), f"{host.root}campaign/#sample")
        page.locator("[data-mark=party]").wait_for()
        page.wait_for_timeout(1000)
        live(page := new_tab(page), f"{host.root}campaign/")
        campaign = page.evaluate("firstShown")

        (page := new_tab(page)).goto(host.root)
        page.wait_for_timeout(ON_THE_HOME_PAGE_MS)
        return calculator, campaign, page.evaluate(OPEN, host.root + path)


def taps(page, address, count=TAPS, *, slow=False):
    page.goto("about:blank")
    live(page, address)
    saved(page)
    with _at_speed(page, slow):
        return page.evaluate(TAP, [count, address.partition("#")[2]])


def first_tap(playwright, address, calculator_id, *, slow=False):
    """Milliseconds until a first visit is painted, and from its first tap until the answer."""
    with browser(playwright) as page:
        page.add_init_script(f"({FIRST_TAP})({[calculator_id, FIRST_TAP_MS]})")
        with _at_speed(page, slow):
            page.goto(address, wait_until="commit")
            return page.evaluate("firstTap")


def imported(page, address, file):
    page.goto("about:blank")
    live(page, address)
    saved(page)
    file = {"name": "campaign.json", "mimeType": "application/json", "buffer": file}
    page.locator("[type=file]").set_input_files(file)
    page.locator("[data-state=live] #play-main").wait_for(timeout=300_000)


def play(page, address, file):
    """Milliseconds and characters stored, for each step in an imported campaign."""
    imported(page, address, file)
    return page.evaluate(PLAY, TAPS)


def settled(playwright, host, path):
    """A page's bytes without Python's, and the sum of every layout shift from first paint to a
    second after it has loaded and any calculator is live."""
    with browser(playwright, service_workers="block") as page:
        page.goto(host.root + path, wait_until="domcontentloaded")
        if page.locator("[data-calculator]").count():
            if "?" not in path:
                page.evaluate("document.querySelector('[data-calculator]').scrollIntoView()")
            page.evaluate("firstLive")
        page.wait_for_load_state()
        page.wait_for_timeout(1000)
        shift = page.evaluate("shift")
    return sum(size for _, size, sent in host.sent if "/assets/python/" not in sent), shift
