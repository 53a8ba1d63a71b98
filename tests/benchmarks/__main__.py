"""`make bench`: measure the built site beside stock Pyodide, and print the tables of Speed."""

import argparse
import os
import platform
import re
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tallgrass.calculators import calculator_ids
from tallgrass.rules.book import GAMES
from tests.benchmarks import edition, measure, picture, slow
from tests.benchmarks.host import FOUR_G, Host
from tests.benchmarks.in_camp import in_camp
from tests.benchmarks.on_the_map import on_the_map
from tests.benchmarks.stock import build_stock
from tests.benchmarks.watches import watch_file
from tests.benchmarks.workloads import SHARED, STEPS_A_YEAR, campaign_file, workloads
from tests.serving import build

START_RATIOS, RETURN_RATIO, TAP_RATIO = {"cold": 0.40, "repeat": 0.35}, 0.15, 1 / 50
REWRITE_RATIO = 0.25
FIRST_VISIT_MB, PAGE_KB, FRAME_MS, TAPS_A_WAY = 5.33, 200, 1000 / 60, 5
PARTS = [
    "starts",
    "returns",
    "editions",
    "taps",
    "play",
    "camps",
    "maps",
    "pictures",
    "pages",
    "4g",
    "slow",
]
SLOW_RUNS, SLOW_TAPS = 3, 30
missed = []


def verdict(name, holds):
    if not holds:
        missed.append(name)
    return "met" if holds else "**missed**"


def slowest(times):
    return quantiles(times, n=20)[-1]


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(*heads):
    print()
    row(*heads)
    row(*["---"] * len(heads))


def visits(playwright, folder, name, link=None, *, slowed=False):
    """The same inputs on the site and then on stock."""
    for side, path in (("site", f"tools/{name}/?"), ("stock", f"?{name}&")):
        with Host(folder / side, link) as host:
            yield measure.visits(
                playwright, host, path + SHARED[name], repeat=not link, slow=slowed
            )


def titled(title, slowed):
    return f"{title}, slowed" if slowed else title


def starts(playwright, folder, runs, *, slowed=False):
    """Stock's cold and repeat start in ms. The two take turns, so that noise falls on both."""
    title = titled("Address to live answer", slowed)
    table(title, "Tall Grass", "Stock", "Ratio", "At most", "Verdict")
    stocks, sizes = [], {}
    for name in ["hex-trip"] if slowed else SHARED:
        each = (tuple(visits(playwright, folder, name, slowed=slowed)) for _ in range(runs))
        sides = zip(*each, strict=True)
        ours, stock = ([median(part) for part in zip(*side, strict=True)] for side in sides)
        for n, visit in enumerate(START_RATIOS):
            ratio, label = ours[n] / stock[n], f"`{name}`, {visit}"
            times = (f"{side[n] / 1000:.2f} s" for side in (ours, stock))
            limit = START_RATIOS[visit]
            met = verdict(titled(label, slowed), ratio <= limit)
            row(label, *times, f"{ratio:.2f}", f"{limit:.2f}", met)
        stocks.append(stock[:2])
        sizes[name] = ours[2], stock[2]
    if not slowed:
        downloads(sizes)
    return [median(times) for times in zip(*stocks, strict=True)]


def downloads(sizes):
    table("Gzipped, to the answer", "Tall Grass", "Stock", "At most", "Verdict")
    for name, (ours, stock) in sizes.items():
        megabytes = (f"{size / 1e6:.2f} MB" for size in (ours, stock))
        row(
            f"`{name}`",
            *megabytes,
            f"{FIRST_VISIT_MB} MB",
            verdict("bytes", ours <= FIRST_VISIT_MB * 1e6),
        )


def returns(playwright, folder, runs, stock_ms):
    table("Coming back", "Time", "Of stock's repeat start", "At most", "Verdict")
    with Host(folder / "site") as host:
        path = f"tools/hex-trip/?{SHARED['hex-trip']}"
        each = [measure.returns(playwright, host, path) for _ in range(runs)]
    labels = (
        "A calculator, in view",
        "The campaign and its map, in view",
        "From the home page, live",
    )
    for label, times in zip(labels, zip(*each, strict=True), strict=True):
        ratio = median(times) / stock_ms
        cells = f"{median(times):.0f} ms", f"{ratio:.2f}", RETURN_RATIO
        row(label, *cells, verdict(label, ratio <= RETURN_RATIO))


