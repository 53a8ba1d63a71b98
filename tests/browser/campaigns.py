"""What the browser tests do to the campaign page, over and over."""

import json

from tallgrass.campaign.store.file import write_campaign
from tests.browser.pages import live
from tests.campaign.sample import SAMPLE, share

PARTY = """Name,Trainer,Size,Overland,Survival
Mira,,Medium,6,4
Tomas,,Medium,5,3
Riolu,Mira,Small,6,
Lapras,Tomas,Large,2,"""

# The same dice on every run, since each tap's seed comes from the page.
SEEDED = "{ let n = 7; Math.random = () => (n = n * 48271 % 2147483647) / 2147483647 }"


def book(page):
    return live(page.locator("[data-campaign]"))


def open_campaign(page, root, suffix=""):
    """Always a whole load. For a new hash alone, Material restarts the page at any moment."""
    if page.url.startswith(f"{root}campaign/"):
        page.goto("about:blank")
    page.goto(f"{root}campaign/{suffix}")
    return book(page)


def view(page):
    return live(page.locator("[data-players]"))


def link_to(root, campaign, *journal, **how):
    return f"{root}view/#{share(campaign, journal, **how)['link'].partition('#')[2]}"


def tap_when_ready(target):
    """Waits out the double-tap guard. Playwright's own wait overshoots, and scrolls the page."""
    target.evaluate(
        """async (target) => {
          while (target.closest("form[aria-disabled]")) await new Promise(requestAnimationFrame);
        }"""
    )
    target.tap()


def press(within, name, **how):
    if name.startswith(("Undo", "Redo")):
        within.page.wait_for_timeout(200)  # any sooner after the last, it is taken for a slip
    tap_when_ready(within.get_by_role("button", name=name, **how).first)
    return live(within.page.locator("[data-campaign], [data-calculator]"))


def touch(page, selector):
    tap_when_ready(page.locator(selector))
    return book(page)


def with_party(page, root, stock=40):
    """A party that eats 8 a day, on the Play screen."""
    press(open_campaign(page, root), "Paste rows").locator("textarea").fill(PARTY)
    press(press(book(page), "Add 4 members"), "Play", exact=True)
    touch(page, "#figure-stock").locator("[name='amount.by']").fill(str(stock))
    return press(book(page), "Add", exact=True)


def load(page, content):
    file = {"name": "campaign.json", "mimeType": "application/json", "buffer": content}
    page.locator("[type=file]").set_input_files(file)
    return book(page)


def downloaded(page, button="Export"):
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).tap()
    return download.value.path().read_text("utf-8")


def exported(page):
    """Without the marks that tell one copy from another."""
    return {key: part for key, part in json.loads(downloaded(page)).items() if key != "lineage"}


def noted(text):
    return {"game": "hex", "day": 1, "events": [{"event": "noted", "text": text}]}


def with_journal(page, root, count, name="Beta", campaign=SAMPLE):
    journal = [noted(f"Entry number {n}.") for n in range(count)]
    file = json.loads(write_campaign(campaign)) | {"name": name, "journal": journal}
    open_campaign(page, root)
    return load(page, json.dumps(file).encode())


def break_storage(page, method):
    page.evaluate(
        f"""() => {{
            const works = {method};
            window.mend = () => {{ {method} = works }};
            {method} = () => {{ throw new DOMException("No", "UnknownError") }};
        }}"""
    )
