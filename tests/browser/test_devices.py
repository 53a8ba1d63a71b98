"""Sending a campaign to another device, and recognising it when it comes back."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.campaigns import book, downloaded, exported, load, open_campaign, press, touch
from tests.browser.sources import serve_sources
from tests.serving import Caching, served

# As Chrome does: it says yes to any file, and then shares only some types.
CHROME = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (!file.name.endsWith(".txt") || file.type !== "text/plain") {
    throw new DOMException("Permission denied", "NotAllowedError");
  }
  window.shared = await file.text();
};
"""


def told(page, title, answer="Close"):
    dialog = page.get_by_role("dialog", name=title)
    text = dialog.inner_text()
    dialog.get_by_role("button", name=answer).press("Enter")
    expect(dialog).to_have_count(0)
    book(page)
    return text


def test_a_campaign_goes_to_the_phone_and_comes_back(page, root, site):
    laptop, phone = page, page.context.new_page()
    phone.add_init_script(CHROME)
    open_campaign(laptop, root, "#sample")
    prepared = downloaded(laptop, "Send to another device").encode()
    assert "tap Import" in told(laptop, "Saved as a file")
    before = exported(laptop)

    with served(site.parents[1], Caching) as elsewhere:  # another origin has storage of its own
        empty = open_campaign(phone, f"{elsewhere}some/path/")
        expect(empty.get_by_role("button", name="Import")).to_be_in_viewport(ratio=1)
        expect(empty.get_by_role("button", name="Send to another device")).to_be_hidden()
        load(phone, prepared)
        press(touch(phone, "[data-play=camp]"), "Send to another device")
        told(phone, "On the other device")
        played, after = phone.evaluate("shared").encode(), exported(phone)

    load(laptop, played)
    expect(laptop.locator(".tg-toast")).to_contain_text("Updated “Tansy Vale (sample)”")
    assert exported(laptop) == after != before
    resaved = json.dumps(json.loads(played), sort_keys=True, indent=2).replace("\n", "\r\n")
    load(laptop, resaved.encode("utf-8-sig"))
    told(laptop, "You have this copy already")
    load(laptop, prepared)
    told(laptop, "This is an earlier copy", "Open as a copy")
    expect(laptop.locator("[data-figure=day]")).to_have_text("1")
    assert exported(laptop) == before | {"name": "Tansy Vale (sample) (copy)"}
    load(laptop, played)
    told(laptop, "You have this copy already")
    assert exported(press(book(laptop), "Undo Update from a file").page) == before

    touch(laptop, "[data-play=lodge]")
    load(laptop, played)
    assert "“Tansy Vale (sample) (imported)”" in told(laptop, "Both copies are kept")
    assert exported(laptop) == after | {"name": "Tansy Vale (sample) (imported)"}
    laptop.get_by_text("Campaigns in this browser", exact=True).tap()
    expect(laptop.locator("[data-library] li")).to_have_count(3)


def test_copies_are_told_by_ancestry_and_none_is_lost(page, root):
    page.goto(f"{root}a-z/")
    for name in ("database.js", "lineage.js"):
        serve_sources(page, name)
    found = page.evaluate(Path(__file__).with_name("devices.js").read_text("utf-8"))
    assert found.pop("wrong") == []
    assert found.pop("met") == ["earlier", "later", "new", "parted", "same"]
    assert found == {
        "round trips": "new, later, later, later, same, earlier: A",
        "by way of a third": "new, new, later, earlier: A",
        "more changes than Undo keeps": "new, later, earlier: A",
        "renamed": "new, later: B",
        "changed and undone here": "new, later: A",
        "changed and undone there": "new, same: A",
        "an update undone, and redone": "new, later, later, same: A",
        "sent between Undo and Redo": "new, later, earlier: A",
        "what was sent is undone": "new, parted: A, A (imported)",
        "what was sent is undone, and imported": "later: A",
        "undone there, and played otherwise": "new, later, parted: A, A (imported)",
        "both changed, and then one again": "new, parted, same, later: A, A (imported)",
        "both changed, twice": "new, parted, parted: A, A (imported), A (imported 2)",
        "deleted": "new, same, later: A",
        "deleted, and an old backup": "new: A",
        "two alike": "new: A, A",
        "edited": "parted, same: A, A (imported)",
        "not stored when it was sent": "new, parted: A, A (imported)",
        "a journal entry lost here": "parted: A, A (imported)",
    }
