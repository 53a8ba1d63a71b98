import fcntl
import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.serving import build

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # as it is by default, collecting takes a tenth of the time


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"site", "housed_site"} & {*item.fixturenames}:
            item.add_marker("slow")


def shared_build(tmp_path_factory, folder, *args):
    """Parallel workers share one build, so no test may change it."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with (shared / f"{Path(folder).name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / folder / "sw.js").exists():
            build(shared / folder, *args)
    return shared / folder


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built handbook's folder, without whatever house rules this checkout has."""
    return shared_build(tmp_path_factory, "www/some/path", "--house-rules", os.devnull)


@pytest.fixture(scope="session")
def housed_site(tmp_path_factory):
    """The handbook built with the house rules in `fixtures`."""
    house_rules = Path(__file__).parent / "fixtures" / "house-rules.toml"
    return shared_build(tmp_path_factory, "housed", "--house-rules", house_rules)
