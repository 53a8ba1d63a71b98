"""Repeated camps with four Clocks, for a party of 28."""

from collections import defaultdict

from tests.benchmarks import measure
from tests.campaign.camp import full_camp

CAMPS = 20

STEPS = """async (camps) => {
  const taps = [];
  for (let finished = 0; finished < camps;) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const main = document.querySelector("#play-main");
    const asked = Boolean(document.querySelector("#camp-hazards"));
    const asks = main.dataset.play === "camp" && !asked;
    const label = asks ? "The offer of hazards" : main.querySelector("strong").textContent;
    const done = whenLive(), start = performance.now();
    main.click();
    taps.push([label, await done - start]);
    finished += asked;
  }
  return taps;
}"""


def in_camp(page, address):
    """By step, the milliseconds of each tap on the large button."""
    measure.imported(page, address, full_camp(spans=100).encode())
    times = defaultdict(list)
    for label, time in page.evaluate(STEPS, CAMPS):
        times[label].append(time)
    return times