def editions(playwright, folder, runs, stock_ms, tap_limit):
    with Host(folder / "site") as host:
        each = [edition.editions(playwright, host) for _ in range(runs)]
    rewritten, tapped, whole, again = zip(*each, strict=True)
    table("A table's edition", "Time", "Of stock's repeat start", "At most", "Verdict")
    rows = zip(edition.LINKS, zip(*rewritten, strict=True), strict=True)
    for label, times, most in [
        *((label, times, REWRITE_RATIO) for label, times in rows),
        ("A later visit, in view", again, RETURN_RATIO),
    ]:
        ratio = median(times) / stock_ms
        row(label, f"{median(times):.0f} ms", f"{ratio:.2f}", most, verdict(label, ratio <= most))
    label, slow = "A tap meanwhile, 95th percentile", slowest([t for run in tapped for t in run])
    row(label, f"{slow:.0f} ms", "", f"{tap_limit:.0f} ms", verdict(label, slow <= tap_limit))
    row("All of a game's pages", f"{median(whole) / 1000:.1f} s", "", "", "")


def maps(playwright, folder, limit):
    sizes = []
    for side in (30, 99):
        with Host(folder / "site") as host, measure.browser(playwright) as page:
            sizes.append(on_the_map(page, f"{host.root}campaign/", side))
    *timed, memory = zip(*sizes, strict=True)
    table("On a map", "30 by 30", "At most", "Verdict", "99 by 99")
    for (label, figure, most), times in zip(
        [
            ("A way across, median", median, TAPS_A_WAY * limit),
            ("A tap meanwhile, median", median, limit),
            ("A move, 95th percentile", slowest, limit),
            ("Paint under the finger, 95th percentile", slowest, FRAME_MS),
            ("A stroke, saved and redrawn, median", median, None),
        ],
        timed,
        strict=True,
    ):
        small, large = map(figure, times)
        judged = (f"{most:.0f} ms", verdict(label, small <= most)) if most else ("", "")
        row(label, f"{small:.0f} ms", *judged, f"{large:.0f} ms")
    small, large = (f"{size / 1e6:.0f} MB" if size else "not measured" for size in memory)
    row("The tab's memory", small, "", "", large)


def pictures(playwright, folder, runs, stock_ms):
    table("A map from a picture", "Opened", "Sorted", "Both, at most", "Verdict")
    for across, down in ((30, 20), (99, 99)):
        with Host(folder / "site") as host:
            each = picture.from_a_picture(playwright, host, across, down, runs)
        times = [*map(median, zip(*each, strict=True))]
        judged = ("", "")
        if across == 30:
            judged = f"{stock_ms / 1000:.2f} s", verdict("a picture", sum(times) <= stock_ms)
        row(f"{across} by {down}", *(f"{time / 1000:.2f} s" for time in times), *judged)


def rule_pages(site):
    """Each one's path, and the calculators in it."""
    return {
        f"{page.parent.relative_to(site).as_posix()}/": re.findall(
            r'data-calculator="(.*?)"', page.read_text("utf-8")
        )
        for game in GAMES
        for page in sorted(site.glob(f"{game}/**/index.html"))
    }


def first_tap(playwright, folder, name, *, slowed=False):
    (path,) = (path for path, names in rule_pages(folder / "site").items() if name in names)
    with Host(folder / "site", FOUR_G) as host:
        return measure.first_tap(playwright, host.root + path, name, slow=slowed)


def throttled(playwright, folder, limit):
    table("A rule's first visit on 4G", "Painted", "First tap to answer", f"At most {limit:.0f} ms")
    for name in calculator_ids():
        painted, tap = first_tap(playwright, folder, name)
        met = verdict(f"first tap on {name}", tap <= limit)
        row(f"`{name}`", f"{painted / 1000:.2f} s", f"{tap:.0f} ms", met)
    table("On 4G", "Tall Grass", "Stock")
    colds = (seen[0] for seen in visits(playwright, folder, "hex-trip", FOUR_G))
    row("`hex-trip`, cold", *(f"{cold / 1000:.1f} s" for cold in colds))


def taps(playwright, folder, limit):
    table("Tap to answer, 95th percentile", "Usual", f"At most {limit:.0f} ms", "Ten times as long")
    with Host(folder / "site") as host, measure.browser(playwright) as page:
        for name, queries in workloads().items():
            usual, *larger = (
                slowest(measure.taps(page, f"{host.root}tools/{name}/#{query}"))
                for query in queries
            )
            large = f"{larger[0]:.0f} ms" if larger else "has no list"
            row(f"`{name}`", f"{usual:.0f} ms", verdict(name, usual <= limit), large)


