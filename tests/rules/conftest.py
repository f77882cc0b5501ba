import asyncio

import pytest

from launcher.packages.store import PackageStore
from launcher.rules.loading import open_logic
from tests.support.made_games import write_files


@pytest.fixture
def run():
    """Runs coroutines on one loop, for the length of the test."""
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture(params=["native", "webassembly"])
def worker_kind(request, monkeypatch):
    """Runs a test with each kind of worker, unless it is marked with one."""
    if request.param == "webassembly":
        monkeypatch.setenv("CAVOKE_WEBASSEMBLY", "1")
    return request.param


@pytest.fixture
def logic_of(run, tmp_path_factory, worker_kind):
    """Opens a package, given as a path or as files, as a server does."""
    opened = []

    def logic_of(source, **options):
        if isinstance(source, dict):
            source = write_files(tmp_path_factory.mktemp("game"), source)
        package = PackageStore(tmp_path_factory.mktemp("shelf")).add(source)
        opened.append(open_logic(package, **{"native": worker_kind == "native"} | options))
        return opened[-1]

    yield logic_of
    for logic in opened:
        run(logic.close())
