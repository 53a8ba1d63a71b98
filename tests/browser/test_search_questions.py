"""How often search finds the rule, for model-written questions whose writer never saw the index."""

import json
from pathlib import Path

from playwright.sync_api import expect

QUESTIONS = Path(__file__).parents[1] / "fixtures" / "search-questions.json"

TOP_THREE = """async (asked) => {
  const input = document.querySelector("input.md-search__input");
  const found = [];
  for (const { game, question } of asked) {
    document.querySelector(`.md-search .tg-which [value="${game}"]`).click();
    input.value = question;
    input.dispatchEvent(new Event("input"));
    await null;
    const links = [...document.querySelectorAll(".md-search-result__link")];
    found.push(links.slice(0, 3).map((link) => link.href));
  }
  return found;
}"""


def test_nine_in_ten_find_their_rule_in_the_top_three_and_eight_first(page, root, site, capsys):
    asked = json.loads(QUESTIONS.read_text("utf-8"))
    assert len(asked) >= 100
    rules = json.loads((site / "rules.json").read_text("utf-8"))["rules"]
    ids = {root + rule["url"]: rule["id"] for rule in rules}
    page.goto(root)
    page.get_by_role("button", name="Open search").tap()
    expect(page.locator(".md-search-result__meta")).to_contain_text("Type a rule")

    def measure(how, questions):
        right = [
            [ids.get(address.partition("--")[0]) in each["rules"] for address in found]
            for each, found in zip(questions, page.evaluate(TOP_THREE, questions), strict=True)
        ]
        three, first = (sum(any(each[:places]) for each in right) for places in (3, 1))
        with capsys.disabled():
            print(f"\nOf {len(asked)} questions, {how}: {three} in the top three, {first} first")
        return three / len(asked), first / len(asked)

    measure("with no game known", [each | {"game": ""} for each in asked])
    three, first = measure("in the reader's game", asked)
    assert three >= 0.9
    assert first >= 0.8