def on_a_slow_phone(playwright, folder, runs):
    with measure.browser(playwright) as page:
        factors = slow.slowing(page)
    table("Slowed", "Times slower", "Meant", "Verdict")
    for label, factor in zip(("The page's thread", "A worker"), factors, strict=True):
        met = verdict(f"{label}, slowed", abs(factor / slow.TIMES - 1) <= 0.25)
        row(label, f"{factor:.1f}", slow.TIMES, met)
    limit = starts(playwright, folder, runs, slowed=True)[0] * TAP_RATIO
    # It has no target, since at this speed the tap comes while Material's script is starting.
    table("A rule's first visit on 4G, slowed", "Painted", "First tap to answer")
    each = (first_tap(playwright, folder, "hex-trip", slowed=True) for _ in range(runs))
    painted, tap = map(median, zip(*each, strict=True))
    row("`hex-trip`", f"{painted / 1000:.2f} s", f"{tap:.0f} ms")
    table("Tap to answer, slowed", "Median", "95th percentile", f"At most {limit:.0f} ms")
    with Host(folder / "site") as host, measure.browser(playwright) as page:
        for name, (query, *_) in workloads().items():
            times = measure.taps(page, f"{host.root}tools/{name}/#{query}", SLOW_TAPS, slow=True)
            met = verdict(f"{name}, slowed", slowest(times) <= limit)
            row(f"`{name}`", f"{median(times):.0f} ms", f"{slowest(times):.0f} ms", met)


def play(playwright, folder, limit):
    table(
        "A step of play, 28 members",
        "Median",
        "95th percentile",
        f"At most {limit:.0f} ms",
        "Stored",
    )
    files = {
        f"Journal of {entries:,} entries": campaign_file(entries)
        for entries in (0, STEPS_A_YEAR, 10 * STEPS_A_YEAR)
    }
    files |= {"Watch travel": watch_file(0), "Watch travel on a map, 30 by 30": watch_file(30)}
    for label, file in files.items():
        with Host(folder / "site") as host, measure.browser(playwright) as page:
            steps = measure.play(page, f"{host.root}campaign/", file)
        times, written = zip(*steps, strict=True)
        assert all(written), f"{label}: a step was refused"
        slow = slowest(times)
        cells = f"{median(times):.0f} ms", f"{slow:.0f} ms", verdict(label, slow <= limit)
        row(label, *cells, f"{median(written) / 1000:.1f} KB")


def camps(playwright, folder, limit):
    table("A camp, 28 members", "Median", "95th percentile", f"At most {limit:.0f} ms")
    with Host(folder / "site") as host, measure.browser(playwright) as page:
        steps = in_camp(page, f"{host.root}campaign/")
    for label, times in steps.items():
        slow = slowest(times)
        row(label, f"{median(times):.0f} ms", f"{slow:.0f} ms", verdict(label, slow <= limit))


def pages(playwright, folder):
    def settled(path):
        with Host(folder / "site") as host:
            return measure.settled(playwright, host, path)

    weights, shifts = zip(*map(settled, rule_pages(folder / "site")), strict=True)
    shared = [settled(f"tools/{name}/?{query}")[1] for name, query in SHARED.items()]
    table("Pages", "Worst", "At most", "Verdict")
    for label, worst, limit, unit in [
        ("Rule page without Python, gzipped", round(max(weights) / 1000), PAGE_KB, " KB"),
        ("Layout shift, rule pages", round(max(shifts), 4), 0, ""),
        ("Layout shift, shared addresses", round(max(shared), 4), 0, ""),
    ]:
        row(label, f"{worst}{unit}", f"{limit}{unit}", verdict(label, worst <= limit))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="visits behind each median")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS, help="run some parts")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        build_stock(build(folder / "site"), folder / "stock")
        with measure.browser(playwright) as page:
            version = page.evaluate(r"navigator.userAgent.match(/Chrome\/(\d+)/)[1]")
        print(f"Chromium {version}, {platform.machine()}, {os.cpu_count()} cores")
        if {*args.only} - {"pages", "slow"}:  # the other limits come from stock's start
            cold_ms, repeat_ms = starts(playwright, folder, args.runs)
        if "returns" in args.only:
            returns(playwright, folder, args.runs, repeat_ms)
        if "editions" in args.only:
            editions(playwright, folder, args.runs, repeat_ms, cold_ms * TAP_RATIO)
        for part in (taps, play, camps, maps):
            if part.__name__ in args.only:
                part(playwright, folder, cold_ms * TAP_RATIO)
        if "pictures" in args.only:
            pictures(playwright, folder, args.runs, cold_ms)
        if "pages" in args.only:
            pages(playwright, folder)
        if "4g" in args.only:
            throttled(playwright, folder, cold_ms * TAP_RATIO)
        if "slow" in args.only:
            on_a_slow_phone(playwright, folder, min(args.runs, SLOW_RUNS))
    sys.exit(f"\nMissed: {', '.join(missed)}" if missed else 0)


main()
