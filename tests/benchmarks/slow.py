"""A processor as slow as a phone's.

DevTools slows a page's own thread but not a worker's, where Python runs. So the
browser's processes are stopped for three parts in four, a few milliseconds at a time.
"""

import os
import signal
import threading
import time
from contextlib import contextmanager

TIMES = 4
RUN_SECONDS = 0.001

# Milliseconds for the same sum on the page's thread and in a worker. It has no loop of its own,
# whose speed would change as the browser optimises it.
SPIN = """async () => {
  const spin = () => {
    const start = performance.now();
    globalThis.sum = `${7n ** BigInt(400_000)}`;
    return performance.now() - start;
  };
  const worker = new Worker(URL.createObjectURL(new Blob([`postMessage((${spin})())`])));
  const { data } = await new Promise((resolve) => worker.onmessage = resolve);
  return [spin(), data];
}"""


@contextmanager
def slowed(context):
    """Slows the browser that this context belongs to, which Playwright makes a process group."""
    session = context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    (group,) = (process["id"] for process in processes if process["type"] == "browser")
    group = os.getpgid(group)
    assert group != os.getpgrp(), "The browser shares the benchmark's process group"
    done = threading.Event()

    def cycle():
        owed, resumed = 0, time.perf_counter()
        while not done.wait(RUN_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            stopped = time.perf_counter()
            owed += (TIMES - 1) * (stopped - resumed)  # a sleep overruns, so an account is kept
            time.sleep(max(owed, 0))
            resumed = time.perf_counter()
            os.killpg(group, signal.SIGCONT)
            owed -= resumed - stopped

    thread = threading.Thread(target=cycle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def slowing(page):
    """How many times slower the page's thread and a worker's really are."""

    def quickest():
        return map(min, zip(*(page.evaluate(SPIN) for _ in range(3)), strict=True))

    usual = quickest()
    with slowed(page.context):
        return [slow / fast for slow, fast in zip(quickest(), usual, strict=True)]
