import pytest

from tests.support.driven_table import driven_tables  # noqa: F401
from tests.support.running_studio import RunningStudio


@pytest.fixture
def running(driven_tables, tmp_path):  # noqa: F811
    running = RunningStudio(tmp_path)
    yield running
    running.stop()


@pytest.fixture
def open_window(running, driven_tables):  # noqa: F811
    def open_window(**options):
        window = driven_tables.of_process(running.start(reduced_motion=True, **options))
        window.wait_for("tab0", "visible", True)
        window.resize(1280, 720)
        window.wait_for(None, "width", 1280)
        return window

    return open_window
