"""Painting, moving and finding a way, on square maps of any size."""

import mmap
from dataclasses import replace
from pathlib import Path
from random import Random

from tallgrass.campaign.store.file import read_campaign, write_campaign
from tallgrass.rules.grid import line, spot_at
from tallgrass.rules.region import Bearings, Region, Route
from tests.benchmarks import measure
from tests.benchmarks.workloads import campaign_file

TERRAINS = ["grassland"] * 3 + ["forest"] * 2 + ["wetlands", "desert", "mountain", "caves"]
MOVES, WAYS, STROKES = 40, 5, 5

POINTER = """
const pane = document.querySelector(".tg-drawing__window");
pane.setPointerCapture = () => {};  // it takes only a real finger
const at = (spot) => {
  const hex = pane.querySelector(`[data-hex="${spot}"]`);
  const { x, y, width, height } = hex.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2, isPrimary: true, pointerId: 1 };
};
const send = (type, point) => pane.dispatchEvent(new PointerEvent(type, point));
const tap = (point) => ["pointerdown", "pointerup"].forEach((type) => send(type, point));
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
"""

# A neighbour with a price, or the main button when it is time to camp or to find the way.
MOVE = """
const times = [];
for (let n = 0; times.length < count; n++) {
  await pause(600);
  const main = document.querySelector("#play-main"), moves = main.dataset.play === "enter";
  const tags = [...pane.querySelectorAll("[data-mark=tag]:has([data-tone=plain])")];
  const point = moves && at(tags.map((tag) => tag.dataset.at).sort().at(-1 - n % 2 % tags.length));
  const done = whenLive(), start = performance.now();
  if (moves) tap(point); else main.click();
  const time = await done - start;
  if (moves) times.push(time);
}
return times;"""

# The whole way, and then a tap that is made while another is being looked for.
WAY = """
const times = [];
for (const spot of spots) {
  await pause(600);
  const point = at(spot);
  let start = performance.now();
  tap(point);
  do await whenLive(); while (!document.querySelector("#way-follow:not([aria-disabled])"));
  const found = performance.now() - start;
  document.querySelector("#way-clear").click();
  await pause(600);
  tap(at(spots.find((other) => other !== spot && other.slice(0, 2) !== spot.slice(0, 2))));
  await whenLive();
  start = performance.now();
  document.querySelector("#way-clear").click();
  do await whenLive(); while (document.querySelector("#way"));
  times.push([found, performance.now() - start]);
}
return times;"""

# Each hex's paint, from the finger's event to the end of its frame's work. Then each answer.
PAINT = """
const [paints, answers] = [[], []];
for (const spots of strokes) {
  await pause(600);
  for (const [n, point] of spots.map(at).entries()) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    send(n ? "pointermove" : "pointerdown", point);
    await pause(0);
    paints.push(performance.now() - start);
  }
  if (!pane.querySelector("[data-layer=paint] > * > *")) throw new Error("No paint shows");
  const done = whenLive(), start = performance.now();
  send("pointerup", at(spots.at(-1)));
  answers.push(await done - start);
}
return [paints, answers];"""


def map_file(side):
    """The party of 28 in the corner of a map with rivers and Routes, and food for any way."""
    random, span = Random(side), range(1, side + 1)
    region = Region(("a",), ("grassland",)).with_terrain(
        {spot_at(column, row): random.choice(TERRAINS) for column in span for row in span}
    )
    across = [" ".join(line(spot_at(1, n), spot_at(side, n - 2))) for n in span[4::10]]
    down = [" ".join(line(spot_at(n, 1), spot_at(n - 2, side))) for n in span[4::10]]
    routes = tuple(Route(f"r{n}", f"Route {n}", (path,)) for n, path in enumerate(across))
    campaign = read_campaign(campaign_file(0).decode())[0]
    state = campaign.hex._replace(
        lost_dc=replace(campaign.hex.lost_dc, novice=1, adept=1, expert=1)
    )
    region = replace(region, rivers=tuple(down), routes=routes)
    placed = replace(campaign, region=region, bearings=Bearings("0202", "0202"), hex=state)
    return write_campaign(placed).encode()


def _run(page, script, **values):
    return page.evaluate(f"async ({{ {', '.join(values)} }}) => {{ {POINTER} {script} }}", values)


def on_the_map(page, address, side):
    """Milliseconds for each way and each tap during one, each move, and each paint and stroke.
    Then the bytes that the page and Python hold."""
    measure.imported(page, address, map_file(side))
    page.locator("[data-mark=party]").wait_for()
    far = [spot_at(side - n % 2, side - n // 2) for n in range(WAYS)]
    ways, during = zip(*_run(page, WAY, spots=far), strict=True)
    moves = _run(page, MOVE, count=MOVES)
    page.locator("[data-tab=map]").click()
    page.get_by_role("radio", name="Land").click()
    page.get_by_role("radio", name="Ocean").click()
    strokes = [[spot_at(n, 20 + row) for n in range(3, 15)] for row in range(STROKES)]
    paints, answers = _run(page, PAINT, strokes=strokes)
    return ways, during, moves, paints, answers, _memory(page)


def _memory(page):
    """What the tab's process holds, Python's worker included. Linux only."""
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = (Path(f"/proc/{p['id']}/statm") for p in processes if p["type"] == "renderer")
    return max(
        (int(t.read_text().split()[1]) * mmap.PAGESIZE for t in tabs if t.exists()), default=0
    )
