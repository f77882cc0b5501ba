import gc
import os
import signal
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from launcher.desktop.qt_start import import_pyside
from launcher.sandbox import webassembly
from launcher.server.run.process import heavy_imports
from launcher.system.display import NO_DISPLAY
from launcher.system.garbage import collect_if_due
from tests.support.closed_network import close_network
from tests.support.forking import Forking
from tests.support.systems import skip_for_lack

# Set before Qt loads, and inherited by every process that a test starts.
os.environ.update(NO_DISPLAY)
# Tests read English, whatever the system speaks.
os.environ["LANGUAGE"] = "en"
os.environ["CAVOKE_NETWORK_INTERFACE"] = "127.0.0.1"
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
# Tests start hundreds of processes, and each would otherwise compile everything anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.pop("CAVOKE_RELAY", None)
# Or notifications would reach the desktop of whoever runs the tests.
os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)
# Made once for all tests and runs, since that takes half a minute.
os.environ.setdefault("CAVOKE_RUNTIME_DIR", str(Path(__file__).parents[1] / "build" / "runtime"))
# Where executables cannot be confined, the tests' servers still run the tests' own.
os.environ["CAVOKE_TRUST"] = "true"
# A script's background job begins with Ctrl+C ignored, and so would what the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)
close_network()
import_pyside()

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Hypothesis also draws the literals of whichever of our modules are loaded, so the examples
# would depend on which tests had run before in the same process.
providers._get_local_constants = lambda: providers._local_constants

_SHORT_FILES = ("tests/games/", "tests/kit/", "tests/packages/")


def pytest_sessionstart():
    """Where rules run in WebAssembly, no test's patience should be spent on making it."""
    if webassembly.must_be_made():
        webassembly.make_runtime()


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Or every search for garbage would go through all the tests and their libraries."""
    with heavy_imports():
        return (yield)


def pytest_configure(config):
    # The order is the one below.
    config.option.loadscopereorder = False


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Workers take the files with the most tests first, and end together on some short ones."""
    if hasattr(config, "workerinput"):
        tests_in = Counter(item.path for item in items)
        items.sort(key=lambda item: (item.nodeid.startswith(_SHORT_FILES), -tests_in[item.path]))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """As in the launcher, no other thread may collect garbage that could hold Qt's objects."""
    if "qapp" in item.fixturenames:
        gc.disable()
        collect_if_due()
    elif not gc.isenabled():
        gc.collect()
        gc.enable()


def pytest_terminal_summary(terminalreporter):
    """A line for each reason to skip. Pytest's own list has one for each test."""
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    for reason, count in reasons.most_common():
        terminalreporter.line(f"{count} skipped: {reason}")


@pytest.fixture(scope="session")
def qapp(qapp):
    """Or text would be measured in the typeface only once a launcher had run in this process."""
    from launcher.typeface import use_typeface

    use_typeface()
    return qapp


@pytest.fixture(autouse=True)
def cavoke_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CAVOKE_HOME", str(home))
    return home


@pytest.fixture(scope="session", autouse=True)
def forking():
    with Forking() as entered:
        yield entered


@pytest.fixture
def fresh_processes(forking, monkeypatch):
    """For a test of how a server or a window starts, or of what it is confined to."""
    monkeypatch.setattr(forking, "is_on", False)


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import LENT_PORT, LentPostgres, Postgres, programs_folder

    if LENT_PORT not in os.environ and programs_folder() is None:
        skip_for_lack("PostgreSQL is not installed.")
    # Tests crash its processes but never the machine, so nothing need wait for the disk.
    with LentPostgres() if LENT_PORT in os.environ else Postgres(fsync="off") as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request):
    """Runs a test on both databases. Call it for `ServerProcess`'s `database`: None is SQLite."""
    if request.param == "sqlite":
        return lambda: None
    return request.getfixturevalue("postgres").new_database
