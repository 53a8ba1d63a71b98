"""A calculator with the text at twice its size."""

import pytest

from tallgrass.calculators import calculator_ids
from tests.browser.pages import live

# Each word of a control that runs over two lines, and whatever reaches past the calculator's side.
FAULTS = """(root) => {
  for (const fold of root.querySelectorAll("details")) fold.open = true;
  const faults = [], { left, right } = root.getBoundingClientRect();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".tg-scroll, .tg-unseen")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()];
      if (boxes.length > 1) faults.push(`${word} breaks`);
      if (boxes.some((box) => box.left < left || box.right > right)) faults.push(`${word} is cut`);
    }
  }
  for (const input of root.querySelectorAll("[type=text]")) {
    if (input.scrollWidth > input.clientWidth + 1) faults.push(`${input.name} is cut`);
  }
  if (root.scrollWidth > root.clientWidth) faults.push("it scrolls sideways");
  return faults;
}"""


@pytest.mark.parametrize("calculator_id", calculator_ids())
def test_no_word_breaks_and_nothing_reaches_past_the_side(tool, calculator_id):
    shown = tool(calculator_id)
    for entry in shown.locator(".tg-entries [aria-expanded]").all()[:1]:
        entry.tap()
    page = live(shown).page
    larger = page.add_style_tag(content="html { font-size: 250% !important }")  # Material's is 125%
    faults = []
    for width in (390, 320):
        page.set_viewport_size({"width": width, "height": 664})
        faults += (f"{fault} at {width}" for fault in shown.evaluate(FAULTS))
    larger.evaluate("style => style.remove()")
    assert not faults, ", ".join(faults)
