"""What the tests do to a page, in whichever engine."""

import json
import time
from base64 import b64decode
from urllib.parse import urlsplit

from tests.engines.drivers import until

WIDTH, HEIGHT = 390, 664
DOUBLE_TAP = 0.55

# Runs before each script: notes what the page throws, and defines `find`.
PRELUDE = """
if (!window.thrown) {
  window.thrown = [];
  addEventListener("error", ({ message }) => thrown.push(message));
  addEventListener("unhandledrejection", ({ reason }) => thrown.push(String(reason)));
}
const find = (selector, words = "") => [...document.querySelectorAll(selector)].find((each) =>
  each.getClientRects().length && each.textContent.includes(words));
"""

# The middle of an element, once a tap there would reach it. A hex lies under other layers.
MIDDLE = """(selector, words) => {
  const target = find(selector, words);
  if (!target || target.closest(":disabled, [aria-disabled=true]")) return null;
  const { x, y, width, height } = target.getBoundingClientRect();
  const at = [x + width / 2, y + height / 2].map(Math.round);
  const reach = target.closest("[role=application], label") ?? target;
  if (reach.contains(document.elementFromPoint(...at))) return at;
  reach.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
}"""

STATES = """() => [
  location.href,
  `open for ${Math.round(performance.now() / 1000)} s`,
  ...[...document.querySelectorAll("[data-state]")].map((part) => [
    part.dataset.state,
    ...[...part.querySelectorAll("[data-status], [role=alert]:not([hidden])")]
      .map((each) => each.textContent.trim().replace(/\\s+/g, " ")),
  ]),
]"""

# Keeps the next download in the page, for a browser that cannot save it unattended.
CATCH_DOWNLOAD = """() => {
  window.caught = null;
  HTMLAnchorElement.prototype.click = async function () {
    delete HTMLAnchorElement.prototype.click;
    const reader = new FileReader();
    reader.onload = () => window.caught = this.download && reader.result.split(",")[1];
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}"""


class Phone:
    """A window of a phone's size. Any step fails if the page has thrown an error."""

    def __init__(self, driver):
        self.driver = driver
        driver.resize(WIDTH, HEIGHT)
        until(lambda: self.run("() => innerWidth") == WIDTH, "a phone's width")
        driver.resize(WIDTH, 2 * HEIGHT - self.run("() => innerHeight"))

    def run(self, function, *args):
        script = f"""{PRELUDE}
            return Promise.resolve(({function})(...arguments))
              .then((value) => JSON.stringify([value, thrown.splice(0)]));"""
        # A page that is being left answers nothing.
        value, thrown = json.loads(self.driver.execute(script, list(args)) or "[null, []]")
        assert thrown == []
        return value

    def until(self, look, what):
        """A wait that fails says what state each live part of the page is in, and why."""
        return until(look, what, lambda: f"The page: {self.run(STATES)}")

    def wait(self, function, *args):
        return self.until(lambda: self.run(function, *args), f"{function} with {args}")

    def see(self, selector, words=""):
        """The text of the first such element, once there is one."""
        found = "(...what) => find(...what) && [find(...what).textContent]"
        return self.wait(found, selector, words)[0]

    def load(self, address):
        """Opens a page afresh, as from another app."""
        self.driver.navigate("about:blank")
        self.driver.navigate(address)

    def go(self, address):
        """Follows a link in place, so that Python stays up, if the handbook is open."""
        here = urlsplit(self.run("() => location.href"))
        if here.netloc != urlsplit(address).netloc:
            return self.load(address)
        if here.path == urlsplit(address).path:
            self.go(f"http://{here.netloc}/a-z/")
        self.run(
            """(href) => {
              document.querySelector("article").dataset.left = "";
              const link = Object.assign(document.createElement("a"), { href });
              document.body.appendChild(link).click();
              link.remove();
            }""",
            address,
        )
        return self.see("article:not([data-left])")

    def figures(self):
        """The page's figures, once they are Python's answer to what is on screen."""
        self.see(":is([data-calculator], [data-campaign], [data-players])[data-state=live]")
        return self.run(
            """() => Object.fromEntries([...document.querySelectorAll("[data-figure]")]
              .map((each) => [each.dataset.figure, each.value]))"""
        )

    def middle(self, selector, words=""):
        def at_rest():
            before = self.run(MIDDLE, selector, words)
            time.sleep(0.05)
            return before == self.run(MIDDLE, selector, words) and before

        x, y = self.until(at_rest, f"{selector} {words} to come within reach")
        return {"type": "pointerMove", "x": x, "y": y}

    def touch(self, first, *rest):
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        pointer = {"id": "finger", "parameters": {"pointerType": self.driver.pointer}}
        self.driver.perform({"type": "pointer", **pointer, "actions": [first, down, *rest, up]})
        time.sleep(DOUBLE_TAP)  # or the next is taken for a slip

    def tap(self, selector, words=""):
        self.touch(self.middle(selector, words))

    def drag(self, *selectors):
        self.touch(*map(self.middle, selectors))

    def keys(self, *keys):
        """Presses them together."""
        downs = [{"type": "keyDown", "value": key} for key in keys]
        ups = [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self.driver.perform({"type": "key", "id": "keyboard", "actions": downs + ups})

    def pasted(self):
        self.run(
            """() => document.body.appendChild(
              Object.assign(document.createElement("textarea"), { id: "pasted" })).focus()"""
        )
        self.keys("\ue009", "v")  # Control
        text = self.wait("() => find('#pasted').value")
        self.run("() => find('#pasted').remove()")
        return text

    def download(self, selector, words=""):
        if not (folder := self.driver.downloads):
            self.run(CATCH_DOWNLOAD)
            self.tap(selector, words)
            return b64decode(self.wait("() => caught"))

        def saved():
            files = [path for path in folder.glob("tallgrass*") if path.stat().st_size]
            return not any(folder.glob("*.part")) and files

        self.tap(selector, words)
        (file,) = self.until(saved, "a download")
        content = file.read_bytes()
        file.unlink()
        return content
