"""What the browser tests do to a page, over and over."""

import json
import time
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import expect

PHONE = {
    "viewport": {"width": 390, "height": 780},
    "has_touch": True,
    "is_mobile": True,
    "permissions": ["clipboard-read", "clipboard-write"],
}

# Material takes links over a moment after the page has loaded. Until then, a click is tried again.
FOLLOW = """async (href) => {
  const before = document.querySelector("article");
  let taken = false;
  const hold = (event) => (taken = event.defaultPrevented) || event.preventDefault();
  while (!taken) {
    const link = Object.assign(document.createElement("a"), { href });
    addEventListener("click", hold, { once: true });
    document.body.appendChild(link).click();
    link.remove();
    if (!taken) await new Promise((again) => setTimeout(again, 20));
  }
  await new Promise((done) => document$.subscribe(() => before.isConnected || done()));
}"""


def calculator(page, calculator_id):
    return page.locator(f'[data-calculator="{calculator_id}"]')


def live(root):
    """Wait until the calculator's answer is for the inputs on screen."""
    expect(root).to_have_attribute("data-state", "live")
    return root


def unfolded(root):
    """A calculator inside a rule, with all of its inputs and its working in view."""
    root.get_by_text("More inputs, and why").tap()
    return root


def tap_again_and_again(page, x, y, gap, times=2):
    """Real touches at one point, stamped `gap` ms apart however late a busy machine sends each."""
    session, start = page.context.new_cdp_session(page), time.time()
    for n in range(times):
        made = start + n * (gap + 20) / 1000
        page.wait_for_timeout(max(0, made - time.time()) * 1000)
        for kind, points, at in (("touchStart", [{"x": x, "y": y}], 0), ("touchEnd", [], 0.01)):
            touch = {"type": kind, "touchPoints": points, "timestamp": made + at}
            session.send("Input.dispatchTouchEvent", touch)
    session.detach()


def open_tool(page, root, calculator_id, suffix=""):
    page.goto(f"{root}tools/{calculator_id}/{suffix}")
    return live(calculator(page, calculator_id))


def follow(page, address):
    """Go there by a link in the page, as Material's in-place navigation needs."""
    if urlsplit(page.url).path == urlsplit(address).path:
        follow(page, urljoin(address, "../"))
    page.evaluate(FOLLOW, address)


def shown_figures(root):
    """The figures in the page, once it is live, as `calc --json` would give them."""
    texts = live(root).evaluate(
        "root => [...root.querySelectorAll('[data-figure]')].map(e => [e.dataset.figure, e.value])"
    )
    return {name: _value(text) for name, text in texts}


def _value(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


MADE = """async (change) => {
  const asked = (request) => new Promise((done) => request.onsuccess = () => done(request.result));
  for (;; await new Promise((again) => setTimeout(again, 50))) {
    const found = (await indexedDB.databases()).find(({ name }) => name.endsWith(":editions"));
    const database = found && await asked(indexedDB.open(found.name));
    const store = () => database.transaction("editions", "readwrite").objectStore("editions");
    const [rules] = found && await asked(store().get(0)) || [];
    const kept = rules && await asked(store().get(rules));
    const whole = kept?.made.left.length === 0;
    if (whole && change) await asked(store().put((eval(change), kept), rules));
    database?.close();
    if (whole) return kept.made.parts;
  }
}"""


def edition_made(page, change=""):
    """The latest edition's parts, once it is whole. `change` may alter it, as `kept`."""
    return page.evaluate(MADE, change)
